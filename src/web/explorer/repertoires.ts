// A repertoire is a mark on games of the library, so it follows every edit of them. Marks and schedules are
// records, and so in the backup.
import { InputError } from "../../base/errors.ts";
import { Repertoire } from "../../openings/repertoire.ts";
import { newSchedule, reschedule } from "../../review/drills.ts";
import type { DrillOutcome, Schedule } from "../../review/types.ts";
import type { Color } from "../../rules/types.ts";
import { loadGame } from "../storage/games.ts";
import { Records } from "../storage/records.ts";
import type { GameSummary } from "../storage/schema.ts";

/** By the game's id. A mark that is taken off stays without a colour, so that an older backup cannot restore it. */
const marks = new Records<{ version: 1; color?: Color }>("repertoire", 1);

/** By the position's key. */
const cards = new Records<{ version: 1; answers: number[]; schedule: Schedule }>("repertoire-position", 1);

export interface Preparation {
  repertoire: Repertoire;
  trees: GameSummary[];
}

export async function markOf(game: string): Promise<Color | undefined> {
  return (await marks.get(game))?.color;
}

export async function setMark(game: string, color: Color | undefined): Promise<void> {
  await marks.put(game, { version: 1, color });
}

/** The latest of each colour, since every save of anything asks again. */
const built: Partial<Record<Color, Preparation & { revisions: string }>> = {};

export async function loadPreparation(color: Color): Promise<Preparation> {
  const ids = [...(await marks.all())].flatMap(([id, mark]) => (mark.color === color ? id : []));
  const games = (await Promise.all(ids.map((id) => loadGame(id)))).filter((game) => game !== undefined);
  const trees = games.map(({ summary }) => summary);
  const revisions = JSON.stringify(trees.map(({ id, revisions, savedAt }) => [id, revisions, savedAt]));
  const known = built[color];
  if (known?.revisions === revisions) return known;
  const repertoire = new Repertoire(color);
  for (const { record, summary } of games) {
    try {
      repertoire.add(record, summary.id);
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
    }
  }
  built[color] = { repertoire, trees, revisions };
  return { repertoire, trees };
}

/** What was learnt of a move says nothing of another that has replaced it. */
function scheduleOf(
  repertoire: Repertoire,
  key: number,
  card: Awaited<ReturnType<typeof cards.get>>,
): Schedule | undefined {
  const kept =
    Array.isArray(card?.answers) && repertoire.answersTo(key).some((to) => card.answers.includes(to));
  return kept ? card.schedule : undefined;
}

/** The positions that are due, new ones included, and when the first of the others is. */
export async function loadDue(repertoire: Repertoire): Promise<{ due: number[]; nextMs?: number }> {
  const all = await cards.all();
  const due: number[] = [];
  let nextMs: number | undefined;
  for (const key of repertoire.questions()) {
    const dueMs = scheduleOf(repertoire, key, all.get(String(key)))?.dueMs ?? 0;
    if (dueMs > Date.now()) nextMs = Math.min(dueMs, nextMs ?? dueMs);
    else due.push(key);
  }
  return { due, nextMs };
}

/** Before a position is due, only forgetting it counts: it may be practice, or another tab may have asked it. */
export async function recordAnswer(
  repertoire: Repertoire,
  key: number,
  outcome: DrillOutcome,
): Promise<void> {
  const before = scheduleOf(repertoire, key, await cards.get(String(key))) ?? newSchedule(Date.now());
  if (before.dueMs > Date.now() && outcome !== "failed") return;
  const schedule = reschedule(before, outcome, Date.now());
  await cards.put(String(key), { version: 1, answers: repertoire.answersTo(key), schedule });
}
