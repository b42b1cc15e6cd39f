import { type Signal, signal } from "@preact/signals";
import * as v from "valibot";
import { checkAnswer, puzzlePosition } from "../../../review/puzzles.ts";
import type { DrillOutcome, Puzzle } from "../../../review/types.ts";
import type { Position } from "../../../rules/position.ts";
import type { Move } from "../../../rules/types.ts";
import { appEngine } from "../../engine/client.ts";
import { furtherHint, type GivenHint, HINT_STEPS } from "../../game-view/hint.ts";
import { reportMove } from "../../game-view/move-feedback.ts";
import { describeFailure } from "../../i18n/faults.ts";
import { ruleSettings } from "../../settings/settings.ts";
import { tabMemory } from "../../settings/tab.ts";

const REPLY_MS = 450;
/** How long a wrong move stays on the board. */
const WRONG_MS = 1300;
const HINT_NODES = 300_000;

/** What the unfinished go has cost so far, so that a reload wipes out neither a hint nor a wrong move. */
const unfinished = tabMemory(
  "attempt",
  v.object({
    puzzle: v.optional(v.string()),
    outcome: v.optional(v.picklist(["solved", "hinted", "failed"])),
  }),
  {},
);

export interface AttemptState {
  /** `waiting`: the board is not the solver's to move on. `shown`: the solver gave up. */
  phase: "solving" | "waiting" | "solved" | "shown";
  /** The moves since the puzzle's position, and how many of them are on the board. */
  line: readonly Move[];
  ply: number;
  /** The judgement of the latest try, which was made after `at` moves of the line. */
  tried?: { move: Move; at: number; outcome: "right" | "slower" | "wrong"; refutation?: Move };
  hint?: GivenHint;
  /** How many moves had been played when the solver gave up. */
  revealedAt?: number;
  failure?: string;
}

export interface Ending {
  /** For the schedule and the rating. A wrong move fails, as does being told the move. */
  outcome: DrillOutcome;
  /** Whether the solver played the puzzle to its end, and so was told that it is solved. */
  finished: boolean;
}

/** One go at a puzzle: judges the solver's moves, plays the defence, and keeps count of the help. */
export class Attempt {
  readonly puzzle: Puzzle;
  readonly state: Signal<AttemptState> = signal({ phase: "solving", line: [], ply: 0 });
  private readonly onEnd: (ending: Ending) => void;
  private readonly abort = new AbortController();
  /** A right line from the position on the board; empty if the engine must find one. */
  private expected: readonly Move[];
  /** What follows the solution, and is shown but not asked for. */
  private readonly sequel: readonly Move[];
  private outcome: DrillOutcome;
  private ended = false;

  constructor(puzzle: Puzzle, sequel: readonly Move[], onEnd: (ending: Ending) => void) {
    this.puzzle = puzzle;
    this.onEnd = onEnd;
    this.sequel = sequel;
    this.expected = puzzle.solution;
    const before = unfinished.peek();
    this.outcome = (before.puzzle === puzzle.id && before.outcome) || "solved";
  }

  positionAfter(moves: readonly Move[]): Position {
    return puzzlePosition({ fen: this.puzzle.fen, moves: [...this.puzzle.moves, ...moves] });
  }

  answer(move: Move): Promise<void> {
    return this.run(async (before) => {
      const line = [...before, move];
      this.show(line, { tried: undefined, hint: undefined });
      const options = { rules: ruleSettings.value, signal: this.abort.signal };
      const answer = await checkAnswer(this.puzzle, line, appEngine, options);
      const { outcome, reply, refutation } = answer;
      this.update({ tried: { move, at: before.length, outcome, refutation: refutation?.[0] } });
      if (outcome !== "right") {
        if (outcome === "wrong") this.lower("failed");
        await this.pause(WRONG_MS);
        this.update({ phase: "solving", line: before, ply: before.length });
      } else if (reply) {
        this.expected = answer.best.slice(2);
        await this.pause(REPLY_MS);
        this.show([...line, reply], { phase: "solving" });
      } else {
        this.update({ phase: "solved", line: this.withSequel(line) });
        this.end(true);
      }
    });
  }

  /** Names the idea; asked again, the piece; and then the move. */
  hint(): Promise<void> {
    return this.run(async (line) => {
      const given = this.state.value.hint;
      const whole = this.withSequel([...line, ...(await this.rightLine(line))]);
      const hint = given ? furtherHint(given) : { line: whole.slice(line.length), steps: 1 };
      this.lower(hint.steps === HINT_STEPS ? "failed" : "hinted");
      this.update({ phase: "solving", hint, tried: undefined });
    });
  }

  reveal(): Promise<void> {
    return this.run(async (line) => {
      const whole = this.withSequel([...line, ...(await this.rightLine(line))]);
      this.show(whole.slice(0, line.length + 1), {
        phase: "shown",
        revealedAt: line.length,
        line: whole,
        tried: undefined,
        hint: undefined,
      });
      this.outcome = "failed";
      this.end(false);
    });
  }

  /** Steps through the line once the puzzle is over. */
  goTo(ply: number): void {
    this.show(this.state.value.line.slice(0, ply), { line: this.state.value.line });
  }

  /** Leaving a puzzle after a wrong move or a hint fails it; leaving it untouched does not. */
  leave(): void {
    this.abort.abort();
    if (this.outcome === "solved") return;
    this.outcome = "failed";
    this.end(false);
  }

  private lower(outcome: DrillOutcome): void {
    if (this.outcome !== "failed") this.outcome = outcome;
    if (!this.abort.signal.aborted) unfinished.value = { puzzle: this.puzzle.id, outcome: this.outcome };
  }

  private withSequel(line: readonly Move[]): readonly Move[] {
    return line.join() === this.puzzle.solution.join() ? [...line, ...this.sequel] : line;
  }

  private async rightLine(line: readonly Move[]): Promise<readonly Move[]> {
    if (this.expected.length === 0) {
      const { fen, moves } = this.puzzle;
      const request = { fen, moves: [...moves, ...line], nodes: HINT_NODES, rules: ruleSettings.value };
      this.expected = (await appEngine.ask(request, { signal: this.abort.signal })).lines[0].moves;
    }
    return this.expected;
  }

  /** Holds the board while `task` runs, and gives it back as it was if the engine fails. */
  private async run(task: (line: readonly Move[]) => Promise<void>): Promise<void> {
    const before = this.state.value;
    if (before.phase !== "solving") return;
    this.update({ phase: "waiting", failure: undefined });
    try {
      await task(before.line);
    } catch (error) {
      if (!this.abort.signal.aborted) this.state.value = { ...before, failure: describeFailure(error) };
    }
  }

  private async pause(ms: number): Promise<void> {
    await new Promise((resolve) => setTimeout(resolve, ms));
    this.abort.signal.throwIfAborted();
  }

  private show(line: readonly Move[], more: Partial<AttemptState>): void {
    if (line.length > 0) reportMove(this.positionAfter(line.slice(0, -1)), line[line.length - 1]);
    this.update({ line, ply: line.length, ...more });
  }

  private update(change: Partial<AttemptState>): void {
    this.state.value = { ...this.state.value, ...change };
  }

  private end(finished: boolean): void {
    if (this.ended) return;
    this.ended = true;
    unfinished.value = {};
    this.onEnd({ outcome: this.outcome, finished });
  }
}
