// Makes the app run in the oldest browsers that it supports.
import { hash } from "node:crypto";
import { readFileSync } from "node:fs";
import compat from "core-js-compat";
import { build } from "rolldown";
import type { Plugin } from "vite";

/** Firefox has had module workers since 114. */
export const OLDEST_BROWSERS = { chrome: "100", safari: "16.4", firefox: "114" } as const;

export const TARGET: string[] = Object.entries(OLDEST_BROWSERS).map((browser) => browser.join(""));

/** These only mend corners of functions that every browser has, and would replace them with slower ones. */
const NOT_WANTED = [
  /^es\.array\.(includes|push|splice)$/,
  /^es\.(json|object\.(freeze|is-frozen|from-entries)|string\.(replace|search))/,
  /^es\.(regexp\.flags|typed-array\.set)$/,
  /^web\.(dom-exception\.stack|immediate|structured-clone|url|url-search-params)$/,
];

const { list } = compat({ targets: OLDEST_BROWSERS, modules: "core-js/stable", exclude: NOT_WANTED });

const LICENCE = `/* core-js\n${readFileSync("node_modules/core-js/LICENSE", "utf8")}*/\n`;

/** Named after all that decides its content, since the files that import it must know the name first. */
const POLYFILLS = `polyfills-${hash("sha1", list + readFileSync("node_modules/core-js/package.json", "utf8")).slice(0, 8)}.js`;

/** Opens the page's script and each worker's, so that the polyfills run before any other module. */
export function importPolyfills({ isEntry }: { isEntry: boolean }): string {
  return isEntry ? `import "./${POLYFILLS}";` : "";
}

async function bundle(source: string, target: string | string[]): Promise<string> {
  const { output } = await build({
    input: "entry",
    plugins: [
      {
        name: "entry",
        resolveId: (id) => (id === "entry" ? id : null),
        load: (id) => (id === "entry" ? source : null),
      },
    ],
    transform: { target },
    output: { format: "iife", minify: true },
    write: false,
  });
  return output[0].code;
}

/**
 * Adds whatever part of the standard library those browsers lack, used today or not, and a script for still
 * older ones. It also gives `dvh` the meaning that `platform/page.ts` works out.
 */
export function oldBrowsers(): Plugin {
  return {
    name: "old-browsers",
    apply: "build",
    transform: {
      filter: { id: /\.css$/ },
      handler: (css) => css.replaceAll(/(-?[\d.]+)dvh\b/g, "calc($1 * var(--dvh, 1dvh))"),
    },
    async buildStart() {
      const modules = list.map((name) => `import "core-js/modules/${name}.js";`).join("");
      const check = await bundle('import "./src/web/platform/too-old.ts";', "es2015");
      this.emitFile({
        type: "asset",
        fileName: `assets/${POLYFILLS}`,
        source: LICENCE + (await bundle(modules, TARGET)),
      });
      this.emitFile({ type: "asset", fileName: "too-old.js", source: check });
    },
    transformIndexHtml: () => [
      { tag: "link", attrs: { rel: "modulepreload", href: `./assets/${POLYFILLS}` }, injectTo: "head" },
      { tag: "script", attrs: { src: "./too-old.js", defer: true }, injectTo: "head" },
    ],
  };
}
