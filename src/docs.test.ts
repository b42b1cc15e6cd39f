import { spawnSync } from "node:child_process";
import { mkdirSync, readFileSync, statSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { COMMANDS } from "./cli/program.ts";
import { packagePath } from "./node/package.ts";
import { qiju, scratchFolder } from "./testing/cli.ts";

const page = (name: string) => readFileSync(packagePath(`docs/${name}.md`), "utf8");
const blocks = (name: string, language: string) =>
  [...page(name).matchAll(new RegExp(`^\`\`\`${language}\n(.*?)^\`\`\``, "gms"))].map(([, code]) => code);

test.each([...blocks("library", "js"), ...blocks("formats", "js"), ...blocks("endgames", "js")])(
  "library example %# prints what its comments say",
  (code) => {
    const cwd = scratchFolder();
    mkdirSync(join(cwd, "node_modules"));
    symlinkSync(packagePath(""), join(cwd, "node_modules/qiju"), "junction");
    writeFileSync(join(cwd, "example.mjs"), code);
    const { stdout, stderr } = spawnSync(process.execPath, ["example.mjs"], { cwd, encoding: "utf8" });
    const expected = [...code.matchAll(/^console\.log\(.*\); \/\/ (.*)$/gm)].map(([, line]) => `${line}\n`);
    expect({ stdout, stderr }).toEqual({ stdout: expected.join(""), stderr: "" });
  },
);

const commands = ["commands", "coaching", "review", "endgames", "openings"]
  .flatMap((name) => blocks(name, "console"))
  .flatMap((block) => block.split(/^\$ qiju /m).slice(1));

test.each(commands)("command example %# prints or writes what it shows", (example) => {
  const [line, ...output] = example.split("\n");
  const args = line.match(/"[^"]*"|\S+/g)!.map((word) => word.replaceAll('"', ""));
  const cwd = scratchFolder();
  writeFileSync(join(cwd, "game.pgn"), "1. 炮二平五 马8进7 *\n");
  expect(qiju(args, { cwd })).toMatchObject({ status: 0, stdout: output.join("\n") });
  if (args.includes("-o")) expect(statSync(join(cwd, args[args.indexOf("-o") + 1])).size).toBeGreaterThan(50);
});

test("the pages mention every command and every entry point", () => {
  const { exports } = JSON.parse(readFileSync(packagePath("package.json"), "utf8"));
  const modules = Object.keys(exports).filter((path) => exports[path].endsWith(".js"));
  expect(Object.keys(COMMANDS).filter((name) => !page("commands").includes(`\`qiju ${name}\``))).toEqual([]);
  expect(modules.filter((path) => !page("library").includes(`| \`qiju${path.slice(1)}\` |`))).toEqual([]);
});
