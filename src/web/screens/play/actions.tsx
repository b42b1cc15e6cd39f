import type { VNode } from "preact";
import { t } from "../../i18n/locale.ts";
import { useAnalysisLink } from "../../live-view/analysis-link.ts";
import { MovesToolbar } from "../../live-view/toolbar.tsx";
import { navigate } from "../../routes/router.ts";
import { Button, IconButton } from "../../ui/button.tsx";
import { useKeys } from "../../ui/keys.ts";
import { Menu, type MenuItem } from "../../ui/menu.tsx";
import { guardFinger } from "../../ui/second-tap.ts";
import type { DialogName } from "./dialogs.tsx";
import type { Session } from "./session.ts";

interface ActionsProps {
  session: Session;
  open(dialog: DialogName): void;
}

/** The row above the move list, with the ways to end the game. */
export function Toolbar({ session, open }: ActionsProps): VNode {
  const { people, outcome } = session.live;
  const offerDraw = (): void => session.act((live, nowMs) => live.offerDraw(live.speaker, nowMs));
  return (
    <MovesToolbar session={session}>
      <IconButton icon="draw" label={t.play.offerDraw} disabled={!session.awaitsPerson} onClick={offerDraw} />
      <IconButton
        icon="flag"
        label={t.play.resign}
        disabled={people.length === 0 || outcome !== undefined || session.elsewhere}
        onClick={() => open("resign")}
      />
    </MovesToolbar>
  );
}

/** The buttons that are always in view, and their keys. */
export function Actions({ session, open }: ActionsProps): VNode {
  const { live, elsewhere } = session;
  const linkTo = useAnalysisLink(session);
  const { game, people, paused, outcome } = live;
  const viewed = session.viewed.value;
  const undo = (): void => session.jump((live, nowMs) => live.undo(nowMs));
  const redo = (): void => session.jump((live, nowMs) => live.redo(nowMs));
  const flip = (): void => session.flip();
  const hint = (): void => {
    guardFinger();
    session.askForHint();
  };
  const togglePause = (): void => session.act((live, nowMs) => live.setPaused(!paused, nowMs));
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
  });

  function analyse(): void {
    location.hash = linkTo({ ply: (viewed ?? game.cursor).ply });
  }

  const pause = {
    icon: paused ? "start" : "pause",
    label: paused ? t.play.resume : t.play.pause,
    disabled: outcome !== undefined || elsewhere,
    onSelect: togglePause,
  } as const;
  const more: MenuItem[] = [
    {
      icon: "restart",
      label: t.play.playFromHere,
      disabled: !viewed || elsewhere,
      onSelect: () => viewed && session.jump((live, nowMs) => live.resumeAt(viewed, nowMs)),
    },
    { icon: "person", label: t.play.changePlayers, disabled: elsewhere, onSelect: () => open("players") },
    ...(people.length > 0 ? [pause] : []),
    { icon: "analysis", label: t.play.analyse, onSelect: analyse },
    { icon: "link", label: t.shell.screens.friend, onSelect: () => navigate("friend") },
  ];
  return (
    <>
      <Button kind="tool" icon="plus" onClick={() => open("new")}>
        {t.play.newGame}
      </Button>
      <Button kind="tool" icon="undo" disabled={!live.canUndo || elsewhere} onClick={undo}>
        {t.play.undo}
      </Button>
      <Button kind="tool" icon="redo" disabled={!live.canRedo || elsewhere} onClick={redo}>
        {t.common.redo}
      </Button>
      {people.length > 0 ? (
        <Button kind="tool" icon="hint" disabled={!session.awaitsPerson} onClick={hint}>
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
