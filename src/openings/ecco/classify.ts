// A game's ECCO code. Codes follow moves and not positions: docs/openings.md gives the method.
import type { GameRecord } from "../../game/record.ts";
import { INITIAL_FEN } from "../../notation/fen.ts";
import { encodeMove, fileOf, mirrorMove } from "../../rules/codes.ts";
import { DEFINITIONS } from "./definitions.ts";

/** Later moves never change the code. */
const ECCO_PLIES = 20;

/** Moves of one side that may come in any order. */
interface Group {
  /** For each move that may be played, the bit of the need that it meets, or 0 if it is only let pass. */
  moves: Map<number, number>;
  needs: number;
  /** Any other move is let pass too. */
  open: boolean;
}

interface Definition {
  code: string;
  sides: Group[][];
}

function parseGroup(text: string): Group {
  const [needed, passing = []] = text.split("+").map((part): string[] => part.match(/[\w/*]+/g) ?? []);
  const moves = new Map(passing.map((move) => [encodeMove(move), 0]));
  for (const [n, choice] of needed.entries()) {
    for (const move of choice.split("/")) moves.set(encodeMove(move), 1 << n);
  }
  return { moves, needs: (1 << needed.length) - 1, open: passing.includes("*") };
}

/** These spell out a whole line, and so say more than a later code that asks only for a formation. */
const isExactLine = (code: string): boolean =>
  (code >= "C20" && code <= "C49") || (code >= "C61" && code <= "C67");

/** For each first move, its definitions, the one that wins a tie first. */
function indexDefinitions(): Map<number, Definition[]> {
  const all = DEFINITIONS.trim()
    .split("\n")
    .map((line) => ({
      code: line.slice(0, 3),
      sides: line
        .slice(4)
        .split(";")
        .map((side) => (side.match(/\{.*?\}|\S+/g) ?? []).map(parseGroup)),
    }))
    .reverse()
    .sort((a, b) => Number(isExactLine(b.code)) - Number(isExactLine(a.code)));
  const index = new Map<number, Definition[]>();
  for (const definition of all) {
    const [first] = definition.sides[0][0].moves.keys();
    index.set(first, [...(index.get(first) ?? []), definition]);
  }
  return index;
}

let byFirstMove: Map<number, Definition[]> | undefined;

/** Whether the moves of one side, which are every second one from `at`, begin with the groups. */
function follows(moves: readonly number[], at: number, groups: readonly Group[]): boolean {
  for (const group of groups) {
    for (let met = 0; met !== group.needs; at += 2) {
      const bit = group.moves.get(moves[at]);
      if (at >= moves.length || (bit === undefined && !group.open)) return false;
      met |= bit ?? 0;
    }
  }
  return true;
}

const USUAL_START = INITIAL_FEN.slice(0, INITIAL_FEN.indexOf(" ") + 2);

/** The code of the integer moves from a start. There is none without a move, or from any but the usual start. */
export function eccoCode(fen: string, line: ArrayLike<number>): string | undefined {
  if (line.length === 0 || !fen.startsWith(USUAL_START)) return undefined;
  // The list has Red begin on his right.
  const mirrored = fileOf(line[0] & 255) < 4;
  const moves: number[] = [];
  for (let n = 0; n < line.length && n < ECCO_PLIES; n++)
    moves.push(mirrored ? mirrorMove(line[n]) : line[n]);
  byFirstMove ??= indexDefinitions();
  const found = byFirstMove
    .get(moves[0])
    ?.find(({ sides }) => sides.every((groups, side) => follows(moves, side, groups)));
  return found?.code ?? "A00";
}

/** The code that a game's main line earns. */
export function eccoOf({ fen, moves }: Pick<GameRecord, "fen" | "moves">): string | undefined {
  return eccoCode(
    fen,
    moves.slice(0, ECCO_PLIES).map(({ move }) => encodeMove(move)),
  );
}
