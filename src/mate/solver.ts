// Shares the work between four ways of looking for a mate: every sequence of checks, every sequence of
// moves, the scout, and for a small ending its whole table. They take turns with growing allowances, so
// that none can starve the others.

import { entriesOf } from "../endgame/build.ts";
import { solveInMemory } from "../endgame/in-memory.ts";
import { endingOf, parseMaterial, withSmallerEndings } from "../endgame/material.ts";
import { decodeMove } from "../rules/codes.ts";
import { legalMoves } from "../rules/moves.ts";
import type { Position } from "../rules/position.ts";
import { Referee } from "../rules/referee.ts";
import { completeRules } from "../rules/rule-set.ts";
import type { Move } from "../rules/types.ts";
import { shortestLine } from "./line.ts";
import { ANY_MOVES, CHECKS_ONLY } from "./memory.ts";
import { Scout } from "./scout.ts";
import { MateSearch } from "./search.ts";
import type { MateOptions, MateResult } from "./types.ts";

const FIRST_TURN_NODES = 10_000;
const TURN_GROWTH = 1.4;
/** Each turn, the more promising searches get this many times the nodes of the others. */
const FAVOUR = 6;
/** What a brief search spends on quiet moves after a mate by checks, and on other first moves. */
const BRIEF_PROOF_NODES = 1_400_000;
const BRIEF_PROOF_MS = 1000;
const BRIEF_KEY_NODES = 300_000;
const BRIEF_KEY_MS = 250;
/** Tables are worked out for endings up to this size, if the limits leave room at these rates. */
const MOST_TABLE_ENTRIES = 30_000_000;
const TABLE_ENTRIES_PER_MS = 4000;
const TABLE_ENTRIES_PER_NODE = 3;

type Settings = MateOptions & Required<Pick<MateOptions, "maxMoves" | "timeMs" | "nodes">>;

export class Solver {
  private readonly position: Position;
  private readonly options: Settings;
  private readonly most: number;
  private readonly search: MateSearch;
  private readonly startMs = performance.now();
  private deadlineMs = 0;
  private nodeLimit = 0;
  private scout: Scout | undefined;
  /** For each lane, the fewest moves that are not ruled out. */
  private readonly floors = [1, 1];
  private mate: { length: number; line: Move[]; byChecks: boolean } | undefined;
  private readonly keys = new Set<Move>();
  private allKeysKnown = false;

  constructor(position: Position, options: Settings) {
    this.position = position;
    this.options = options;
    this.most = options.maxMoves;
    this.search = new MateSearch(position, completeRules(options.rules));
    this.scout = new Scout(this.search);
    this.allow(Infinity, Infinity);
  }

  solve(): MateResult {
    const { effort = "brief" } = this.options;
    const going = (): boolean => this.open(ANY_MOVES) && !this.spent() && !(effort === "first" && this.mate);
    for (let turn = 0; going(); turn++) {
      const nodes = FIRST_TURN_NODES * TURN_GROWTH ** turn;
      this.advance(CHECKS_ONLY, FAVOUR * nodes);
      // The scout is of use only while mates are wanted that lie well beyond the exhaustive search.
      const scouting = !this.mate?.byChecks && this.wanted > this.floors[ANY_MOVES] + 1;
      if (going()) this.advance(ANY_MOVES, scouting && !this.mate ? nodes : FAVOUR * nodes);
      if (going() && turn === 0) this.consultTable();
      if (going()) this.sendScout(scouting ? FAVOUR * nodes : nodes);
      this.options.onProgress?.(this.result());
    }
    if (this.mate && effort !== "first" && !this.open(ANY_MOVES)) {
      this.allow(BRIEF_KEY_NODES, BRIEF_KEY_MS);
      this.allKeysKnown ||= this.findKeys(ANY_MOVES, Infinity);
    }
    return this.result();
  }

  /** The longest mate that would still be news. */
  private get wanted(): number {
    return this.mate ? this.mate.length - 1 : this.most;
  }

  private open(lane: number): boolean {
    return this.floors[lane] <= this.wanted;
  }

  /** Sets the limits to the caller's, or for a brief search to this much more if that comes sooner. */
  private allow(briefNodes: number, briefMs: number): void {
    const { effort = "brief", nodes, timeMs } = this.options;
    this.nodeLimit = nodes;
    this.deadlineMs = this.startMs + timeMs;
    if (effort !== "brief") return;
    this.nodeLimit = Math.min(nodes, this.search.nodes + briefNodes);
    // A search that is limited by nodes alone must not come to depend on the clock.
    if (timeMs !== Infinity) this.deadlineMs = Math.min(this.deadlineMs, performance.now() + briefMs);
  }

  private spent(): boolean {
    return this.search.nodes >= this.nodeLimit || performance.now() >= this.deadlineMs;
  }

  /** Runs a search that may not pass `untilNodes`, nor the limits of the whole. */
  private within<T>(untilNodes: number, task: () => T): T | undefined {
    return this.search.limited(
      Math.min(untilNodes, this.nodeLimit) - this.search.nodes,
      this.deadlineMs,
      task,
    );
  }

  /** Deepens a lane's exhaustive search. Checks go first at every length. */
  private advance(lane: number, nodes: number): void {
    const { search, floors } = this;
    const until = search.nodes + nodes;
    while (this.open(lane) && (lane === CHECKS_ONLY || floors[lane] < floors[CHECKS_ONLY])) {
      const result = this.within(until, () => search.attack(floors[lane], lane));
      if (result === undefined) return;
      if (result >= 0) this.accept(result, lane === CHECKS_ONLY, () => shortestLine(search, result, lane));
      else floors[lane] = -result;
      this.options.onProgress?.(this.result());
    }
  }

  private sendScout(nodes: number): void {
    const { scout } = this;
    const length = scout && this.within(this.search.nodes + nodes, () => scout.find(this.wanted));
    if (!scout || length === undefined) return;
    if (length < 0) this.scout = undefined;
    else this.accept(length, false, () => scout.line(length));
  }

  /** A proved mate always gets its line, which costs little, even if the limits have just run out. */
  private accept(length: number, byChecks: boolean, findLine: () => number[]): void {
    const line = this.search.limited(Infinity, Infinity, findLine)?.map(decodeMove) ?? [];
    // The defender's perpetual check is ruled on at once, though the defender could still move.
    if (
      line.length === 2 * length &&
      new Referee(this.position, line.slice(0, -1), this.options.rules).verdict()
    )
      line.pop();
    this.mate = { length, line, byChecks };
    if (byChecks) this.allow(BRIEF_PROOF_NODES, BRIEF_PROOF_MS);
    else this.allow(Infinity, Infinity);
    this.keys.clear();
    // Other checks are cheap to try, so that is done before the proof can use up the limits.
    if (this.options.effort !== "first") this.findKeys(CHECKS_ONLY, BRIEF_KEY_NODES);
  }

  private consultTable(): void {
    const ending = endingOf(this.position);
    if (!ending) return;
    const material = parseMaterial(ending);
    const entries = withSmallerEndings(material).reduce((sum, each) => sum + entriesOf(each), 0);
    const room = Math.min(
      MOST_TABLE_ENTRIES,
      TABLE_ENTRIES_PER_MS * (this.deadlineMs - performance.now()),
      TABLE_ENTRIES_PER_NODE * (this.nodeLimit - this.search.nodes),
    );
    if (entries > room) return;
    const tables = solveInMemory(material);
    const { result, mateIn } = tables.outcome(this.position);
    const length = result === "win" && mateIn !== null ? mateIn : Infinity;
    this.floors.forEach((floor, lane) => {
      this.floors[lane] = Math.max(floor, length);
    });
    if (length > this.most) return;
    if (length <= this.wanted) this.mate = { length, line: tables.line(this.position), byChecks: false };
    this.keys.clear();
    for (const each of tables.moves(this.position)) {
      if (each.result === "win" && each.mateIn === length) this.keys.add(each.move);
    }
    this.allKeysKnown = true;
  }

  /** Adds the first moves that mate as fast in a lane. False if the limits ran out. */
  private findKeys(lane: number, nodes: number): boolean {
    const { search, mate } = this;
    const { board } = search;
    const finished = this.within(search.nodes + nodes, () => {
      for (const move of legalMoves(board)) {
        const name = decodeMove(move);
        if (name === mate?.line[0] || this.keys.has(name)) continue;
        board.make(move);
        if ((lane === ANY_MOVES || board.inCheck()) && search.defend(this.wanted, lane) >= 0)
          this.keys.add(name);
        board.unmake();
      }
      return true;
    });
    return finished ?? false;
  }

  private result(): MateResult {
    const { mate, floors, wanted } = this;
    const settled = !this.open(ANY_MOVES);
    return {
      mateIn: mate?.length ?? null,
      line: mate?.line ?? [],
      status: mate ? "mate" : settled ? "none" : "unknown",
      byChecks: mate?.byChecks ?? false,
      shortest: mate && settled ? "all" : mate?.byChecks ? "checks" : null,
      noneWithin: Math.min(wanted, floors[ANY_MOVES] - 1),
      noneByChecksWithin: Math.min(wanted, floors[CHECKS_ONLY] - 1),
      otherKeys: [...this.keys].filter((move) => move !== mate?.line[0]).sort(),
      allKeysKnown: this.allKeysKnown,
      nodes: this.search.nodes,
      timeMs: Math.round(performance.now() - this.startMs),
    };
  }
}
