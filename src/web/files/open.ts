import { type Signal, signal } from "@preact/signals";
import { parseSetup } from "../../notation/fen.ts";
import { findSetupProblems } from "../../rules/setup.ts";
import { describeFailure, describeFault } from "../i18n/faults.ts";
import { t } from "../i18n/locale.ts";
import { gameLink, positionLink } from "../routes/links.ts";
import { href } from "../routes/router.ts";
import type { Entry } from "../storage/schema.ts";
import { type Batch, read, readAll, write } from "../storage/store.ts";
import { toast } from "../ui/toast.tsx";
import { withFiles } from "./files.ts";
import type { Imported } from "./importing.ts";
import type { Restored } from "./restore.ts";

const MAX_FILE_MB = 100;

/** The name of the file that is being read. */
export const opening: Signal<string | undefined> = signal();

/** Why files could not be opened. The library shows it until it is dismissed. */
export const refusals: Signal<readonly string[]> = signal([]);

function refuse(name: string, cause: string): string {
  refusals.value = [...refusals.value, t.library.refused(name, cause)];
  return href("library");
}

/** Adds a backup to the library. Nothing that is there is replaced, except by a later version of itself. */
async function restore(name: string, { batch, faults }: Restored): Promise<string> {
  const merged: Batch = { ...batch };
  for (const store of ["sources", "reviews", "drills", "solved"] as const) {
    const known = new Set((await readAll(store)).map(({ id }) => id));
    merged[store] = batch[store]?.filter(({ id }: Entry) => !known.has(id));
  }
  await write(merged);
  for (const fault of faults.slice(0, 20)) refuse(name, describeFault(fault));
  toast(t.library.restored(batch.games?.length ?? 0));
  return href("library");
}

async function store(name: string, { collection, format, batch, problems }: Imported): Promise<string> {
  const { games = [] } = batch;
  if (games.length === 0) return refuse(name, problems[0] ? describeFault(problems[0]) : t.library.noGames);
  const [{ summary }] = games;
  const lone = games.length === 1;
  if (lone && format === "fen" && summary.plies === 0 && Object.keys(summary.tags).length === 0) {
    const playable = findSetupProblems(parseSetup(summary.fen)).length === 0;
    return playable ? positionLink(summary.fen) : href("editor", { fen: summary.fen });
  }
  // The repairs that were chosen when this file was last opened stay in force.
  const repaired = (await read("sources", collection)) && (await read("games", summary.id));
  // Without this a browser that is short of space may clear the library unasked.
  void navigator.storage?.persist?.().catch(() => false);
  await write(repaired ? { ...batch, sources: [] } : batch);
  if (!lone) return href("library", { collection });
  const fault = problems.find(({ repairs }) => repairs?.length);
  return gameLink(summary.id, { ply: fault?.ply && fault.ply - 1 });
}

/** Resolves to the address that shows what was opened. */
async function open(name: string, load: () => Promise<Uint8Array | string>): Promise<string> {
  opening.value = name;
  try {
    const data = await load();
    const outcome = await withFiles((files) => files.open(name, data));
    if ("refusal" in outcome) return refuse(name, describeFault(outcome.refusal));
    return await ("faults" in outcome ? restore(name, outcome) : store(name, outcome));
  } catch (error) {
    return refuse(name, describeFailure(error));
  } finally {
    opening.value = undefined;
  }
}

function show(address: string): void {
  // The same address must be read again, since what it names may have changed.
  if (location.hash === address) dispatchEvent(new HashChangeEvent("hashchange"));
  else location.hash = address;
}

export async function openFiles(chosen: readonly File[]): Promise<void> {
  refusals.value = [];
  let address = location.hash;
  for (const file of chosen) {
    if (file.size > MAX_FILE_MB * 2 ** 20) address = refuse(file.name, t.library.tooLarge(MAX_FILE_MB));
    else address = await open(file.name, async () => new Uint8Array(await file.arrayBuffer()));
  }
  show(chosen.length > 1 ? href("library") : address);
}

export async function openText(text: string): Promise<void> {
  refusals.value = [];
  const [, link] = /^\s*https?:\/\/\S*?(#\/analysis\?\S+)\s*$/.exec(text.slice(0, 100_000)) ?? [];
  show(link ?? (await open(t.library.pastedText, async () => text)));
}

/** Asks for files, and opens them. */
export function chooseFiles(): void {
  const input = document.createElement("input");
  input.type = "file";
  input.multiple = true;
  input.addEventListener("change", () => openFiles([...(input.files ?? [])]));
  input.click();
}
