import type { Board } from "../rules/board.ts";
import { ADVISOR, BLACK, ELEPHANT, pieceOf, RED } from "../rules/codes.ts";
import { generateMoves, MAX_MOVES } from "../rules/moves.ts";
import { type Material, withoutAttacker, withoutGuard } from "./material.ts";
import type { FlatTable } from "./table.ts";
import { MATED, meritOf, scoreBefore, scoreOf } from "./values.ts";

/** Works out a position's score from those after its moves, by the game's own move generator. */
export class Lookahead {
  /** The table that a move leads to, by the piece that it takes. There is none after the last attacker. */
  private readonly tables = new Array<FlatTable | undefined>(24).fill(undefined);
  private readonly moves = new Int32Array(MAX_MOVES);

  constructor(table: FlatTable, smaller: (material: Material) => FlatTable) {
    const { material } = table.layout;
    this.tables[0] = table;
    for (const kind of [ADVISOR, ELEPHANT]) {
      const rest = withoutGuard(material, kind);
      this.tables[pieceOf(BLACK, kind)] = rest && smaller(rest);
    }
    for (const [which, kind] of material.attackers.length > 1 ? material.attackers.entries() : []) {
      this.tables[pieceOf(RED, kind)] = smaller(withoutAttacker(material, which));
    }
  }

  /** The board holds the table's material, with Red as the strong side. */
  score(board: Board): number {
    const { moves } = this;
    const end = generateMoves(board, moves, 0);
    let best = MATED;
    for (let i = 0; i < end; i++) {
      if (!board.isLegal(moves[i])) continue;
      const table = this.tables[board.squares[moves[i] >> 8]];
      let score = 0;
      if (table !== undefined) {
        // Nothing asks whether the new position is a check, so that is not worked out.
        board.makeKnown(moves[i], false);
        score = scoreBefore(scoreOf(table.values[table.layout.locate(board, RED)], board.side === RED));
        board.unmake();
      }
      if (meritOf(score) > meritOf(best)) best = score;
    }
    return best;
  }
}
