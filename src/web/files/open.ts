import { type Signal, signal } from "@preact/signals";
import { parseSetup } from "../../notation/fen.ts";
import { findSetupProblems } from "../../rules/setup.ts";
import { describeFailure, describeFault } from "../i18n/faults.ts";
import { t } from "../i18n/locale.ts";
import { gameLink, positionLink } from "../routes/links.ts";
import { href } from "../routes/router.ts";
import { dropCollection } from "../storage/bin.ts";
import { database } from "../storage/database.ts";
import { announceChange } from "../storage/status.ts";
import { askToPersist, orNothing, unsaved, write } from "../storage/store.ts";
import { toast } from "../ui/toast.tsx";
import { withFiles } from "./files.ts";
import type { Imported } from "./importing.ts";
import type { Chosen } from "./inputs.ts";
import { runJob } from "./jobs.ts";
import type { Restored } from "./restore.ts";

/** Beyond this, or for a zip, the library is shown at once, with the progress. */
const QUICK_BYTES = 2 ** 20;
const LISTED_REFUSALS = 20;

/** Why files could not be opened. The library shows it until it is dismissed. */
export const refusals: Signal<readonly string[]> = signal([]);

/** What the latest import or restore did, likewise. */
export const summary: Signal<readonly string[]> = signal([]);

function refuse(name: string, cause: string): string {
  refusals.value = [...refusals.value, t.library.refused(name, cause)];
  return href("library");
}

function tell(...sentences: (string | false)[]): void {
  summary.value = [...summary.value, ...sentences.filter((sentence) => sentence !== false)];
}

function afterRestore(name: string, { games, records, faults, faultCount, cancelled }: Restored): string {
  for (const fault of faults) refuse(name, describeFault(fault));
  if (faultCount > faults.length) refuse(name, t.library.moreProblems(faultCount - faults.length));
  tell(
    cancelled && t.library.restoreStopped,
    t.library.restoredGames(games.added, games.updated, games.kept),
    games.copied > 0 && t.library.restoredConflicts(games.copied),
    records.added + records.updated + records.kept > 0 &&
      t.library.restoredRecords(records.added, records.updated, records.kept),
  );
  return href("library");
}

async function afterImport(name: string, imported: Imported): Promise<string> {
  const { collection, position, first, games, duplicates, files, skipped, badFiles } = imported;
  if (imported.cancelled) {
    if (!imported.existed) await dropCollection(collection);
    toast(t.library.importCancelled);
    return href("library");
  }
  if (position) {
    const playable = findSetupProblems(parseSetup(position)).length === 0;
    return playable ? positionLink(position) : href("editor", { fen: position });
  }
  if (!first) {
    for (const { path, problem } of badFiles.slice(0, LISTED_REFUSALS))
      refuse(path || name, describeFault(problem));
    return badFiles.length > 0 ? href("library") : refuse(name, t.library.noGames);
  }
  if (imported.cutShort) refuse(name, t.library.noRoom);
  if (imported.unsaved) await write(imported.unsaved);
  if (games + duplicates === 1 && files === 1 && imported.badCount <= files) {
    if (duplicates > 0) toast(t.library.alreadyThere);
    return gameLink(first.id, { ply: first.ply });
  }
  tell(
    t.library.imported(games, files),
    duplicates > 0 && t.library.duplicates(duplicates),
    skipped > 0 && t.library.skipped(skipped),
  );
  return href("library", { collection });
}

function show(address: string): void {
  // The same address must be read again, since what it names may have changed.
  if (location.hash === address) dispatchEvent(new HashChangeEvent("hashchange"));
  else location.hash = address;
}

function inLibrary(): boolean {
  return location.hash.startsWith(href("library"));
}

function open(name: string, given: readonly Chosen[] | string, slow: boolean): Promise<void> {
  if (slow && !inLibrary()) show(href("library"));
  const watched = inLibrary();
  return runJob(t.library.opening(name), async (report) => {
    refusals.value = [];
    summary.value = [];
    // The worker must find all that this page has saved.
    await unsaved();
    const storable = (await orNothing(database)) !== undefined;
    const outcomes = await withFiles((files) => files.open(given, report, storable));
    let address = "";
    if ("refusal" in outcomes) address = refuse(name, describeFault(outcomes.refusal));
    for (const outcome of "refusal" in outcomes ? [] : outcomes) {
      address = "faults" in outcome ? afterRestore(name, outcome) : await afterImport(name, outcome);
    }
    askToPersist();
    announceChange();
    // Whoever has gone on to a game in the meantime is not pulled out of it.
    if (!watched || inLibrary()) show(address);
    else toast([...refusals.value, ...summary.value][0] ?? name);
  });
}

/** Backups are restored, and all the rest becomes one collection. */
export async function openFiles(chosen: readonly Chosen[]): Promise<void> {
  if (chosen.length === 0) return;
  const [{ path, file }] = chosen;
  await open(
    path.split("/")[0],
    chosen,
    chosen.length > 1 || file.size > QUICK_BYTES || /\.zip$/i.test(path),
  );
}

export async function openText(text: string): Promise<void> {
  const [, link] =
    /^[^[{]{0,200}?https?:\/\/\S*?(#\/analysis\?[!-~]+)[^[{]{0,200}$/.exec(text.trim().slice(0, 100_000)) ??
    [];
  refusals.value = [];
  if (link) show(link);
  else await open(t.library.pastedText, text, text.length > QUICK_BYTES);
}

function choose(folder: boolean): void {
  const input = document.createElement("input");
  input.type = "file";
  input.multiple = true;
  input.webkitdirectory = folder;
  input.addEventListener("change", () =>
    openFiles(
      Array.from(input.files ?? [], (file) => ({ path: file.webkitRelativePath || file.name, file })),
    ),
  );
  input.click();
}

/** Asks for files, and opens them. */
export function chooseFiles(): void {
  choose(false);
}

export function chooseFolder(): void {
  choose(true);
}

async function filesUnder(entry: FileSystemEntry): Promise<Chosen[]> {
  if (entry.isFile) {
    const file = await new Promise<File>((resolve, reject) =>
      (entry as FileSystemFileEntry).file(resolve, reject),
    );
    return [{ path: entry.fullPath.slice(1), file }];
  }
  const reader = (entry as FileSystemDirectoryEntry).createReader();
  const found: Chosen[][] = [];
  // A folder is listed in instalments, the last of which is empty.
  for (let more = true; more; ) {
    const entries = await new Promise<FileSystemEntry[]>((resolve, reject) =>
      reader.readEntries(resolve, reject),
    );
    found.push(...(await Promise.all(entries.map(filesUnder))));
    more = entries.length > 0;
  }
  return found.flat();
}

/** Opens what was dropped or pasted. `entries` must be taken from the event while it lasts. */
export async function openDropped(
  files: readonly File[],
  entries: readonly (FileSystemEntry | null)[],
): Promise<void> {
  try {
    const chosen = files.map((file, n) =>
      entries[n]?.isDirectory ? filesUnder(entries[n]) : { path: file.name, file },
    );
    await openFiles((await Promise.all(chosen)).flat());
  } catch (error) {
    show(refuse(files[0].name, describeFailure(error)));
  }
}
