import { capturesIn, withoutTrades } from "../../motifs/material.ts";
import { findMatePatterns } from "../../motifs/mates.ts";
import { Replay } from "../../motifs/replay.ts";
import { findTactics, findThreat } from "../../motifs/tactics.ts";
import type { Motif } from "../../motifs/types.ts";
import { decodePiece } from "../../rules/codes.ts";
import type { Position } from "../../rules/position.ts";
import type { Move, Role, Square } from "../../rules/types.ts";
import type { PuzzleTask } from "./themes.ts";

/** What can be said of a solution once it has been seen. */
export interface Idea {
  /** The names of the mate or of the tactics, the most telling first. */
  motifs: Motif[];
  /** The piece that is won. */
  prize?: Role;
  /** What a defence has to meet: a check, a mate, or an attack on this piece. */
  danger?: "check" | "mate" | Role;
  /** The pieces that take part, and how many moves of the line are played when they stand there. */
  squares: Square[];
  ply: number;
}

function dangerIn(position: Position): Idea {
  const threat = findThreat(position);
  if (!threat) return { motifs: [], danger: "check", squares: [], ply: 0 };
  const { name, squares } = threat;
  return {
    motifs: [],
    danger: name === "mate-threat" ? "mate" : position.pieceAt(squares[1])?.role,
    squares,
    ply: 0,
  };
}

/** Any line that mates has its names. Other ideas are looked for only where the task says that there is one. */
export function findIdea(position: Position, line: readonly Move[], task?: PuzzleTask): Idea {
  if (task === "defence") return dangerIn(position);
  const mates = findMatePatterns(position, line);
  if (mates.length > 0 || task !== "material")
    return { motifs: mates, squares: mates.at(0)?.squares ?? [], ply: line.length };
  const motifs = findTactics(position, line);
  const won = withoutTrades(capturesIn(new Replay(position, line))).map(({ piece }) => decodePiece(piece));
  const prize = won.find(({ color }) => color !== position.turn)?.role;
  return { motifs, prize, squares: motifs.at(0)?.squares ?? [], ply: 0 };
}
