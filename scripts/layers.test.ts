import { spawnSync } from "node:child_process";
import { copyFileSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join, resolve } from "node:path";
import { afterAll, expect, test } from "vitest";

const folder = mkdtempSync(join(tmpdir(), "qiju-layers-"));
afterAll(() => rmSync(folder, { recursive: true }));

function project(name, files) {
  for (const [file, text] of files) {
    const path = join(folder, name, "src", file);
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, `${text}\n`);
  }
  return join(folder, name);
}

function checkLayers(root) {
  return spawnSync(process.execPath, ["--import", "tsx", "scripts/layers.ts", root], { encoding: "utf8" });
}

// biome-ignore format: one case to a line
const FORBIDDEN = [
  ["extras/a.ts", "", "give extras a place"],
  ["web/extras/a.tsx", "", "give web/extras a place"],
  ["loose.ts", "", "give loose.ts a place"],
  ["cli/unlisted.ts", 'import "../extras/a.ts";', "extras is not a listed layer"],
  ["rules/static.ts", 'import { a } from "../engine/a.ts";', "rules imports engine, which is above it"],
  ["mate/type.ts", 'import type { A } from "../engine/a.ts";', "mate imports engine"],
  ["game/a/b/c/deep.ts", 'export * from "../../../../formats/a.ts";', "game imports formats"],
  ["game/roundabout.ts", 'import "./../rules/../../src/cli/a.ts";', "game imports cli"],
  ["node/dynamic.ts", 'await import("../web/ui/a.ts");', "node imports web/ui"],
  ["web/board/look.ts", 'import "../settings/settings.ts";', "web/board imports web/settings"],
  ["web/element/a.ts", 'import "../routes/router.ts";', "web/element imports web/routes"],
  ["web/screens/play/up.ts", 'import "../../shell/app.tsx";', "web/screens imports web/shell"],
  ["web/screens/play/a.ts", 'import "../player/a.ts";', "a screen imports another screen"],
  ["web/screens/play/a.css", "@import url(../lab/a.css);", "a screen imports another screen"],
  ["web/files/a.ts", 'new URL("../screens/lab/worker.ts", import.meta.url);', "only the shell imports screens"],
  ["web/main.tsx", 'import "./screens/lab/a.ts";', "only the shell imports screens"],
  ["web/engine/a.ts", 'import "../../node/a.ts";', "the app imports node"],
  ["web/shell/a.ts", 'import "../../cli/a.ts";', "the app imports cli"],
  ["cli/helper.ts", 'import "../testing/a.ts";', "source imports test code"],
  ["cli/test.ts", 'import "./a.test.ts";', "source imports test code"],
  ["rules/outside.ts", 'import "../../scripts/a.ts";', "source imports from outside"],
];

test("each forbidden import is named, with its file", () => {
  const { status, stderr } = checkLayers(project("forbidden", FORBIDDEN));
  const lines = stderr.split("\n");
  for (const [file, , reason] of FORBIDDEN) {
    expect(
      lines.find((line) => line.startsWith(`src/${file}:`)),
      file,
    ).toContain(reason);
  }
  expect(status).toBe(1);
});

test("imports of lower layers pass, and tests may import anything", () => {
  const root = project("allowed", [
    ["engine/a.ts", 'import "../mate/a.ts"; import "./b.ts";'],
    ["rules/a.test.ts", 'import "../engine/a.ts"; import "../testing/a.ts";'],
    ["web/engine/a.ts", 'import "../../../data/qiju.nnue?url";'],
    ["web/screens/play/parts/a.ts", 'import "../b.ts"; import "../../../files/a.ts";'],
    ["web/shell/a.ts", 'import.meta.glob("../screens/*/screen.tsx");'],
  ]);
  expect(checkLayers(root)).toMatchObject({ status: 0, stderr: "" });
});

test("Biome refuses a cycle of types, and Node's modules wherever they are not allowed by name", () => {
  const usesNode = 'export { sep } from "node:path";';
  const root = project("biome", [
    ["rules/a.ts", 'import type { B } from "./b.ts";\n\nexport type A = B[];'],
    ["rules/b.ts", 'import type { A } from "./a.ts";\n\nexport type B = { a: A };'],
    ...["extras/a.ts", "web/ui/a.ts", "node/a.ts", "cli/a.ts"].map((file) => [file, usesNode]),
  ]);
  copyFileSync("biome.json", join(root, "biome.json"));
  const args = [
    resolve("node_modules/@biomejs/biome/bin/biome"),
    "lint",
    "--vcs-enabled=false",
    "--reporter=github",
  ];
  const { stdout } = spawnSync(process.execPath, args, { cwd: root, encoding: "utf8" });
  const found = [...stdout.matchAll(/::error title=lint\/\w+\/(\w+),file=.*?src\/([^,]+)/g)];
  expect(found.map(([, rule, file]) => `${rule} ${file}`).sort()).toEqual([
    "noImportCycles rules/a.ts",
    "noImportCycles rules/b.ts",
    "noNodejsModules extras/a.ts",
    "noNodejsModules web/ui/a.ts",
  ]);
});
