// Turns the search's TypeScript into AssemblyScript, in which every number is a 32-bit integer and every object an
// address. docs/engine.md says what the source must keep to.
import { posix } from "node:path";
import { isNumeric } from "../../src/engine/link.ts";
import { LOOKUPS } from "../../src/engine/lookups.ts";
import { DEFAULT_TUNING } from "../../src/engine/parameters.ts";
import { FIRST_SEARCH_LINK } from "../../src/nnue/links.ts";
import { type Declaration, type Member, reachable } from "./source.ts";

const ROWS: Record<string, string> = {
  Int8Array: "Row<i8>",
  Uint8Array: "Row<u8>",
  Int16Array: "Row<i16>",
  Uint16Array: "Row<u16>",
  Int32Array: "Row<i32>",
};
const RUNTIME = ["largestBelow", "NetworkKernel", "Objects", "Row"];
/** The module that is written here, for the constant arrays and the margins. */
const GIVEN = "assembly/given.ts";
/** V8 does not inline WebAssembly, so a body of up to this many words is inlined here. */
const SHORT_WORDS = 130;

type Singles = ReadonlyMap<string, number>;

const TUNING: Declaration = {
  kind: "class",
  members: Object.keys(DEFAULT_TUNING).map((name) => ({ name, type: "number", constant: true, host: false })),
};

function retype(code: string): string {
  return code
    .replace(/\b(number|boolean)\b/g, "i32")
    .replace(/\bMath\.(?:i(?=mul))?(\w+)/g, "$1<i32>")
    .replace(/\b(\w+)\[\]/g, "Objects<$1>")
    .replace(/\b\w+Array\b/g, (name) => ROWS[name]);
}

function inlining(name: string, body: string): string {
  // branches.ts has given every `if` an `else`.
  const words = (body.match(/\w+/g) ?? []).filter((word) => word !== "else");
  const callsItself = new RegExp(`([^.\\w]|this\\.)${name}\\(`).test(body);
  return words.length <= SHORT_WORDS && !callsItself ? "@inline " : "";
}

function importOf(names: readonly string[], path: string, from: string): string {
  return `import { ${names.join(", ")} } from "./${posix.relative(posix.dirname(path), from).slice(0, -3)}";`;
}

interface Class {
  readonly name: string;
  readonly members: readonly Member[];
}

const fieldsOf = (members: readonly Member[]): Member[] => members.filter(({ type }) => type);

/** For each class of which there is only one object, the link of its first field. */
function linkSingles(classes: readonly Class[]): Map<string, number> {
  const holdsMany = (members: readonly Member[], name: string): boolean =>
    members.some(({ type }) => type === `${name}[]`) ||
    members.filter(({ type, host }) => type === name && !host).length > 1;
  const singles = new Map<string, number>();
  let link = FIRST_SEARCH_LINK;
  for (const { name, members } of classes) {
    if (classes.some((owner) => holdsMany(owner.members, name))) continue;
    singles.set(name, link);
    link += fieldsOf(members).length;
  }
  return singles;
}

/** The field at an index of its class. Nothing needs the address of a single object. */
function fieldOf({ name, type = "", host }: Member, index: number, owner: string, singles: Singles): string {
  const firstLink = singles.get(owner);
  const own = `${host ? "Remote" : ""}${retype(type)}`;
  const getter = (value: string): string => `@inline get ${name}(): ${own} { return ${value}; }`;
  if (singles.has(type)) return `${name}Word: i32; ${getter(`changetype<${own}>(0)`)}`;
  if (firstLink === undefined) return `${name}: ${own};`;
  const link = `linked(${firstLink + index})`;
  if (!isNumeric(type)) return getter(`changetype<${own}>(${link})`);
  return `${getter(`load<i32>(${link}, ${4 * index})`)}
    @inline set ${name}(value: i32) { store<i32>(${link}, value, ${4 * index}); }`;
}

/** A class whose methods call out to JavaScript, where `remote` says so. */
function classOf({ name, members }: Class, singles: Singles, remote: (member: Member) => boolean): string {
  const imports: string[] = [];
  const lines = members.map((member) => {
    const { name: key, type, head, body = "", parameters } = member;
    if (type) return fieldOf(member, fieldsOf(members).indexOf(member), name, singles);
    if (!remote(member)) return `${inlining(key, body)}${key}${retype(head + body)}`;
    imports.push(`@external("${name}", "${key}") declare function ${name}_${key}${retype(`${head};`)}`);
    return `@inline ${key}${retype(`${head}`)} { ${head?.includes("void") ? "" : "return "}${name}_${key}(${parameters}); }`;
  });
  return `${imports.join("\n")}\n@unmanaged export class ${name} {\n${lines.join("\n")}\n}`;
}

function declare(
  path: string,
  name: string,
  found: Declaration,
  remotes: ReadonlySet<string>,
  singles: Singles,
): string {
  if (found.kind === "import")
    return importOf(remotes.has(name) ? [name, `Remote${name}`] : [name], path, found.from);
  if (found.kind === "constant") return `@inline export const ${name}: i32 = ${found.value};`;
  if (found.kind === "function")
    return `${inlining(name, found.body)}export function ${name}${retype(found.head + found.body)}`;
  const own = classOf({ name, members: found.members }, singles, ({ host }) => host);
  const methods = found.members.filter(({ type }) => !type);
  return remotes.has(name)
    ? `${own}\n${classOf({ name: `Remote${name}`, members: methods }, singles, () => true)}`
    : own;
}

/** The `Layout` of src/engine/link.ts for a class. */
function layoutOf({ name, members }: Class, single: boolean): string {
  const fields = fieldsOf(members);
  const changing = [...fields.entries()].filter(
    ([, { type, constant }]) => !constant && isNumeric(`${type}`),
  );
  const save = changing.map(([at, { name }]) => `words[at + ${at}] = +object.${name};`);
  const load = changing.map(
    ([at, { name, type }]) => `object.${name} = words[at + ${at}]${type === "boolean" ? " !== 0" : ""};`,
  );
  return `  ${name}: {
    fields: ${JSON.stringify(fields.map(({ name, type, host }) => [name, host ? "host" : type]))},
    single: ${single},
    hostMethods: ${JSON.stringify(members.filter(({ type, host }) => host && !type).map(({ name }) => name))},
    save(object, words, at) { ${save.join(" ")} },
    load(object, words, at) { ${load.join(" ")} },
  },\n`;
}

/** The AssemblyScript for each path, and the TypeScript that tells how its objects are laid out. */
export function translateSearch(): { sources: Map<string, string>; layouts: string } {
  const given = ["Tuning", ...LOOKUPS.map(({ name }) => name)];
  const root = { path: "src/engine/search.ts", name: "Search", method: "search" };
  const modules = reachable(root, new Set([...RUNTIME, ...given]));
  const classes = [...modules.values(), new Map([["Tuning", TUNING]])]
    .flatMap((declarations) => [...declarations])
    .flatMap(([name, found]) => (found.kind === "class" ? [{ name, members: found.members }] : []));
  const remotes = new Set(
    classes.flatMap(({ members }) => members.flatMap(({ host, type }) => (host && type) || [])),
  );

  const singles = linkSingles(classes);
  const importsOf = (path: string): string[] => [
    importOf(RUNTIME, path, "assembly/runtime.ts"),
    importOf(["linked"], path, "assembly/linked.ts"),
  ];

  const sources = new Map<string, string>();
  for (const [path, declarations] of modules) {
    const code = [...declarations].map(([name, found]) => declare(path, name, found, remotes, singles));
    sources.set(path, [...importsOf(path), importOf(given, path, GIVEN), ...code].join("\n"));
  }
  const lookups = LOOKUPS.map(
    ({ name, values, address }) =>
      `@inline export const ${name} = changetype<${ROWS[values.constructor.name]}>(${address});`,
  );
  sources.set(
    GIVEN,
    [...importsOf(GIVEN), declare(GIVEN, "Tuning", TUNING, remotes, singles), ...lookups].join("\n"),
  );
  const layouts = `import type { Layout } from "./link.ts";
export const LAYOUTS: Record<string, Layout> = {\n${classes.map((each) => layoutOf(each, singles.has(each.name))).join("")}};\n`;
  return { sources, layouts };
}
