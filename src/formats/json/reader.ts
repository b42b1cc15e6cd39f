// Our own JSON. Games are cut out of the stream one at a time, so a file may be of any length, and one that
// is cut short still gives the games before the cut.

import { refusal } from "../../base/errors.ts";
import type { Said } from "../../base/particulars.ts";
import { say } from "../../base/particulars.ts";
import { depthFirst } from "../../game/walk.ts";
import { scanMove } from "../../notation/scan.ts";
import { Locator } from "../characters/locator.ts";
import { LIMITS, tooLong } from "../limits.ts";
import { caught, error, quote } from "../problems.ts";
import { addComment, type Cursor, Draft, draftMove, type Finding, type TextReader } from "../replay/draft.ts";
import { setTag } from "../tags.ts";

/** A variation lies three brackets inside the line that holds it. */
const MAX_DEPTH = 3 * (LIMITS.nesting + 3);

type Fields = Record<string, unknown>;

const isObject = (value: unknown): value is Fields =>
  typeof value === "object" && value !== null && !Array.isArray(value);

const field = (name: string): Said => say("part/field", { field: quote(name) });
const MOVE = field("move");
const COMMENT = field("comment");

function optionalText(value: unknown, part: string | Said): string | undefined {
  if (value === undefined || value === null || typeof value === "string") return value ?? undefined;
  throw refusal("json/string", { part });
}

function optionalList(value: unknown, part: string | Said): unknown[] {
  if (value === undefined || value === null || Array.isArray(value)) return value ?? [];
  throw refusal("json/list", { part });
}

function addMoves(draft: Draft, moves: unknown, line: number, column: number): void {
  depthFirst<[Cursor, unknown]>([[draft.root, moves]], (next) => {
    let at = next[0];
    const variations: [Cursor, unknown][] = [];
    for (const entry of optionalList(next[1], "a line of moves")) {
      const node: Fields = isObject(entry) ? entry : { move: entry };
      if (typeof node.move !== "string") throw refusal("json/string", { part: MOVE });
      for (const variation of optionalList(node.variations, '"variations"')) variations.push([at, variation]);
      at = draft.add(at, draftMove(node.move || "?", scanMove(node.move), line, column));
      draft.remark(at, optionalText(node.comment, COMMENT) ?? "");
    }
    return variations;
  });
}

function draftOf(text: string, place: { line: number; column: number }): Finding {
  let game: Fields;
  try {
    game = JSON.parse(text);
  } catch (thrown) {
    return error(say("json", { report: (thrown as Error).message }), place);
  }
  if (!("moves" in game || "fen" in game)) return error(say("json/no-moves"), place);
  const draft = new Draft(place);
  try {
    draft.fen = optionalText(game.fen, '"fen"');
    addMoves(draft, game.moves, place.line, place.column);
    addComment(draft, optionalText(game.comment, '"comment"') ?? "");
    const tags = game.tags ?? {};
    if (!isObject(tags)) throw refusal("json/object", { part: '"tags"' });
    for (const [name, value] of Object.entries(tags)) {
      if (isObject(value) || Array.isArray(value))
        throw refusal("json/string", { part: say("part/tag", { name: quote(name) }) });
      setTag(draft.tags, name, String(value ?? ""));
    }
  } catch (thrown) {
    draft.report(caught(thrown, place));
  }
  return draft;
}

/** Reads `{"games": [...]}`, a list of games, or games one after another. */
export class JsonReader implements TextReader {
  private readonly found: (finding: Finding) => void;
  private readonly locator = new Locator();
  /** How many brackets stand around a game. */
  private readonly gameDepth: number;
  private depth = 0;
  private inString = false;
  private escaped = false;
  /** The beginning of the latest string outside a game, which tells "games" from other lists. */
  private key = "";
  private game: { text: string; line: number; column: number } | undefined;
  private preamble: number;

  /** The JSON begins `preamble` characters into the first piece of text. */
  constructor(head: string, found: (finding: Finding) => void, preamble = 0) {
    this.preamble = preamble;
    this.found = found;
    this.gameDepth = /^\s*\[/.test(head.slice(preamble)) ? 1 : /"games"\s*:\s*\[/.test(head) ? 2 : 0;
  }

  write(text: string): void {
    let start = 0;
    let located = 0;
    for (let i = this.preamble; i < text.length; i++) {
      const character = text[i];
      if (this.inString) {
        this.inString = this.escaped || character !== '"';
        this.escaped = !this.escaped && character === "\\";
        if (this.inString && this.depth === 1 && this.key.length < 8) this.key += character;
      } else if (character === '"') {
        this.inString = true;
        if (this.depth === 1) this.key = "";
      } else if (character === "{" || character === "[") {
        if (character === "{" && this.depth === this.gameDepth && (this.depth < 2 || this.key === "games")) {
          this.locator.pass(text, located, i);
          located = start = i;
          this.game = { text: "", ...this.locator.place };
        }
        if (++this.depth > MAX_DEPTH) {
          throw refusal("limit/json", { most: LIMITS.nesting });
        }
      } else if ((character === "}" || character === "]") && --this.depth === this.gameDepth && this.game) {
        const { text: earlier, ...place } = this.game;
        this.found(draftOf(earlier + text.slice(start, i + 1), place));
        this.game = undefined;
      }
    }
    this.preamble = 0;
    this.locator.pass(text, located, text.length);
    if (this.game) this.game.text += text.slice(start);
    if (this.game && this.game.text.length > LIMITS.characters) throw tooLong(say("part/a-game"));
  }

  end(): void {
    if (this.depth === 0 && !this.inString) return;
    this.found(error(say("truncated/json"), this.locator.place));
  }
}
