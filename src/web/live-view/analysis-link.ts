import { formatFen } from "../../notation/fen.ts";
import { type GameView, gameLink, positionLink } from "../routes/links.ts";
import { loadGame } from "../storage/games.ts";
import { useStored } from "../storage/use-stored.ts";
import type { LiveView } from "./view.ts";

/** Links to the game's entry in the library, or to its moves if it has none. */
export function useAnalysisLink(session: LiveView): (view: GameView) => string {
  const { live, entry, orientation } = session;
  const { game, revision } = live;
  const deleted = useStored(
    `${entry?.id} ${entry?.revision}`,
    async () => entry && !(await loadGame(entry.id)),
  );
  const lost = !entry || revision === 0 || (deleted && entry.revision === revision);
  return (given) => {
    const view = { ...given, flip: orientation === "black" };
    return lost ? positionLink(formatFen(game.start), game.movesTo(), view) : gameLink(entry.id, view);
  };
}
