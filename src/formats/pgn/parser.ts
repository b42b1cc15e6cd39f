// Turns tokens into drafts: finds where games begin and end, and sends each token to its place.

import { refusal } from "../../base/errors.ts";
import { say } from "../../base/particulars.ts";
import { unescapeText } from "../characters/escape.ts";
import { LIMITS, tooLong } from "../limits.ts";
import { caught, error, quote, warning } from "../problems.ts";
import { Draft, type Finding } from "../replay/draft.ts";
import { isStructural, narrow, parseResult, setTag } from "../tags.ts";
import { isProse } from "./doubt.ts";
import { findLater, isExpected, isMention, opensVariation, remarkEnd, WINDOW } from "./mentions.ts";
import { Movetext } from "./movetext.ts";
import { holdsDrawing } from "./positions.ts";
import { findStray } from "./slots.ts";
import { isBoundary, type Token } from "./token.ts";

const BATCH = 4 * WINDOW;
/** How many tokens are kept behind the next one, for the words before a move. */
const HISTORY = 100;
const LONGEST_TITLE = 120;
/** Other names under which programs and people give the start. */
const POSITION_TAG = /^(?:setup|position|(?:start|init)\w*(?:fen|pos\w*)|fenstring|.{0,2}局面)$/i;
/** PGN's `$1` to `$6`. */
const GLYPHS = ["!", "?", "!!", "??", "!?", "?!"];

/** The game that is being read. */
class Game {
  readonly draft: Draft;
  readonly movetext: Movetext;
  /** The name of its first PGN tag, if it has any. */
  firstTag: string | undefined;
  hasHeaders = false;
  hasTitleLine = false;
  /** The result that ended it, unless more of its moves follow. */
  result: Token | undefined;
  /** Set when it has passed a limit: the rest of it is skipped. */
  refused = false;
  size = 0;
  tagCount = 0;

  constructor(line: number) {
    this.draft = new Draft({ line });
    this.draft.rankBase = undefined;
    this.movetext = new Movetext(this.draft);
  }

  get hasMoves(): boolean {
    return this.draft.moves.length > 0;
  }

  get isEmpty(): boolean {
    return !this.hasMoves && this.firstTag === undefined && this.draft.fen === undefined;
  }
}

export class Parser {
  /** Whether any game had moves or a result, and so the text is more than a list of positions. */
  sawPlay = false;
  private readonly found: (finding: Finding) => void;
  private tokens: Token[] = [];
  private index = 0;
  private game = new Game(1);
  /** Prose that has yet to become a comment. */
  private prose = "";
  private proseLine = 1;

  constructor(found: (finding: Finding) => void) {
    this.found = found;
  }

  add(token: Token): void {
    if (this.tokens.push(token) < BATCH + 2 * WINDOW) return;
    this.parseUpTo(BATCH);
    this.tokens = this.tokens.slice(this.index - HISTORY);
    this.index = HISTORY;
  }

  end(): void {
    this.parseUpTo(this.tokens.length);
    this.flushProse();
    this.finish(0);
  }

  private parseUpTo(end: number): void {
    for (; this.index < end && this.index < this.tokens.length; this.index++) {
      const token = this.tokens[this.index];
      if (this.game.refused && !isBoundary(token)) continue;
      try {
        this.game.size += token.text.length;
        if (!this.game.refused && this.game.size > LIMITS.characters) throw tooLong(say("part/game"));
        this.take(token);
      } catch (thrown) {
        this.game.draft.report(caught(thrown, { line: token.line, column: token.column }));
        this.game.refused = true;
      }
    }
  }

  private take(token: Token): void {
    const { game } = this;
    const place = { line: token.line, column: token.column };
    if (token.kind !== "move" && this.takeStray(token)) return;
    switch (token.kind) {
      case "move":
        this.move(token);
        break;
      case "open":
        this.open(token);
        break;
      case "close":
        this.close(token);
        break;
      case "unclosed":
      case "comment":
        if (token.kind === "unclosed") game.draft.report(error(say("unclosed-comment"), place));
        this.flushProse();
        game.movetext.comment(unescapeText(token.text));
        break;
      case "mark":
        if (this.prose !== "") this.addProse(token);
        else
          game.movetext.comment(GLYPHS[Number(/^\$(\d)$/.exec(token.text)?.[1]) - 1] ?? narrow(token.text));
        break;
      case "result":
        this.result(token);
        break;
      case "bad-tag":
        if (game.hasMoves || game.result) this.finish(token.line);
        this.game.draft.report(warning(say("bad-tag", { text: quote(token.text) }), place));
        this.game.movetext.comment(token.text);
        break;
      case "tag":
        this.tag(token);
        break;
      case "header":
        this.header(token);
        break;
      case "fen":
        this.position(token);
        break;
      case "end":
        this.flushProse();
        this.finish(token.line);
        break;
      default:
        if (token.kind === "word" || this.prose !== "") this.addProse(token);
    }
  }

  /** Reports text that stands in a move's place. True if it has been taken as a garbled move. */
  private takeStray(token: Token): boolean {
    const { tokens, index, game } = this;
    if (token.number === 0 ? this.prose !== "" || game.result : game.result && token.number > 1) return false;
    const stray = findStray(tokens, index, game.movetext.count, !game.isEmpty || index === 0);
    if (!stray) return false;
    if (!stray.garbled) {
      const place = { line: token.line, column: token.column };
      game.draft.report({
        ...warning(say("unread-text", { text: quote(stray.text) }), place),
        text: stray.text,
      });
      return false;
    }
    token.kind = "move";
    token.text = stray.text;
    tokens.splice(index + 1, stray.length - 1);
    this.play(token);
    return true;
  }

  private addProse(token: Token): void {
    if (this.prose === "") this.proseLine = token.line;
    this.prose += (this.prose === "" ? "" : token.gap) + token.label + token.text;
    if (token.kind === "comma" || token.kind === "stop") return;
    token.mention = token.kind === "move";
    token.kind = "word";
  }

  /** What follows the result of a PGN game is advertising; anywhere else prose is a comment. */
  private flushProse(): void {
    const { game, prose } = this;
    if (prose === "") return;
    this.prose = "";
    if (!game.result || game.firstTag === undefined) game.movetext.comment(prose);
  }

  /** Ends the game and begins another. Prose that is still waiting introduces the new one. */
  private finish(line: number): void {
    const { draft, movetext, result, isEmpty, hasHeaders, hasMoves, refused } = this.game;
    while (movetext.depth > 0 && !refused) movetext.abandon();
    const outcome = result && parseResult(result.text.replace(/^[(（]|[)）]$/g, ""));
    if (outcome && outcome !== "*" && (parseResult(draft.tags.Result ?? "") ?? outcome) === "*") {
      draft.tags.Result = outcome;
    }
    this.sawPlay ||= hasMoves || result !== undefined;
    if (!isEmpty || (hasHeaders && result)) this.found(draft);
    else for (const problem of draft.problems) this.found(problem);
    this.game = new Game(line);
  }

  private move(token: Token): void {
    const { tokens, index, game } = this;
    const { count } = game.movetext;
    const firstOfVariation = game.movetext.depth > 0 && !count.last;
    if (!firstOfVariation && isMention(tokens, index, count)) this.addProse(token);
    else this.play(token);
  }

  private play(token: Token): void {
    const { tokens, index, game } = this;
    const { count } = game.movetext;
    const opens = token.number === 1 && !token.afterDots;
    const restarts = opens && !isExpected(count, token) && count.filled + count.number > 2;
    const goesOn = !opens && token.number > 0 && count.number > 0 && isExpected(count, token);
    if (game.result && game.hasMoves && goesOn) {
      game.movetext.comment(game.result.text);
      game.result = undefined;
    } else if (game.result && !game.hasMoves && (game.isEmpty || game.result.line === token.line)) {
      game.draft.tags.Result ??= parseResult(game.result.text) ?? "*";
      game.result = undefined;
    } else if (game.result || (restarts && game.movetext.depth === 0 && this.isNewGame())) {
      if (!game.result) this.splitProse();
      this.finish(token.line);
    }
    const { draft, hasMoves, movetext } = this.game;
    if (!hasMoves && draft.fen === undefined && holdsDrawing(this.prose))
      draft.report(warning(say("unread-position"), { line: this.proseLine }));
    this.flushProse();
    movetext.move(tokens, index);
  }

  /** Whether a move numbered 1 begins a game, rather than being misnumbered. */
  private isNewGame(): boolean {
    const { tokens, index, game, prose } = this;
    const { last, number } = game.movetext.count;
    const apart = number > 1 && tokens[index].line > tokens[index - 1].line + 1 && last === tokens[index - 1];
    if (game.firstTag !== undefined && prose === "" && !apart) return false;
    const next = tokens[findLater(tokens, index, (at) => tokens[at].number > 0)];
    if (next && next.number !== 1) return next.number === 2;
    return tokens[index].gap === "\n" && (prose !== "" || number > 1);
  }

  /** Of the prose between two games, the last line is the second one's title and the rest ends the first. */
  private splitProse(): void {
    const { prose } = this;
    const cut = /[。.!！]$/.test(prose) ? prose.length : prose.lastIndexOf("\n") + 1;
    this.prose = prose.slice(0, cut);
    this.flushProse();
    this.prose = prose.slice(cut);
  }

  private open(token: Token): void {
    const { tokens, index, game } = this;
    if (!game.result && opensVariation(tokens, index, game.movetext.count)) {
      this.flushProse();
      game.movetext.open(token, tokens[index + 1]);
      return;
    }
    let end = remarkEnd(tokens, index);
    // The start may be given in brackets.
    if (
      !game.hasMoves &&
      game.draft.fen === undefined &&
      tokens.slice(index, end).some(({ kind }) => kind === "fen")
    )
      end = index;
    for (let at = index; at <= end; at++) this.addProse(tokens[at]);
    // A remark in brackets is complete, as a sentence is.
    if (end > index) tokens[end].kind = "stop";
    this.index = end;
  }

  private close(token: Token): void {
    if (this.game.movetext.depth === 0) {
      if (this.prose !== "") this.addProse(token);
      return;
    }
    this.flushProse();
    this.game.movetext.close();
  }

  private result(token: Token): void {
    const { tokens, index } = this;
    const next = tokens[index + 1];
    const inLine = next !== undefined && next.gap !== "\n";
    const afterWord = token.gap !== "\n" && this.prose !== "";
    const verbal = /\p{L}/u.test(token.text);
    const closesVariation = this.game.movetext.depth > 0 && next !== undefined && !isBoundary(next);
    const inSentence = afterWord && (inLine || verbal || token.gap === "") && !/^[(（]/.test(token.text);
    const isBullet = token.text === "*" && token.gap === "\n" && inLine && isProse(next);
    if (closesVariation || inSentence || isBullet) {
      if (token.text !== "*" || this.prose !== "") this.addProse(token);
      return;
    }
    // Some lists give each game a line that begins with its result.
    if (token.gap === "\n" && inLine && next.kind === "move" && this.game.hasMoves) this.finish(token.line);
    this.flushProse();
    this.game.result ??= token;
  }

  private setField(name: string, value: string, token: Token): void {
    const { game } = this;
    if (++game.tagCount > LIMITS.tags) throw refusal("limit/tags", { most: LIMITS.tags });
    if (name === "FEN" && value.trim() !== "") {
      game.draft.fen = value;
      game.draft.fenPlace = { line: token.line };
    }
    if (name === "Format")
      game.draft.dialect = /^viet/i.test(value) ? "vietnamese" : /^wxf/i.test(value) ? "wxf" : undefined;
    if (isStructural(name, value) || (value === "" && Object.hasOwn(game.draft.tags, name))) return;
    setTag(game.draft.tags, name, value);
  }

  /** A title above a game's tags repeats what they say. Anything longer is an introduction, and is kept. */
  private dropTitle(): void {
    if (this.game.isEmpty && !this.game.hasHeaders && this.prose.length <= LONGEST_TITLE) this.prose = "";
  }

  private tag(token: Token): void {
    const { game } = this;
    const { text } = token;
    const key = POSITION_TAG.test(token.key) && text.includes("/") ? "FEN" : token.key;
    const repeats = key === game.firstTag || (key === "FEN" && game.draft.fen !== undefined);
    if (game.hasMoves || game.result || game.refused || repeats) {
      if (game.hasMoves || game.result) this.flushProse();
      this.finish(token.line);
    }
    this.dropTitle();
    this.game.firstTag ??= key;
    this.setField(key, text, token);
  }

  private header(token: Token): void {
    const { tokens, index, game } = this;
    const { key } = token;
    const value = key === "Result" ? (parseResult(token.text) ?? token.text) : token.text;
    if (game.hasMoves || game.result) {
      const next = tokens[findLater(tokens, index, () => true)];
      const goesOn = !game.result && next !== undefined && next.number !== 1;
      const beginsGame =
        key === "Title" || key === "Format" || (!goesOn && (next !== undefined || game.hasHeaders));
      if (key === "Result" && !goesOn && !game.draft.tags.Result) {
        game.result ??= { ...token, text: value };
        return;
      }
      if (!beginsGame) {
        if (goesOn) this.addProse(token);
        else if (value !== "") this.setField(key, value, token);
        return;
      }
      this.splitProse();
      this.finish(token.line);
    } else if (key === "Title" && game.draft.fen !== undefined && game.draft.tags.Title !== undefined) {
      this.finish(token.line);
    }
    this.dropTitle();
    this.game.hasHeaders = true;
    if (value !== "") this.setField(key, value, token);
  }

  private position(token: Token): void {
    const { game } = this;
    const next = this.tokens[this.index + 1];
    if (game.hasMoves && this.prose !== "" && token.gap !== "\n" && isProse(next) && next.gap !== "\n") {
      this.addProse(token);
      return;
    }
    if (game.hasMoves || game.result || game.refused || game.draft.fen !== undefined) {
      if (game.hasMoves && !game.result) this.splitProse();
      else if (!game.result && !game.hasTitleLine) this.flushProse();
      else if (game.firstTag !== undefined) this.prose = "";
      this.finish(token.line);
    }
    this.game.hasTitleLine = this.prose !== "";
    this.flushProse();
    this.setField("FEN", token.text, token);
  }
}
