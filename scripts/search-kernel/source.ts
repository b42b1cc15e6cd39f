// Reads the modules of the search, and finds the parts of them that a node of the tree can reach.
import { readFileSync } from "node:fs";
import { posix } from "node:path";
import { parseSync } from "rolldown/utils";
import { withPlainBranches } from "./branches.ts";

export interface Member {
  readonly name: string;
  /** A field's type. */
  readonly type?: string;
  readonly constant?: boolean;
  /** A method's text up to its body, its parameters' names, and the body. */
  readonly head?: string;
  readonly parameters?: readonly string[];
  readonly body?: string;
  /** Marked `@host`: it stays in JavaScript. */
  readonly host: boolean;
}

export type Declaration =
  | { readonly kind: "import"; readonly from: string }
  | { readonly kind: "constant"; readonly value: string }
  | { readonly kind: "function"; readonly head: string; readonly body: string }
  | { readonly kind: "class"; readonly members: readonly Member[] };

interface Span {
  readonly start: number;
  readonly end: number;
}

/** Without comments, and with `const { a, b } = x` written out, which AssemblyScript lacks. */
function plain(code: string): string {
  return code
    .replace(/\/\*[\s\S]*?\*\/|\/\/.*/g, "")
    .replace(
      /const \{([\w\s,]+)\} = ([\w.]+);/g,
      (_, names: string, owner: string) => `const ${names.replace(/\w+/g, `$& = ${owner}.$&`)};`,
    );
}

/** A field's type, from its annotation or else from its first value. */
function typeOf(annotation: string, value: string): string {
  if (annotation) return annotation;
  if (/^(true|false)$/.test(value)) return "boolean";
  return /^new (\w+)/.exec(value)?.[1] ?? "number";
}

export function readModule(path: string): Map<string, Declaration> {
  const source = withPlainBranches(path, readFileSync(path, "utf8"));
  const text = (span: Span | null | undefined): string => plain(source.slice(span?.start, span?.end ?? 0));
  const found = new Map<string, Declaration>();
  for (const statement of parseSync(path, source).program.body) {
    const node = statement.type === "ExportNamedDeclaration" ? statement.declaration : statement;
    if (node?.type === "ImportDeclaration") {
      const from = posix.join(posix.dirname(path), node.source.value);
      for (const { local } of node.specifiers) found.set(local.name, { kind: "import", from });
    } else if (node?.type === "FunctionDeclaration" && node.id && node.body) {
      const head = text({ start: node.id.end, end: node.body.start });
      found.set(node.id.name, { kind: "function", head, body: text(node.body) });
    } else if (node?.type === "VariableDeclaration") {
      const [{ id, init }] = node.declarations;
      if (id.type !== "Identifier") continue;
      if (init?.type === "ArrowFunctionExpression" && init.returnType) {
        const head = text({ start: init.start, end: init.returnType.end });
        found.set(id.name, { kind: "function", head, body: `{ return ${text(init.body)}; }` });
      } else found.set(id.name, { kind: "constant", value: text(init) });
    } else if (node?.type === "ClassDeclaration" && node.id) {
      const members = node.body.body.flatMap((member, index, all): Member[] => {
        const host = source.slice(all[index - 1]?.end ?? node.start, member.start).includes("@host");
        if (member.type === "PropertyDefinition") {
          const type = typeOf(text(member.typeAnnotation?.typeAnnotation), text(member.value));
          return [{ name: text(member.key), type, constant: member.readonly, host }];
        }
        if (member.type !== "MethodDefinition" || member.kind !== "method" || !member.value.body) return [];
        const { start, params, body } = member.value;
        const head = text({ start, end: body.start });
        const parameters = params.map((parameter) => text(parameter).split(/\W/)[0]);
        return [{ name: text(member.key), head, parameters, body: text(body), host }];
      });
      found.set(node.id.name, { kind: "class", members });
    }
  }
  return found;
}

/**
 * For each module, the declarations that `root` leads to, and of its classes the members. A member is found by
 * its name alone, so one that shares a name with a reachable one must be compilable too.
 */
export function reachable(
  root: { path: string; name: string; method: string },
  given: ReadonlySet<string>,
): Map<string, Map<string, Declaration>> {
  const modules = new Map<string, { all: Map<string, Declaration>; names: Set<string> }>();
  const properties = new Set([root.method]);
  const need = (path: string, name: string): void => {
    const module = modules.get(path) ?? { all: readModule(path), names: new Set<string>() };
    modules.set(path, module);
    if (module.all.has(name) && !given.has(name)) module.names.add(name);
  };
  const scan = (path: string, code: string): void => {
    for (const [, dot, name] of code.matchAll(/(\.?)\b(\w+)/g)) dot ? properties.add(name) : need(path, name);
  };
  const used = (members: readonly Member[]): Member[] => members.filter(({ name }) => properties.has(name));
  const size = (): number =>
    [...modules.values()].reduce((sum, { names }) => sum + names.size, properties.size);

  need(root.path, root.name);
  for (let known = 0; known < size(); ) {
    known = size();
    for (const [path, { all, names }] of modules) {
      for (const [name, found] of all) {
        if (!names.has(name)) continue;
        if (found.kind === "import") need(found.from, name);
        else if (found.kind === "constant") scan(path, found.value);
        else if (found.kind === "function") scan(path, found.head + found.body);
        else
          for (const { type, head, body, host } of used(found.members))
            scan(path, type ?? `${head}${host ? "" : body}`);
      }
    }
  }
  return new Map(
    [...modules].map(([path, { all, names }]) => [
      path,
      new Map(
        [...all]
          .filter(([name]) => names.has(name))
          .map(([name, found]) => [
            name,
            found.kind === "class" ? { ...found, members: used(found.members) } : found,
          ]),
      ),
    ]),
  );
}
