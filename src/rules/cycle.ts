// The evidence of a verdict on a repetition, in public terms.
import type { Board } from "./board.ts";
import { BLACK, COLORS, decodeMove, decodePiece, decodeSquare, RED } from "./codes.ts";
import { afterEachMove, IDLE, type MoveLabel, type RuleBook } from "./conduct.ts";
import { weighConduct } from "./repetition.ts";
import type { Color, Move, PlacedPiece } from "./types.ts";

/** One check, mate threat or chase. The pieces are shown where they stand after the move. */
export interface Offence {
  /** The move's place in the game, from 1. */
  readonly ply: number;
  readonly move: Move;
  readonly attackers: readonly PlacedPiece[];
  readonly victim: PlacedPiece;
}

/** What one side did on every move of a repetition. A single idle move makes the whole idle. */
export interface Conduct {
  /** "mixed": checks, mate threats and chases in turn, which only the mainland rules forbid. */
  readonly kind: MoveLabel | "mixed";
  /** One for each of the side's moves; none if it was idle. */
  readonly offences: readonly Offence[];
}

/** A move of a repetition, whether or not its side offends. An idle one has no attackers, victim or threat. */
export interface LabelledMove extends Omit<Offence, "victim"> {
  readonly color: Color;
  readonly label: MoveLabel;
  readonly victim?: PlacedPiece;
  /** How a mate threat or a chase would go on if the side had the move again, with the replies. */
  readonly threat: readonly Move[];
}

export interface Cycle {
  /** How many moves had been played when the repeated position first stood. */
  readonly startPly: number;
  readonly red: Conduct;
  readonly black: Conduct;
  /** Every move since then, in order. The referee always gives them. */
  readonly moves?: readonly LabelledMove[];
}

/** A chase that is indirect or joint on one move is so as a whole. */
function kindOf(moves: readonly LabelledMove[]): Conduct["kind"] {
  const labels = new Set(moves.map(({ label }) => label));
  if (labels.has("indirect-chase") || labels.has("joint-chase")) labels.delete("chase");
  return labels.size === 1 ? [...labels][0] : "mixed";
}

function describeSide(board: Board, side: number, start: number, book: RuleBook): [Conduct, LabelledMove[]] {
  const { grade, deeds } = weighConduct(board, side, start, book);
  const placed = (point: number): PlacedPiece => ({
    ...decodePiece(board.squares[point]),
    square: decodeSquare(point),
  });
  const moves = afterEachMove(board, side, start, (index): LabelledMove => {
    const { label, attackers, victim, threat } = deeds[index];
    return {
      ply: board.ply,
      move: decodeMove(board.moveAt(board.ply)),
      color: COLORS[side],
      label,
      attackers: attackers.map(placed),
      ...(victim !== 0 && { victim: placed(victim) }),
      threat: threat.map(decodeMove),
    };
  });
  if (grade === IDLE) return [{ kind: "idle", offences: [] }, moves];
  const offences = moves.flatMap(({ ply, move, attackers, victim }) =>
    victim ? { ply, move, attackers, victim } : [],
  );
  return [{ kind: kindOf(moves), offences }, moves];
}

export function describeCycle(board: Board, startPly: number, book: RuleBook): Cycle {
  const [red, redMoves] = describeSide(board, RED, startPly, book);
  const [black, blackMoves] = describeSide(board, BLACK, startPly, book);
  return { startPly, red, black, moves: [...redMoves, ...blackMoves].sort((a, b) => a.ply - b.ply) };
}
