// Holds every entry to the scores after its moves, by the game's forward move generator. Distances fall
// by one at each step down to a real mate, so only the right table can pass.

import { InputError } from "../base/errors.ts";
import { formatFen } from "../notation/fen.ts";
import { Board } from "../rules/board.ts";
import { RED } from "../rules/codes.ts";
import { Position } from "../rules/position.ts";
import { entriesOf, type TableProgress } from "./build.ts";
import { Lookahead } from "./lookahead.ts";
import { formatMaterial, type Material, parseMaterial, withSmallerEndings } from "./material.ts";
import { describeFile, findTable, missingTable, type TableSource, unpacker } from "./store.ts";
import { ILLEGAL, MATED, movesOf, scoreOf, valueFor } from "./values.ts";

const ENTRIES_PER_REPORT = 1 << 16;

export interface ResultCounts {
  legal: number;
  /** For the side to move. */
  wins: number;
  losses: number;
  checkmated: number;
  stalemated: number;
}

/** Mirror images count separately, and the strong side is Red. */
export interface TableSummary {
  readonly ending: string;
  readonly strongToMove: Readonly<ResultCounts>;
  readonly weakToMove: Readonly<ResultCounts>;
  /** A longest win with the strong side to move, if it has any. */
  readonly longest?: { readonly mateIn: number; readonly fen: string };
}

function describeScore(score: number | undefined): string {
  if (score === undefined) return "illegal";
  return score === 0 ? "a draw" : `a ${score > 0 ? "win" : "loss"} in ${movesOf(score)}`;
}

function verifyTable(
  material: Material,
  source: TableSource,
  onProgress: (entries: number) => void,
): TableSummary {
  const ending = formatMaterial(material);
  const open = unpacker(source);
  const { layout, values } = open(material);
  const lookahead = new Lookahead({ layout, values }, open);
  const board = new Board();
  const fen = (): string => formatFen(Position.fromBoard(board));
  const counts = [0, 1].map(
    (): ResultCounts => ({ legal: 0, wins: 0, losses: 0, checkmated: 0, stalemated: 0 }),
  );
  let longest: TableSummary["longest"];
  for (let entry = 0; entry < layout.entries; entry++) {
    if (entry % ENTRIES_PER_REPORT === 0) onProgress(entry);
    const placed = layout.place(board, entry);
    const score = placed && !board.isAttacked(board.side ^ 1) ? lookahead.score(board) : undefined;
    if (values[entry] !== (score === undefined ? ILLEGAL : valueFor(score, entry < layout.half))) {
      const stored = values[entry] === ILLEGAL ? undefined : scoreOf(values[entry], entry < layout.half);
      const place = `${describeFile(source, ending)}: entry ${entry}${placed ? ` (${fen()})` : ""}`;
      const message = `${place} holds ${values[entry]} (${describeScore(stored)}), but the position and its moves make it ${describeScore(score)}`;
      throw new InputError("endgame.wrong-entry", message);
    }
    if (score === undefined) continue;
    const count = counts[board.side];
    const positions = layout.storesMirror(entry) ? 1 : 2;
    count.legal += positions;
    if (score > 0) count.wins += positions;
    if (score < 0) count.losses += positions;
    if (score === MATED) count[board.inCheck() ? "checkmated" : "stalemated"] += positions;
    if (board.side === RED && score > 2 * (longest?.mateIn ?? 0))
      longest = { mateIn: movesOf(score), fen: fen() };
  }
  return { ending, strongToMove: counts[0], weakToMove: counts[1], longest };
}

/**
 * Checks every entry of an ending's table and of the smaller ones that it rests on, and sums each up, the
 * smallest first. Throws an `InputError` that names the first missing table, damaged file or wrong entry.
 */
export function verifyTables(
  ending: string,
  source: TableSource,
  onProgress?: (progress: TableProgress) => void,
): TableSummary[] {
  const materials = withSmallerEndings(parseMaterial(ending));
  const total = materials.reduce((sum, material) => sum + entriesOf(material), 0);
  // A missing or damaged file is reported at once, and not after minutes spent on the smaller tables.
  for (const name of materials.map(formatMaterial).reverse()) {
    if (!findTable(source, name)) throw missingTable(source, name);
  }
  let done = 0;
  return materials.map((material) => {
    const name = formatMaterial(material);
    const summary = verifyTable(material, source, (entries) =>
      onProgress?.({ ending: name, share: (done + entries) / total }),
    );
    done += entriesOf(material);
    return summary;
  });
}
