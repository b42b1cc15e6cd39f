import { InputError, within } from "../base/errors.ts";
import { decodeText } from "../formats/characters/encoding.ts";
import { tooLarge } from "../formats/limits.ts";
import { formatProblem } from "../formats/problems.ts";
import { readGames } from "../formats/read.ts";
import { writeGames } from "../formats/write.ts";
import type { Opening } from "../match/game.ts";
import { checkOpening, parseOpenings } from "../match/openings.ts";
import { recordOf } from "../match/report.ts";
import type { MatchTally } from "../match/tally.ts";
import type { RuleSettings } from "../rules/rule-set.ts";
import { readWith, writeWhole } from "./files.ts";

/** Any other file holds an opening a line. */
const GAME_FILE = /\.(pgn|xqf|ubb|cbr|cbf|cbl|wxf|json)$/i;
const MAX_OPENINGS_BYTES = 16 * 2 ** 20;
const REWRITE_MS = 30_000;

/** The main line of each game. */
function openingsOfGames(bytes: Uint8Array): Opening[] {
  const { games, problems } = readGames(bytes);
  const fault = problems.find(({ severity }) => severity === "error");
  if (fault) throw new InputError(fault.code, formatProblem(fault));
  return games.map(({ fen, moves }, index) =>
    within(`game ${index + 1}`, () => checkOpening({ fen, moves: moves.map(({ move }) => move) })),
  );
}

/** Throws an `InputError` that names the file and the place, for a faulty opening or if there is none. */
export function readOpenings(path: string): Opening[] {
  return readWith(path, (bytes) => {
    if (bytes.length > MAX_OPENINGS_BYTES)
      throw tooLarge({ message: "a file of openings" }, MAX_OPENINGS_BYTES);
    const openings = GAME_FILE.test(path) ? openingsOfGames(bytes) : parseOpenings(decodeText(bytes));
    if (openings.length === 0) throw new InputError("match.opening", "there is no opening in it");
    return openings;
  });
}

/** The PGN file of a match, which is always whole and never far behind. */
export class MatchGameFile {
  private readonly path: string;
  private readonly names: readonly string[];
  private readonly rules: RuleSettings;
  /** Each game's text, by its place in the match. */
  private readonly texts: string[] = [];
  private nextWriteMs = 0;

  constructor(path: string, names: readonly string[], rules: RuleSettings) {
    this.rules = rules;
    this.path = path;
    this.names = names;
  }

  write(tally: MatchTally): void {
    for (const game of tally.games) {
      this.texts[game.index] ??=
        writeGames([recordOf(game, this.names, this.rules)], { format: "pgn" }).text ?? "";
    }
    writeWhole(this.path, this.texts.filter(Boolean).join("\n"));
    this.nextWriteMs = performance.now() + REWRITE_MS;
  }

  /** Writes after the first game, so that a bad path shows early, and then at intervals. */
  writeNowAndThen(tally: MatchTally): void {
    if (performance.now() >= this.nextWriteMs) this.write(tally);
  }
}
