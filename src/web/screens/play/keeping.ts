import type { GameRecord } from "../../../game/record.ts";
import { t } from "../../i18n/locale.ts";
import { saveGame } from "../../storage/save.ts";
import { reportTrouble } from "../../storage/status.ts";
import { toast } from "../../ui/toast.tsx";
import type { Match, Player } from "./match.ts";
import { formatSitting, parseSitting, type Sitting } from "./snapshot.ts";

// Each tab keeps its own game in sessionStorage; a new tab takes the latest from localStorage.
const KEY = "qiju.play";

function readStored(): string | null {
  try {
    return sessionStorage.getItem(KEY) ?? localStorage.getItem(KEY);
  } catch {
    return null;
  }
}

export function restoreSitting(): Sitting | undefined {
  const text = readStored();
  try {
    return text === null ? undefined : parseSitting(text);
  } catch {
    toast(t.play.notRestored);
    return undefined;
  }
}

export function keepSitting(sitting: Sitting): void {
  try {
    const text = formatSitting(sitting, Date.now());
    if (text === sessionStorage.getItem(KEY)) return;
    sessionStorage.setItem(KEY, text);
    localStorage.setItem(KEY, text);
  } catch (error) {
    reportTrouble(error);
  }
}

/** Today, as a PGN tag. */
export function dateTag(): string {
  const now = new Date();
  return [now.getFullYear(), now.getMonth() + 1, now.getDate()]
    .map((part) => String(part).padStart(2, "0"))
    .join(".");
}

function recordOf({ game, players, clock, ending, rules }: Match): GameRecord {
  const name = (player: Player): string => (player === "human" ? t.play.player : t.play.engineName(player));
  const outcome = ending ?? game.verdictAt(game.lineThrough().at(-1), rules);
  const tags: Record<string, string> = {
    ...game.tags,
    Red: name(players.red),
    Black: name(players.black),
    Result: outcome?.result ?? "*",
  };
  if (clock) tags.TimeControl = `${clock.initialMs / 1000}+${clock.incrementMs / 1000}`;
  if (outcome) tags.Termination = outcome.reason;
  return { ...game.toRecord(), tags };
}

/** Saves the game in the library, unless nobody has moved. */
export function shelve(sitting: Sitting): void {
  if (sitting.match.game.root.children.length === 0) return;
  sitting.ref = saveGame(sitting.ref, recordOf(sitting.match), "played");
}
