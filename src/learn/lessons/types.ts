import type { BoardFact } from "../../motifs/facts.ts";
import type { Role } from "../../rules/types.ts";
import type { PromptId } from "./text/types.ts";

/** Lists of moves and points are in ICCS, with spaces between. The student is always Red. */
interface Scene {
  readonly fen: string;
  /** Moves that are played out first, while the student watches. */
  readonly before?: string;
  /** Replaces the usual words for the goal. */
  readonly say?: PromptId;
}

/** Tap any of these points. */
export interface PointTask extends Scene {
  readonly goal: "point";
  readonly points: string;
}

/** Visit every star with pieces of one role, while Black stands still. The generals may be absent. */
export interface TourTask extends Scene {
  readonly goal: "tour";
  readonly role: Role;
  readonly stars: string;
}

/** Say how the referee ends the moves in `before`. */
export interface RulingTask extends Scene {
  readonly goal: "ruling";
}

interface Played extends Scene {
  /** The model answer, with Black's replies. Any other that reaches the goal is as right. */
  readonly line: string;
}

export type MoveTask =
  /** Give check; get out of it; lose nothing; avoid a losing repetition; win material; mate; play what is written. */
  | (Played & { readonly goal: "check" | "escape" | "safe" | "vary" | "win" | "mate" | "read" })
  /** Play the model move, or one of `others`. */
  | (Played & { readonly goal: "choose"; readonly others?: string })
  /** Give Black a weakness, or rid Red of one, and lose nothing by it. */
  | (Played & { readonly goal: "cause" | "cure"; readonly fact: BoardFact });

export type Task = PointTask | TourTask | RulingTask | MoveTask;

export const listed = (text = ""): string[] => text.match(/\S+/g) ?? [];
