import type { LiveEvent, LiveGame } from "../../game/live.ts";
import { reportMove } from "../game-view/move-feedback.ts";
import { t } from "../i18n/locale.ts";
import { describeVerdict, explainVerdict } from "../i18n/verdict.ts";
import { playSound } from "../ui/sound.ts";
import { announce, toast } from "../ui/toast.tsx";

/** Sounds and speaks what happens in a game. */
export function giveFeedback({ players, clock }: LiveGame, event: LiveEvent): void {
  if (event.type === "move") reportMove(event.before, event.move);
  if (event.type === "warning") playSound("warning");
  if (event.type === "draw-declined" && players[event.by].kind === "computer") toast(t.play.drawDeclined);
  if (event.type === "end") {
    playSound("end");
    announce(`${describeVerdict(event.outcome)}. ${explainVerdict(event.outcome, clock)}`);
  }
}
