import "./explorer.css";
import { signal } from "@preact/signals";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { encodeMove } from "../../rules/codes.ts";
import type { Move } from "../../rules/types.ts";
import { locale } from "../i18n/locale.ts";

type Ecco = typeof import("../../openings/ecco/classify.ts") & typeof import("../../openings/ecco/names.ts");

const loaded = signal<Ecco | undefined>();
let loading: Promise<unknown> | undefined;

/** The tables are fetched when first asked for. A component that asked is redrawn when they arrive. */
function ecco(): Ecco | undefined {
  loading ??= Promise.all([
    import("../../openings/ecco/classify.ts"),
    import("../../openings/ecco/names.ts"),
  ]).then(
    ([classify, names]) => (loaded.value = { ...classify, ...names }),
    // A game can be played without its name, and the next move tries again.
    () => (loading = undefined),
  );
  return loaded.value;
}

/** A code's name in the user's language; empty until the names have arrived. */
export function openingName(code: string | undefined): string {
  return (code && ecco()?.eccoName(code, locale.value)?.name) || "";
}

/** The opening of a line, cut to one row until it is pressed. */
export function OpeningName({ fen, moves }: { fen: string; moves: readonly Move[] }): VNode | null {
  const [whole, setWhole] = useState(false);
  const code = moves.length > 0 ? ecco()?.eccoCode(fen, moves.map(encodeMove)) : undefined;
  if (!code) return null;
  const name = openingName(code);
  return (
    <button
      type="button"
      class={`opening-name small ${whole ? "" : "truncate"}`}
      title={name}
      aria-expanded={whole}
      onClick={() => setWhole(!whole)}
    >
      <strong>{code}</strong> {name}
    </button>
  );
}
