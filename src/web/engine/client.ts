// The engine's code and data are fetched on first use, so that the board does not wait for them.
import { type Signal, signal } from "@preact/signals";
import type { Searcher } from "../../engine/ask.ts";
import type { ThreadedEngine } from "../../engine/threaded.ts";
import type { Book } from "../../openings/book.ts";
import { once } from "./once.ts";

const HASH_MB = 32;

/** Two to four where threads can share memory, leaving a core for the page if there is one to spare. */
export const ENGINE_THREADS: number = crossOriginIsolated
  ? Math.max(2, Math.min(4, navigator.hardwareConcurrency - 1))
  : 1;

/** The one engine that all screens share. */
export const sharedEngine: () => Promise<ThreadedEngine> = once(async () =>
  (await import("./loader.ts")).createEngine({ hashMb: HASH_MB, threads: ENGINE_THREADS }),
);

export const loadBook: () => Promise<Book> = once(async () => (await import("./loader.ts")).createBook());

/** Starts the engine ahead of need. If that fails, the first search tries again and reports it. */
export function warmEngine(): void {
  sharedEngine().catch(() => undefined);
}

/** Goes up when endgame tables are stored or removed. The engine reads them again before its next search. */
export const tableRevision: Signal<number> = signal(0);
let revisionRead = 0;

let searches = 0;
/** How many searches have been asked for, which tells a caller whether another has displaced its own. */
export const searchCount = (): number => searches;

/** The shared engine, started by the first search that needs it. */
export const appEngine: Searcher = {
  async ask(request, options) {
    searches++;
    const engine = await sharedEngine();
    if (revisionRead !== tableRevision.peek()) engine.configure({});
    revisionRead = tableRevision.peek();
    return engine.ask(request, options);
  },
};
