import type { SearchLine } from "../engine/types.ts";
import { threatOn, valueAt } from "../motifs/attacks.ts";
import { balance, capturesIn } from "../motifs/material.ts";
import { Replay } from "../motifs/replay.ts";
import { type Appraiser, winsIn } from "./appraisal.ts";
import { chanceOf, lostChance, MISTAKE } from "./grades.ts";
import { LEAST_GAIN } from "./material.ts";
import type { Evidence } from "./reasons.ts";
import type { Merit } from "./types.ts";

/** A sacrifice is still not paid back after this many plies. */
const SACRIFICE_PLIES = 3;
/** A sacrifice that is not the engine's choice may lose this much winning chance. */
const SOUND_LOSS = 0.03;
/** A move earns no praise if it leaves less winning chance than this. */
const LEAST_CHANCE = { sacrifice: 0.45, "only-move": 0.35 };
/** With more winning chance than this, anything wins, and only a mate makes a sacrifice worth a remark. */
const WON_CHANCE = 0.95;
/** The other moves get this part of the nodes first, and all of them only if none holds. */
const FIRST_LOOK = 1 / 8;

function isSacrifice(replay: Replay, line: SearchLine): boolean {
  const [before, board] = replay.boards;
  const [from, to] = [replay.from(0), replay.to(0)];
  if (replay.length < 2 || replay.to(1) !== to) return false;
  // A piece that is lost anyway is not given up.
  if (threatOn(board, to) - valueAt(before, to) < LEAST_GAIN || threatOn(before, from) > 0) return false;
  const chance = chanceOf(line.score);
  if (winsIn(line.score) !== undefined) return true;
  if (replay.length < SACRIFICE_PLIES || chance < LEAST_CHANCE.sacrifice || chance > WON_CHANCE) return false;
  return balance(capturesIn(replay), before.side) <= -LEAST_GAIN;
}

/** Whether anyone would play it: a way out of check, a capture, or a piece's flight from attack. */
function isObvious(replay: Replay): boolean {
  const [before] = replay.boards;
  const from = replay.from(0);
  return before.inCheck() || replay.taken(0) !== 0 || threatOn(before, from) > 0;
}

/** What makes a sound move worth a remark, if anything does. */
export async function findMerit(
  appraiser: Appraiser,
  { history, best, played }: Evidence,
  nodes: number,
): Promise<Merit | undefined> {
  if (lostChance(best.score, played.score) > SOUND_LOSS && best.moves[0] !== played.moves[0])
    return undefined;
  const replay = new Replay(appraiser.referee(history).position, played.moves.slice(0, SACRIFICE_PLIES));
  if (isSacrifice(replay, played)) return "sacrifice";
  if (best.moves[0] !== played.moves[0] || isObvious(replay)) return undefined;
  if (chanceOf(best.score) < LEAST_CHANCE["only-move"]) return undefined;
  for (const share of [FIRST_LOOK, 1]) {
    const other = await appraiser.otherLine(history, best.moves[0], Math.ceil(nodes * share));
    if (!other || lostChance(best.score, other.score) < MISTAKE) return undefined;
  }
  return "only-move";
}
