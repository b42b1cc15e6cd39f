import { batch, type Signal, signal } from "@preact/signals";
import { flagged, remainingMs } from "../../../game/clock.ts";
import type { GameNode } from "../../../game/tree.ts";
import { Referee } from "../../../rules/referee.ts";
import { type Color, type Move, opposite } from "../../../rules/types.ts";
import { reportMove } from "../../game-view/move-feedback.ts";
import { t } from "../../i18n/locale.ts";
import { describeVerdict, explainVerdict } from "../../i18n/verdict.ts";
import { playSound } from "../../ui/sound.ts";
import type { Step } from "../../ui/step-controls.tsx";
import { announce, toast } from "../../ui/toast.tsx";
import { Computer } from "./computer.ts";
import { dateTag, keepSitting, restoreSitting, shelve } from "./keeping.ts";
import { type Ending, Match, type MatchSetup, type Players } from "./match.ts";
import { findPerpetualRisk, type PerpetualRisk } from "./perpetual.ts";
import type { Sitting } from "./snapshot.ts";

/** The computer takes a draw when it stands this much worse, or no better once the game is this long. */
const DRAW_WHEN = { worseCp: 120, levelCp: 30, plies: 60 };

function sitDown(setup: MatchSetup): Sitting {
  const match = new Match(setup);
  match.game.setTags({ Date: dateTag() });
  return { match, orientation: match.humans[0] ?? "red" };
}

/** What the user can do at the board, and what follows: clocks, the computer's replies, saving. */
export class Session {
  readonly computer: Computer = new Computer();
  /** An earlier position that is being looked at, while the game goes on. */
  readonly viewed: Signal<GameNode | undefined> = signal();
  readonly hint: Signal<Move | undefined> = signal();
  /** A move that waits for confirmation, because it would lose by a repetition. */
  readonly risk: Signal<PerpetualRisk | undefined> = signal();
  private readonly changes = signal(0);
  private current: Sitting;
  private attended = false;
  private flagTimer: ReturnType<typeof setTimeout> | undefined;

  constructor(firstSetup: MatchSetup) {
    this.current = restoreSitting() ?? sitDown(firstSetup);
    const keepClock = (): void => {
      if (this.current.match.clock?.running) keepSitting(this.current);
    };
    addEventListener("pagehide", keepClock);
    document.addEventListener("visibilitychange", keepClock);
  }

  /** A component that reads this, or `match`, is redrawn on every change. */
  get sitting(): Readonly<Sitting> {
    void this.changes.value;
    return this.current;
  }

  get match(): Match {
    return this.sitting.match;
  }

  get awaitsHuman(): boolean {
    const { players, turn, paused, outcome } = this.match;
    return players[turn] === "human" && !paused && !outcome;
  }

  /** The clocks and the computer run only while the screen is shown. */
  setAttended(attended: boolean): void {
    this.attended = attended;
    this.proceed();
  }

  start(setup: MatchSetup): void {
    this.current = sitDown(setup);
    this.jump(() => undefined);
  }

  /** Plays a person's legal move, unless it needs a warning first. */
  tryMove(move: Move): void {
    const { game, rules } = this.match;
    this.risk.value = findPerpetualRisk(new Referee(game.start, game.movesTo(), rules), move);
    if (this.risk.value) playSound("warning");
    else this.play(move);
  }

  play(move: Move): void {
    if (this.endIfFlagged()) return;
    reportMove(this.match.game.position, move);
    this.match.play(move, Date.now());
    this.record();
  }

  undo(): void {
    if (this.match.canUndo) this.jump(() => this.match.undo());
  }

  redo(): void {
    if (this.match.canRedo) this.jump(() => this.match.redo());
  }

  resumeAt(node: GameNode): void {
    this.jump(() => this.match.resumeAt(node));
  }

  setPaused(paused: boolean): void {
    this.match.paused = paused;
    this.proceed();
  }

  setPlayers(players: Players): void {
    this.match.players = players;
    this.match.paused = false;
    if (this.match.humans.length === 1) this.current.orientation = this.match.humans[0];
    shelve(this.current);
    this.proceed();
  }

  flip(): void {
    this.current.orientation = opposite(this.current.orientation);
    keepSitting(this.current);
    this.changes.value++;
  }

  view(node: GameNode): void {
    this.viewed.value = node.ply < this.match.game.cursor.ply ? node : undefined;
    this.risk.value = undefined;
  }

  step(step: Step): void {
    const { root, cursor } = this.match.game;
    const from = this.viewed.value ?? cursor;
    const node = { first: root, previous: from.parent, next: from.children[0], last: cursor }[step] ?? from;
    if (step === "next") reportMove(this.match.game.positionAt(from), node.move);
    this.view(node);
  }

  askForHint(): void {
    if (!this.awaitsHuman) return;
    this.view(this.match.game.cursor);
    this.computer.think(this.match, "hint", ({ move }) => {
      this.hint.value = move;
    });
  }

  /** Offers the computer a draw, on the person's own turn. */
  offerDraw(): void {
    this.computer.think(this.match, "draw", ({ lines }) => {
      const lead = -(lines.at(0)?.score.cp ?? 0);
      const limit = this.match.game.cursor.ply >= DRAW_WHEN.plies ? DRAW_WHEN.levelCp : -DRAW_WHEN.worseCp;
      if (lead <= limit) this.end("agreement");
      else toast(t.play.drawDeclined);
    });
  }

  /** `loser` is absent for a draw. Does nothing if the game has ended meanwhile. */
  end(reason: Ending["reason"], loser?: Color): void {
    if (this.match.outcome) return;
    this.match.end(reason, loser);
    this.record();
  }

  /** Brings the clocks, the computer, the stored game and the screen in line with the match. */
  proceed(): void {
    const { match } = this.current;
    const now = Date.now();
    match.setClockGoing(this.attended, now);
    clearTimeout(this.flagTimer);
    if (match.clock?.running) this.watchFlag(remainingMs(match.clock, match.turn, now));
    batch(() => {
      this.hint.value = undefined;
      this.risk.value = undefined;
      this.computer.cancel();
      if (this.attended && !match.paused && match.players[match.turn] !== "human" && !match.outcome) {
        this.computer.think(match, "move", ({ move }) => move && this.play(move));
      }
      this.changes.value++;
    });
    keepSitting(this.current);
  }

  private jump(change: () => void): void {
    change();
    this.viewed.value = undefined;
    this.proceed();
  }

  private record(): void {
    const { outcome } = this.match;
    shelve(this.current);
    this.proceed();
    if (!outcome) return;
    this.viewed.value = undefined;
    playSound("end");
    announce(`${describeVerdict(outcome)}. ${explainVerdict(outcome)}`);
  }

  private watchFlag(waitMs: number): void {
    // A timer may fire a moment early.
    this.flagTimer = setTimeout(() => this.endIfFlagged() || this.watchFlag(50), waitMs);
  }

  private endIfFlagged(): boolean {
    const loser = this.match.clock && flagged(this.match.clock, Date.now());
    if (loser) this.end("time", loser);
    return loser !== undefined;
  }
}
