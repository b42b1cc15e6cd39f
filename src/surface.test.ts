// What programs and scripts may rely on. After an addition, refresh the snapshots named surface-* with
// `npx vitest run src/surface.test.ts --update`. The files named release-* are copies from the last release.
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { buildProgram, COMMANDS } from "./cli/program.ts";
import { packagePath } from "./node/package.ts";
import { declareOptions } from "./protocol/options.ts";
import { scratchFolder } from "./testing/cli.ts";
import { describeLibrary } from "./testing/declarations.ts";
import { brokenCommands, brokenExports, brokenOptions } from "./testing/release.ts";

const manifest = JSON.parse(readFileSync(packagePath("package.json"), "utf8"));
const snapshot = (name, lines) =>
  expect(`${lines.join("\n")}\n`).toMatchFileSnapshot(`fixtures/surface-${name}.txt`);

function describeCommand(command, path) {
  const choices = ({ argChoices }) => (argChoices ? ` (${argChoices.join("|")})` : "");
  const args = command.registeredArguments.map((argument) => {
    const name = argument.name() + (argument.variadic ? "..." : "");
    return (argument.required ? `<${name}>` : `[${name}]`) + choices(argument);
  });
  return [
    [path, ...args].join(" "),
    ...command.options.map((option) => `  ${option.flags}${choices(option)}`).sort(),
    ...command.commands
      .toSorted((a, b) => a.name().localeCompare(b.name()))
      .flatMap((sub) => describeCommand(sub, `${path} ${sub.name()}`)),
  ];
}

const commands = [
  `binaries: ${Object.keys(manifest.bin).join(", ")}`,
  ...describeCommand(await buildProgram(Object.keys(COMMANDS)), "qiju"),
];
const options = ["uci", ...declareOptions("uci"), "ucci", ...declareOptions("ucci")];

test("the library's exports, and the types that they mention", () =>
  snapshot("library", describeLibrary(packagePath("."))));

test("every folder with an index is a subpath", () => {
  const indexes = readdirSync(packagePath("src")).filter((name) =>
    existsSync(packagePath(`src/${name}/index.ts`)),
  );
  for (const name of indexes) expect(manifest.exports[`./${name}`]).toBe(`./dist/${name}/index.js`);
  expect(indexes).toContain("rules");
});

test("the commands and their flags", () => snapshot("commands", commands));

test("the engine's options", () => snapshot("options", options));

describe("everything in the release is still there", () => {
  const released = (name) => readFileSync(packagePath(`src/fixtures/release-${name}.txt`), "utf8");
  const lines = (name) => released(name).trimEnd().split("\n");

  test("its exports, with types that its programs still satisfy", () => {
    expect(brokenExports(released("library"), scratchFolder())).toEqual([]);
  });

  test("its commands, flags and engine options", () => {
    expect(brokenCommands(lines("commands"), commands)).toEqual([]);
    expect(brokenOptions(lines("options"), options)).toEqual([]);
  });

  test("a release that had promised more would be seen to be broken", () => {
    const library = released("library")
      .replace("# ./rules\n", "# ./gone\n\n# ./rules\nfunction vanished(): void;\n")
      .replace("interface SearchRequest {", "interface SearchRequest {\n    dropped?: number;")
      .replace("function parseFen(fen: string)", "function parseFen(fen: string | number)")
      .replace('type Notation = "chinese"', 'type Notation = "braille" | "chinese"');
    const complaints = brokenExports(library, scratchFolder()).join("\n");
    for (const name of ["./gone", "vanished", "WasSearchRequest", "WasparseFen", "WasNotation"])
      expect(complaints).toContain(name);
    expect(brokenCommands(["qiju perft [depth]", "  -f, --fen <fen>"], commands)).toEqual([
      "qiju perft with 0",
      "qiju perft -f VALUE",
    ]);
    expect(brokenCommands(["qiju diagram [file]", "  --style <name> (wood|jade)"], commands)).toEqual([
      "qiju diagram --style VALUE jade",
    ]);
    const wider = ["option name Level type spin default 12 min 0 max 12", "option name Gone type button"];
    expect(brokenOptions(wider, options)).toEqual(wider);
  });
});
