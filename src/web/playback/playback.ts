import { signal } from "@preact/signals";

/** Steps a second. */
export const SPEEDS: readonly number[] = [0.5, 1, 2, 4, 8, 15, 30, 100, 1000, 10_000, 100_000, Infinity];
/** Up to this speed the eye can follow, and a step that matters is held in view. */
const FOLLOWED_SPEED = 30;
const LINGER_SECONDS = 1.2;
/** A tab that was hidden does not catch up on what it missed. */
const MAX_FRAME_SECONDS = 0.1;

/** A search that can be watched. Its methods notify whatever draws it. */
export interface Timeline {
  /** The most steps that it can take within one frame. */
  readonly stride: number;
  readonly atStart: boolean;
  readonly atEnd: boolean;
  /** Whether the latest step deserves a longer look. */
  readonly atLandmark: boolean;
  forward(steps: number): void;
  back(): void;
  restart(): void;
  /** Moves towards the next landmark, for a frame at most. */
  seek(): void;
}

/** Moves a timeline on in time with the display. */
export class Playback {
  readonly timeline: Timeline;
  private readonly speed: () => number;
  readonly mode = signal<"paused" | "playing" | "seeking">("paused");
  private frame = 0;

  /** `speed` gives steps a second. */
  constructor(timeline: Timeline, speed: () => number) {
    this.timeline = timeline;
    this.speed = speed;
  }

  pause(): void {
    cancelAnimationFrame(this.frame);
    this.mode.value = "paused";
  }

  play(): void {
    const { timeline } = this;
    if (timeline.atEnd) timeline.restart();
    let due = 1;
    let heldSeconds = 0;
    this.everyFrame("playing", (seconds) => {
      const speed = this.speed();
      heldSeconds -= seconds;
      if (heldSeconds > 0) return true;
      due = speed === Infinity ? timeline.stride : Math.min(due + speed * seconds, timeline.stride);
      if (due < 1) return true;
      timeline.forward(Math.floor(due));
      due %= 1;
      if (timeline.atLandmark && speed <= FOLLOWED_SPEED) heldSeconds = LINGER_SECONDS;
      return true;
    });
  }

  seek(): void {
    this.everyFrame("seeking", () => {
      this.timeline.seek();
      return !this.timeline.atLandmark;
    });
  }

  /** Calls `tick` at once and then on each frame, until it answers false or the timeline ends. */
  private everyFrame(mode: "playing" | "seeking", tick: (seconds: number) => boolean): void {
    this.pause();
    this.mode.value = mode;
    let before = performance.now();
    const run = (): void => {
      const now = performance.now();
      const goesOn = tick(Math.min((now - before) / 1000, MAX_FRAME_SECONDS));
      before = now;
      if (goesOn && !this.timeline.atEnd) this.frame = requestAnimationFrame(run);
      else this.pause();
    };
    run();
  }
}
