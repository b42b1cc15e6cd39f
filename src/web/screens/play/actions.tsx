import type { VNode } from "preact";
import { formatFen } from "../../../notation/fen.ts";
import { t } from "../../i18n/locale.ts";
import { gameLink, positionLink } from "../../routes/links.ts";
import { settings } from "../../settings/settings.ts";
import { Button, IconButton } from "../../ui/button.tsx";
import { useKeys } from "../../ui/keys.ts";
import { Menu, type MenuItem } from "../../ui/menu.tsx";
import { StepControls } from "../../ui/step-controls.tsx";
import type { DialogName } from "./dialogs.tsx";
import type { Session } from "./session.ts";

interface ActionsProps {
  session: Session;
  open(dialog: DialogName): void;
}

function toggleSound(): void {
  settings.sound.value = !settings.sound.value;
}

/** The row above the move list: stepping through it, and the ways to end the game. */
export function Toolbar({ session, open }: ActionsProps): VNode {
  const { game, humans, outcome } = session.match;
  const viewed = session.viewed.value;
  const sound = settings.sound.value;
  const offerDraw = (): void => (humans.length === 2 ? open("draw") : session.offerDraw());
  return (
    <div class="play-toolbar">
      <StepControls
        canGoBack={(viewed ?? game.cursor).ply > 0}
        canGoForward={viewed !== undefined}
        onStep={(step) => session.step(step)}
      />
      <span class="grow" />
      <IconButton icon="draw" label={t.play.offerDraw} disabled={!session.awaitsHuman} onClick={offerDraw} />
      <IconButton
        icon="flag"
        label={t.play.resign}
        disabled={humans.length === 0 || outcome !== undefined}
        onClick={() => open("resign")}
      />
      <IconButton
        icon={sound ? "sound" : "muted"}
        label={sound ? t.play.mute : t.play.unmute}
        onClick={toggleSound}
      />
    </div>
  );
}

/** The buttons that are always in view, and their keys. */
export function Actions({ session, open }: ActionsProps): VNode {
  const { match, ref, orientation } = session.sitting;
  const { game, humans, paused, outcome } = match;
  const viewed = session.viewed.value;
  const undo = (): void => session.undo();
  const redo = (): void => session.redo();
  const flip = (): void => session.flip();
  const hint = (): void => session.askForHint();
  const togglePause = (): void => session.setPaused(!paused);
  useKeys({
    n: () => open("new"),
    u: undo,
    "Mod+z": undo,
    r: redo,
    "Mod+Shift+z": redo,
    "Mod+y": redo,
    f: flip,
    h: hint,
    p: outcome ? undefined : togglePause,
    m: toggleSound,
  });

  function analyse(): void {
    const view = { ply: (viewed ?? game.cursor).ply, flip: orientation === "black" };
    location.hash = ref ? gameLink(ref.id, view) : positionLink(formatFen(game.start), [], view);
  }

  const pause = {
    icon: paused ? "start" : "pause",
    label: paused ? t.play.resume : t.play.pause,
    disabled: outcome !== undefined,
    onSelect: togglePause,
  } as const;
  const more: MenuItem[] = [
    {
      icon: "restart",
      label: t.play.playFromHere,
      disabled: !viewed,
      onSelect: () => viewed && session.resumeAt(viewed),
    },
    { icon: "person", label: t.play.changePlayers, onSelect: () => open("players") },
    ...(humans.length > 0 ? [pause] : []),
    { icon: "analysis", label: t.play.analyse, onSelect: analyse },
  ];
  return (
    <>
      <Button kind="tool" icon="plus" onClick={() => open("new")}>
        {t.play.newGame}
      </Button>
      <Button kind="tool" icon="undo" disabled={!match.canUndo} onClick={undo}>
        {t.play.undo}
      </Button>
      <Button kind="tool" icon="redo" disabled={!match.canRedo} onClick={redo}>
        {t.common.redo}
      </Button>
      {humans.length > 0 ? (
        <Button kind="tool" icon="hint" disabled={!session.awaitsHuman} onClick={hint}>
          {t.play.hint}
        </Button>
      ) : (
        <Button kind="tool" icon={pause.icon} disabled={pause.disabled} onClick={togglePause}>
          {pause.label}
        </Button>
      )}
      <Button kind="tool" icon="flip" onClick={flip}>
        {t.play.flip}
      </Button>
      <Menu class="button tool" label={t.play.options} showLabel items={more} />
    </>
  );
}
