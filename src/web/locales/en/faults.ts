import { ENGLISH, type Wording } from "../../../base/particulars.ts";
import type { Color, Role } from "../../../rules/types.ts";

/** The English is the core's own, in `base/phrases.ts`. `terms` rewords the sides and the pieces in it. */
export const faults: Wording & { terms?: Record<Color | Role, string> } = ENGLISH;
