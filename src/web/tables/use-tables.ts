import { useSignal } from "@preact/signals";
import { proxy } from "comlink";
import { useEffect } from "preact/hooks";
import { type BuildPlan, entriesOf, planTables } from "../../endgame/build.ts";
import { formatMaterial, parseMaterial, withSmallerEndings } from "../../endgame/material.ts";
import { Tablebase } from "../../endgame/tablebase.ts";
import { tableRevision } from "../engine/client.ts";
import { t } from "../i18n/locale.ts";
import { putTable, storedFiles } from "../storage/tables.ts";
import { toast } from "../ui/toast.tsx";
import { type Task, useTask } from "../workers/task.ts";
import { withEndgameWorker } from "./spawn.ts";

/** Builds of up to this many entries take seconds, and start unasked. */
const UNASKED_ENTRIES = 12_000_000;
/** The largest table that the app builds. Horse, cannon and the full guard fit. */
const MOST_ENTRIES = 120_000_000;

export type TableState =
  | { kind: "ready"; tables: Tablebase }
  /** The tables are being fetched or built, or that has failed: see the task. */
  | { kind: "working" }
  /** They wait for `build`, being large or having been cancelled. */
  | { kind: "offered"; plan: BuildPlan }
  | { kind: "too-large" };

/** Files that storage refused. They last as long as the page. */
const unsaved = new Map<string, Uint8Array>();

async function keep(ending: string, file: Uint8Array): Promise<void> {
  if (await putTable(ending, file)) {
    tableRevision.value++;
    return;
  }
  if (unsaved.size === 0) toast(t.endgames.notKept);
  unsaved.set(ending, file);
}

/** The tables of an ending and of all that it leads to, from storage or from a worker that builds them. */
export function useTables(ending: string): { state: TableState; task: Task; build(): void } {
  const task = useTask(ending);
  const known = useSignal<{ ending: string; tables?: Tablebase; plan?: BuildPlan } | undefined>(undefined);
  const fits = entriesOf(parseMaterial(ending)) <= MOST_ENTRIES;

  const load = (mostEntries: number): Promise<void> =>
    task.run(async (signal, onProgress) => {
      const needed = withSmallerEndings(parseMaterial(ending)).map(formatMaterial);
      let files = new Map([
        ...(await storedFiles(needed)),
        ...[...unsaved].filter(([name]) => needed.includes(name)),
      ]);
      signal.throwIfAborted();
      const plan = planTables(ending, files);
      known.value = { ending, plan };
      if (plan.entries > mostEntries) return;
      if (plan.entries > 0) {
        const handed = new Map<string, Promise<void>>();
        const onTable = (name: string, file: Uint8Array): void => {
          if (!handed.has(name)) handed.set(name, keep(name, file));
        };
        files = await withEndgameWorker(signal, (api) =>
          api.build(ending, files, proxy(onProgress), proxy(onTable)),
        );
        // The result can overtake the last tables, which travel on a channel of their own.
        for (const { ending: name } of plan.tables) onTable(name, files.get(name) ?? new Uint8Array());
        await Promise.all(handed.values());
        signal.throwIfAborted();
      }
      known.value = { ending, tables: new Tablebase(files) };
    });

  useEffect(() => {
    if (fits) void load(UNASKED_ENTRIES);
  }, [ending]);

  const { tables, plan } = known.value?.ending === ending ? known.value : {};
  let state: TableState = { kind: "working" };
  if (!fits) state = { kind: "too-large" };
  else if (tables) state = { kind: "ready", tables };
  else if (plan && !task.running.value) state = { kind: "offered", plan };
  return { state, task, build: () => void load(Infinity) };
}
