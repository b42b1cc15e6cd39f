// Settles the dialect of a game's moves in Latin letters: by their spelling, then by the position.
import { say } from "../../base/particulars.ts";
import { inDialect, likelyDialects } from "../../notation/dialect.ts";
import { DIALECTS, type Dialect } from "../../notation/move-name.ts";
import type { Setup } from "../../rules/types.ts";
import { warning } from "../problems.ts";
import { type Draft, placeOf } from "./draft.ts";
import type { Lookahead } from "./lookahead.ts";

/** Gives each move its meaning in the game's dialect. One that belongs to another becomes unreadable. */
export function settleDialect(draft: Draft, ahead: Lookahead, setup: Setup): void {
  const { lettered } = draft;
  if (lettered.length === 0) return;
  const names = lettered.map(({ name }) => name);
  const readAs = (dialect: Dialect): void => {
    const index = DIALECTS.indexOf(dialect);
    for (let i = 0; i < names.length; i++) lettered[i].name = names[i]?.meanings?.[index];
  };
  const known = draft.dialect ?? ahead.dialect;
  let likely = likelyDialects(names, known ?? "wxf");
  if (likely.length > 1) {
    const runs = likely.map((dialect) => {
      readAs(dialect);
      return ahead.openingRun(draft.moves, setup);
    });
    likely = likely.filter((_, i) => runs[i] === Math.max(...runs));
    const doubtful = lettered.find((_, i) =>
      likely.some((other) => inDialect(names[i], other) !== inDialect(names[i], likely[0])),
    );
    if (doubtful && !known && Math.max(...runs) >= draft.moves.length) {
      draft.report(warning(say("ambiguous-notation", { move: doubtful.text }), placeOf(doubtful)));
    }
  }
  if (likely.length === 1) ahead.dialect = likely[0];
  readAs(likely[0]);
}
