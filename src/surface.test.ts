// What programs and scripts may rely on. A line that disappears from a snapshot, or changes, is a break.
// After an addition, refresh them with `npx vitest run src/surface.test.ts --update`.
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, test } from "vitest";
import { buildProgram, COMMANDS } from "./cli/program.ts";
import { packagePath } from "./node/package.ts";
import { declareOptions } from "./protocol/options.ts";

const manifest = JSON.parse(readFileSync(packagePath("package.json"), "utf8"));
const snapshot = (name, lines) =>
  expect(`${lines.join("\n")}\n`).toMatchFileSnapshot(`fixtures/surface-${name}.txt`);

/** The declarations that a built module exports, by name, without comments or private members. */
function declarationsOf(path) {
  const text = readFileSync(path.replace(/\.[jt]s$/, ".d.ts"), "utf8").replace(
    /^\s*(\/\*[\s\S]*?\*\/|private .*)\n/gm,
    "",
  );
  const found = new Map();
  for (const statement of text.split(/^(?=[a-z])/m)) {
    const [, list, from] = /^export (?:type )?(?:\*|\{([^}]*)\}) from "(.*)"/.exec(statement) ?? [];
    const own = /^export (?:declare )?(?:abstract )?\w+ (\w+)/.exec(statement)?.[1];
    if (from) {
      const theirs = declarationsOf(join(dirname(path), from));
      const names = list?.match(/\w[\w ]*/g).map((item) =>
        item
          .replace(/^\s*type /, "")
          .trim()
          .split(" as "),
      );
      for (const [name, alias = name] of names ?? [...theirs.keys()].map((key) => [key])) {
        expect(theirs.has(name), `${name} in ${from}`).toBe(true);
        found.set(alias, theirs.get(name));
      }
    } else if (own) found.set(own, (found.get(own) ?? "") + statement.replace(/^export (declare )?/, ""));
  }
  return found;
}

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

test("the library's exports", async () => {
  const lines = Object.entries(manifest.exports).flatMap(([subpath, target]) => {
    const declarations = target.endsWith(".js") ? [...declarationsOf(packagePath(target))].sort() : [];
    // The root only gathers other subpaths, which show the details.
    return [
      `# ${subpath}`,
      ...declarations.map(([name, text]) => (subpath === "." ? name : text.trimEnd())),
      "",
    ];
  });
  await snapshot("library", lines);
});

test("every folder with an index is a subpath", () => {
  const indexes = readdirSync(packagePath("src")).filter((name) =>
    existsSync(packagePath(`src/${name}/index.ts`)),
  );
  for (const name of indexes) expect(manifest.exports[`./${name}`]).toBe(`./dist/${name}/index.js`);
  expect(indexes).toContain("rules");
});

test("the commands and their flags", async () => {
  const program = await buildProgram(Object.keys(COMMANDS));
  await snapshot("commands", [
    `binaries: ${Object.keys(manifest.bin).join(", ")}`,
    ...describeCommand(program, "qiju"),
  ]);
});

test("the engine's options", async () => {
  await snapshot("options", ["uci", ...declareOptions("uci"), "ucci", ...declareOptions("ucci")]);
});
