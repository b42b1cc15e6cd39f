import { decodeMove, mirrorMove, NO_MOVE } from "../rules/codes.ts";
import type { BookMove } from "./book.ts";

export interface Score {
  games: number;
  redWins: number;
  draws: number;
  blackWins: number;
}

export interface PlayedMove extends BookMove {
  /** The latest known date, as far as it is known: "2008-06-14", "2008-06" or "2008". */
  lastPlayed?: string;
}

/** A date as files write it (2008.06.??, 20080614, 1995年10月7日, 14/6/2008), in the form that sorts. Empty if unknown. */
export function sortableDate(text: string = ""): string {
  const plain = text.normalize("NFKC").replace(/^\s*(\d\d?)\D(\d\d?)\D(\d{4})/, "$3-$2-$1");
  const [, year, month, day] = /([12]\d{3})(?:\D{0,3}(\d\d?)(?:\D{0,3}(\d\d?))?)?/.exec(plain) ?? [];
  const within = (part: string, most: number): boolean => Number(part) >= 1 && Number(part) <= most;
  if (!within(month, 12)) return year ?? "";
  return [year, month, ...(within(day, 31) ? [day] : [])].map((part) => part.padStart(2, "0")).join("-");
}

export function emptyScore(): Score {
  return { games: 0, redWins: 0, draws: 0, blackWins: 0 };
}

export function addResult(score: Score, result: string | undefined): void {
  score.games++;
  if (result === "1-0") score.redWins++;
  else if (result === "0-1") score.blackWins++;
  else if (result === "1/2-1/2") score.draws++;
}

/** Counts what was played in one position. */
export class MoveTally {
  /** Of all the games that reached the position, those that ended in it included. */
  readonly total: Score = emptyScore();
  private readonly symmetric: boolean;
  private readonly counts = new Map<number, Score & { date: string; lead: number }>();

  /** In a symmetric position a move and its mirror image count together, under the commoner of the two. */
  constructor(symmetric: boolean) {
    this.symmetric = symmetric;
  }

  /** `move` is as it would be played in the position that is asked about, or `NO_MOVE` if the game ended there. */
  add(move: number, result: string | undefined, date: string): void {
    addResult(this.total, result);
    if (move === NO_MOVE) return;
    const shared = this.symmetric ? Math.max(move, mirrorMove(move)) : move;
    let count = this.counts.get(shared);
    if (!count) {
      count = { ...emptyScore(), date, lead: 0 };
      this.counts.set(shared, count);
    }
    addResult(count, result);
    count.lead += shared === move ? 1 : -1;
    if (date > count.date) count.date = date;
  }

  /** Commonest first. */
  moves(): PlayedMove[] {
    const moves = [...this.counts].map(([move, { date, lead, ...score }]) => ({
      move: decodeMove(lead < 0 ? mirrorMove(move) : move),
      ...score,
      ...(date && { lastPlayed: date }),
    }));
    return moves.sort((a, b) => b.games - a.games || (a.move < b.move ? -1 : 1));
  }
}
