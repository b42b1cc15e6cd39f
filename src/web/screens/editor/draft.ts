import { useLayoutEffect, useMemo } from "preact/hooks";
import * as v from "valibot";
import { InputError } from "../../../base/errors.ts";
import { formatFen, INITIAL_FEN, parseSetup } from "../../../notation/fen.ts";
import type { Setup } from "../../../rules/types.ts";
import { navigate, replaceRoute, type ScreenName } from "../../routes/router.ts";
import { Trail, tabMemory } from "../../settings/tab.ts";

const trail = new Trail("editor");
/** The position that the editor was given, until what was made of it is put to use. */
const unfinished = tabMemory("editor.start", v.object({ fen: v.optional(v.string()) }), {});

export interface Draft {
  /** The FEN as typed, which the address holds. */
  text: string;
  fault?: InputError;
  /** The last setup that could be read. */
  setup: Setup;
  show(text: string | undefined): void;
  undo?(): void;
  /** Goes to another screen with the position. */
  handOver(screen: ScreenName, params: Record<string, string | undefined>): void;
}

function read(text: string): { setup: Setup; fault?: InputError } {
  try {
    return { setup: parseSetup(text) };
  } catch (error) {
    if (error instanceof InputError) return { setup: parseSetup(trail.last ?? INITIAL_FEN), fault: error };
    throw error;
  }
}

/** The position being set up. It and the steps that led to it outlast the screen. */
export function useDraft(params: URLSearchParams): Draft {
  const text = params.get("fen") ?? trail.last ?? INITIAL_FEN;
  const { setup, fault } = useMemo(() => read(text), [text]);
  const show: Draft["show"] = (fen) => replaceRoute("editor", { ...Object.fromEntries(params), fen });
  const entered = useMemo(() => ({ text, last: trail.last }), []);
  useLayoutEffect(() => {
    // Whoever went Back by a slip, and opens the editor as before, finds the work where it was left.
    const resumes = text === entered.text && trail.last === entered.last && text === unfinished.value.fen;
    if (resumes && text !== trail.last) return show(trail.last);
    trail.visit(formatFen(setup));
  }, [text]);
  useLayoutEffect(() => {
    if (text !== entered.last || !unfinished.value.fen) unfinished.value = { fen: text };
  }, []);
  return {
    text,
    fault,
    setup,
    show,
    undo: fault ? () => show(trail.last) : trail.canGoBack ? () => show(trail.back()) : undefined,
    handOver(screen, given) {
      unfinished.value = {};
      navigate(screen, given);
    },
  };
}
