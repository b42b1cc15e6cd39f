import type { Command } from "commander";
import { BENCH_DEPTH, runBench } from "../engine/bench.ts";
import { readNetwork } from "../node/network-file.ts";
import { wholeNumber } from "./shared/arguments.ts";
import { printNow } from "./shared/report.ts";

export function define(command: Command): void {
  command
    .option("--depth <plies>", "how deep to search each position", wholeNumber(1, 40), BENCH_DEPTH)
    .option("--network <file>", "a network to use in place of the shipped one")
    .action(({ depth, network }: { depth: number; network?: string }) => {
      const bytes = readNetwork(network);
      const { nodes, timeMs } = runBench(bytes, depth, (result) => {
        printNow(
          `${result.move} ${result.lines[0].score.cp} cp, ${result.nodes} nodes in ${result.timeMs} ms`,
        );
      });
      printNow(`${nodes} nodes ${Math.round((1000 * nodes) / timeMs)} nps`);
    });
}
