// The computer in the openings of a player of the library.
import { drawWeighted } from "../../../base/random.ts";
import type { Game } from "../../../game/game.ts";
import { formatFen } from "../../../notation/fen.ts";
import type { Move } from "../../../rules/types.ts";
import { explore } from "../../storage/library.ts";

/** As far as the masters' book goes. */
const OPENING_PLIES = 40;

/** One of the moves that the player made here with this side, as often as they made it. */
export async function imitate(game: Game, player: string): Promise<Move | undefined> {
  const { position, cursor } = game;
  if (cursor.ply >= OPENING_PLIES) return undefined;
  // Repetitions are left to the engine, which knows the rulings.
  const earlier = game
    .lineThrough()
    .slice(0, cursor.ply)
    .map(({ parent }) => game.positionAt(parent ?? game.root));
  if (earlier.some((each) => each.equals(position))) return undefined;
  const { moves } = await explore(formatFen(position), { player, side: position.turn }, 0);
  const fresh = moves.filter(({ move }) => !earlier.some((each) => each.equals(position.play(move))));
  const weights = fresh.map(({ games }) => games);
  return fresh.length > 0 ? drawWeighted(fresh, weights, Math.random).move : undefined;
}
