import type { Board } from "../rules/board.ts";
import { ADVISOR, BLACK, CANNON, CHARIOT, decodeMove, ELEPHANT, HORSE, PAWN, RED } from "../rules/codes.ts";
import { legalMoves } from "../rules/moves.ts";
import type { Position } from "../rules/position.ts";
import type { Referee } from "../rules/referee.ts";
import type { Move } from "../rules/types.ts";
import { formatMaterial, materialOn } from "./material.ts";
import { findTable, missingTable, type TableSource } from "./store.ts";
import type { Table } from "./table.ts";
import { meritOf, movesOf, scoreBefore, scoreOf } from "./values.ts";

/** For the side to move, with perfect play and no limit on moves without a capture. */
export interface Outcome {
  readonly result: "win" | "loss" | "draw";
  /** How many moves the winner needs, counting its own only; `null` for a draw. */
  readonly mateIn: number | null;
}

/** What the mover gets by choosing this move. `mateIn` counts from before it. */
export interface MoveOutcome extends Outcome {
  readonly move: Move;
}

function outcomeOf(score: number): Outcome {
  return score === 0
    ? { result: "draw", mateIn: null }
    : { result: score > 0 ? "win" : "loss", mateIn: movesOf(score) };
}

/** Whether the no-capture limit would draw the referee's game before the end of a line, which this plays. */
export function passesLimit(referee: Referee, line: readonly Move[]): boolean {
  return line.some((move) => {
    const drawn = referee.verdict()?.reason === "no-capture-limit";
    referee.play(move);
    return drawn;
  });
}

/** Two bits for the count of each kind of piece that an ending can have. */
function materialKey(counts: Uint8Array, strong: number): number {
  const own = 8 << strong;
  const other = 16 >> strong;
  const attackers =
    counts[own | CHARIOT] |
    (counts[own | CANNON] << 2) |
    (counts[own | HORSE] << 4) |
    (counts[own | PAWN] << 6);
  const guards =
    counts[own | ADVISOR] |
    (counts[own | ELEPHANT] << 2) |
    (counts[other | ADVISOR] << 4) |
    (counts[other | ELEPHANT] << 6);
  return (attackers << 8) | guards;
}

/**
 * Reads exact results from table files, for either colour. Its methods throw an `InputError` if a table
 * that they need is missing or damaged, or if no table can hold the position.
 */
export class Tablebase {
  private readonly source: TableSource;
  private readonly opened = new Map<string, Table>();
  /** By `materialKey`; `null` where there is no table. */
  private readonly tables = new Map<number, Table | null>();

  /** Each file is fetched when it is first needed. One that is absent then is not asked for again. */
  constructor(source: TableSource) {
    this.source = source;
  }

  /** @internal Over tables that are open already. */
  static of(tables: readonly Table[]): Tablebase {
    const tablebase = new Tablebase(new Map());
    for (const table of tables) tablebase.opened.set(table.name, table);
    return tablebase;
  }

  /** Not public: the search's view (`TableProbe`). A score, or `undefined` if no table holds the position. */
  probe(board: Board): number | undefined {
    const red = board.attackerCount(RED);
    const black = board.attackerCount(BLACK);
    if (red * black !== 0 || red + black > 2) return undefined;
    if (red + black === 0) return 0;
    const strong = red > 0 ? RED : BLACK;
    const key = materialKey(board.counts, strong);
    let table = this.tables.get(key);
    if (table === undefined) {
      const ending = formatMaterial(materialOn(board));
      table = this.opened.get(ending) ?? findTable(this.source, ending) ?? null;
      this.tables.set(key, table);
    }
    if (table === null) return undefined;
    return scoreOf(table.valueAt(table.layout.locate(board, strong)), board.side === strong);
  }

  outcome(position: Position): Outcome {
    return outcomeOf(this.score(position.toBoard()));
  }

  /** Every legal move, the best first. */
  moves(position: Position): MoveOutcome[] {
    const board = position.toBoard();
    this.score(board);
    const scored = legalMoves(board).map((move) => {
      board.make(move);
      const score = scoreBefore(this.score(board));
      board.unmake();
      return { move: decodeMove(move), score };
    });
    scored.sort((a, b) => meritOf(b.score) - meritOf(a.score));
    return scored.map(({ move, score }) => ({ move, ...outcomeOf(score) }));
  }

  /** Perfect play by both sides, up to the mate; empty for a draw. */
  line(position: Position): Move[] {
    const line: Move[] = [];
    let current = position;
    for (let plies = Math.abs(this.score(position.toBoard())) - 1; plies > 0; plies--) {
      const [{ move }] = this.moves(current);
      line.push(move);
      current = current.play(move);
    }
    return line;
  }

  private score(board: Board): number {
    const score = this.probe(board);
    if (score === undefined) throw missingTable(this.source, formatMaterial(materialOn(board)));
    return score;
  }
}
