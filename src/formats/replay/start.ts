// Settles what a draft leaves open before its first move: the position, the side to move and the ranks.
import { say } from "../../base/particulars.ts";
import { firstPly } from "../../game/walk.ts";
import { formatFen, INITIAL_FEN, parseSetup } from "../../notation/fen.ts";
import { isRelative, type RankBase } from "../../notation/move-name.ts";
import { pointOf, sideOf } from "../../rules/codes.ts";
import { findSetupProblems, loadSetup } from "../../rules/setup.ts";
import { opposite, type Setup } from "../../rules/types.ts";
import { caught, error, note, quote, warning } from "../problems.ts";
import { narrow } from "../tags.ts";
import { settleDialect } from "./dialect.ts";
import type { Draft } from "./draft.ts";
import type { Lookahead } from "./lookahead.ts";

const INITIAL_SETUP = parseSetup(INITIAL_FEN);
/** So many legal moves show which side begins. */
const OPENING_RUN = 8;

export interface Start {
  fen: string;
  /** Plies before the first move, counted from Red's move 1. */
  ply: number;
}

function readSetup(draft: Draft, fen: string): Setup | undefined {
  const place = draft.fenPlace ?? draft.place;
  try {
    return parseSetup(fen);
  } catch (thrown) {
    const cause = caught(thrown, place);
    if (cause.code === "fen.counter") {
      draft.report(warning(say("with/no-counters", { cause }), place));
      return parseSetup(fen.split(/\s+/, 2).join(" "));
    }
    draft.report(error(say("with/position", { text: quote(fen), cause }), place));
    return undefined;
  }
}

/** Ranks 0 and 10 prove the base. Without them it is the one under which more of the game is legal. */
function chooseBase(draft: Draft, ahead: Lookahead, setup: Setup): RankBase {
  const votes = [0, 0];
  let absolute = false;
  for (const { name } of draft.moves) {
    if (!name || isRelative(name)) continue;
    absolute = true;
    if (name.rankBase !== undefined) votes[name.rankBase]++;
  }
  if (!absolute) return 0;
  if (Math.abs(votes[0] - votes[1]) > 1) return votes[1] > votes[0] ? 1 : 0;
  const [zero, one] = ([0, 1] as const).map((base) => {
    ahead.base = base;
    return ahead.openingRun(draft.moves, setup) + 1.25 * votes[base];
  });
  // Of the algebraic dialects, only the one that counts from 1 gives pawns a letter.
  return one > zero || (one === zero && draft.moves.some(({ text }) => /^P[a-ix]/.test(text))) ? 1 : 0;
}

/** Whether the moves show that the side which is not to move in `setup` begins. */
function otherSideBegins(draft: Draft, ahead: Lookahead, setup: Setup, guessed: boolean): boolean {
  const { board, base } = ahead;
  const first = draft.moves[0]?.name;
  if (!first) return false;
  loadSetup(board, setup);
  if (guessed && first.style === "coordinates") {
    const piece = board.squares[pointOf(first.fromFile, first.fromRank - base)];
    if (piece !== 0 && draft.rankBase !== undefined) return sideOf(piece) !== board.side;
  }
  const run = ahead.legalRun(draft.moves, 0, OPENING_RUN);
  // If Black begins, the first number has only one move, and none is missing.
  const falseGap = run === 0 && draft.moves[1]?.text === "";
  const moves = falseGap ? draft.moves.toSpliced(1, 1) : draft.moves;
  const goal = Math.min(OPENING_RUN, moves.length);
  if (run === goal || run > 1 || (goal < 2 && !guessed)) return false;
  loadSetup(board, { ...setup, turn: opposite(setup.turn) });
  const begins = ahead.legalRun(moves, 0, goal) === goal;
  if (begins && falseGap) draft.moves.splice(1, 1);
  return begins;
}

function reportOddities(draft: Draft, setup: Setup): void {
  const place = draft.fenPlace ?? draft.place;
  if (setup.pieces.length === 0) {
    const title = draft.tags.Title ? ` ${quote(draft.tags.Title.trim())}` : "";
    draft.report(note(say("heading", { title }), place));
    return;
  }
  for (const { code, message, particulars } of findSetupProblems(setup)) {
    draft.report({ severity: "warning", code, message, particulars, ...place });
  }
}

/** Sets up the board and the rank base of `ahead`. Undefined, with a problem, if the FEN cannot be read. */
export function settleStart(draft: Draft, ahead: Lookahead): Start | undefined {
  const written = narrow(draft.fen ?? INITIAL_FEN).trim();
  let setup = written === INITIAL_FEN ? INITIAL_SETUP : readSetup(draft, written);
  if (!setup) return undefined;
  const unsaid = draft.fen === undefined || !/\s/.test(written);
  if (unsaid && draft.firstMover) setup = { ...setup, turn: draft.firstMover };
  settleDialect(draft, ahead, setup);
  ahead.base = draft.rankBase ?? chooseBase(draft, ahead, setup);
  if (otherSideBegins(draft, ahead, setup, unsaid || draft.turnIsGuess)) {
    const said = say("wrong-side", { turn: setup.turn });
    if (!unsaid && !draft.turnIsGuess) draft.report(warning(said, draft.fenPlace));
    setup = { ...setup, turn: opposite(setup.turn) };
  }
  if (setup !== INITIAL_SETUP) reportOddities(draft, setup);
  loadSetup(ahead.board, setup);
  return { fen: setup === INITIAL_SETUP ? INITIAL_FEN : formatFen(setup), ply: firstPly(setup) };
}
