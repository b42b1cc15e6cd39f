// Reads the declaration files that `tsc` writes, in which every statement starts a line.
import { readFileSync } from "node:fs";
import { dirname, join } from "node:path";

interface Declaration {
  path: string;
  /** Without comments or private members. */
  text: string;
}

interface Module {
  own: Map<string, string>;
  /** What it imports or passes on: the file, and the name there. */
  borrowed: Map<string, [path: string, name: string]>;
  exported: Set<string>;
}

/** Passed through the public signatures, but nothing about it is promised. */
const OPAQUE = ["Board"];
const modules = new Map<string, Module>();

function readModule(path: string): Module {
  const known = modules.get(path);
  if (known) return known;
  const module: Module = { own: new Map(), borrowed: new Map(), exported: new Set() };
  const text = readFileSync(path.replace(/\.[jt]s$/, ".d.ts"), "utf8");
  for (const statement of text.replace(/^\s*(\/\*[\s\S]*?\*\/|private .*)\n/gm, "").split(/^(?=[a-z])/m)) {
    const exports = statement.startsWith("export ");
    if (/^export (type )?\*/.test(statement)) throw new Error(`${path} must list its exports by name`);
    const [, list, from] = /^(?:ex|im)port (?:type )?\{([^}]*)\}(?: from "(\..*)")?;/.exec(statement) ?? [];
    for (const [, name, alias = name] of list?.matchAll(/(?:type )?(\w+)(?: as (\w+))?/g) ?? []) {
      if (from) module.borrowed.set(alias, [join(dirname(path), from), name]);
      if (exports) module.exported.add(alias);
    }
    const bare = statement.replace(/^(export )?(declare )?/, "");
    const own = /^(?:abstract )?(?:class|const|function|interface|type) (\w+)/.exec(bare)?.[1];
    if (own) module.own.set(own, (module.own.get(own) ?? "") + bare);
    if (own && exports) module.exported.add(own);
  }
  modules.set(path, module);
  return module;
}

function lookUp(path: string, name: string): Declaration | undefined {
  const { own, borrowed } = readModule(path);
  const [text, source] = [own.get(name), borrowed.get(name)];
  return text ? { path, text: text.trimEnd() } : source && lookUp(...source);
}

function exportsOf(path: string): [string, Declaration][] {
  return [...readModule(path).exported].sort().map((name) => {
    const declaration = lookUp(path, name);
    if (!declaration) throw new Error(`cannot find ${name}, which ${path} exports`);
    return [name, declaration];
  });
}

/** What the declarations mention, at any remove, besides one another. */
function mentionedBy(declarations: Declaration[]): string[] {
  const seen = new Map(declarations.map((each) => [each.text, each]));
  const found: string[] = [];
  for (const { path, text } of seen.values()) {
    for (const [, from, name] of text.matchAll(/(?:import\("(\.[^"]*)"\)\.)?\b([A-Z]\w*)/g)) {
      const declaration = lookUp(from ? join(dirname(path), from) : path, name);
      if (!declaration || seen.has(declaration.text)) continue;
      const shown = OPAQUE.includes(name) ? `type ${name} = never;` : declaration.text;
      seen.set(declaration.text, { ...declaration, text: shown });
      found.push(shown);
    }
  }
  return found.sort();
}

/** The exports of a built package by subpath, and then all else that their signatures mention. */
export function describeLibrary(root: string): string[] {
  const targets: Record<string, string> = JSON.parse(
    readFileSync(join(root, "package.json"), "utf8"),
  ).exports;
  const all: Declaration[] = [];
  const lines = Object.entries(targets).flatMap(([subpath, target]) => {
    const exports = target.endsWith(".js") ? exportsOf(join(root, target)) : [];
    all.push(...exports.map(([, declaration]) => declaration));
    // The root only gathers other subpaths, which show the details.
    return [`# ${subpath}`, ...exports.map(([name, { text }]) => (subpath === "." ? name : text)), ""];
  });
  return [...lines, "# mentioned", ...mentionedBy(all)];
}
