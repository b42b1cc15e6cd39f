// Adds puzzles to src/learn/puzzles/bank-text.ts from folders of self-play files, and tags all of them afresh.
// Usage: npx tsx scripts/puzzles.ts [--journal FILE] [--files N] [FOLDER...]   (after a build of the library)
// No puzzle is ever dropped, since users' records and links name them. The journal lets a run go on later.
import { appendFileSync, existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { type BankEntry, formatBank, parseBank } from "../src/learn/puzzles/bank-format.ts";
import { BANK_TEXT } from "../src/learn/puzzles/bank-text.ts";
import { findThemes } from "../src/learn/puzzles/tagging.ts";
import type { PuzzleTask } from "../src/learn/puzzles/themes.ts";
import { shippedNetwork } from "../src/node/engine.ts";
import { writeWhole } from "../src/node/files.ts";
import { SELFPLAY_EXTENSION } from "../src/node/selfplay-folder.ts";
import { formatFen, parseFen } from "../src/notation/fen.ts";
import { STARTER_PUZZLES } from "../src/review/starter-puzzles.ts";
import type { Position } from "../src/rules/position.ts";
import { type PlayedGame, parsePlayedGames } from "../src/training/selfplay-file.ts";
import { type Candidate, candidatesIn } from "./puzzles/candidates.ts";
import { Quotas } from "./puzzles/quotas.ts";

/** The journal also says where a puzzle came from. */
type Find = BankEntry & Pick<Candidate, "strayed">;

const { values, positionals: folders } = parseArgs({
  allowPositionals: true,
  options: { journal: { type: "string" }, files: { type: "string" } },
});
const bundle = new URL("../dist/learn/puzzles/prover.js", import.meta.url).href;
const { Prover }: typeof import("../src/learn/puzzles/prover.ts") = await import(bundle);
const prover = new Prover(shippedNetwork());

const bank = new Map<string, BankEntry>();
const quotas = new Quotas();
/** Every position of every solution, and its mirror image, so that no puzzle is the tail or twin of another. */
const seen = new Set<string>();

const idOf = (position: Position): string => formatFen(position).split(" ", 2).join(" ");

function positionsOf({ fen, solution }: Pick<BankEntry, "fen" | "solution">): Position[] {
  const positions = [parseFen(fen)];
  for (const move of solution) positions.push(positions[positions.length - 1].play(move));
  return positions;
}

function keep(entry: BankEntry): void {
  if (bank.has(entry.fen)) return;
  const positions = positionsOf(entry);
  const tagged = {
    ...entry,
    themes: findThemes(entry.themes[0] as PuzzleTask, positions[0], [...entry.solution, ...entry.sequel]),
  };
  bank.set(entry.fen, tagged);
  quotas.add(tagged);
  for (const position of positions) seen.add(idOf(position)).add(idOf(position.mirrored()));
}

function examine({ task, position, lastMove, strayed }: Candidate): Find | undefined {
  const fen = idOf(position);
  const wanted = (solution: string[] | undefined): solution is string[] =>
    solution !== undefined &&
    // Taking back is no puzzle.
    !(task === "material" && position.quietPlies === 0 && solution[0].endsWith(lastMove.slice(2))) &&
    !positionsOf({ fen, solution }).some((each) => seen.has(idOf(each))) &&
    quotas.wants({ fen, themes: findThemes(task, position, solution) });
  if (!quotas.hasRoomFor(task) || seen.has(fen)) return undefined;
  const sketch = prover.sketch(task, fen);
  const line = wanted(sketch) ? prover.prove(task, fen, sketch) : undefined;
  if (!wanted(line)) return undefined;
  const plies = prover.askedPlies(task, fen, line);
  const [solution, sequel] = [line.slice(0, plies), line.slice(plies)];
  return {
    fen,
    solution,
    sequel,
    themes: [task],
    difficulty: prover.difficulty(fen, solution),
    lastMove,
    strayed,
  };
}

const PIECES_A_STAGE = 8;

/** At most one puzzle of each task from a stage of a game, so that no two look alike. */
function mine(game: PlayedGame): BankEntry[] {
  const found = new Map<string, BankEntry>();
  for (const candidate of candidatesIn(game, prover, quotas)) {
    const key = `${candidate.task} ${Math.floor(candidate.position.pieces.length / PIECES_A_STAGE)}`;
    const entry = found.has(key) ? undefined : examine(candidate);
    if (!entry) continue;
    found.set(key, entry);
    keep(entry);
  }
  return [...found.values()];
}

/** The files of all folders, dealt so that each folder is read at the same pace. */
function filesToRead(): string[] {
  return folders
    .flatMap((folder) => {
      const names = readdirSync(folder).filter((name) => name.endsWith(SELFPLAY_EXTENSION));
      return names.sort().map((name, index) => ({ path: join(folder, name), share: index / names.length }));
    })
    .sort((a, b) => a.share - b.share)
    .map(({ path }) => path);
}

for (const entry of parseBank(BANK_TEXT)) keep(entry);
for (const { id: fen, goal, solution } of STARTER_PUZZLES.filter(({ id }) => !bank.has(id))) {
  keep({
    fen,
    solution,
    sequel: [],
    themes: [goal as PuzzleTask],
    difficulty: prover.difficulty(fen, solution),
  });
}

const { journal } = values;
const done = new Set<string>();
// A line that an interruption cut short has no end, and its file is read again.
for (const line of (journal && existsSync(journal) && readFileSync(journal, "utf8").match(/^\{.*\]\}$/gm)) ||
  []) {
  const { path, found }: { path: string; found: BankEntry[] } = JSON.parse(line);
  done.add(path);
  for (const entry of found) keep(entry);
}
const waiting = filesToRead().filter((path) => !done.has(path));
for (const path of waiting.slice(0, Number(values.files ?? Infinity))) {
  const found = parsePlayedGames(readFileSync(path)).flatMap(mine);
  if (journal) appendFileSync(journal, `\n${JSON.stringify({ path, found })}`);
  console.error(`${path}: ${bank.size} puzzles after ${Math.round(process.cpuUsage().user / 1e6)} s`);
}

const entries = [...bank.values()].sort((a, b) => a.difficulty - b.difficulty);
writeWhole(
  "src/learn/puzzles/bank-text.ts",
  `// Written by scripts/puzzles.ts; bank-format.ts reads it.\nexport const BANK_TEXT: string = \`${formatBank(entries)}\`;\n`,
);
console.log(
  [...quotas.counts]
    .sort()
    .map(([key, count]) => `${key}: ${count}`)
    .join("\n"),
);
