import { completeSolution } from "../../queens/complete.ts";
import { constructSolution } from "../../queens/construct.ts";
import { MAX_PICTURE_SIZE } from "../../queens/limits.ts";
import { listSolutions } from "../../queens/list.ts";
import { formatSolution, solutionPieces, type TextFormat } from "../../queens/text.ts";
import { printNotice, UsageError } from "../shared/report.ts";
import { type PuzzleFlags, readConstraints, whyNone } from "./puzzle.ts";

const BATCH_CHARACTERS = 65_536;
/** On larger boards a solution can be long in coming, so each is written as it is found. */
const MAX_BATCHED_SIZE = 18;

interface PrintFlags extends PuzzleFlags {
  format: TextFormat;
  limit?: number;
}

/** Waits for each write, so that a slow reader holds the writer back and a closed pipe stops it. */
export async function writeAll(pieces: Iterable<string>, batchCharacters = BATCH_CHARACTERS): Promise<void> {
  const write = (text: string): Promise<unknown> => new Promise((done) => process.stdout.write(text, done));
  let batch = "";
  for (const piece of pieces) {
    batch += piece;
    if (batch.length < batchCharacters) continue;
    await write(batch);
    batch = "";
  }
  await write(batch);
}

export async function list(size: number, flags: PrintFlags): Promise<void> {
  const { format, limit, unique } = flags;
  const constraints = readConstraints(size, flags);
  let listed = 0;
  function* lines(): Generator<string> {
    // The quick test spares a search of a large board that has nothing to find.
    if (constraints && !completeSolution(size, constraints)) return;
    for (const solution of listSolutions(size, { ...constraints, unique })) {
      yield `${format === "board" && listed > 0 ? "\n" : ""}${formatSolution(solution, format)}\n`;
      if (++listed === limit) return;
    }
  }
  await writeAll(lines(), size > MAX_BATCHED_SIZE ? 1 : BATCH_CHARACTERS);
  if (listed === 0) printNotice(whyNone(size, constraints));
}

export async function solve(size: number, flags: PrintFlags): Promise<void> {
  if (flags.format === "board" && size > MAX_PICTURE_SIZE) {
    throw new UsageError(`--format board needs an N of at most ${MAX_PICTURE_SIZE}`);
  }
  const constraints = readConstraints(size, flags);
  const solution = constraints ? completeSolution(size, constraints) : constructSolution(size);
  if (!solution) return printNotice(whyNone(size, constraints));
  await writeAll(solutionPieces(solution, flags.format));
  await writeAll(["\n"]);
}
