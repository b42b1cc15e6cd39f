import type { Command } from "commander";
import { counted } from "../base/particulars.ts";
import { findMate } from "../mate/find.ts";
import { MAX_MATE, type MateResult } from "../mate/types.ts";
import { parseFen } from "../notation/fen.ts";
import type { Notation } from "../notation/move-name.ts";
import { formatMove } from "../notation/moves.ts";
import type { Position } from "../rules/position.ts";
import { Referee } from "../rules/referee.ts";
import type { RuleBookName } from "../rules/rule-set.ts";
import { decimal, wholeNumber } from "./shared/arguments.ts";
import { notationOption, numberedMoves } from "./shared/move-list.ts";
import { Progress } from "./shared/progress.ts";
import { rulesOption } from "./shared/rules-option.ts";

const DEFAULT_SECONDS = 10;
const MOST_SECONDS = 86_400;

interface Flags {
  rules: RuleBookName;
  fen: string;
  max: number;
  time?: number;
  notation: Notation;
  json?: boolean;
}

function describeFailure({ status, noneWithin, noneByChecksWithin }: MateResult): string {
  if (status === "none") return `No mate within ${counted(noneWithin, "move")}.`;
  const checks =
    noneByChecksWithin > noneWithin ? `, and none by unbroken checks within ${noneByChecksWithin}` : "";
  return `Ran out of time, with no mate found. Proved so far: there is none within ${noneWithin}${checks}. --time allows longer.`;
}

function describeProof({ shortest, noneWithin }: MateResult): string {
  if (shortest === "all") return "Proved shortest: no mate is faster, with checks or with quiet moves.";
  const limit = `Quiet moves were ruled out only up to mate in ${noneWithin}; --time allows longer.`;
  return `${shortest === "checks" ? "Proved shortest among mates by unbroken checks." : "Forced, but not proved shortest."} ${limit}`;
}

function describe(position: Position, result: MateResult, notation: Notation): string {
  const { mateIn, line, otherKeys, allKeysKnown } = result;
  if (mateIn === null) return describeFailure(result);
  const ending = new Referee(position, line).verdict()?.reason;
  const manner = [
    result.byChecks && "by unbroken checks",
    ending === "stalemate" && "ending in stalemate",
    ending === "perpetual-check" && "the defender's perpetual check being forbidden",
  ];
  const keys = otherKeys.map((move) => `${formatMove(position, move, notation)} (${move})`).join(", ");
  const none = allKeysKnown ? "none" : "none found";
  return [
    `${[`${position.turn === "red" ? "Red" : "Black"} mates in ${mateIn}`, ...manner].filter(Boolean).join(", ")}.`,
    `  ${numberedMoves(position, line, notation)}`,
    `  ${line.join(" ")}`,
    describeProof(result),
    `Other first moves that mate as fast: ${keys || none}${allKeysKnown ? "" : " (not every move was settled)"}.`,
  ].join("\n");
}

export function define(command: Command): void {
  command
    .requiredOption("--fen <fen>", "the position; the side to move attacks")
    .option("--max <moves>", "the longest mate to look for", wholeNumber(1, MAX_MATE), MAX_MATE)
    .option(
      "--time <seconds>",
      `use up to this long on the full proof (default: ${DEFAULT_SECONDS} to find a mate, and about 1 more on quiet moves after one by checks)`,
      decimal(0.001, MOST_SECONDS),
    )
    .addOption(rulesOption())
    .addOption(notationOption())
    .option("--json", "print JSON")
    .action(({ fen, max, time, rules, notation, json }: Flags) => {
      const position = parseFen(fen);
      const timeMs = 1000 * (time ?? DEFAULT_SECONDS);
      const bar = new Progress("Searching");
      const result = findMate(position, {
        maxMoves: max,
        rules: { ruleBook: rules },
        timeMs,
        effort: time === undefined ? "brief" : "thorough",
        onProgress({ mateIn, noneWithin, timeMs: spentMs }) {
          bar.update(
            spentMs / timeMs,
            `${mateIn === null ? "" : `mate in ${mateIn}, `}none within ${noneWithin}`,
          );
        },
      });
      bar.clear();
      console.log(json ? JSON.stringify(result) : describe(position, result, notation));
    });
}
