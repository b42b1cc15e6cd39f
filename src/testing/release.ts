// Holds today's surface to a release's snapshot, allowing whatever a program of that time cannot notice.
import { spawnSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { packagePath } from "../node/package.ts";

/** Only the library makes these, so they may gain members. A new member of any other must be optional. */
const ONLY_RETURNED =
  /^(BuildPlan|GameNode|Illegality|MateResult|ReadResult|RunningSearch|SetupProblem|TableSummary)$/;

/** Pairs of types: a value of the first must be usable as the second. `Was` is the released declaration. */
function demands(kind: string, name: string, text: string): [string, string][] {
  const was = `Was${name}`;
  if (kind === "function" || kind === "const") return [[`typeof ${name}`, `typeof ${was}`]];
  if (kind === "type") return [[was, name]];
  if (kind === "class") {
    const statics = text.includes("constructor(") ? `typeof ${was}` : `Omit<typeof ${was}, "prototype">`;
    return [
      [name, was],
      [`typeof ${name}`, statics],
    ];
  }
  return [
    [`keyof ${was}`, `keyof ${name}`],
    [name, `{ [Key in keyof ${was}]: unknown }`],
    ONLY_RETURNED.test(name) ? [name, was] : [was, name],
  ];
}

/** The compiler's complaints about a program that relies on every declaration of a snapshot. */
export function brokenExports(snapshot: string, folder: string): string[] {
  const { exports } = JSON.parse(readFileSync(packagePath("package.json"), "utf8"));
  const program: string[] = [];
  const lost: string[] = [];
  for (const section of snapshot.split(/^# /m).slice(1)) {
    const [subpath, ...statements] = section.trimEnd().split(/\n(?=\w)/);
    if (subpath === "mentioned") program.push(...statements.map((text) => `declare ${text}`));
    else if (!exports[subpath]) lost.push(subpath);
    for (const text of exports[subpath] ? statements : []) {
      const from = JSON.stringify(packagePath(exports[subpath]));
      const [, kind, name] = /^(\w+) (\w+)/.exec(text) ?? [];
      if (!name) program.push(`import type { ${text} as Root${text} } from ${from};`);
      else {
        program.push(`import { ${name} } from ${from};`, `declare ${text.replace(name, `Was${name}`)}`);
        for (const [given, wanted] of demands(kind, name, text))
          program.push(`((value: ${given}): ${wanted} => value);`);
      }
    }
  }
  const source = program.join("\n");
  writeFileSync(join(folder, "user.mts"), source);
  const tsc = packagePath("node_modules/typescript/bin/tsc");
  const flags = "--noEmit --strict --skipLibCheck --module nodenext --target es2023 --pretty false".split(
    " ",
  );
  const run = spawnSync(process.execPath, [tsc, ...flags, "user.mts"], { cwd: folder, encoding: "utf8" });
  const complaints = run.status === 0 ? [] : (run.stdout + run.stderr).trim().split(/\n(?=\S)/);
  const quote = (_: string, line: string): string => source.split("\n")[Number(line) - 1];
  return [...lost, ...complaints.map((text) => text.replace(/^user\.mts\((\d+),\d+\)/, quote))];
}

/** Each thing that a script may type, whatever the help calls its value. */
function usesOfCommands(lines: readonly string[]): string[] {
  let command = "";
  return lines.flatMap((line) => {
    if (line.startsWith("binaries: ")) return line.slice(10).split(", ");
    const withChoices = (use: string, choices = ""): string[] => [
      use,
      ...(choices.match(/[^|]+/g) ?? []).map((choice) => `${use} ${choice}`),
    ];
    const values = [...line.matchAll(/([<[])[^>\]]*?(\.\.\.)?[>\]](?: \((.*?)\))?/g)];
    const words = line.split(/ [<[]/)[0].trim();
    if (line.startsWith(" ")) {
      const [, bracket, many, choices] = values[0] ?? [];
      const use = (flag: string): string => `${command} ${flag}${bracket ? " VALUE" : ""}`;
      return words
        .split(", ")
        .flatMap((flag) => [...withChoices(use(flag), choices), use(flag) + (many ?? "")]);
    }
    command = words;
    const least = values.filter(([, bracket]) => bracket === "<").length;
    const counts = Array.from(
      { length: values.length + 1 - least },
      (_, n) => `${command} with ${least + n}`,
    );
    return counts.concat(
      values.flatMap(([, , many = "", choices], n) => [
        ...withChoices(`${command} argument ${n + 1}`, choices),
        `${command} argument ${n + 1}${many}`,
      ]),
    );
  });
}

export function brokenCommands(released: readonly string[], current: readonly string[]): string[] {
  const kept = new Set(usesOfCommands(current));
  return [...new Set(usesOfCommands(released))].filter((use) => !kept.has(use));
}

/** The declarations whose name, type or default has gone, or whose range or choices have shrunk. */
export function brokenOptions(released: readonly string[], current: readonly string[]): string[] {
  const fixed = (line: string): string => line.replace(/ (min|max|var) \S+/g, "");
  const bound = (line: string, word: string): number =>
    Number(line.split(` ${word} `)[1]?.split(" ")[0] ?? 0);
  const covers = (now: string, was: string): boolean =>
    fixed(now) === fixed(was) &&
    bound(now, "min") <= bound(was, "min") &&
    bound(now, "max") >= bound(was, "max") &&
    (was.match(/ var \S+/g) ?? []).every((choice) => `${now} `.includes(`${choice} `));
  return released.filter((was) => !current.some((now) => covers(now, was)));
}
