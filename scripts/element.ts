// Bundles `<qiju-board>`, for the package and for the app, whose exported pages hold it.
import { readdirSync, readFileSync } from "node:fs";
import { build, type Plugin, type Rolldown } from "vite";
import { PHRASES } from "../src/base/phrases.ts";
import { TARGET } from "./old-browsers.ts";

const CREDITS =
  "/*! Qiju, MIT licence. Holds Preact (c) 2015-present Jason Miller, MIT licence; " +
  "outlines of LXGW WenKai TC, SIL OFL 1.1; icons of game-icons.net, CC BY 3.0. */\n";

/** Keeps only the faults that positions and moves can have: most phrases are about files. */
function fewerPhrases(): Plugin {
  const source = ["src/rules", "src/notation", "src/web/element"]
    .flatMap((folder) => readdirSync(folder).map((name) => `${folder}/${name}`))
    .filter((path) => /(?<!\.test)\.tsx?$/.test(path))
    .map((path) => readFileSync(path, "utf8"))
    .join();
  // A key is spelled out, or made by a template from its first part.
  const isUsed = (key: string): boolean =>
    source.includes(`"${key}"`) || source.includes(`\`${key.replace(/(?<=[./]).*/, "")}\${`);
  const kept = Object.fromEntries(Object.entries(PHRASES).filter(([key]) => isUsed(key)));
  return {
    name: "fewer-phrases",
    load: {
      filter: { id: /base\/phrases\.ts$/ },
      handler: () => `export const PHRASES = ${JSON.stringify(kept)};`,
    },
  };
}

/** One file of ASCII, which reads the same in a page of any encoding and may stand between script tags. */
export async function bundleElement(format: "iife" | "es"): Promise<string> {
  const [{ output }] = (await build({
    configFile: false,
    logLevel: "warn",
    publicDir: false,
    plugins: [fewerPhrases()],
    build: {
      write: false,
      target: TARGET,
      lib: { entry: "src/web/element/index.ts", formats: [format], name: "qijuElement" },
      rolldownOptions: { output: { minify: true } },
    },
  })) as Rolldown.RolldownOutput[];
  const escaped = (unit: string): string => `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`;
  return CREDITS + output[0].code.replace(/[\u0080-\uffff]|<(?=\/?script|!--)/gi, escaped);
}

/** Puts the classic script beside the app. */
export function elementScript(): Plugin {
  return {
    name: "element-script",
    apply: "build",
    async buildStart() {
      this.emitFile({ type: "asset", fileName: "qiju-board.js", source: await bundleElement("iife") });
    },
  };
}
