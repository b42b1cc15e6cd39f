import type { VNode } from "preact";
import type { Proposal } from "../../../remote/messages.ts";
import { opposite } from "../../../rules/types.ts";
import { t } from "../../i18n/locale.ts";
import { invite } from "../../live-view/friend-games.ts";
import { navigate } from "../../routes/router.ts";
import { Button } from "../../ui/button.tsx";
import type { IconName } from "../../ui/icon.tsx";
import { useKeys } from "../../ui/keys.ts";
import { onceATap } from "../../ui/second-tap.ts";
import { PostalGame } from "./postal.ts";
import type { PartProps } from "./status.tsx";

/** The buttons that are always in view. */
export function Actions({ session, open }: PartProps): VNode {
  const { table, color } = session.state;
  const { outcome } = table.live;
  const postal = session instanceof PostalGame;
  useKeys({ f: () => session.flip() });
  const tool = (icon: IconName, label: string, onClick: () => void, enabled = true): VNode => (
    <Button key={icon} kind="tool" icon={icon} disabled={!enabled} onClick={onClick}>
      {label}
    </Button>
  );
  const offer = (icon: IconName, what: Proposal): VNode => {
    const label =
      what === "rematch" && table.offerOf(what) === color ? t.friend.made[what] : t.friend.offers[what];
    const action = { type: "offer", what } as const;
    return tool(icon, label, () => session.act(action), session.can(action));
  };
  return (
    <>
      {tool("person", t.friend.games, () => navigate("friend"))}
      {color && !outcome && (
        <>
          {offer("undo", "takeback")}
          {offer("draw", "draw")}
          {tool("flag", t.play.resign, () => open("resign"), session.can({ type: "resign" }))}
        </>
      )}
      {color &&
        outcome &&
        (postal
          ? tool(
              "restart",
              t.friend.offers.rematch,
              onceATap(() => invite(table.terms, opposite(color), false)),
            )
          : offer("restart", "rematch"))}
      {postal
        ? tool("copy", t.friend.paste, () => open("paste"))
        : tool("link", t.friend.links, () => open("links"))}
    </>
  );
}
