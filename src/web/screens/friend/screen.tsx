import "../../live-view/live-view.css";
import "./friend.css";
import type { VNode } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { t } from "../../i18n/locale.ts";
import { readKept } from "../../live-view/friend-games.ts";
import { href, replaceRoute, type ScreenProps } from "../../routes/router.ts";
import { Progress } from "../../ui/feedback.tsx";
import { Page } from "../../ui/layout.tsx";
import type { FriendGame, Trouble } from "./game.ts";
import { GameScreen } from "./game-screen.tsx";
import { Lobby } from "./lobby.tsx";
import { openLetter, PostalGame } from "./postal.ts";
import { RelayedGame } from "./relayed.ts";
import { TroubleNotice } from "./status.tsx";

/** A live game stays connected while other screens are shown, so that its moves are heard and saved. */
let current: FriendGame | undefined;

/** Chat programs take the full stop or the bracket after a link for a part of it. */
function tokenIn(params: URLSearchParams, name: string): string | undefined {
  return /^[0-9a-f]{32}/.exec(params.get(name) ?? "")?.[0];
}

function open(params: URLSearchParams): FriendGame | Trouble {
  const text = params.get("letter");
  if (text !== null) {
    const letter = openLetter(text);
    return typeof letter === "string" ? letter : new PostalGame(letter, true);
  }
  const [game, invitation, seat] = ["game", "invite", "seat"].map((name) => tokenIn(params, name));
  if (!game || (params.has("invite") && !invitation) || (params.has("seat") && !seat)) return "damaged";
  const { letter } = readKept(game) ?? {};
  return letter ? new PostalGame(letter, false) : new RelayedGame(game, { invitation, seat });
}

function sitDown(params: URLSearchParams): FriendGame | Trouble {
  if (current?.state.color && String(params) === `game=${current.id}` && readKept(current.id)) return current;
  current?.close();
  const opened = open(params);
  current = typeof opened === "string" ? undefined : opened;
  return opened;
}

function leave(): void {
  if (current instanceof RelayedGame && current.state.color && !current.live.outcome) return;
  current?.close();
  current = undefined;
}

function Visit({ params }: ScreenProps): VNode | null {
  const [opened, setOpened] = useState<FriendGame | Trouble>();
  useLayoutEffect(() => setOpened(sitDown(params)), [params]);
  useLayoutEffect(() => leave, []);
  const session = typeof opened === "object" ? opened : undefined;
  const {
    ready,
    color,
    disconnected,
    trouble = typeof opened === "string" ? opened : undefined,
  } = session?.state ?? {};
  // Once this browser has its seat, the address is safe to copy: it lets others watch, and no more.
  useLayoutEffect(() => {
    if (session && color && location.hash !== href("friend", { game: session.id }))
      replaceRoute("friend", { game: session.id });
  }, [session, color]);

  if (!opened) return null;
  if (session && ready) return <GameScreen key={session} session={session} />;
  return (
    <Page narrow>
      {trouble ? (
        <TroubleNotice trouble={trouble} session={session} />
      ) : (
        <>
          <p role="status">{disconnected ? t.friend.unreachable : t.friend.connecting}</p>
          <Progress label={t.friend.connecting} />
        </>
      )}
      <a href={href("friend")}>{t.shell.screens.friend}</a>
    </Page>
  );
}

export function Screen({ params }: ScreenProps): VNode {
  return params.has("game") || params.has("letter") ? <Visit params={params} /> : <Lobby />;
}
