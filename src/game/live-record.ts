// What files and the library hold of a game in progress.

import { Game } from "./game.ts";
import type { LiveGame, Outcome } from "./live.ts";
import type { Player } from "./players.ts";
import type { GameRecord, RecordedMove } from "./record.ts";
import { ruleTags } from "./rule-tags.ts";

function dateTag(ms: number): string {
  const date = new Date(ms);
  return [date.getFullYear(), date.getMonth() + 1, date.getDate()]
    .map((part) => String(part).padStart(2, "0"))
    .join(".");
}

export function tagsOf(
  { game, players, rules, clock, begunMs }: LiveGame,
  outcome: Outcome | undefined,
  nameOf: (player: Player) => string,
): Record<string, string> {
  return {
    ...game.tags,
    ...(begunMs !== undefined && { Date: dateTag(begunMs) }),
    Red: nameOf(players.red),
    Black: nameOf(players.black),
    Result: outcome?.result ?? "*",
    ...ruleTags(rules),
    ...(clock && { TimeControl: `${clock.initialMs / 1000}+${clock.incrementMs / 1000}` }),
    ...(clock?.moveLimitMs && { MoveTimeLimit: String(clock.moveLimitMs / 1000) }),
    ...(outcome && { Termination: outcome.reason }),
  };
}

/** Ends the main line after `plies`. What lay beyond becomes a variation that repeats the last move. */
function endAt(moves: RecordedMove[], plies: number): RecordedMove[] {
  const [kept, beyond] = [moves.slice(0, plies), moves.slice(plies)];
  const last = kept.at(-1);
  if (last && beyond.length > 0)
    last.variations = [...(last.variations ?? []), [{ move: last.move }, ...beyond]];
  return kept;
}

/** Every move that was played or taken back; but a game that ended at its start has no place for any. */
export function recordOf(live: LiveGame, nameOf: (player: Player) => string): GameRecord {
  const record = live.game.toRecord();
  return { ...record, tags: tagsOf(live, live.result, nameOf), moves: endAt(record.moves, live.last.ply) };
}

/** A played game, with the lines and comments of an annotated copy from the same start. */
export function withAnnotations(played: GameRecord, annotated: GameRecord): GameRecord {
  const merged = Game.fromRecord({ ...played, moves: [] });
  for (const record of [played, annotated]) {
    const pairs = [[Game.fromRecord(record).root, merged.root]];
    for (const [from, to] of pairs) {
      if (!to.comment.includes(from.comment)) merged.setComment(to, `${to.comment}\n${from.comment}`.trim());
      for (const child of from.children) {
        merged.goTo(to);
        pairs.push([child, merged.play(child.move)]);
      }
    }
  }
  const record = merged.toRecord();
  return played.tags.Result === "*" ? record : { ...record, moves: endAt(record.moves, played.moves.length) };
}
