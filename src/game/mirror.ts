import { formatFen } from "../notation/fen.ts";
import { decodeMove, encodeMove, mirrorMove } from "../rules/codes.ts";
import { mapDrawnPoints } from "./drawings.ts";
import { Game } from "./game.ts";
import { walk } from "./walk.ts";

/** A copy of a game with left and right exchanged. */
export function mirrorGame(game: Game): Game {
  const record = game.toRecord();
  walk(record.moves, {
    move(node) {
      node.move = decodeMove(mirrorMove(encodeMove(node.move)));
    },
  });
  mapDrawnPoints(record, (file, rank) => "ihgfedcba"["abcdefghi".indexOf(file.toLowerCase())] + rank);
  return Game.fromRecord({ ...record, fen: formatFen(game.start.mirrored()) });
}
