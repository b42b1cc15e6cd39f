// The repairs chosen for a game stand in one of its tags, so that they are undone, copied and deleted with it.
import type { Problem } from "../../formats/types.ts";
import type { GameRecord } from "../../game/record.ts";
import { walk } from "../../game/walk.ts";
import type { Move } from "../../rules/types.ts";

/** Holds a word for each repair, as `pickOf` writes it. */
export const REPAIR_TAG = "Repaired";

/** The value of that tag, by the number of each game in its file. */
export type Picks = Record<number, string>;

type Where = Pick<Problem, "game" | "line" | "column" | "byte" | "ply">;

/** What the `sources` store holds for a file with problems. */
export interface Source {
  version: 1;
  /** The file in base 64, or the pasted text. Absent if no problem can be repaired. */
  bytes?: string;
  text?: string;
  /** The first release kept repairs here, and `problems` are those that remain with them. */
  picks: (Where & { move: Move })[];
  /** The first few hundred, errors first. */
  problems: Problem[];
  problemCount: number;
}

export function pickOf({ line, column, byte, ply }: Where, move: Move): string {
  return `${byte ?? `${line}:${column}`}/${ply}=${move}`;
}

/** Adds a pick, instead of any other for the same place. */
export function withPick(picks: string, pick: string): string {
  const others = picks.split(" ").filter((other) => other && other.split("=")[0] !== pick.split("=")[0]);
  return [...others, pick].join(" ");
}

/** The repairs that game `number` of a source has. Those of the first release count where it has their moves. */
export function picksIn(record: GameRecord, source: Source, number: number): string {
  const earlier = source.picks.filter(({ game }) => game === number);
  const held = new Set<string>();
  if (earlier.length > 0) walk(record.moves, { move: ({ move }, ply) => held.add(`${ply + 1}${move}`) });
  const kept = earlier.filter(({ ply, move }) => held.has(`${ply}${move}`));
  return record.tags[REPAIR_TAG] ?? kept.map((pick) => pickOf(pick, pick.move)).join(" ");
}
