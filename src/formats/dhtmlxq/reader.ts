// dpxq.com's UBB: fields `[DhtmlXQ_key]value[/DhtmlXQ_key]` in any order, perhaps inside a web page.

import { say } from "../../base/particulars.ts";
import { unescapeText } from "../characters/escape.ts";
import { Locator } from "../characters/locator.ts";
import { LIMITS, tooLong } from "../limits.ts";
import { fenOf, PIECE_ORDER, parseDigits } from "../points.ts";
import { caught, error, quote, warning } from "../problems.ts";
import { type Cursor, Draft, type Finding, pointMove, type TextReader } from "../replay/draft.ts";
import { fieldTags, narrow, parseResult, setTag } from "../tags.ts";

/** The tag that each text field holds. */
export const DHTMLXQ_FIELDS: ReadonlyMap<string, string> = new Map(
  Object.entries({
    title: "Title",
    class: "Category",
    event: "Event",
    group: "Group",
    round: "Round",
    table: "Table",
    date: "Date",
    place: "Site",
    timerule: "TimeControl",
    red: "Red",
    redteam: "RedTeam",
    redrating: "RedElo",
    redtime: "RedTime",
    black: "Black",
    blackteam: "BlackTeam",
    blackrating: "BlackElo",
    blacktime: "BlackTime",
    open: "Opening",
    type: "Kind",
    endtype: "Termination",
    judge: "Referee",
    record: "Recorder",
    remark: "Annotator",
    author: "Author",
  }),
);

/** Our own field, which other programs ignore: a line `name=value` for each tag that has no field. */
export const OTHER_TAGS_FIELD = "tags";

const MARKER = /\[(\/?)DhtmlXQ(?:_(\w{1,40})|iFrame|HTML)?\]/gi;
const LONGEST_MARKER = 52;

interface Field {
  value: string;
  line: number;
  column: number;
}

interface Branch {
  /** The position before its first move, and after each of them. */
  positions: Cursor[];
  firstPly: number;
  parent?: Branch;
}

const textOf = (value: string): string => unescapeText(value.replace(/\|\||｜｜/g, "\n"));

/** The position after `ply` moves of a branch, which may lie in the lines that lead to it. */
function positionIn(branch: Branch | undefined, ply: number): Cursor | undefined {
  let holder = branch;
  for (let n = 0; holder && ply < holder.firstPly - 1 && n < LIMITS.nesting; n++) holder = holder.parent;
  return holder?.positions[ply - holder.firstPly + 1];
}

function addLine(draft: Draft, start: Cursor, { value, line, column }: Field): Cursor[] {
  const positions = [start];
  const digits = narrow(value).replace(/\s/g, "");
  for (let at = 0; at < digits.length; at += 4) {
    const move = pointMove(parseDigits(digits, at), parseDigits(digits, at + 2), line, column + at);
    const written = move.name ? move : { ...move, text: digits.slice(at, at + 4) };
    positions.push(draft.add(positions[positions.length - 1], written));
  }
  return positions;
}

function keepAside(draft: Draft, key: string, { value, line, column }: Field, severe: boolean): void {
  draft.report((severe ? error : warning)(say("misplaced", { field: key }), { line, column }));
  draft.remark(draft.root, `Unread ${key}: ${textOf(value)}`);
}

function addBranches(draft: Draft, fields: Map<string, Field>): Map<number, Branch> {
  const main = fields.get("movelist");
  const branches = new Map<number, Branch>();
  branches.set(0, { positions: main ? addLine(draft, draft.root, main) : [draft.root], firstPly: 1 });
  const listed = [...fields].flatMap(([key, field]) => {
    const numbers = /^move_(\d+)_(\d+)_(\d+)$/.exec(key)?.map(Number);
    return numbers ? { key, field, parent: numbers[1], firstPly: numbers[2], id: numbers[3] } : [];
  });
  listed.sort((a, b) => a.id - b.id);
  // A branch is attached once its parent is, whichever has the lower number.
  const children = new Map<number, typeof listed>();
  for (const branch of listed) {
    if (!children.has(branch.parent)) children.set(branch.parent, []);
    children.get(branch.parent)?.push(branch);
  }
  const unattached = new Set(listed);
  for (const [id, parent] of branches) {
    for (const branch of children.get(id) ?? []) {
      const start = positionIn(parent, branch.firstPly - 1);
      if (!start || branches.has(branch.id)) continue;
      branches.set(branch.id, {
        positions: addLine(draft, start, branch.field),
        firstPly: branch.firstPly,
        parent,
      });
      unattached.delete(branch);
    }
  }
  for (const { key, field } of unattached) keepAside(draft, key, field, true);
  return branches;
}

function addComments(draft: Draft, fields: Map<string, Field>, branches: Map<number, Branch>): void {
  for (const [key, field] of fields) {
    const numbers = /^comment(?:(\d+)_)?(\d+)$/.exec(key);
    if (!numbers) continue;
    const position = positionIn(branches.get(Number(numbers[1] ?? 0)), Number(numbers[2]));
    if (position) draft.remark(position, textOf(field.value));
    else keepAside(draft, key, field, false);
  }
}

function readStart(draft: Draft, fields: Map<string, Field>): void {
  const field = fields.get("fen") ?? fields.get("binit");
  draft.turnIsGuess = true;
  if (!field) return;
  draft.fenPlace = { line: field.line, column: field.column };
  const text = narrow(field.value).trim();
  const points = PIECE_ORDER.map((_, i) => parseDigits(text, 2 * i));
  draft.fen = /^\d{64}$/.test(text) ? fenOf(PIECE_ORDER, points, "red") : text;
}

function readTags(draft: Draft, fields: Map<string, Field>): void {
  const texts = [...DHTMLXQ_FIELDS].map(([key, tag]): [string, string] => {
    return [tag, textOf(fields.get(key)?.value ?? "")];
  });
  const result = textOf(fields.get("result")?.value ?? "");
  draft.tags = fieldTags(texts, parseResult(result) ?? result);
  for (const line of fields.get(OTHER_TAGS_FIELD)?.value.split("||", LIMITS.tags) ?? []) {
    const at = line.indexOf("=");
    if (at >= 0) setTag(draft.tags, unescapeText(line.slice(0, at)), unescapeText(line.slice(at + 1)));
  }
}

/** Reads the fields of one game into its draft. Keys are in lower case, and no value is blank. */
function fill(draft: Draft, fields: Map<string, Field>): Draft {
  readTags(draft, fields);
  readStart(draft, fields);
  try {
    addComments(draft, fields, addBranches(draft, fields));
  } catch (thrown) {
    draft.report(caught(thrown, draft.place));
  }
  return draft;
}

/** A file that is nothing but the digits of a move list. */
export function digitsReader(found: (finding: Finding) => void): TextReader {
  let value = "";
  return {
    write(text) {
      value += text;
      if (value.length > LIMITS.characters) throw tooLong(say("part/move-list"));
    },
    end() {
      found(fill(new Draft({ line: 1 }), new Map([["movelist", { value, line: 1, column: 1 }]])));
    },
  };
}

export class DhtmlxqReader implements TextReader {
  private readonly found: (finding: Finding) => void;
  private readonly locator = new Locator();
  /** The end of the text so far, which may be the beginning of a marker. */
  private tail = "";
  private open: (Field & { key: string }) | undefined;
  private draft: Draft | undefined;
  private fields = new Map<string, Field>();
  private hasOpener = false;
  private hasCloser = false;
  private size = 0;

  constructor(found: (finding: Finding) => void) {
    this.found = found;
  }

  write(piece: string): void {
    const text = this.tail + piece;
    let done = 0;
    for (const match of narrow(text).matchAll(MARKER)) {
      this.consume(text, done, match.index);
      done = match.index + match[0].length;
      this.locator.pass(text, match.index, done);
      this.marker(match[1] === "/", match[2]?.toLowerCase());
    }
    const kept = Math.max(done, text.length - LONGEST_MARKER);
    this.consume(text, done, kept);
    this.tail = text.slice(kept);
  }

  end(): void {
    this.consume(this.tail, 0, this.tail.length);
    const open = this.open;
    this.closeField();
    if (open) {
      const said = say("truncated/field", { field: quote(open.key) });
      this.current().report(error(said, { line: open.line, column: open.column }));
    }
    this.finishGame();
  }

  private consume(text: string, from: number, to: number): void {
    this.locator.pass(text, from, to);
    if (!this.open) return;
    this.open.value += text.slice(from, to);
    this.size += to - from + 1;
    if (this.size > LIMITS.characters || this.fields.size > 2 * LIMITS.moves)
      throw tooLong(say("part/a-game"));
  }

  private marker(closing: boolean, key: string | undefined): void {
    // Closing names do not always match, so any marker ends a value.
    this.closeField();
    if (closing) {
      this.hasCloser ||= key === undefined;
      return;
    }
    if (key !== undefined) {
      this.open = { key, value: "", ...this.locator.place };
      return;
    }
    if (this.hasOpener) this.finishGame();
    this.hasOpener = true;
  }

  private closeField(): void {
    const field = this.open;
    this.open = undefined;
    if (!field || field.value.trim() === "") return;
    const earlier = this.fields.get(field.key);
    if (
      earlier &&
      (this.hasCloser || earlier.value !== field.value) &&
      /^(movelist|binit|title)$/.test(field.key)
    )
      this.finishGame();
    this.draft ??= new Draft({ line: field.line });
    this.fields.set(field.key, field);
  }

  private current(): Draft {
    this.draft ??= new Draft({ line: this.locator.line });
    return this.draft;
  }

  private finishGame(): void {
    if (this.draft) this.found(fill(this.draft, this.fields));
    this.draft = undefined;
    this.fields = new Map();
    this.hasOpener = false;
    this.hasCloser = false;
    this.size = 0;
  }
}
