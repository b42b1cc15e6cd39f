import type { LiveGame } from "../../game/live.ts";
import { recordOf, withAnnotations } from "../../game/live-record.ts";
import type { Player } from "../../game/players.ts";
import type { GameRecord } from "../../game/record.ts";
import { t } from "../i18n/locale.ts";
import { newId } from "../storage/database.ts";
import { deleteGames, loadGame } from "../storage/games.ts";
import { saveGame } from "../storage/save.ts";
import { reportTrouble, storageTrouble } from "../storage/status.ts";
import { write } from "../storage/store.ts";
import type { Entry } from "./entry.ts";

interface Shelved {
  live: LiveGame;
  entry: Entry;
  /** The players' own names, as tags. */
  names?: { Red: string; Black: string };
}

function nameOf(player: Player): string {
  return player.kind === "computer" ? (player.engine ?? t.play.engineName(player.level)) : t.play.player;
}

async function save(entry: Entry, played: GameRecord, players: string): Promise<void> {
  const { Result, Termination, Red, Black } = played.tags;
  // Playing on in a game that was deleted brings it back, with its annotations.
  let stored = await loadGame(entry.id, { fromBin: true });
  if (stored) {
    const { record, summary } = stored;
    // A result that was given elsewhere has made a record of the stored game.
    const foreign =
      record.fen !== played.fen || !["*", undefined, Result, entry.result].includes(record.tags.Result);
    // A game that ended at its start has no place for the moves that were taken back.
    const displaced = !foreign && played.moves.length === 0 && record.moves.length > 0;
    if (displaced) await deleteGames([summary]);
    if (foreign || displaced) [entry.id, stored] = [newId(), undefined];
  }
  let record = played;
  if (stored) {
    // What was added on the analysis board stays, and so do names that were typed there.
    const { Termination: _, ...edited } = stored.record.tags;
    const names = players !== entry.players && { Red, Black };
    const tags = { ...played.tags, ...edited, ...names, Result, ...(Termination && { Termination }) };
    record = withAnnotations({ ...played, tags }, stored.record);
  }
  entry.id = saveGame(stored?.summary ?? { id: entry.id, revisions: [] }, record, "played").id;
  Object.assign(entry, { players, result: Result });
}

/** Whether a game has been saved, and the library now gives it another result. */
export async function isContradicted({ live, entry }: Shelved): Promise<boolean> {
  const { revision } = entry;
  if (revision === 0 || revision !== live.revision) return false;
  const stored = await loadGame(entry.id);
  const { Result = "*" } = stored?.record.tags ?? {};
  return stored !== undefined && revision === live.revision && Result !== (live.result?.result ?? "*");
}

/** Writes each revision of a game to the library, in order. */
export class Shelver {
  /** Resolves when all that was asked for has been written. */
  done: Promise<void> = Promise.resolve();
  private readonly asked = new WeakMap<Entry, number>();

  /** `onSaved` is called when `entry` has changed. */
  shelve({ live, entry, names }: Shelved, onSaved: () => void): void {
    const { revision } = live;
    if (revision === (this.asked.get(entry) ?? entry.revision)) return;
    this.asked.set(entry, revision);
    const [record, players] = [recordOf(live, nameOf), JSON.stringify(names ?? live.players)];
    Object.assign(record.tags, names);
    this.done = this.done
      .then(async () => {
        await save(entry, record, players);
        await write({});
        if (!storageTrouble.peek()) entry.revision = revision;
        onSaved();
      })
      .catch(reportTrouble);
  }
}
