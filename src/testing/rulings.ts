import { parseFen } from "../notation/fen.ts";
import type { Position } from "../rules/position.ts";
import type { Move } from "../rules/types.ts";
import { sharedLines } from "./shared.ts";

interface Variant {
  start: Position;
  moves: Move[];
  swapped: boolean;
}

interface PublishedRuling {
  id: string;
  edition?: string;
  variants: (Variant & { result: string })[];
}

/** A line as it is, mirrored, with colours swapped, and both. */
export function symmetries(start: Position, moves: readonly Move[]): Variant[] {
  const mirror = (move: Move): Move => move.replace(/[a-i]/g, (file) => "ihgfedcba"[file.charCodeAt(0) - 97]);
  const flip = (move: Move): Move => move.replace(/\d/g, (rank) => String(9 - Number(rank)));
  const both = [
    { start, moves: [...moves], swapped: false },
    { start: start.mirrored(), moves: moves.map(mirror), swapped: false },
  ];
  return [
    ...both,
    ...both.map(({ start, moves }) => ({
      start: start.colorsSwapped(),
      moves: moves.map(flip),
      swapped: true,
    })),
  ];
}

export function publishedRulings(file: "repetition" | "mainland"): PublishedRuling[] {
  return sharedLines(`cases/${file}.jsonl`).map((line) => {
    const { id, edition, fen, moves, verdict } = JSON.parse(line);
    const variants = symmetries(parseFen(fen), moves.split(" ")).map((variant) => {
      const redLoses = (verdict === "red-loses") !== variant.swapped;
      return { ...variant, result: verdict === "draw" ? "1/2-1/2" : redLoses ? "0-1" : "1-0" };
    });
    return { id, edition, variants };
  });
}
