// CCBridge's XML. It is flat: a head of fields, and then the nodes of the tree in their stored order.

import { say } from "../../base/particulars.ts";
import { readNodes, type StoredNode } from "../binary/node-tree.ts";
import { Locator } from "../characters/locator.ts";
import { expandEntities, xmlReader } from "../characters/xml.ts";
import { LIMITS } from "../limits.ts";
import { parseDigits } from "../points.ts";
import { error } from "../problems.ts";
import { Draft, draftMove, type Finding, pointMove, type TextReader } from "../replay/draft.ts";
import { fieldTags, RESULTS } from "../tags.ts";

const HEAD_TAGS = new Map(
  Object.entries({
    name: "Title",
    url: "Category",
    from: "Source",
    contesttype: "EventType",
    contest: "Event",
    round: "Round",
    group: "Group",
    table: "Table",
    date: "Date",
    site: "Site",
    timerule: "TimeControl",
    red: "Red",
    redteam: "RedTeam",
    redtime: "RedTime",
    redrating: "RedElo",
    black: "Black",
    blackteam: "BlackTeam",
    blacktime: "BlackTime",
    blackrating: "BlackElo",
    referee: "Referee",
    recorder: "Recorder",
    commentator: "Annotator",
    creator: "Author",
    ecco: "ECCO",
    resulttype: "Termination",
  }),
);

/** An opening tag with the text that follows it. */
interface Element {
  name: string;
  attributes: string;
  text: string;
  line: number;
  column: number;
}

function* elementsOf(xml: string): Generator<Element> {
  const markup = /<!\[CDATA\[|<!--|<(\/?)([\w:]{1,40})([^<>]{0,400})>/g;
  const locator = new Locator();
  let located = 0;
  let open: Element | undefined;
  let textStart = 0;
  for (let match = markup.exec(xml); match; match = markup.exec(xml)) {
    if (open) open.text += expandEntities(xml.slice(textStart, match.index));
    const [whole, closing, name, attributes] = match;
    if (name === undefined) {
      const found = xml.indexOf(whole === "<!--" ? "-->" : "]]>", markup.lastIndex);
      const end = found < 0 ? xml.length : found;
      if (open && whole !== "<!--") open.text += xml.slice(markup.lastIndex, end);
      markup.lastIndex = end + 3;
    } else {
      if (open) yield open;
      locator.pass(xml, located, match.index);
      located = match.index;
      open = closing ? undefined : { name: name.toLowerCase(), attributes, text: "", ...locator.place };
    }
    textStart = markup.lastIndex;
  }
  if (open) yield open;
}

function nodeOf({ attributes, text, line, column }: Element): StoredNode {
  const value = /\bvalue\s*=\s*["']([^"']*)/i.exec(attributes)?.[1] || "?";
  return {
    move: /^\d\d-\d\d$/.test(value)
      ? pointMove(parseDigits(value, 0), parseDigits(value, 3), line, column)
      : draftMove(value, undefined, line, column),
    comment: text.replaceAll("||", "\n"),
    hasNext: !/\bend\s*=\s*["'](1|true)/i.test(attributes),
    hasAlternative: /\bbranch\s*=\s*["'](1|true)/i.test(attributes),
  };
}

function draftOf(elements: Element[], closed: boolean): Draft {
  const draft = new Draft({ line: elements[0].line });
  const head = elements.filter(({ name }) => name !== "move");
  const field = (wanted: string): Element | undefined => head.find(({ name }) => name === wanted);
  const fields = head.flatMap(({ name, text }): [string, string][] => {
    const tag = HEAD_TAGS.get(name);
    return tag ? [[tag, text.trim()]] : [];
  });
  draft.tags = fieldTags(fields, RESULTS[Number(field("recordresult")?.text)]);
  draft.fen = field("fen")?.text.trim() || undefined;
  draft.fenPlace = { line: field("fen")?.line };
  draft.turnIsGuess = true;

  const nodes = elements.filter(({ name }) => name === "move").map(nodeOf);
  if (nodes[0]?.move.text !== "a9a9") {
    nodes.unshift({
      move: draftMove("", undefined, 1, 1),
      comment: "",
      hasNext: true,
      hasAlternative: false,
    });
  }
  // The closing tag ends the last line as well as `end` does.
  if (closed) nodes[nodes.length - 1].hasNext = false;
  const last = { line: elements[elements.length - 1].line };
  let taken = 0;
  readNodes(
    draft,
    () => nodes[taken++],
    () => last,
  );
  if (taken < nodes.length) {
    const rest = nodes.slice(taken).map(({ move, comment }) => `${move.text} ${comment}`.trim());
    draft.remark(draft.root, `Unread: ${rest.join(" ")}`);
    draft.report(error(say("damaged/stray-moves"), { line: nodes[taken].move.line }));
  }
  if (!closed && draft.problems.every(({ severity }) => severity !== "error")) {
    draft.report(error(say("truncated/record"), last));
  }
  return draft;
}

export function cbfReader(found: (finding: Finding) => void): TextReader {
  return xmlReader((xml) => {
    let record: Element[] = [];
    for (const element of elementsOf(xml)) {
      if (element.name === "chinesechessrecord" && record.length > 0) {
        found(draftOf(record, true));
        record = [];
      }
      if (element.name === "chinesechessrecord" || record.length > 0) record.push(element);
      if (record.length > LIMITS.moves + LIMITS.tags) break;
    }
    if (record.length > 0) found(draftOf(record, /<\/ChineseChessRecord/i.test(xml)));
  });
}
