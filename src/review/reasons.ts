import type { Score, SearchLine } from "../engine/types.ts";
import { generalOf } from "../motifs/attacks.ts";
import { isLoss } from "../motifs/facts.ts";
import { findMatePatterns } from "../motifs/mates.ts";
import { Replay } from "../motifs/replay.ts";
import { findTactics } from "../motifs/tactics.ts";
import { FACTS, type Motif, type Tactic } from "../motifs/types.ts";
import { COLORS, decodeSquare, encodeSquare } from "../rules/codes.ts";
import type { Position } from "../rules/position.ts";
import { type Color, type Move, opposite, type Square, winFor } from "../rules/types.ts";
import { isForfeit } from "../rules/verdict.ts";
import { type Appraiser, negated, winsIn } from "./appraisal.ts";
import { BETTER_LINE_PLIES } from "./evidence.ts";
import { chanceOf } from "./grades.ts";
import { EVIDENCE_PLIES, findGain, type Gain, LEAST_GAIN, prizeAtStart } from "./material.ts";
import { FACT_WEIGHTS, findFacts } from "./positional.ts";
import type { Fact, MateReason, Reason, RulingReason } from "./types.ts";

/** A longer mate is not something that a player can check. */
const LONGEST_MATE = 12;
/** A reason must be worth this share of what the move lost. */
const LEAST_SHARE = 0.55;
/** A loss of this much decides a game, so that a horse or cannon accounts for any loss. */
const DECISIVE_CP = 700;
/** Up to a loss of this much, facts are added to such a piece where there are any. */
const ROUT_CP = 1500;
const MOST_FACTS = 2;
/** A book draw is claimed only where the engine gives the stronger side less than this. */
const DRAWN_CHANCE = 0.7;

type Mate = Pick<MateReason, "mateIn" | "line">;

/** A move, and what the engine made of it. Both scores are for the mover. */
export interface Evidence {
  /** The game before the move. */
  history: readonly Move[];
  best: SearchLine;
  /** Starts with the move. */
  played: SearchLine;
}

/** How a line that the engine scores as won for `winner` really ends, if the referee agrees. */
async function proveWin(
  appraiser: Appraiser,
  history: readonly Move[],
  { score, moves }: SearchLine,
  winner: Color,
  nodes: number,
): Promise<Mate | RulingReason | undefined> {
  const referee = appraiser.referee(history);
  const first = referee.position.turn === winner;
  const length = winsIn(first ? score : negated(score));
  if (length === undefined || length > LONGEST_MATE) return undefined;
  const plies = first ? 2 * length - 1 : 2 * length;
  // A ruling can come on the loser's own move, one ply later than a mate would.
  const extended = await appraiser.extend(history, moves, plies + 1, nodes);
  const line: Move[] = [];
  for (const move of extended.slice(0, plies + 1)) {
    referee.play(move);
    line.push(move);
    const verdict = referee.verdict();
    if (!verdict) continue;
    if (verdict.result !== winFor(winner)) return undefined;
    if (isForfeit(verdict)) return { kind: verdict.reason, line };
    // A line that mates sooner than the score says has a weak defence in it.
    return line.length === plies ? { mateIn: length, line } : undefined;
  }
  return undefined;
}

/** What `winner` gains in a line beyond what it gains in the other: only that is the move's doing. */
function extraGain(start: Position, line: Move[], other: Move[], winner: Color): Gain | undefined {
  const gain = findGain(start, line, winner);
  const anyway = gain && findGain(start, other, winner);
  if (!gain || !anyway) return gain;
  const value = gain.value - anyway.value;
  if (value < LEAST_GAIN) return undefined;
  // The same piece may fall in both lines, but then it must be said what makes the difference.
  const same = prizeAtStart(start, gain) === prizeAtStart(start, anyway);
  return same && gain.inReturn.length >= anyway.inReturn.length && gain.besides.length === 0
    ? undefined
    : { ...gain, value };
}

/** The tactics of a line, with their squares moved back to the position before it. */
function tacticsOf(start: Position, line: Move[], winner: Color): Tactic[] {
  const back = (square: Square): Square =>
    winner !== start.turn && square === line[0].slice(2) ? line[0].slice(0, 2) : square;
  return findTactics(start, line, winner).map((tactic) => ({ ...tactic, squares: tactic.squares.map(back) }));
}

function mateReason(start: Position, kind: MateReason["kind"], { mateIn, line }: Mate): MateReason {
  const replay = new Replay(start, line);
  const back = (square: Square): Square => decodeSquare(replay.follow(encodeSquare(square), line.length, 0));
  const patterns = findMatePatterns(start, line).map(({ name, squares }) => ({
    name,
    squares: squares.map(back),
  }));
  const tactics = kind === "allows-mate" ? tacticsOf(start, line, opposite(start.turn)) : [];
  const ignored = tactics.filter(
    ({ name, squares }) => name === "ignored-threat" && start.pieceAt(squares[1])?.role === "general",
  );
  return { kind, mateIn, line, patterns, tactics: ignored };
}

/** Whether things worth so much account for a loss, of which no more than `capCp` is counted. */
function accountsFor(worthCp: number, { best, played }: Evidence, capCp: number): boolean {
  const within = ({ cp }: Score): number => Math.max(-capCp, Math.min(capCp, cp));
  return worthCp >= LEAST_SHARE * Math.min(within(best.score) - within(played.score), capCp);
}

/** The draw that ends one line and not the other, for the side that stands better in the other. */
function forcedDraw(appraiser: Appraiser, start: Position, { history, best, played }: Evidence): Fact[] {
  const isDrawn = ({ moves }: SearchLine): boolean => appraiser.finalScore([...history, ...moves])?.cp === 0;
  if (isDrawn(best) === isDrawn(played)) return [];
  const [color, drawn] = isDrawn(played) ? [start.turn, played] : [opposite(start.turn), best];
  const square = decodeSquare(generalOf(start.toBoard(), COLORS.indexOf(color)));
  return drawn.score.cp === 0 ? [{ name: "forced-draw", color, square, line: drawn.moves }] : [];
}

/** Material, and then as few facts as it takes to account for the loss. Nothing, if they fall short of it. */
function weighLines(start: Position, evidence: Evidence, draws: Fact[]): Reason {
  const { best, played } = evidence;
  const mover = start.turn;
  const opponent = opposite(mover);
  // What the move played has taken is not on the board that is shown.
  const isShown = (square: Square): boolean => square !== played.moves[0].slice(2);
  const lost = extraGain(start, played.moves, best.moves, opponent);
  const passed = extraGain(start, best.moves, played.moves, mover);
  const missed = passed && isShown(prizeAtStart(start, passed)) ? passed : undefined;
  const gain = lost && lost.value >= (missed?.value ?? 0) ? lost : missed;
  const loser = gain === lost ? mover : opponent;
  const candidates = [
    ...draws,
    ...findFacts(start, played.moves, best.moves, mover),
    ...findFacts(start, best.moves, played.moves, opponent),
  ]
    .filter(({ name, color, square }) => isShown(square) && !(gain && color === loser && isLoss(name)))
    .filter(({ name, color }) => {
      const chance = color === mover ? chanceOf(played.score) : 1 - chanceOf(best.score);
      return name !== "drawn-ending" || chance < DRAWN_CHANCE;
    })
    .sort((a, b) => FACTS.indexOf(a.name) - FACTS.indexOf(b.name));
  let worthCp = gain?.value ?? 0;
  const facts: Fact[] = [];
  for (const fact of candidates.slice(0, MOST_FACTS)) {
    if (accountsFor(worthCp, evidence, ROUT_CP)) break;
    facts.push(fact);
    worthCp += FACT_WEIGHTS[fact.name];
  }
  const better: Reason = { kind: "better-move", line: best.moves.slice(0, BETTER_LINE_PLIES) };
  if (!accountsFor(worthCp, evidence, DECISIVE_CP)) return better;
  if (!gain) return { ...better, facts };
  const { value, ...material } = gain;
  const tactics = tacticsOf(start, gain.line, opposite(loser)).filter(({ squares }) =>
    squares.every(isShown),
  );
  return { kind: gain === lost ? "loses-piece" : "missed-piece", ...material, tactics, facts };
}

/**
 * The plainest true statement of what was wrong with a move, and the better line as far as it was compared.
 * Each claim is checked by replaying its line.
 */
export async function findReason(
  appraiser: Appraiser,
  { history, best, played }: Evidence,
  nodes: number,
): Promise<{ reason: Reason; best: Move[] }> {
  const start = appraiser.referee(history).position;
  const loss = await proveWin(appraiser, history, played, opposite(start.turn), nodes);
  if (loss) {
    const reason = "kind" in loss ? loss : mateReason(start, "allows-mate", loss);
    return { reason: { ...reason, played: loss.line }, best: best.moves };
  }
  const win = await proveWin(appraiser, history, best, start.turn, nodes);
  if (win && "mateIn" in win) {
    const reason = { ...mateReason(start, "missed-mate", win), played: played.moves };
    return { reason, best: best.moves };
  }
  const longer = async ({ score, moves }: SearchLine): Promise<SearchLine> => ({
    score,
    moves: await appraiser.extend(history, moves, EVIDENCE_PLIES, nodes),
  });
  const evidence = { history, best: await longer(best), played: await longer(played) };
  const reason = {
    ...weighLines(start, evidence, forcedDraw(appraiser, start, evidence)),
    played: evidence.played.moves,
  };
  return { reason, best: evidence.best.moves };
}

/** The ideas in a reason, with their pieces where they stand after the move. */
export function motifsOf({ tactics = [], patterns = [], facts = [] }: Reason, move: Move): Motif[] {
  const [from, to] = [move.slice(0, 2), move.slice(2)];
  const all = [...patterns, ...tactics, ...facts.map(({ name, square }) => ({ name, squares: [square] }))];
  return all.map(({ name, squares }) => ({
    name,
    squares: squares.filter((square) => square !== to).map((square) => (square === from ? to : square)),
  }));
}
