// What one tab remembers of work in hand, through Back, a visit to another screen and a reload.
import { type Signal, signal } from "@preact/signals";
import { useLayoutEffect, useMemo } from "preact/hooks";
import * as v from "valibot";
import { replaceRoute, type ScreenName } from "../routes/router.ts";

/** A signal that is written to sessionStorage as it changes. A stored value that is not valid is ignored. */
export function tabMemory<T extends object>(
  name: string,
  schema: v.GenericSchema<unknown, T>,
  initial: T,
): Signal<T> {
  const key = `qiju.${name}`;
  const memory = signal(initial);
  try {
    const stored = JSON.parse(sessionStorage.getItem(key) ?? "{}");
    if (stored.version === 1) memory.value = v.parse(schema, stored);
  } catch {
    // The tab starts afresh.
  }
  memory.subscribe((value) => {
    try {
      sessionStorage.setItem(key, JSON.stringify({ version: 1, ...value }));
    } catch {
      // It then lasts as long as the page.
    }
  });
  return memory;
}

const addresses = tabMemory("addresses", v.object({ of: v.record(v.string(), v.string()) }), { of: {} });

/** A screen's parameters; if it was opened without any, those that it last had. */
export function useResumed(screen: ScreenName, params: URLSearchParams): URLSearchParams {
  const query = String(params) || (addresses.peek().of[screen] ?? "");
  const resumed = useMemo(() => new URLSearchParams(query), [query]);
  useLayoutEffect(() => {
    addresses.value = { of: { ...addresses.peek().of, [screen]: query } };
    if (query !== String(params)) replaceRoute(screen, Object.fromEntries(resumed));
  }, [params]);
  return resumed;
}

const LONGEST_TRAIL = 200;

/** The positions that a screen has shown, so that there is always a way back. */
export class Trail {
  private readonly memory: Signal<{ fens: string[] }>;

  constructor(screen: ScreenName) {
    this.memory = tabMemory(screen, v.object({ fens: v.array(v.string()) }), { fens: [] });
  }

  get last(): string | undefined {
    return this.memory.value.fens.at(-1);
  }

  get canGoBack(): boolean {
    return this.memory.value.fens.length > 1;
  }

  visit(fen: string): void {
    if (fen !== this.last)
      this.memory.value = { fens: [...this.memory.value.fens.slice(-LONGEST_TRAIL), fen] };
  }

  /** Forgets the last position, and returns the one before it. */
  back(): string | undefined {
    if (this.canGoBack) this.memory.value = { fens: this.memory.value.fens.slice(0, -1) };
    return this.last;
  }
}
