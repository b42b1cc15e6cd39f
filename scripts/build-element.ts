// Writes dist/element: the classic script, the module and its types. scripts/build.mjs runs it.
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { isolatedDeclarationSync } from "rolldown/experimental";
import { bundleElement } from "./element.ts";

const { code, errors } = isolatedDeclarationSync(
  "index.ts",
  readFileSync("src/web/element/index.ts", "utf8"),
);
if (errors.length > 0) throw new Error(errors[0].message);
mkdirSync("dist/element", { recursive: true });
// The folder lies one level higher in dist than in src.
writeFileSync("dist/element/index.d.ts", code.replaceAll('"../../', '"../'));
writeFileSync("dist/element/index.js", await bundleElement("es"));
writeFileSync("dist/element/qiju-board.js", await bundleElement("iife"));
