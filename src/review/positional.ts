import { type BoardFact, isLoss, weakness } from "../motifs/facts.ts";
import { Replay } from "../motifs/replay.ts";
import { FACTS, type FactName } from "../motifs/types.ts";
import { COLORS, decodeSquare } from "../rules/codes.ts";
import type { Position } from "../rules/position.ts";
import type { Color, Move } from "../rules/types.ts";
import type { Fact } from "./types.ts";

/** Two lines are compared after this many plies. */
const FACT_PLIES = 10;
/** A difference must hold on this many boards in a row, up to that one. */
const LASTING_BOARDS = 4;

/** The most, in hundredths of a pawn, that each weakness is taken to cost. */
export const FACT_WEIGHTS: Record<FactName, number> = {
  "forced-draw": Infinity,
  "drawn-ending": Infinity,
  "hollow-cannon": 400,
  "massed-attack": 400,
  "exposed-general": 300,
  "uneven-trade": 250,
  "broken-guards": 200,
  "palace-horse": 200,
  "shut-in-chariot": 200,
  "pinned-piece": 200,
  "central-cannon": 200,
  "back-rank-cannon": 200,
  "crossed-pawn": 150,
  "invading-horse": 150,
  "invading-chariot": 150,
  "hobbled-horse": 100,
  "lost-pawn": 100,
  "lost-development": 100,
};

/**
 * The weaknesses that `color` has at the end of `line` and not at the end of `other`, the gravest first. It has
 * more of each in the one line than in the other, so that a pawn lost for another pawn is no difference.
 */
export function findFacts(
  start: Position,
  line: readonly Move[],
  other: readonly Move[],
  color: Color,
): Fact[] {
  const side = COLORS.indexOf(color);
  const [ours, theirs] = [line, other].map((moves) => new Replay(start, moves.slice(0, FACT_PLIES)));
  const lastBoards = (name: BoardFact, replay: Replay, which: "real" | "any"): number[][] =>
    [...replay.boards.keys()]
      .slice(Math.max(1, replay.length + 1 - LASTING_BOARDS))
      .map((ply) => weakness(name, replay, ply, side, which));
  return FACTS.flatMap((name) => {
    if (name === "forced-draw") return [];
    const held = lastBoards(name, ours, "real");
    const lasting = held[0].filter((point) => held.every((points) => points.includes(point)));
    if (lasting.length === 0) return [];
    const elsewhere = lastBoards(name, theirs, "any");
    const shared = elsewhere.flat();
    // Where both lines lose material, which piece counts as traded is arbitrary: name one that the other keeps.
    const bothLose = isLoss(name) && shared.length > 0;
    const point = lasting.find(
      (at) => !shared.includes(at) && (!bothLose || theirs.follow(at, 0, theirs.length) !== 0),
    );
    if (!point || elsewhere.some(({ length }) => length >= lasting.length)) return [];
    let since = ours.length;
    while (since > 0 && weakness(name, ours, since - 1, side, "any").includes(point)) since--;
    return [{ name, color, square: decodeSquare(point), line: line.slice(0, since) }];
  });
}
