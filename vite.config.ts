import { defineConfig, type Plugin } from "vite";
import { packageVersion } from "./src/node/package.ts";
import { CONTENT_POLICY } from "./src/node/server.ts";

/** Puts the policy into the page itself, since a static host sends no headers of ours. */
function contentPolicy(): Plugin {
  const attrs = { "http-equiv": "Content-Security-Policy", content: CONTENT_POLICY };
  return {
    name: "content-policy",
    apply: "build",
    transformIndexHtml: () => [{ tag: "meta", attrs, injectTo: "head-prepend" }],
  };
}

export default defineConfig({
  root: "src/web",
  base: "./",
  define: { __VERSION__: JSON.stringify(packageVersion()) },
  assetsInclude: ["**/*.nnue", "**/*.book"],
  worker: { format: "es" },
  build: { outDir: "../../dist/web", emptyOutDir: true, assetsInlineLimit: 0, target: "es2023" },
  plugins: [contentPolicy()],
});
