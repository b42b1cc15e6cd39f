import { refusal } from "../base/errors.ts";
import { formatFen } from "../notation/fen.ts";
import type { Position } from "../rules/position.ts";
import { Referee } from "../rules/referee.ts";
import { completeRules, type RuleSet, type RuleSettings } from "../rules/rule-set.ts";
import { type Color, type Move, opposite, winFor } from "../rules/types.ts";
import type { Verdict, VerdictReason } from "../rules/verdict.ts";
import {
  type Clock,
  createClock,
  flagged,
  pressClock,
  startClock,
  stopClock,
  type TimeControl,
} from "./clock.ts";
import { Game } from "./game.ts";
import { findPerpetualRisk, type PerpetualRisk } from "./perpetual.ts";
import type { Player, Players } from "./players.ts";
import type { GameRecord } from "./record.ts";
import { endOfLine, type GameNode } from "./tree.ts";
import { depthFirst } from "./walk.ts";

/** An end that the position does not show. */
export interface Ending {
  readonly result: Verdict["result"];
  readonly reason: "resignation" | "time" | "agreement";
  /** The moves that had been played. Any beyond them had been taken back. */
  readonly ply: number;
}

/** How a game ended: by the referee's verdict, or by the players' or the clock's doing. */
export interface Outcome extends Omit<Verdict, "reason"> {
  readonly reason: VerdictReason | Ending["reason"];
}

export interface LiveSetup {
  fen: string;
  players: Players;
  rules?: Partial<RuleSettings>;
  timeControl?: TimeControl;
}

/** A `LiveGame` as JSON. */
export interface LiveState {
  record: GameRecord;
  ply: number;
  players: Players;
  rules?: Partial<RuleSettings>;
  clock?: Clock;
  /** What both sides had left at each node, depth first from the root, so that the main line leads. */
  timesLeft: (Clock["leftMs"] | null)[];
  ending?: Ending;
  drawOffer?: Color;
  paused: boolean;
  suspended: boolean;
  revision: number;
  begunMs?: number;
}

/** `change` closes the events of every action. After `fork`, a new game has taken a finished one's place. */
export type LiveEvent =
  | { type: "move"; move: Move; before: Position }
  | { type: "warning"; risk: PerpetualRisk }
  | { type: "end"; outcome: Outcome }
  | { type: "draw-declined"; by: Color }
  | { type: "fork" }
  | { type: "change" };

function nodesOf(root: GameNode): GameNode[] {
  const nodes: GameNode[] = [];
  depthFirst([root], (node) => {
    nodes.push(node);
    return node.children;
  });
  return nodes;
}

/**
 * A game in progress. The cursor of `game` is the position on the board, always on the main line: moves
 * beyond it can be redone, and become a variation if another is played.
 *
 * A finished game is a record. The board may go back through it, and `undo` retracts an `Ending`, but any
 * other change begins a new game from the position on the board.
 *
 * Nothing here reads the time or does I/O. Views read the fields, and change them only through the methods.
 */
export class LiveGame {
  game: Game;
  readonly rules: RuleSet;
  players: Players;
  clock: Clock | undefined;
  /** The side whose offer waits for an answer. */
  drawOffer: Color | undefined;
  /** A move that waits to be confirmed, because it would lose by a repetition. */
  warning: PerpetualRisk | undefined;
  /** By the players' wish. */
  paused: boolean;
  /** Through no wish of theirs: nobody is at the board, or an engine has failed. */
  suspended: boolean;
  /** Grows whenever the record changes. It is 0 until this game's first move or its end. */
  revision: number;
  /** The time of this game's first move. */
  begunMs: number | undefined;
  private ending: Ending | undefined;
  private readonly timesLeft = new WeakMap<GameNode, Clock["leftMs"]>();
  private readonly listeners = new Set<(event: LiveEvent) => void>();
  private events: LiveEvent[] = [];

  /** Throws an `InputError` for an impossible start, an illegal move or bad rules. */
  constructor(state: LiveState) {
    this.game = Game.fromRecord(state.record);
    while (this.game.cursor.ply < state.ply && this.game.forward());
    this.rules = completeRules(state.rules);
    this.players = state.players;
    this.clock = state.clock;
    this.ending = state.ending;
    this.drawOffer = state.drawOffer;
    this.paused = state.paused;
    this.suspended = state.suspended;
    this.revision = state.revision;
    this.begunMs = state.begunMs;
    this.setTimes(state.timesLeft);
  }

  static start({ fen, players, rules, timeControl }: LiveSetup): LiveGame {
    const clock = timeControl && createClock(timeControl);
    const record = { tags: {}, fen, moves: [] };
    const timesLeft = clock ? [clock.leftMs] : [];
    const untouched = { ply: 0, paused: false, suspended: false, revision: 0 };
    return new LiveGame({ record, players, rules, clock, timesLeft, ...untouched });
  }

  toJSON(): LiveState {
    const { game, players, rules, clock, ending, drawOffer, paused, suspended, revision, begunMs } = this;
    const timesLeft = clock ? nodesOf(game.root).map((node) => this.timesLeft.get(node) ?? null) : [];
    const plain = { players, rules, clock, ending, drawOffer, paused, suspended, revision, begunMs };
    return { record: game.toRecord(), ply: game.cursor.ply, timesLeft, ...plain };
  }

  /** Returns a way to stop listening. */
  listen(listener: (event: LiveEvent) => void): () => void {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  }

  /** What starts another game like this one. */
  get setup(): LiveSetup {
    const { game, players, rules, clock } = this;
    return { fen: formatFen(game.start), players, rules, timeControl: clock };
  }

  get turn(): Color {
    return this.turnAt(this.game.cursor);
  }

  /** The sides that are played at this board. */
  get people(): Color[] {
    return (["red", "black"] as const).filter((color) => this.players[color].kind === "person");
  }

  /** The side that a person at this board speaks for, in resigning or offering a draw. */
  get speaker(): Color {
    return this.people.length === 1 ? this.people[0] : this.turn;
  }

  /** The end of the record: where the game finished, or the last move that can be redone. */
  get last(): GameNode {
    const { game, ending } = this;
    return ending ? (game.lineThrough()[ending.ply - 1] ?? game.root) : endOfLine(game.cursor);
  }

  /** How the record ends, wherever the board is. */
  get result(): Outcome | undefined {
    return this.ending ?? this.game.verdictAt(this.last, this.rules);
  }

  /** The result, if the board has reached it. */
  get outcome(): Outcome | undefined {
    return this.canRedo ? undefined : this.result;
  }

  /** The player whose move is due, unless the game is paused or over. */
  get mover(): Player | undefined {
    return this.paused || this.outcome ? undefined : this.players[this.turn];
  }

  get canUndo(): boolean {
    return this.undoTarget() !== undefined;
  }

  get canRedo(): boolean {
    return this.game.cursor !== this.last;
  }

  /** Plays a move, unless it needs a `warning` first. Proposing it again plays it. Throws as `play` does. */
  propose(move: Move, nowMs: number): void {
    if (!this.warnsOf(move)) this.play(move, nowMs);
  }

  /** Gives the `warning` that a legal move needs, unless it stands already, and says whether it has. */
  warnsOf(move: Move): boolean {
    this.requireUnfinished();
    const { game, rules, warning } = this;
    const risk =
      warning?.move !== move && findPerpetualRisk(new Referee(game.start, game.movesTo(), rules), move);
    if (!risk) return false;
    this.warning = risk;
    this.emit({ type: "warning", risk });
    return true;
  }

  dismissWarning(): void {
    this.warning = undefined;
    this.emit();
  }

  /** A move after the flag has fallen is not played. Throws an `InputError`: `illegal-move` or `game.over`. */
  play(move: Move, nowMs: number): void {
    this.requireUnfinished();
    if (this.checkFlag(nowMs)) return;
    const before = this.game.position;
    // An illegal move must throw before anything has changed.
    before.play(move);
    this.revise(nowMs);
    const node = this.game.play(move);
    this.game.makeMainLine();
    if (this.drawOffer !== before.turn) this.drawOffer = undefined;
    this.clock &&= pressClock(this.clock, before.turn, nowMs);
    if (this.clock) this.timesLeft.set(node, this.clock.leftMs);
    this.events.push({ type: "move", move, before });
    this.conclude(nowMs);
  }

  /** Retracts an ending; or else goes back to a person's turn, by one move if no person plays. */
  undo(nowMs: number): void {
    const target = this.undoTarget();
    if (!target) return;
    if (target === this.game.cursor) {
      this.ending = undefined;
      this.revision++;
    }
    this.resumeAt(target, nowMs);
  }

  redo(nowMs: number): void {
    if (!this.canRedo) return;
    const [next] = this.game.cursor.children;
    this.resumeAt(this.stopsAt(next) || next === this.last ? next : next.children[0], nowMs);
  }

  /** Puts a node of the main line on the board, with the clocks as they were there. */
  resumeAt(node: GameNode, nowMs: number): void {
    this.game.goTo(node);
    this.drawOffer = undefined;
    // Computers on their own would at once play on over the moves that can be redone.
    this.paused = this.people.length === 0;
    this.rewindClock();
    this.settle(nowMs);
  }

  /** After a verdict there is nothing to play on from, so the new game begins at the start. */
  setPlayers(players: Players, nowMs: number): void {
    if (this.result) {
      if (!this.ending && !this.canRedo) this.game.toStart();
      this.rewindClock();
      this.fork();
    } else if (this.revision > 0) this.revision++;
    this.players = players;
    this.paused = false;
    this.drawOffer = undefined;
    this.settle(nowMs);
  }

  setPaused(paused: boolean, nowMs: number): void {
    this.paused = paused;
    this.settle(nowMs);
  }

  setSuspended(suspended: boolean, nowMs: number): void {
    this.suspended = suspended;
    this.settle(nowMs);
  }

  /** Like the offers and answers below, it does nothing once the game has ended. */
  resign(color: Color, nowMs: number): void {
    if (!this.checkFlag(nowMs)) this.end("resignation", color, nowMs);
  }

  /** The offer stands until the other side answers it or moves. */
  offerDraw(color: Color, nowMs: number): void {
    if (this.outcome) return;
    this.drawOffer = color;
    this.settle(nowMs);
  }

  answerDraw(accepted: boolean, nowMs: number): void {
    if (!this.drawOffer || this.checkFlag(nowMs)) return;
    const by = opposite(this.drawOffer);
    this.drawOffer = undefined;
    if (accepted) this.end("agreement", undefined, nowMs);
    else this.emit({ type: "draw-declined", by });
  }

  /** Ends the game if a flag has fallen, and says whether one has. Call it when `untilFlagMs` has passed. */
  checkFlag(nowMs: number): boolean {
    const loser = this.clock && flagged(this.clock, nowMs);
    if (loser) this.end("time", loser, nowMs);
    return loser !== undefined;
  }

  /** Throws an `InputError` with the code `game.over`. */
  requireUnfinished(): void {
    if (this.outcome) throw refusal("game.over");
  }

  private end(reason: Ending["reason"], loser: Color | undefined, nowMs: number): void {
    if (this.outcome) return;
    this.revise(nowMs);
    this.ending = { reason, result: loser ? winFor(opposite(loser)) : "1/2-1/2", ply: this.game.cursor.ply };
    this.conclude(nowMs);
  }

  /** Comes before a change to the record, and keeps it from a finished one. */
  private revise(nowMs: number): void {
    if (this.result) this.fork();
    if (this.revision++ === 0) this.begunMs = nowMs;
  }

  private fork(): void {
    const { game } = this;
    const times = this.toJSON().timesLeft;
    this.game = new Game(game.start);
    this.game.playLine(game.movesTo());
    this.setTimes(times);
    this.ending = undefined;
    this.begunMs = undefined;
    this.revision = 0;
    this.events.push({ type: "fork" });
  }

  private setTimes(times: LiveState["timesLeft"]): void {
    for (const [i, node] of nodesOf(this.game.root).entries()) {
      const leftMs = times[i];
      if (leftMs) this.timesLeft.set(node, leftMs);
    }
  }

  private rewindClock(): void {
    const leftMs = this.timesLeft.get(this.game.cursor);
    this.clock &&= { ...createClock(this.clock), leftMs: leftMs ?? this.clock.leftMs };
  }

  private conclude(nowMs: number): void {
    const { outcome } = this;
    if (outcome) {
      this.drawOffer = undefined;
      this.events.push({ type: "end", outcome });
    }
    this.settle(nowMs);
  }

  /** The mover's clock runs from the first move on, while a move is due. */
  private settle(nowMs: number): void {
    const running = this.mover && !this.suspended && this.game.cursor.ply > 0;
    this.clock &&= running ? startClock(this.clock, this.turn, nowMs) : stopClock(this.clock, nowMs);
    this.warning = undefined;
    this.emit();
  }

  private emit(...more: LiveEvent[]): void {
    const events: LiveEvent[] = [...this.events, ...more, { type: "change" }];
    this.events = [];
    for (const event of events) for (const listener of this.listeners) listener(event);
  }

  private turnAt(node: GameNode): Color {
    return opposite(this.game.turnOf(node).color);
  }

  private stopsAt(node: GameNode): boolean {
    return this.people.length === 0 || this.players[this.turnAt(node)].kind === "person";
  }

  private undoTarget(): GameNode | undefined {
    const { cursor } = this.game;
    if (this.ending && !this.canRedo) return cursor;
    let node = cursor.parent;
    while (node && !this.stopsAt(node)) node = node.parent;
    return node;
  }
}
