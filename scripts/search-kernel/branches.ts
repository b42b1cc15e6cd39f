// V8 computes each `&&` and `||` of WebAssembly as a value, and then tests that. Nested `if`s jump at once.
import { type ESTree, parseSync, Visitor } from "rolldown/utils";

/** Only an arm that is short enough to be repeated may be reached in two ways. */
const isShort = (arm: string): boolean => /^(|continue;|break;|return[^;(]*;)$/.test(arm);

export function withPlainBranches(path: string, source: string): string {
  const statements: ESTree.IfStatement[] = [];
  new Visitor({ IfStatement: (node) => statements.push(node) }).visit(parseSync(path, source).program);

  const textOf = ({ start, end }: ESTree.Span): string => {
    const inner = statements.find((each) => each.start >= start && each.end <= end);
    if (!inner) return source.slice(start, end);
    const { test, consequent, alternate } = inner;
    const lowered = branch(test, textOf(consequent), alternate ? textOf(alternate) : "");
    return source.slice(start, inner.start) + lowered + textOf({ start: inner.end, end });
  };
  const branch = (test: ESTree.Expression, yes: string, no: string): string => {
    if (test.type === "ParenthesizedExpression") return branch(test.expression, yes, no);
    if (test.type === "LogicalExpression") {
      const { left, operator, right } = test;
      if (operator === "&&" && isShort(no)) return branch(left, branch(right, yes, no), no);
      if (operator === "||" && isShort(yes)) return branch(left, yes, branch(right, yes, no));
    }
    return `if (${source.slice(test.start, test.end)}) { ${yes} } else { ${no} }`;
  };
  return textOf({ start: 0, end: source.length });
}
