import { ENGLISH, type Wording } from "../../../base/particulars.ts";
import type { Color, Role } from "../../../rules/types.ts";

export type Term = Color | Role | "network" | "opening book" | "endgame table";

/** The English is the core's own, in `base/phrases.ts`. `terms` rewords sides, pieces and kinds of file in it. */
export const faults: Wording & { terms?: Record<Term, string> } = ENGLISH;
