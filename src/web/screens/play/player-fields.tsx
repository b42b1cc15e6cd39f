import type { VNode } from "preact";
import { useEffect } from "preact/hooks";
import { MAX_LEVEL } from "../../../engine/types.ts";
import { ENGINE_CHOICE, type PlayerChoice } from "../../../game/players.ts";
import type { Color } from "../../../rules/types.ts";
import { findOutsideEngines, outsideNames } from "../../engine/outside.ts";
import { UserPiece } from "../../game-view/look.tsx";
import { t } from "../../i18n/locale.ts";
import { IconButton } from "../../ui/button.tsx";
import { Select } from "../../ui/inputs.tsx";

interface PlayerFieldsProps {
  players: Record<Color, PlayerChoice>;
  onChange(players: Record<Color, PlayerChoice>): void;
}

export function PlayerFields({ players, onChange }: PlayerFieldsProps): VNode {
  const levels = Array.from({ length: MAX_LEVEL }, (_, i): [PlayerChoice, string] => [
    i + 1,
    t.play.levelChoice(i + 1, t.play.strengths[i >> 1]),
  ]);
  useEffect(() => void findOutsideEngines(), []);
  // An engine that is seated stays in the list when the server no longer offers it.
  const outside = [
    ...new Set([
      ...outsideNames.value.map((name) => `${ENGINE_CHOICE}${name}` as const),
      players.red,
      players.black,
    ]),
  ].flatMap((choice): [PlayerChoice, string][] =>
    typeof choice === "number" || choice === "human" ? [] : [[choice, choice.slice(ENGINE_CHOICE.length)]],
  );
  return (
    <div class="play-players">
      {(["red", "black"] as const).map((color) => (
        <div key={color} class="play-player-field">
          <UserPiece piece={{ color, role: "general" }} />
          <Select<PlayerChoice>
            label={t.common.colors[color]}
            value={players[color]}
            options={[["human", t.play.human], ...levels, ...outside]}
            onChange={(player) => onChange({ ...players, [color]: player })}
          />
        </div>
      ))}
      <IconButton
        icon="flip"
        label={t.play.swapSides}
        onClick={() => onChange({ red: players.black, black: players.red })}
      />
    </div>
  );
}
