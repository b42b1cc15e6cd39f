import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { Game } from "../../game/game.ts";
import type { Position } from "../../rules/position.ts";
import { type GivenHint, HINT_STEPS } from "../game-view/hint.ts";
import { t } from "../i18n/locale.ts";
import { moveName } from "../i18n/moves.ts";

type Coach = typeof import("../game-view/coach.ts");

/** Absent until it has arrived, and null if it cannot: the game goes on without its words. */
function useCoach(): Coach | null | undefined {
  const [coach, setCoach] = useState<Coach | null>();
  useEffect(() => void import("../game-view/coach.ts").then(setCoach, () => setCoach(null)), []);
  return coach;
}

export function HintText({
  hint: { line, steps },
  position,
}: {
  hint: GivenHint;
  position: Position;
}): VNode {
  const coach = useCoach();
  const text = coach === null ? moveName(position, line[0]) : coach?.hintSentences(position, line)[steps - 1];
  return (
    <span class="play-hint" role="status">
      {text && t.play.hintIs(steps, HINT_STEPS, text)}
    </span>
  );
}

/** The names of the mate that has ended a game, if it has any. */
export function MateName({ game }: { game: Game }): VNode | null {
  const moves = game.lineThrough().slice(0, game.cursor.ply);
  const titles = useCoach()?.mateTitles(
    game.start,
    moves.map(({ move }) => move),
  );
  return titles?.length ? <span class="play-mate">{titles.join(" · ")}</span> : null;
}
