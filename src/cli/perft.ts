import type { Command } from "commander";
import { INITIAL_FEN, parseFen } from "../notation/fen.ts";
import { perftByMove } from "../rules/perft.ts";
import { wholeNumber } from "./shared/arguments.ts";
import { printNow } from "./shared/report.ts";

export function define(command: Command): void {
  command
    .argument("<depth>", "plies", wholeNumber(0, 12))
    .option("--fen <fen>", "the position (default: the start)")
    .action((depth: number, { fen = INITIAL_FEN }: { fen?: string }) => {
      const position = parseFen(fen);
      let total = depth === 0 ? 1 : 0;
      for (const [move, leaves] of depth === 0 ? [] : perftByMove(position, depth)) {
        total += leaves;
        printNow(`${move} ${leaves}`);
      }
      printNow(String(total));
    });
}
