import { kindAt, piecesOf, threatens } from "../motifs/attacks.ts";
import { weakness } from "../motifs/facts.ts";
import { isTarget } from "../motifs/lines.ts";
import { findMatePatterns } from "../motifs/mates.ts";
import { Replay } from "../motifs/replay.ts";
import { findTactics, findThreat } from "../motifs/tactics.ts";
import type { MatePattern, TacticName } from "../motifs/types.ts";
import { ELEPHANT, PAWN } from "../rules/codes.ts";
import { hasLegalMove } from "../rules/moves.ts";
import type { Position } from "../rules/position.ts";
import type { Move } from "../rules/types.ts";
import { findGain } from "./material.ts";
import type { HintIdea } from "./phrases/types.ts";
import { Voice, type WordingOptions } from "./voice.ts";

export interface Hint {
  idea: HintIdea;
  /** The name of the mate, or of the tactic that wins the material. */
  motif?: MatePattern | TacticName;
  move: Move;
}

/** A line up to this long is taken whole, as a puzzle's is. In a longer one a gain must be seen to last. */
const SHORT_LINE_PLIES = 7;

/** The idea of a move that wins nothing by force. */
function plainIdea(position: Position, replay: Replay, move: Move): HintIdea {
  const [before, board] = replay.boards;
  const [from, to] = [replay.from(0), replay.to(0)];
  if (position.inCheck) return "escape-check";
  const threat = findThreat(position);
  if (threat?.name === "mate-threat" && !replay.checks(0)) return "stop-mate";
  if (threat?.name === "ignored-threat" && move.startsWith(threat.squares[1])) return "save-piece";
  if (replay.taken(0)) return "capture";
  if (replay.checks(0)) return "check";
  const isNewTarget = (point: number): boolean =>
    isTarget(board, point) && threatens(board, to, point) && !threatens(before, from, point);
  if (piecesOf(board, board.side).some(isNewTarget)) return "attack";
  if (weakness("lost-development", replay, 0, before.side).includes(from)) return "develop";
  if (kindAt(before, from) === PAWN) return "advance-pawn";
  return kindAt(before, from) <= ELEPHANT ? "guard" : "improve";
}

/**
 * The idea behind the first move of a line of best play, such as the engine's or a puzzle's solution. Throws an
 * `InputError` if a move is illegal.
 */
export function findHint(position: Position, line: readonly Move[]): Hint {
  const [move] = line;
  const replay = new Replay(position, line);
  if (line.length % 2 === 1 && !hasLegalMove(replay.end)) {
    return { idea: "mate", motif: findMatePatterns(position, line)[0]?.name, move };
  }
  const gain = findGain(position, line, position.turn);
  const [tactic] = findTactics(position, gain?.line ?? (line.length <= SHORT_LINE_PLIES ? line : []));
  if (gain || tactic) return { idea: "material", motif: tactic?.name, move };
  return { idea: plainIdea(position, replay, move), move };
}

/** A hint in three sentences, to be given one at a time: the idea, the piece and the move. */
export function describeHint(
  { idea, motif, move }: Hint,
  position: Position,
  options: WordingOptions = {},
): [idea: string, piece: string, move: string] {
  const voice = new Voice(options);
  const { hintIdeas, hintPiece, hintMove } = voice.phrases;
  return [
    hintIdeas[idea](motif && voice.title(motif)),
    hintPiece(voice.piece(position, move.slice(0, 2))),
    hintMove(voice.moves(position, [move])[0]),
  ];
}
