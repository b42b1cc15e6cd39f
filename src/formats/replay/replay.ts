// Plays a draft through, and so turns it into a record of legal moves with a list of what was wrong.
import { say } from "../../base/particulars.ts";
import { settleDrawnRanks } from "../../game/drawings.ts";
import type { GameRecord, RecordedMove } from "../../game/record.ts";
import { moveLabel, walk } from "../../game/walk.ts";
import { whyUnreadable } from "../../notation/moves.ts";
import { customary } from "../../notation/resolve.ts";
import type { Board } from "../../rules/board.ts";
import { decodeMove, encodeMove } from "../../rules/codes.ts";
import { LIMITS } from "../limits.ts";
import { EMPTY_FEN } from "../points.ts";
import { error, note, quote, warning } from "../problems.ts";
import type { Problem, ReadItem, Repair, RepairChooser } from "../types.ts";
import { addComment, type Draft, type DraftMove, placeOf } from "./draft.ts";
import { spellLike } from "./likeness.ts";
import { ALLOWANCE, HORIZON, type Lookahead } from "./lookahead.ts";
import { diagnose } from "./repair.ts";
import { settleStart } from "./start.ts";

/** One string for each move, shared by all records. */
const moveTexts: string[] = new Array<string>(0x10000).fill("");

/** A name such as 车一平二 fits either side, so it takes many legal ones to show whose turn it was. */
const GAP_EVIDENCE = 12;

interface Commented {
  comment?: string;
}

/** A line that has been played to its end, and is being taken back to visit its variations. */
interface Frame {
  written: DraftMove[];
  /** The move whose variations are being visited. The board stands before it. */
  index: number;
  nextVariation: number;
  recorded: RecordedMove[];
}

/** Moves as text, with their comments and variations. */
function unreadText(moves: readonly DraftMove[], firstPly: number): string {
  const words: string[] = [];
  let resumes = true;
  const bracket = (sign: string): void => {
    words.push(sign);
    resumes = true;
  };
  walk(moves, {
    move({ text, comment }, ply) {
      if (resumes || (firstPly + ply) % 2 === 0) words.push(moveLabel(firstPly + ply));
      words.push(text || "?");
      if (comment) words.push(`[${comment}]`);
      resumes = false;
    },
    open: () => bracket("("),
    close: () => bracket(")"),
  });
  return `Unread: ${words.join(" ")}`;
}

function offer(problem: Problem, repairs: Repair[]): void {
  if (repairs.length === 0) return;
  problem.suggestion = repairs[0].text;
  problem.repairs = repairs;
}

class Replay {
  private readonly draft: Draft;
  private readonly number: number;
  private readonly ahead: Lookahead;
  private readonly board: Board;
  private readonly choose: RepairChooser | undefined;
  private firstPly = 0;

  constructor(draft: Draft, number: number, ahead: Lookahead, choose: RepairChooser | undefined) {
    this.draft = draft;
    this.number = number;
    this.ahead = ahead;
    this.board = ahead.board;
    this.choose = choose;
  }

  run(): GameRecord {
    const { draft } = this;
    const start = settleStart(draft, this.ahead);
    this.firstPly = start?.ply ?? 0;
    if (!start) {
      addComment(draft, `Unread position: ${draft.fen}`);
      if (draft.moves.length > 0) addComment(draft, unreadText(draft.moves, 0));
    }
    const moves = start ? this.playTree() : [];
    const { tags, comment } = draft;
    const game = { tags, fen: start?.fen ?? EMPTY_FEN, ...(comment === undefined ? {} : { comment }), moves };
    if (start && draft.rankBase === undefined) settleDrawnRanks(game, this.ahead.base);
    return game;
  }

  private playTree(): RecordedMove[] {
    const main = this.playLine(this.draft.moves, this.draft);
    if (!main.written.some((move) => move.variations)) return main.recorded;
    const stack = [main];
    while (stack.length > 0) {
      const frame = stack[stack.length - 1];
      const variation = frame.written[frame.index]?.variations?.[frame.nextVariation++];
      if (variation) {
        const replaced = frame.recorded[frame.index];
        const side = this.playLine(variation, replaced);
        if (side.recorded.length === 0) continue;
        replaced.variations ??= [];
        replaced.variations.push(side.recorded);
        stack.push(side);
      } else if (frame.index-- > 0) {
        this.board.unmake();
        frame.nextVariation = 0;
      } else {
        stack.pop();
      }
    }
    return main.recorded;
  }

  /** Plays as much of a line as is legal. What cannot be played becomes a comment, at worst on `owner`. */
  private playLine(line: DraftMove[], owner: Commented): Frame {
    const recorded: RecordedMove[] = [];
    /** A repair may replace no move before this one, so that two repairs cannot undo each other. */
    let settled = 0;
    this.ahead.effort.left += ALLOWANCE * line.length;
    while (recorded.length < line.length) {
      const index = recorded.length;
      const moves = this.ahead.readings(line[index]);
      if (moves.length > 0) {
        this.play(moves.length === 1 ? moves[0] : this.settle(line, index, moves), line, recorded);
      } else if (!this.dropFalseGap(line, index) && !this.mend(line, recorded, settled)) {
        this.abandon(line, index, recorded[index - 1] ?? owner);
      } else {
        settled = recorded.length;
      }
    }
    return { written: line, index: recorded.length, nextVariation: 0, recorded };
  }

  private play(code: number, line: DraftMove[], recorded: RecordedMove[]): void {
    moveTexts[code] ||= decodeMove(code);
    const { comment } = line[recorded.length];
    recorded.push(comment === undefined ? { move: moveTexts[code] } : { move: moveTexts[code], comment });
    this.board.make(code);
  }

  /** Completes a problem about a move that has `before` moves before it. */
  private about(problem: Problem, move: DraftMove, before: number): Problem {
    return { ...problem, game: this.number, ...placeOf(move), ply: before + 1, text: move.text };
  }

  private labelled({ name, text }: DraftMove, before: number): string {
    return `${moveLabel(this.firstPly + before)} ${name || text === "" ? text : quote(text)}`.trim();
  }

  /** Chooses between the readings of an ambiguous move by the moves after it. */
  private settle(line: DraftMove[], index: number, moves: number[]): number {
    const written = line[index];
    const usual = written.name && customary(this.board, written.name, moves);
    const ranked = moves
      .sort((a, b) => Number(b === usual) - Number(a === usual))
      .map((move) => ({
        move: decodeMove(move),
        text: spellLike(this.board, move, written.text, this.ahead),
        legalAfter: this.ahead.effort.left > 0 ? this.ahead.legalAfter(move, line, index) : 0,
      }))
      .sort((a, b) => b.legalAfter - a.legalAfter);
    const fitting = ranked.filter(({ legalAfter }) => legalAfter === ranked[0].legalAfter);
    if (encodeMove(ranked[0].move) === usual) return usual;
    const move = this.labelled(written, this.board.ply);
    if (fitting.length === 1) {
      const said = say("ambiguous-move/settled", { move, reading: ranked[0].text });
      this.draft.report(this.about(note(said), written, this.board.ply));
      return encodeMove(ranked[0].move);
    }
    const problem = this.about(warning(say("ambiguous-move", { move })), written, this.board.ply);
    offer(problem, fitting);
    const chosen = this.ask(problem) ?? fitting[0];
    const choices = fitting.map(({ text }) => text);
    this.draft.report({
      ...problem,
      ...say("ambiguous-move/guessed", { move, choices, reading: chosen.text }),
    });
    return encodeMove(chosen.move);
  }

  /** The caller's choice among a problem's repairs. */
  private ask(problem: Problem): Repair | undefined {
    const chosen = problem.repairs && this.choose?.(problem);
    return problem.repairs?.find(({ move }) => move === chosen?.move);
  }

  /** Where the numbering shows missing moves but the game goes on well without them, it is read on. */
  private dropFalseGap(line: DraftMove[], index: number): boolean {
    if (line[index].text !== "" || this.ahead.effort.left <= 0) return false;
    const size = line[index + 1]?.text === "" ? 2 : 1;
    const rest = line.slice(index + size, index + (size === 1 ? 2 * GAP_EVIDENCE : HORIZON));
    const moves = size === 1 ? rest.filter(({ text }) => text !== "") : rest;
    // A move between two points proves whose turn it is. Nothing proves that no pair of moves is lost.
    const proved = size === 1 && rest[0]?.name?.style === "coordinates";
    const evidence = proved ? 1 : Math.max(GAP_EVIDENCE, size === 1 ? 0 : moves.length);
    if (rest[0]?.text === "" || this.ahead.legalRun(moves, 0, evidence) < evidence) return false;
    const number = ((this.firstPly + this.board.ply + size) >> 1) + 1;
    const problem =
      size === 1
        ? warning(say("numbering", { number }))
        : error(say("missing-move/numbers", { previous: number - 2, number }));
    if (!proved) this.draft.report(this.about(problem, rest[0], this.board.ply));
    line.splice(index, size);
    this.ahead.effort.left -= line.length >> 6;
    return true;
  }

  private fault(written: DraftMove): Problem {
    const move = this.labelled(written, this.board.ply);
    const said = written.name
      ? say("illegal-move", { move, cause: whyUnreadable(this.board, written.name, this.ahead.base) })
      : say(written.text === "" ? "missing-move" : "unreadable-move", { move });
    return this.about(error(said), written, this.board.ply);
  }

  /** Reports the move that cannot be played. True if the caller chose a repair, which has then been played. */
  private mend(line: DraftMove[], recorded: RecordedMove[], settled: number): boolean {
    if (!this.choose && this.draft.problems.length > LIMITS.problems) return false;
    const index = recorded.length;
    const fault = this.fault(line[index]);
    // Only what people typed can hold a misprint that is legal, and only such formats leave the ranks open.
    const reach = this.draft.rankBase === undefined && line[index].name ? settled : index;
    const { index: culprit, repairs } = diagnose(this.ahead, line, index, reach);
    let problem = fault;
    if (culprit < index) {
      const before = this.board.ply - (index - culprit);
      const said = say("suspect-move", { move: this.labelled(line[culprit], before), cause: fault });
      problem = this.about(error(said), line[culprit], before);
    }
    offer(problem, repairs);
    const chosen = this.ask(problem);
    const earlier = culprit < index ? "earlier-" : "";
    const subject = { cause: problem, move: line[culprit].text };
    if (chosen) {
      problem.severity = "warning";
      problem.repaired = chosen.text;
      Object.assign(problem, say(`with/${earlier}repair`, { ...subject, reading: chosen.text }));
      for (; recorded.length > culprit; recorded.pop()) this.board.unmake();
      this.play(encodeMove(chosen.move), line, recorded);
    } else if (repairs.length > 0) {
      const ranked = repairs.map(({ text, legalAfter }, i) =>
        i === 0 && legalAfter > 0 ? say("with/proof", { reading: text, count: legalAfter }) : text,
      );
      Object.assign(problem, say(`with/${earlier}likeliest`, { ...subject, ranked }));
    }
    this.draft.report(problem);
    if (problem !== fault && !chosen) this.draft.report(fault);
    return chosen !== undefined;
  }

  /** Turns a line, from `index` on, into a comment. A variation of that move that is legal takes its place. */
  private abandon(line: DraftMove[], index: number, holder: Commented): void {
    const lost = line.splice(index);
    const variations = lost[0].variations ?? [];
    const heir = variations.find((variation) => this.ahead.readings(variation[0]).length > 0);
    if (heir) {
      lost[0].variations = undefined;
      heir[0].variations = variations.filter((variation) => variation !== heir);
      for (const move of heir) line.push(move);
      const said = say("promoted", { move: this.labelled(heir[0], this.board.ply) });
      this.draft.report(this.about(note(said), heir[0], this.board.ply));
    }
    addComment(holder, unreadText(lost, this.firstPly + this.board.ply));
  }
}

const position = ({ line, column, byte }: Problem): number => byte ?? (line ?? 0) * 2 ** 26 + (column ?? 0);

/** The game that a draft holds, as game `number` of its file. There is none if nothing in it is usable. */
export function replay(draft: Draft, number: number, ahead: Lookahead, choose?: RepairChooser): ReadItem {
  const game = new Replay(draft, number, ahead, choose).run();
  const problems = draft.problems.slice(0, LIMITS.problems).sort((a, b) => position(a) - position(b));
  if (draft.problems.length > LIMITS.problems) {
    problems.push(error(say("too-many-problems", { most: LIMITS.problems })));
  }
  const unreadable = problems.some(({ code, severity }) => severity === "error" && code.startsWith("fen."));
  if (unreadable && draft.moves.length === 0 && Object.keys(game.tags).length === 0) return { problems };
  return { game, problems: problems.map((problem) => ({ ...problem, game: number })) };
}
