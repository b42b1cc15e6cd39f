import {
  type Clock,
  createClock,
  pressClock,
  startClock,
  stopClock,
  type TimeControl,
} from "../../../game/clock.ts";
import { Game } from "../../../game/game.ts";
import type { GameNode } from "../../../game/tree.ts";
import { parseFen } from "../../../notation/fen.ts";
import type { RuleSettings } from "../../../rules/rule-set.ts";
import { type Color, type Move, opposite, winFor } from "../../../rules/types.ts";
import type { Outcome } from "../../i18n/verdict.ts";

/** A person, or the computer's level. */
export type Player = "human" | number;

export type Players = Readonly<Record<Color, Player>>;

export interface MatchSetup {
  fen: string;
  players: Players;
  rules: RuleSettings;
  timeControl?: TimeControl;
}

/** An end that the position does not show. */
export interface Ending extends Outcome {
  readonly reason: "resignation" | "time" | "agreement";
}

/**
 * A game being played. The cursor of `game` is the position on the board, always on the main line: moves
 * beyond it can be redone, and become a variation if another is played. Nothing here reads the time.
 */
export class Match {
  readonly game: Game;
  readonly rules: RuleSettings;
  players: Players;
  clock: Clock | undefined;
  /** What both sides had left after each ply of the main line, so that undo and redo restore it. */
  timesLeft: Clock["leftMs"][];
  ending: Ending | undefined;
  paused = false;

  constructor({ fen, players, rules, timeControl }: MatchSetup, game: Game = new Game(parseFen(fen))) {
    this.game = game;
    this.rules = rules;
    this.players = players;
    this.clock = timeControl && createClock(timeControl);
    this.timesLeft = this.clock ? [this.clock.leftMs] : [];
  }

  get turn(): Color {
    return this.turnAt(this.game.cursor);
  }

  get outcome(): Outcome | undefined {
    return this.ending ?? this.game.verdictAt(this.game.cursor, this.rules);
  }

  get humans(): Color[] {
    return (["red", "black"] as const).filter((color) => this.players[color] === "human");
  }

  get canUndo(): boolean {
    return this.undoTarget() !== undefined;
  }

  get canRedo(): boolean {
    return !this.ending && this.game.cursor.children.length > 0;
  }

  /** Throws an `InputError` if the move is illegal. */
  play(move: Move, nowMs: number): void {
    const mover = this.turn;
    const { ply } = this.game.play(move);
    this.game.makeMainLine();
    if (!this.clock) return;
    this.clock = pressClock(this.clock, mover, nowMs);
    if (this.game.cursor.children.length === 0) this.timesLeft.length = ply;
    this.timesLeft[ply] = this.clock.leftMs;
  }

  /** Goes back to a person's turn; by one move if only computers play. It also retracts an ending. */
  undo(): void {
    const target = this.undoTarget();
    if (target) this.resumeAt(target);
  }

  redo(): void {
    let node = this.game.cursor.children[0];
    if (!this.canRedo) return;
    if (!this.stopsAt(node)) node = node.children[0] ?? node;
    this.resumeAt(node);
  }

  /** Makes a node of the main line the position on the board, with the clocks as they were there. */
  resumeAt(node: GameNode): void {
    this.game.goTo(node);
    this.ending = undefined;
    // Computers on their own would at once play on over the moves that can be redone.
    this.paused = this.humans.length === 0;
    if (!this.clock) return;
    const { initialMs, incrementMs, leftMs } = this.clock;
    this.clock = { version: 1, initialMs, incrementMs, leftMs: this.timesLeft[node.ply] ?? leftMs };
  }

  /** `loser` is absent for a draw. */
  end(reason: Ending["reason"], loser?: Color): void {
    this.ending = { reason, result: loser ? winFor(opposite(loser)) : "1/2-1/2" };
    // Moves that were taken back are no part of a game that ends here.
    for (const child of this.game.cursor.children) this.game.remove(child);
  }

  /** Runs the mover's clock if the game is `attended` and under way, and stops it otherwise. */
  setClockGoing(attended: boolean, nowMs: number): void {
    if (!this.clock) return;
    const going = attended && !this.paused && this.game.cursor.ply > 0 && !this.outcome;
    this.clock = going ? startClock(this.clock, this.turn, nowMs) : stopClock(this.clock, nowMs);
  }

  private turnAt(node: GameNode): Color {
    return node.ply % 2 === 0 ? this.game.start.turn : opposite(this.game.start.turn);
  }

  private stopsAt(node: GameNode): boolean {
    return this.humans.length === 0 || this.players[this.turnAt(node)] === "human";
  }

  private undoTarget(): GameNode | undefined {
    const { cursor } = this.game;
    let node = this.ending ? cursor : cursor.parent;
    while (node && !this.stopsAt(node)) node = node.parent;
    return node;
  }
}
