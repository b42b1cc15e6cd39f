// The problems of a file that was opened, and their repair. Runs in the files worker.

import { readGames } from "../../formats/read.ts";
import type { Problem, ReadResult } from "../../formats/types.ts";
import type { GameRecord } from "../../game/record.ts";
import type { Move } from "../../rules/types.ts";
import type { Batch } from "../storage/commit.ts";
import { packGame } from "../storage/pack.ts";
import { type Entry, filedId, type StoredGame } from "../storage/schema.ts";
import { fromBase64 } from "./base64.ts";

/** A repair that the user chose. */
export interface Pick extends Where {
  move: Move;
}

type Where = { [Key in "game" | "line" | "column" | "byte" | "ply"]?: number };

/** What the `sources` store holds for a collection with problems. */
export interface Source {
  version: 1;
  /** The file in base 64, or the pasted text. Absent if no problem can be repaired. */
  bytes?: string;
  text?: string;
  picks: Pick[];
  /** The first `MAX_PROBLEMS`, errors first. */
  problems: Problem[];
  problemCount: number;
}

const MAX_PROBLEMS = 500;

function samePlace(a: Where, b: Where): boolean {
  return (
    a.game === b.game && a.line === b.line && a.column === b.column && a.byte === b.byte && a.ply === b.ply
  );
}

function readWith(data: Uint8Array | string, picks: readonly Pick[]): ReadResult {
  return readGames(data, {
    repair: (problem) => {
      const pick = picks.find((each) => samePlace(each, problem));
      return problem.repairs?.find(({ move }) => move === pick?.move);
    },
  });
}

/** The same file and picks always give the same revisions, which is how the store tells old from new. */
function fileGame(record: GameRecord, collection: string, index: number, picks: readonly Pick[]): StoredGame {
  const id = filedId(collection, index);
  const repairs = picks.filter(({ game }) => game === index + 1);
  const revisions = [id, ...repairs.map(({ ply, move }, n) => `${id}-${n}-${ply}${move}`)];
  return packGame(record, { id, revisions, origin: "imported", savedAt: 0, collection, index });
}

export function sourceEntry(
  id: string,
  source: Omit<Source, "problems" | "problemCount">,
  all: Problem[],
): Entry {
  const errorsFirst = all.toSorted((a, b) => Number(b.severity === "error") - Number(a.severity === "error"));
  const value: Source = { ...source, problems: errorsFirst.slice(0, MAX_PROBLEMS), problemCount: all.length };
  return { id, json: JSON.stringify(value) };
}

function stamped(games: StoredGame[], savedAt: number): StoredGame[] {
  for (const { summary } of games) summary.savedAt = savedAt;
  return games;
}

/** Reads a collection's file again with one more repair, and returns the rows that change. */
export function repairGame(collection: string, source: Source, problem: Problem, move: Move): Batch {
  const { game = 1, line, column, byte, ply } = problem;
  const picks = [...source.picks, { game, line, column, byte, ply, move }];
  const { games, problems } = readWith(source.text ?? fromBase64(source.bytes ?? ""), picks);
  return {
    games: stamped([fileGame(games[game - 1], collection, game - 1, picks)], Date.now()),
    sources: [sourceEntry(collection, { ...source, picks }, problems)],
  };
}
