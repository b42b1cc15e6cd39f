import type { Score } from "../engine/types.ts";
import type { Position } from "../rules/position.ts";
import { opposite, type Square } from "../rules/types.ts";
import { isMissed } from "./evidence.ts";
import { prizeAtStart } from "./material.ts";
import { standingOf } from "./turning-points.ts";
import type { Fact, Grade, Judgement, MateReason, MaterialReason, Reason } from "./types.ts";
import { Voice, type WordingOptions } from "./voice.ts";

const GRADE_MARKS: Record<Grade, string> = {
  best: "",
  good: "",
  inaccuracy: "?!",
  mistake: "?",
  blunder: "??",
};

/** The mark that follows a move's name. */
export function markOf({ grade, merit }: Pick<Judgement, "grade" | "merit">): string {
  return merit ? "!" : GRADE_MARKS[grade];
}

export interface ReasonOptions extends WordingOptions {
  /** The board on which pieces are named: the one after the move, if absent. */
  board?: "before" | "after";
}

/** The sentence for one reason. */
class Telling {
  private readonly reason: Reason;
  private readonly start: Position;
  private readonly voice: Voice;
  private readonly names: string[];
  /** Whether the reason's line starts with the better move. */
  private readonly missed: boolean;
  /** The move that leads to the board that is shown, if one does and it is known. */
  private readonly shownAfter?: string;

  constructor(reason: Reason, start: Position, options: ReasonOptions) {
    this.reason = reason;
    this.start = start;
    this.voice = new Voice(options);
    this.names = this.voice.moves(start, reason.line);
    this.missed = isMissed(reason);
    if (options.board !== "before") this.shownAfter = this.missed ? reason.played?.[0] : reason.line[0];
  }

  text(): string {
    const { reason, voice } = this;
    const { phrases } = voice;
    const facts = (reason.facts ?? []).map((fact) => this.fact(fact));
    if (reason.kind === "better-move") return facts.join(phrases.and) || phrases.betterMove(this.names[0]);
    if ("mateIn" in reason) return this.mate(reason);
    if ("piece" in reason) return [this.material(reason), ...facts].join(phrases.and);
    return phrases.rulings[reason.kind];
  }

  /** The piece that is on a point before the move, as it stands on the board that is shown. */
  private piece(square: Square): string {
    const { start, voice, shownAfter: move } = this;
    if (!move) return voice.piece(start, square);
    return voice.piece(start.play(move), move.startsWith(square) ? move.slice(2) : square);
  }

  private withCause(claim: string, prize?: Square): string {
    const { start, voice, missed } = this;
    const [tactic] = this.reason.tactics ?? [];
    if (!tactic) return claim;
    const squares = tactic.squares.slice(1);
    const pieces = squares.map((square) => {
      const piece = start.pieceAt(square);
      return piece && square === prize ? voice.phrases.samePiece(piece) : this.piece(square);
    });
    const onGeneral = start.pieceAt(squares[squares.length - 1])?.role === "general";
    const cause = voice.phrases.tactics[tactic.name]({
      move: this.names[tactic.index],
      pieces,
      onGeneral,
      missed,
    });
    return claim + voice.phrases.because + cause;
  }

  private mate({ mateIn, patterns: [pattern] = [] }: MateReason): string {
    const { voice, missed } = this;
    const parts = { mateIn, move: this.names[missed ? 0 : 1], title: pattern && voice.title(pattern.name) };
    return missed ? voice.phrases.missedMate(parts) : this.withCause(voice.phrases.allowsMate(parts));
  }

  private material(reason: MaterialReason): string {
    const { piece, captureIndex, besides = [], inReturn, played } = reason;
    const { voice, missed } = this;
    const square = prizeAtStart(this.start, reason);
    const parts = {
      // Without the move that was played, it is not known whether the piece is still there.
      piece: missed && !played ? voice.phrases.anyPiece(piece) : this.piece(square),
      moves: this.names.filter((_, index) => index <= captureIndex && index % 2 === captureIndex % 2),
      besides: besides.map((role) => ({ color: piece.color, role })),
      inReturn: inReturn.map((role) => ({ color: opposite(piece.color), role })),
    };
    return this.withCause(voice.phrases[missed ? "missedPiece" : "losesPiece"](parts), square);
  }

  private fact({ name, color, square, line }: Fact): string {
    const { phrases } = this.voice;
    const text = phrases.facts[name]({
      side: phrases.colors[color],
      enemy: phrases.colors[opposite(color)],
      piece: this.piece(square),
      kept: line.length === 0,
    });
    const names = this.voice.moves(this.start, line);
    if (color === this.start.turn) {
      return line.length > 1 ? phrases.follows(text, names[line.length - 1], line.length > 2) : text;
    }
    return phrases.instead(text, names[0] ?? this.names[0], line.length > 1);
  }
}

/**
 * A reason as a phrase with no full stop, such as "loses the horse on c7 to 车八进六: it is unprotected".
 * `position` is the one before the move; pieces are named where they stand after it.
 */
export function describeReason(reason: Reason, position: Position, options: ReasonOptions = {}): string {
  return new Telling(reason, position, options).text();
}

/**
 * What there is to say of a move, as a phrase with no full stop: why it was bad, why it was good, or the name
 * of the mate that it gives. `position` is the one before the move.
 */
export function describeJudgement(
  { move, reason, merit, motifs: [mate] = [] }: Judgement,
  position: Position,
  options: WordingOptions = {},
): string | undefined {
  if (reason) return describeReason(reason, position, options);
  const voice = new Voice(options);
  if (merit) return voice.phrases.merits[merit](voice.piece(position.play(move), move.slice(2)));
  return mate && voice.phrases.mates(voice.title(mate.name));
}

/** How a move changed the game, such as "from level to Black better". */
export function describeSwing({ before, after }: Judgement, options: WordingOptions = {}): string {
  const { standings, swing } = new Voice(options).phrases;
  const standing = (score: Score): string => standings[standingOf(score)];
  return swing(standing(before), standing(after));
}
