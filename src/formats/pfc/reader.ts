// 鹏飞's XML: nested `n` elements. The root holds the position, and each of the others a move.
import { say } from "../../base/particulars.ts";
import { depthFirst } from "../../game/walk.ts";
import { scanMove } from "../../notation/scan.ts";
import { Locator } from "../characters/locator.ts";
import { expandEntities, xmlReader } from "../characters/xml.ts";
import { LIMITS } from "../limits.ts";
import { caught, error, quote } from "../problems.ts";
import { Draft, draftMove, type Finding, type TextReader } from "../replay/draft.ts";
import { fieldTags, parseResult } from "../tags.ts";
import type { Problem } from "../types.ts";

const ATTRIBUTE = /([\w:-]{1,40})\s*=\s*(?:"([^"]*)"|'([^']*)')/g;
/** A comment, a closing tag, or an opening tag, of which `end` is missing if it is malformed. */
const MARKUP =
  /<!--[\s\S]*?(?:-->|$)|(?<closing><\/n\s*>)|<n\b(?<list>(?:\s*[\w:-]{1,40}\s*=\s*(?:"[^"]*"|'[^']*')){0,40})\s*(?<end>\/?>)?/gi;

interface Node {
  attributes: Map<string, string>;
  line: number;
  column: number;
  /** The chosen reply first. */
  replies: Node[];
}

export function isPfc(head: string): boolean {
  return /^\s*(?:<\?xml[^>]*>\s*)?(?:<!--[^>]*>\s*)?<n\s[^<]{0,4000}\b(?:m|version)\s*=/i.test(head);
}

function attributesOf(list: string): Map<string, string> {
  const pairs = [...list.matchAll(ATTRIBUTE)];
  return new Map(pairs.map(([, name, a, b]) => [name.toLowerCase(), expandEntities(a ?? b)]));
}

function draftOf({ attributes, line, replies }: Node, fault?: Problem): Draft {
  const draft = new Draft({ line });
  const created = attributes.get("create-time") ?? "";
  draft.tags = fieldTags([["Created", created]], parseResult(attributes.get("win") ?? ""));
  draft.fen = attributes.get("m")?.trim() || undefined;
  draft.turnIsGuess = true;
  draft.remark(draft.root, attributes.get("c") ?? "");
  if (fault) draft.report(fault);
  try {
    depthFirst(
      replies.map((node) => ({ node, from: draft.root })),
      ({ node, from }) => {
        const text = node.attributes.get("m") || "?";
        const after = draft.add(from, draftMove(text, scanMove(text), node.line, node.column));
        draft.remark(after, node.attributes.get("c") ?? "");
        return node.replies.map((reply) => ({ node: reply, from: after }));
      },
    );
  } catch (thrown) {
    draft.report(caught(thrown, { line }));
  }
  return draft;
}

export function pfcReader(found: (finding: Finding) => void): TextReader {
  return xmlReader((xml) => {
    const locator = new Locator();
    const open: Node[] = [];
    let root: Node | undefined;
    let fault: Problem | undefined;
    let located = 0;
    let count = 0;
    for (const { groups: { closing, list, end } = {}, index } of xml.matchAll(MARKUP)) {
      if (closing) open.pop();
      if (list === undefined) continue;
      locator.pass(xml, located, index);
      located = index;
      if (!end) fault = error(say("bad-tag", { text: quote(xml.slice(index, index + 50)) }), locator.place);
      if (!end || ++count > LIMITS.moves + 2) break;
      const node: Node = { attributes: attributesOf(list), ...locator.place, replies: [] };
      const siblings = open.at(-1)?.replies;
      if (!siblings) {
        if (root) found(draftOf(root));
        root = node;
      } else if (
        /^true$/i.test(node.attributes.get("default") ?? "") &&
        !siblings[0]?.attributes.get("default")?.match(/^true$/i)
      )
        siblings.unshift(node);
      else siblings.push(node);
      if (end === ">") open.push(node);
    }
    if (open.length > 0) fault ??= error(say("truncated/record"), locator.place);
    const finding = root ? draftOf(root, fault) : fault;
    if (finding) found(finding);
  });
}
