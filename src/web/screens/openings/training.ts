import { type Signal, signal } from "@preact/signals";
import { proseOf } from "../../../game/drawings.ts";
import { Rehearsal } from "../../../openings/rehearsal.ts";
import { keyOf, type Repertoire } from "../../../openings/repertoire.ts";
import type { DrillOutcome } from "../../../review/types.ts";
import type { Position } from "../../../rules/position.ts";
import type { Move } from "../../../rules/types.ts";
import { recordAnswer } from "../../explorer/repertoires.ts";
import { exploreSource, source, sourceFor } from "../../explorer/source.ts";
import { reportMove } from "../../game-view/move-feedback.ts";
import { settings } from "../../settings/settings.ts";

/** Long enough to follow a move that plays itself. */
const STEP_MS = 450;

export interface Line {
  start: Position;
  moves: Move[];
  position: Position;
  phase: "playing" | "asking" | "over";
  /** Help with the question on the board: the piece, or the whole move. */
  shown?: "piece" | "move";
  wrong?: Move;
  /** My latest right answer, with its note. */
  right?: { position: Position; move: Move; comment?: string };
}

/** A sitting on the screen: plays the moves that are not asked for, and records each first answer. */
export class Training {
  readonly repertoire: Repertoire;
  readonly rehearsal: Rehearsal;
  /** Nothing if there was nothing to ask. */
  readonly line: Signal<Line | undefined> = signal();
  private stopped = false;

  constructor(repertoire: Repertoire, keys: readonly number[]) {
    this.repertoire = repertoire;
    this.rehearsal = new Rehearsal(
      repertoire,
      keys,
      // Without the counts, as when the book cannot be fetched, all replies are as likely.
      (position) =>
        exploreSource(sourceFor(repertoire.color, source.peek()), position, 0).then(
          ({ moves }) => moves,
          () => [],
        ),
      Math.random,
    );
    this.nextLine();
  }

  nextLine(): void {
    if ((this.line.peek()?.phase ?? "over") !== "over") return;
    const start = this.rehearsal.begin();
    if (start) void this.playOn({ start, moves: [], position: start, phase: "playing" });
  }

  answer(move: Move): void {
    const line = this.line.peek();
    if (line?.phase !== "asking") return;
    const { position } = line;
    const to = keyOf(position.play(move));
    const prepared = this.repertoire.movesAt(position).find((each) => each.to === to);
    this.record(line, prepared ? (line.shown ? "hinted" : "solved") : "failed");
    if (!prepared) {
      this.line.value = { ...line, shown: "move", wrong: move };
      return;
    }
    this.rehearsal.answered(position);
    void this.playOn({
      ...this.after(line, move),
      right: { position, move, comment: proseOf(prepared.comment) },
    });
  }

  /** Shows the piece, and the second time the move, which counts as having forgotten it. */
  hint(): void {
    const line = this.line.peek();
    if (line?.phase !== "asking") return;
    if (line.shown) this.record(line, "failed");
    this.line.value = { ...line, shown: line.shown ? "move" : "piece" };
  }

  stop(): void {
    this.stopped = true;
  }

  private record({ position, shown }: Line, outcome: DrillOutcome): void {
    if (shown !== "move") void recordAnswer(this.repertoire, keyOf(position), outcome);
  }

  private after({ start, moves, position, right }: Line, move: Move): Line {
    reportMove(position, move);
    return { start, moves: [...moves, move], position: position.play(move), phase: "playing", right };
  }

  private async playOn(from: Line): Promise<void> {
    let line = from;
    while (!this.rehearsal.asks(line.position)) {
      this.line.value = line;
      const move = await this.rehearsal.advance(line.position);
      if (!move) {
        this.line.value = { ...line, phase: "over" };
        return;
      }
      await new Promise((resolve) => setTimeout(resolve, settings.animation.peek() ? STEP_MS : 0));
      if (this.stopped) return;
      line = this.after(line, move);
    }
    this.line.value = { ...line, phase: "asking" };
  }
}
