import type { VNode } from "preact";
import { useMemo, useState } from "preact/hooks";
import type { GameRecord } from "../../game/record.ts";
import { gameDetails, titleOf } from "../../game/titles.ts";
import { Tool } from "./tool.tsx";
import { Viewer, type ViewerOptions } from "./viewer.tsx";

interface FrameProps extends ViewerOptions {
  games: readonly GameRecord[];
  fault?: string;
  /** Is given the game's number, from 1. */
  onSolved(game: number): void;
}

/** One game, and the choice of it if there are several. */
export function Frame({ games, fault, onSolved, ...options }: FrameProps): VNode {
  const [index, setIndex] = useState(0);
  const [turned, setTurned] = useState<"byKey" | "byList">();
  const { words } = options.look;
  const choices = useMemo(
    () =>
      games.map(({ tags }, at) => <option key={at}>{`${at + 1}. ${titleOf(tags) || words.game}`}</option>),
    [games, words],
  );
  const game = games[index];
  if (!game)
    return (
      <p class="frame fault" role="alert" hidden={!fault}>
        {fault}
      </p>
    );

  function turn(to: number, how: typeof turned): void {
    if (!games[to]) return;
    setIndex(to);
    setTurned(how);
  }
  const [title, details] = [titleOf(game.tags), gameDetails(game)];
  return (
    <div class="frame">
      {games.length > 1 && (
        <div class="tools chooser">
          <select
            aria-label={words.game}
            ref={(list) => {
              if (list) list.selectedIndex = index;
            }}
            onChange={(event) => turn(event.currentTarget.selectedIndex, "byList")}
          >
            {choices}
          </select>
          <Tool
            icon="previous"
            label={`${words.game} ${index}`}
            off={index === 0}
            onClick={() => turn(index - 1, "byList")}
          />
          <Tool
            icon="next"
            label={`${words.game} ${index + 2}`}
            off={index === games.length - 1}
            onClick={() => turn(index + 1, "byList")}
          />
        </div>
      )}
      {(title || details) && (
        <p class="heading">
          {games.length === 1 && <b>{title}</b>} <span>{details}</span>
        </p>
      )}
      <Viewer
        {...options}
        key={index}
        game={game}
        autofocus={turned ? turned === "byKey" : options.autofocus}
        onTurn={(step) => turn(index + step, "byKey")}
        onSolved={() => onSolved(index + 1)}
      />
    </div>
  );
}
