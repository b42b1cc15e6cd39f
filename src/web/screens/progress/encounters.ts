import { MAX_LEVEL, MIN_LEVEL } from "../../../engine/types.ts";
import type { Encounter } from "../../../learn/progress.ts";
import { INITIAL_FEN } from "../../../notation/fen.ts";
import { findGames } from "../../storage/library.ts";
import { loadReview } from "../../storage/reviews.ts";
import type { GameSummary } from "../../storage/schema.ts";

/** Reviews are large, and old ones say little of today's play. */
const LATEST_REVIEWS = 100;

export interface PlayedEncounter extends Encounter {
  /** The game's id in the library. */
  game: string;
}

/** The level that a player's name stands for, in any language of the app. */
export function levelNamed(name = ""): number | undefined {
  const level = Number(/^(?:Qiju|棋局) \D*(\d+)\D{0,2}$/.exec(name)?.[1]);
  return level >= MIN_LEVEL && level <= MAX_LEVEL ? level : undefined;
}

/** A game is dated by its first move; when it was last saved tells apart those of one day. */
function playedAt({ tags, savedAt }: GameSummary): number {
  const [year, month, day] = (tags.Date ?? "").split(".").map(Number);
  const endOfDay = new Date(year, month - 1, day + 1).getTime() - 1;
  return endOfDay < savedAt ? endOfDay : savedAt;
}

function encounterOf(summary: GameSummary): (PlayedEncounter & { plies: number }) | undefined {
  const { id, tags, fen, plies } = summary;
  const [red, black] = [tags.Red, tags.Black].map(levelNamed);
  const level = red ?? black;
  if (level === undefined || (red && black)) return undefined;
  const result = fen === INITIAL_FEN ? tags.Result : undefined;
  return { game: id, level, color: red ? "black" : "red", result, atMs: playedAt(summary), plies };
}

/** The library's games between the user and a level, the latest first. */
export async function loadEncounters(): Promise<PlayedEncounter[]> {
  const found = await findGames({ collection: "played" }, undefined, 0, Infinity);
  const encounters = ("games" in found ? found.games : []).flatMap((game) => encounterOf(game) ?? []);
  let reviews = 0;
  for (const encounter of encounters.sort((a, b) => b.atMs - a.atMs)) {
    const review = reviews < LATEST_REVIEWS ? await loadReview(encounter.game) : undefined;
    // The game may have been played on, or cut short, since it was reviewed.
    if (review?.judgements.length !== encounter.plies) continue;
    encounter.review = review;
    reviews++;
  }
  return encounters;
}
