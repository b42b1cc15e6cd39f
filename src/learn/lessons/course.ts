import { MATE_PATTERNS } from "../../motifs/types.ts";
import type { LessonId } from "./catalogue.ts";
import { BASICS } from "./tasks/basics.ts";
import { FOUND } from "./tasks/found.ts";
import { OPENINGS } from "./tasks/openings.ts";
import { PIECES } from "./tasks/pieces.ts";
import { RULES } from "./tasks/rules.ts";
import { TEXTBOOK } from "./tasks/textbook.ts";
import type { Task } from "./types.ts";

const mates = Object.fromEntries(MATE_PATTERNS.map((id) => [id, [TEXTBOOK[id], ...FOUND[id]]]));

/** A task is stored by its place in its lesson, so new ones go at the end. */
export const TASKS: Record<LessonId, readonly Task[]> = {
  ...PIECES,
  ...BASICS,
  ...RULES,
  ...OPENINGS,
  ...FOUND,
  ...mates,
};
