import "./openings.css";
import type { VNode } from "preact";
import { COLORS } from "../../../rules/codes.ts";
import { t } from "../../i18n/locale.ts";
import type { ScreenProps } from "../../routes/router.ts";
import { Page } from "../../ui/layout.tsx";
import { PlayerPage, Players } from "./players.tsx";
import { RepertoireCards } from "./repertoire-cards.tsx";
import { Trainer } from "./trainer.tsx";

export function Screen({ params }: ScreenProps): VNode {
  const player = params.get("player")?.trim();
  const color = COLORS.find((side) => side === params.get("train"));
  const all = params.has("all");
  if (color) return <Trainer key={`${color} ${all}`} color={color} all={all} />;
  if (player) return <PlayerPage key={player} player={player} />;
  return (
    <Page>
      <h2 class="openings-title">{t.openings.repertoire}</h2>
      <RepertoireCards />
      <h2 class="openings-title">{t.openings.players}</h2>
      <Players />
    </Page>
  );
}
