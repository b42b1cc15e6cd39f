import { defineConfig, type Plugin } from "vite";
import { VitePWA } from "vite-plugin-pwa";
import { appIcons, ICON_SIZES } from "./scripts/app-icons.ts";
import { elementScript } from "./scripts/element.ts";
import { importPolyfills, oldBrowsers, TARGET } from "./scripts/old-browsers.ts";
import { NO_OFFERS, OFFERS_FILE } from "./src/base/offers.ts";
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

/** What a static host answers when the page asks what it offers. */
function noOffers(): Plugin {
  return {
    name: "no-offers",
    generateBundle() {
      this.emitFile({ type: "asset", fileName: OFFERS_FILE, source: JSON.stringify(NO_OFFERS) });
    },
  };
}

/** The manifest, and a service worker that caches every file of the build. */
function offline(): Plugin[] {
  const icons = ICON_SIZES.map((size) => ({
    src: `icon-${size}.png`,
    sizes: `${size}x${size}`,
    type: "image/png",
  }));
  return VitePWA({
    strategies: "injectManifest",
    srcDir: "platform",
    filename: "sw.ts",
    injectRegister: false,
    manifest: {
      name: "Qiju 棋局",
      short_name: "Qiju",
      description: "Play and study Xiangqi, offline and free.",
      theme_color: "#f3f0ea",
      background_color: "#f3f0ea",
      icons: [...icons, ...icons.map((icon) => ({ ...icon, purpose: "maskable" }))],
    },
    injectManifest: {
      globPatterns: ["**/*"],
      globIgnores: ["manifest.webmanifest", OFFERS_FILE],
      // The network is the largest file, and is over the default of 2 MiB until the host compresses it.
      maximumFileSizeToCacheInBytes: 4 << 20,
      rollupFormat: "iife",
      buildPlugins: { vite: [{ name: "quiet", config: () => ({ logLevel: "warn" }) }] },
    },
  });
}

export default defineConfig({
  root: "src/web",
  base: "./",
  define: { __VERSION__: JSON.stringify(packageVersion()) },
  assetsInclude: ["**/*.nnue", "**/*.book"],
  worker: { format: "es", rolldownOptions: { output: { postBanner: importPolyfills } } },
  build: {
    outDir: "../../dist/web",
    emptyOutDir: true,
    assetsInlineLimit: 0,
    target: TARGET,
    rolldownOptions: { checks: { bundlerTimings: false }, output: { postBanner: importPolyfills } },
    license: { fileName: "licenses.txt" },
  },
  plugins: [contentPolicy(), noOffers(), elementScript(), appIcons(), oldBrowsers(), offline()],
});
