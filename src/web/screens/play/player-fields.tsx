import type { VNode } from "preact";
import { MAX_LEVEL } from "../../../engine/types.ts";
import type { PlayerChoice } from "../../../game/players.ts";
import type { Color } from "../../../rules/types.ts";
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
  return (
    <div class="play-players">
      {(["red", "black"] as const).map((color) => (
        <div key={color} class="play-player-field">
          <UserPiece piece={{ color, role: "general" }} />
          <Select<PlayerChoice>
            label={t.common.colors[color]}
            value={players[color]}
            options={[["human", t.play.human], ...levels]}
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
