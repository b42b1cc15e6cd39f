import { type Card, createEmptyCard, type Grade as FsrsGrade, fsrs, Rating } from "ts-fsrs";
import { formatFen, parseFen } from "../notation/fen.ts";
import type { Color, Move } from "../rules/types.ts";
import { isSerious } from "./grades.ts";
import { createPuzzle } from "./puzzles.ts";
import type { Drill, DrillOutcome, Judgement, Puzzle, Review, Schedule } from "./types.ts";

// A failed drill comes back in the same sitting. Any success leaves that step, which "hard" would only repeat.
const afterFailure = fsrs({ enable_fuzz: false, learning_steps: ["10m"], relearning_steps: ["10m"] });
const afterSuccess = fsrs({ enable_fuzz: false, learning_steps: [], relearning_steps: [] });
const DAY_MS = 86_400_000;

const RATINGS: Record<DrillOutcome, FsrsGrade> = {
  failed: Rating.Again,
  hinted: Rating.Hard,
  solved: Rating.Good,
};

/** A longer mate is drilled by its first move alone. */
const LONGEST_DRILLED_MATE = 5;

function scheduleOf(card: Card): Schedule {
  return {
    dueMs: card.due.getTime(),
    ...(card.last_review && { lastReviewMs: card.last_review.getTime() }),
    stability: card.stability,
    difficulty: card.difficulty,
    scheduledDays: card.scheduled_days,
    learningSteps: card.learning_steps,
    reviews: card.reps,
    lapses: card.lapses,
    state: card.state,
  };
}

function cardOf(schedule: Schedule): Card {
  return {
    due: new Date(schedule.dueMs),
    last_review: schedule.lastReviewMs === undefined ? undefined : new Date(schedule.lastReviewMs),
    stability: schedule.stability,
    difficulty: schedule.difficulty,
    elapsed_days: 0,
    scheduled_days: schedule.scheduledDays,
    learning_steps: schedule.learningSteps,
    reps: schedule.reviews,
    lapses: schedule.lapses,
    state: schedule.state,
  };
}

/** Of something that has never been tried, and is due at once. */
export function newSchedule(nowMs: number): Schedule {
  return scheduleOf(createEmptyCard(new Date(nowMs)));
}

export function reschedule(schedule: Schedule, outcome: DrillOutcome, nowMs: number): Schedule {
  // The algorithm refuses a try that is earlier than the last, as after the system clock was set back.
  const now = new Date(Math.max(nowMs, schedule.lastReviewMs ?? nowMs));
  const scheduler = outcome === "failed" ? afterFailure : afterSuccess;
  const next = scheduleOf(scheduler.next(cardOf(schedule), now, RATINGS[outcome]).card);
  if (outcome === "failed") return next;
  // Rounded to days, a weak memory's intervals could stand still.
  const scheduledDays = Math.max(next.scheduledDays, schedule.scheduledDays + 1);
  return { ...next, scheduledDays, dueMs: now.getTime() + scheduledDays * DAY_MS };
}

function taskOf({ reason, best }: Judgement): Pick<Puzzle, "goal" | "solution"> {
  if (reason?.kind === "missed-mate" && reason.mateIn <= LONGEST_DRILLED_MATE) {
    return { goal: "mate", solution: reason.line };
  }
  return { goal: reason?.kind === "missed-piece" ? "material" : "best", solution: best.slice(0, 1) };
}

/** A drill, due at once, for each mistake, blunder and missed mate of one side or of both. */
export function drillsFromReview(review: Review, nowMs: number, color?: Color): Drill[] {
  const drills = new Map<string, Drill>();
  let position = parseFen(review.fen);
  // No position before a capture can come again, so the history starts at the last one.
  let history = { fen: review.fen, moves: [] as Move[] };
  for (const judgement of review.judgements) {
    const { move, reason } = judgement;
    if (reason && isSerious(judgement) && judgement.color === (color ?? judgement.color)) {
      const puzzle = createPuzzle({ ...history, ...taskOf(judgement) });
      const schedule = newSchedule(nowMs);
      drills.set(puzzle.id, { version: 1, puzzle, mistake: move, reason, schedule });
    }
    position = position.play(move);
    history =
      position.quietPlies === 0
        ? { fen: formatFen(position), moves: [] }
        : { ...history, moves: [...history.moves, move] };
  }
  return [...drills.values()];
}

/** The drill after a try: each success puts it further off, and a failure brings it back within minutes. */
export function rescheduleDrill(drill: Drill, outcome: DrillOutcome, nowMs: number): Drill {
  return { ...drill, schedule: reschedule(drill.schedule, outcome, nowMs) };
}

/** The drills whose time has come, the longest overdue first. */
export function dueDrills<T extends Drill>(drills: readonly T[], nowMs: number): T[] {
  return drills
    .filter(({ schedule }) => schedule.dueMs <= nowMs)
    .sort((a, b) => a.schedule.dueMs - b.schedule.dueMs);
}
