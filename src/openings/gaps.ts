// The replies that a repertoire is likeliest to meet and has no answer to.
import type { Position } from "../rules/position.ts";
import type { Move } from "../rules/types.ts";
import { keyOf, type Repertoire } from "./repertoire.ts";

/** How often each move is played in a position, by whoever the user prepares against. */
export type Frequencies = (position: Position) => Promise<readonly { move: Move; games: number }[]>;

export interface Gap {
  start: Position;
  /** From the start to `position`. */
  line: Move[];
  position: Position;
  move: Move;
  games: number;
  /** Of the games in which I follow the repertoire from that start, the share that meet this move here. */
  share: number;
}

type Visit = Pick<Gap, "start" | "line" | "position" | "share">;

/** The commonest first. Where I have prepared several moves, I am taken to play each as often. */
export async function findGaps(
  repertoire: Repertoire,
  frequencies: Frequencies,
  most: number,
): Promise<Gap[]> {
  let gaps: Gap[] = [];
  const seen = new Set<number>();
  let level = new Map<number, Visit>(
    repertoire.starts.map((start) => [keyOf(start), { start, line: [], position: start, share: 1 }]),
  );
  // A ply at a time, so that the shares of transposing lines are added before they are passed on.
  while (level.size > 0) {
    const next = new Map<number, Visit>();
    for (const key of level.keys()) seen.add(key);
    for (const visit of level.values()) {
      const follow = (move: Move, share: number): void => {
        const position = visit.position.play(move);
        const key = keyOf(position);
        const known = next.get(key);
        if (known) known.share += share;
        else if (!seen.has(key)) next.set(key, { ...visit, line: [...visit.line, move], position, share });
      };
      if (visit.position.turn === repertoire.color) {
        const mine = repertoire.movesAt(visit.position);
        for (const { move } of mine) follow(move, visit.share / mine.length);
        continue;
      }
      const replies = await frequencies(visit.position);
      const total = replies.reduce((sum, { games }) => sum + games, 0);
      for (const { move, games } of replies) {
        const share = (visit.share * games) / total;
        if (repertoire.covers(visit.position, move)) follow(move, share);
        else gaps.push({ ...visit, move, games, share });
      }
    }
    gaps = gaps.sort((a, b) => b.share - a.share).slice(0, most);
    const left = [...next.values()].reduce((sum, { share }) => sum + share, 0);
    if (gaps.length === most && left <= gaps[most - 1].share) break;
    level = next;
  }
  return gaps;
}
