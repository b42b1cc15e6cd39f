import { Engine } from "../../engine/engine.ts";
import { LEVELS } from "../../engine/levels.ts";
import type { SearchLine } from "../../engine/types.ts";
import { findMate } from "../../mate/find.ts";
import { findThreat } from "../../motifs/tactics.ts";
import { parseFen } from "../../notation/fen.ts";
import { winsIn } from "../../review/appraisal.ts";
import { lostChance } from "../../review/grades.ts";
import { findGain, LASTING_PLIES } from "../../review/material.ts";
import { Referee } from "../../rules/referee.ts";
import { type Move, winFor } from "../../rules/types.ts";
import type { PuzzleTask } from "./themes.ts";

const SKETCH_NODES = 1600;
const MATE_SKETCH_NODES = 8000;
const PROOF_NODES = 40_000;
const MATE_PROOF_NODES = 400_000;
/** Enough to notice a slip, or to carry a line on and see that what was won is kept. */
const GLANCE_NODES = 200;
const CARELESS_LEVEL = 3;

const LONGEST_MATE = 5;
const LONGEST_COMBINATION = 4;
/** Every other move must be worse by both of these. */
const MARGIN_CP = 200;
const MARGIN_CHANCE = 0.12;
/** A combination leaves the solver at least this far ahead; a defence no further from level than this. */
const LEAD_CP = 200;
/** Fewer ways out of check than this can simply be tried in turn. */
const LEAST_EVASIONS = 3;

const TRIES_A_LEVEL = 3;
/** The estimate for a puzzle that level 1 always solves, and what each failed try adds to it. */
const EASIEST = 600;
const POINTS_A_FAILURE = 50;

function standsOut([best, second]: SearchLine[]): boolean {
  if (!second) return true;
  return (
    best.score.cp - second.score.cp >= MARGIN_CP && lostChance(best.score, second.score) >= MARGIN_CHANCE
  );
}

function winsAlone(lines: SearchLine[]): boolean {
  const { cp, mate } = lines[0].score;
  return mate === undefined && cp >= LEAD_CP && standsOut(lines);
}

/** Finds and proves the solutions of puzzles. Each answer depends only on the network and the position. */
export class Prover {
  private readonly engine: Engine;

  constructor(network: Uint8Array) {
    this.engine = new Engine({ network, hashMb: 1 });
  }

  /** The best line by a very short search. */
  glance(fen: string): SearchLine | undefined {
    this.engine.newGame();
    return this.engine.search({ fen, nodes: GLANCE_NODES }).lines.at(0);
  }

  /** What a careless player might play in place of `played`. */
  stray(fen: string, played: Move): Move | undefined {
    return this.engine.search({ fen, level: CARELESS_LEVEL, seed: 1, bannedMoves: [played] }).move;
  }

  /** A cheap guess at the puzzle's line, if the position seems to make one. */
  sketch(task: PuzzleTask, fen: string): Move[] | undefined {
    this.engine.newGame();
    return this[task](fen, task === "mate" ? MATE_SKETCH_NODES : SKETCH_NODES);
  }

  /** The line, if it starts as the sketch does and its first move is the only good one. */
  prove(task: PuzzleTask, fen: string, sketch: readonly Move[]): Move[] | undefined {
    this.engine.newGame();
    const line = task === "mate" ? this.onlyMate(fen, (sketch.length + 1) / 2) : this[task](fen, PROOF_NODES);
    return line?.[0] === sketch[0] ? line : undefined;
  }

  /** How many plies of a proved line to ask for: a combination ends before the first move that has a rival. */
  askedPlies(task: PuzzleTask, fen: string, line: readonly Move[]): number {
    for (let ply = 2; task === "material" && ply < line.length; ply += 2) {
      // Much of this work is already in the hash table.
      const lines = this.bestTwo(fen, line.slice(0, ply), PROOF_NODES / 2);
      if (lines[0].moves[0] !== line[ply] || !winsAlone(lines)) return ply - 1;
    }
    return line.length;
  }

  /** An estimated rating: the levels try in turn, until two in a row never fail. */
  difficulty(fen: string, solution: readonly Move[]): number {
    const solves = (level: number, seed: number): boolean =>
      solution.every(
        (move, ply) =>
          ply % 2 === 1 ||
          this.engine.search({ fen, moves: solution.slice(0, ply), level, seed }).move === move,
      );
    let failures = 0;
    for (let level = 1, flawless = 0; level <= LEVELS.length && flawless < 2; level++) {
      const seeds = Array.from({ length: TRIES_A_LEVEL }, (_, i) => level * TRIES_A_LEVEL + i);
      const failed = seeds.filter((seed) => !solves(level, seed)).length;
      failures += failed;
      flawless = failed === 0 ? flawless + 1 : 0;
    }
    return EASIEST + POINTS_A_FAILURE * failures;
  }

  private bestTwo(fen: string, moves: readonly Move[], nodes: number): SearchLine[] {
    return this.engine.search({ fen, moves, nodes, multiPv: 2 }).lines;
  }

  private mate(fen: string, nodes: number): Move[] | undefined {
    const [best, second] = this.bestTwo(fen, [], nodes);
    const length = winsIn(best.score) ?? Infinity;
    if (!second || length > LONGEST_MATE || (winsIn(second.score) ?? Infinity) <= length) return undefined;
    return best.moves.length === 2 * length - 1 ? best.moves : undefined;
  }

  private onlyMate(fen: string, length: number): Move[] | undefined {
    const start = parseFen(fen);
    const referee = new Referee(start);
    for (let left = length; left > 0; left--) {
      const found = findMate(referee.position, {
        maxMoves: left,
        nodes: MATE_PROOF_NODES,
        effort: "thorough",
      });
      const only = found.shortest === "all" && found.allKeysKnown && found.otherKeys.length === 0;
      if (found.mateIn !== left || !only) return undefined;
      for (const move of found.line.slice(0, 2)) referee.play(move);
    }
    const verdict = referee.verdict();
    return verdict?.result === winFor(start.turn) && !verdict.cycle ? [...referee.moves] : undefined;
  }

  private material(fen: string, nodes: number): Move[] | undefined {
    const lines = this.bestTwo(fen, [], nodes);
    if (lines.length < 2 || !winsAlone(lines)) return undefined;
    const line = [...lines[0].moves];
    while (line.length < 2 * LONGEST_COMBINATION + LASTING_PLIES) {
      const rest = this.engine.search({ fen, moves: line, nodes: GLANCE_NODES }).lines.at(0)?.moves;
      if (!rest?.length) break;
      line.push(...rest);
    }
    const start = parseFen(fen);
    // The puzzle ends with the first piece that is won for good.
    for (let moves = 1; moves <= LONGEST_COMBINATION; moves++) {
      const gain = findGain(start, line.slice(0, 2 * moves + LASTING_PLIES), start.turn);
      if (gain) return gain.line.slice(0, -1);
    }
    return undefined;
  }

  private defence(fen: string, nodes: number): Move[] | undefined {
    const start = parseFen(fen);
    if (start.inCheck ? start.legalMoves().length < LEAST_EVASIONS : !findThreat(start)) return undefined;
    const lines = this.bestTwo(fen, [], nodes);
    const [{ score, moves }, second] = lines;
    if (!second || Math.abs(score.cp) > LEAD_CP || second.score.cp > -MARGIN_CP) return undefined;
    // Taking a piece is a trade or a gain, and a check only puts the question off.
    const quiet = !start.pieceAt(moves[0].slice(2)) && !start.play(moves[0]).inCheck;
    return quiet && standsOut(lines) ? moves.slice(0, 1) : undefined;
  }
}
