import type { BankEntry } from "../../src/learn/puzzles/bank-format.ts";
import { isMotif, type Theme } from "../../src/learn/puzzles/themes.ts";
import { parseFen } from "../../src/notation/fen.ts";

/** The most puzzles of a task or a length of mate. */
const MOST: Partial<Record<Theme, number>> = {
  mate: 800,
  material: 1050,
  defence: 370,
  "mate-in-1": 130,
  "mate-in-2": 300,
  "mate-in-3": 260,
  "long-mate": 90,
};
/** The most puzzles with the same main idea, where that is a named mate, or a piece that is simply taken. */
const MOST_OF_A_MATE = 90;
const MOST_PLAIN_CAPTURES = 186;
/** "material" stands here for a combination that has no name. */
const MOST_OF_A_TACTIC: Partial<Record<Theme, number>> = {
  "unprotected-piece": 260,
  "underprotected-piece": 90,
  material: 170,
};
const MOST_EVASIONS = 150;
/** A named mate with fewer puzzles than this is taken at any length. */
const RARE = 20;
const FEW_PIECES = 10;
const WITH_FEW_PIECES = 130;

type Sketch = Pick<BankEntry, "fen" | "themes">;

const hasFewPieces = (fen: string): boolean => parseFen(fen).pieces.length <= FEW_PIECES;

/** Keeps the collection varied: common sorts fill up early, and the search goes on for the rare ones. */
export class Quotas {
  readonly counts = new Map<string, number>();

  add({ fen, themes }: Sketch): void {
    const keys = [
      ...themes,
      `mainly ${themes.find(isMotif) ?? themes[0]}`,
      ...(hasFewPieces(fen) ? ["few pieces"] : []),
    ];
    for (const key of keys) this.counts.set(key, this.count(key) + 1);
  }

  hasRoomFor(theme: Theme): boolean {
    return this.count(theme) < (MOST[theme] ?? Infinity);
  }

  hasRoomForPlainCaptures(): boolean {
    return this.count("mainly unprotected-piece") < MOST_PLAIN_CAPTURES;
  }

  wants({ fen, themes }: Sketch): boolean {
    const [task] = themes;
    const ideas = themes.filter(isMotif);
    if (!this.hasRoomFor(task) || (ideas.length === 0 && task === "mate")) return false;
    if (hasFewPieces(fen)) return task !== "mate" || this.count("few pieces") < WITH_FEW_PIECES;
    const alike = this.count(`mainly ${ideas[0] ?? task}`);
    if (task === "defence") return ideas.length > 0 || alike < MOST_EVASIONS;
    if (task === "material") return alike < (MOST_OF_A_TACTIC[ideas[0] ?? "material"] ?? Infinity);
    if (ideas.some((idea) => this.count(idea) < RARE)) return true;
    return alike < MOST_OF_A_MATE && themes.every((theme) => this.hasRoomFor(theme));
  }

  private count(key: string): number {
    return this.counts.get(key) ?? 0;
  }
}
