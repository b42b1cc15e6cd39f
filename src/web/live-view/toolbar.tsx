import type { ComponentChildren, VNode } from "preact";
import { t } from "../i18n/locale.ts";
import { settings } from "../settings/settings.ts";
import { IconButton } from "../ui/button.tsx";
import { useKeys } from "../ui/keys.ts";
import { StepControls } from "../ui/step-controls.tsx";
import { type LiveView, showStep } from "./view.ts";

function toggleSound(): void {
  settings.sound.value = !settings.sound.value;
}

/** The row above the move list: stepping through it, the screen's own buttons, and the sound. */
export function MovesToolbar({
  session,
  children,
}: {
  session: LiveView;
  children: ComponentChildren;
}): VNode {
  const viewed = session.viewed.value;
  const sound = settings.sound.value;
  useKeys({ m: toggleSound });
  return (
    <div class="play-toolbar">
      <StepControls
        canGoBack={(viewed ?? session.live.game.cursor).ply > 0}
        canGoForward={viewed !== undefined}
        onStep={(step) => showStep(session, step)}
      />
      <span class="grow" />
      {children}
      <IconButton
        icon={sound ? "sound" : "muted"}
        label={sound ? t.play.mute : t.play.unmute}
        onClick={toggleSound}
      />
    </div>
  );
}
