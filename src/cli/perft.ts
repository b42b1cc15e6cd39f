import type { Command } from "commander";
import { INITIAL_FEN, parseFen } from "../notation/fen.ts";
import { decodeMove } from "../rules/codes.ts";
import { legalMoves } from "../rules/moves.ts";
import { perft } from "../rules/perft.ts";
import { wholeNumber } from "./shared/arguments.ts";
import { printNow } from "./shared/report.ts";

export function define(command: Command): void {
  command
    .argument("<depth>", "plies", wholeNumber(0, 12))
    .option("--fen <fen>", "the position (default: the start)")
    .action((depth: number, { fen = INITIAL_FEN }: { fen?: string }) => {
      const board = parseFen(fen).toBoard();
      let total = depth === 0 ? 1 : 0;
      for (const move of depth === 0 ? [] : legalMoves(board)) {
        board.make(move);
        const leaves = perft(board, depth - 1);
        board.unmake();
        total += leaves;
        printNow(`${decodeMove(move)} ${leaves}`);
      }
      printNow(String(total));
    });
}
