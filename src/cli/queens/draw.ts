import { extname } from "node:path";
import { InputError } from "../../base/errors.ts";
import { drawQueens, drawQueensSearch, MAX_FILM_FRAMES, type Painter } from "../../diagram/queens.ts";
import { rasterize } from "../../diagram/raster.ts";
import { writeWhole } from "../../node/files.ts";
import { type Constraints, cellsOf, type Solution } from "../../queens/board.ts";
import { completeSolution } from "../../queens/complete.ts";
import { constructSolution } from "../../queens/construct.ts";
import { MAX_SEARCH_SIZE } from "../../queens/limits.ts";
import { solutionAt } from "../../queens/list.ts";
import { sceneSvg } from "../../queens/picture.ts";
import { QueensSearch } from "../../queens/search.ts";
import { Progress } from "../shared/progress.ts";
import { printNotice, UsageError } from "../shared/report.ts";
import { type PuzzleFlags, readConstraints, whyNone } from "./puzzle.ts";

const FORMATS = ["png", "bmp", "svg", "gif"] as const;

const paint: Painter = (scene, width) => rasterize(sceneSvg(scene, width));

interface DrawFlags extends PuzzleFlags {
  output: string;
  index?: number;
}

function choose(size: number, constraints: Constraints | undefined, { index, unique }: DrawFlags): Solution {
  const any = constraints ? completeSolution(size, constraints) : constructSolution(size);
  if (!any) throw new InputError("queens.none", whyNone(size, constraints));
  if (size > MAX_SEARCH_SIZE || (constraints && index === undefined)) return any;
  const solution = solutionAt(size, (index ?? 1) - 1, { ...constraints, unique });
  if (solution) return solution;
  throw new InputError(
    "queens.index",
    `this board has fewer than ${index} ${unique ? "unique " : ""}solutions`,
  );
}

async function film(size: number, constraints: Constraints = {}): Promise<Uint8Array> {
  const search = new QueensSearch(size, constraints);
  const progress = new Progress("drawing");
  const gif = await drawQueensSearch(search, constraints, paint, (share) => progress.update(share));
  progress.clear();
  if (search.kind !== "solution" && search.kind !== "done") {
    printNotice(`the GIF stops after ${MAX_FILM_FRAMES} frames, before the search finds a solution`);
  }
  return gif;
}

export async function draw(size: number, flags: DrawFlags): Promise<void> {
  const { output, index, unique } = flags;
  const extension = output === "-" ? ".svg" : extname(output).toLowerCase();
  const format = FORMATS.find((name) => `.${name}` === extension);
  if (!format) throw new UsageError(`${output} must end in .png, .bmp, .svg or .gif`);
  const picksOne = index !== undefined || unique;
  if (size > MAX_SEARCH_SIZE && (picksOne || format === "gif")) {
    throw new UsageError(`--index, --unique and GIFs need an N of at most ${MAX_SEARCH_SIZE}`);
  }
  if (format === "gif" && picksOne) {
    throw new UsageError("a GIF shows the search for the first solution: leave out --index and --unique");
  }
  const constraints = readConstraints(size, flags);
  const bytes =
    format === "gif"
      ? await film(size, constraints)
      : await drawQueens(
          { ...constraints, size, queens: cellsOf(choose(size, constraints, flags)) },
          format,
          paint,
        );
  if (output === "-") process.stdout.write(bytes);
  else writeWhole(output, bytes);
}
