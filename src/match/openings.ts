import { InputError, within } from "../base/errors.ts";
import { seededRandom } from "../base/random.ts";
import { formatFen, INITIAL_FEN, parseFen } from "../notation/fen.ts";
import { parseMoves } from "../notation/moves.ts";
import { Referee } from "../rules/referee.ts";
import type { Opening } from "./game.ts";

export const MAX_OPENING_PLIES = 1000;
const MAX_LINE_LENGTH = 20_000;

/** Throws an `InputError` unless there is a game left to play after the opening. */
export function checkOpening({ fen, moves }: Opening): Opening {
  if (moves.length > MAX_OPENING_PLIES) {
    throw new InputError("match.opening", `an opening has at most ${MAX_OPENING_PLIES} plies`);
  }
  const referee = new Referee(parseFen(fen), moves);
  const verdict = referee.verdict();
  if (verdict) throw new InputError("match.opening", `the game is already over (${verdict.reason})`);
  return { fen: formatFen(referee.start), moves };
}

function parseOpening(line: string): Opening {
  if (line.length > MAX_LINE_LENGTH) {
    throw new InputError("match.opening", `a line has at most ${MAX_LINE_LENGTH} characters`);
  }
  // An EPD line carries operations, such as `bm h2e2;`, after its four fields.
  const text = line
    .replace(/^(position\s+)?(fen\s+|startpos\b)?/, "")
    .replace(/(\s-\s+-)\s+(?!moves\b)[a-z].*;.*/, "$1");
  const [, fen = INITIAL_FEN, rest] =
    /^(\S+\/\S+(?:\s+(?:[wrb-]|\d+)(?!\S))*)?\s*(?:moves\b)?(.*)/.exec(text) ?? [];
  const words = rest.split(/[\s,]+/).filter((word) => word !== "" && !/^\d+\.+$/.test(word));
  return checkOpening({ fen, moves: parseMoves(parseFen(fen), words) });
}

/** Reads an opening a line: a FEN, moves in any notation, or both. Throws an `InputError` naming the line. */
export function parseOpenings(text: string): Opening[] {
  return text.split(/\r\n?|\n/).flatMap((line, index) => {
    return /^\s*(#|$)/.test(line) ? [] : within(`line ${index + 1}`, () => parseOpening(line.trim()));
  });
}

export function shuffleOpenings(openings: readonly Opening[], seed: number): Opening[] {
  const random = seededRandom(seed);
  return openings
    .map((opening) => ({ opening, place: random() }))
    .sort((a, b) => a.place - b.place)
    .map(({ opening }) => opening);
}
