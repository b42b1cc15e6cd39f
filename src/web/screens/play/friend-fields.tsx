import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { RELAY } from "../../../remote/messages.ts";
import type { Color } from "../../../rules/types.ts";
import { t } from "../../i18n/locale.ts";
import { keptGames } from "../../live-view/friend-games.ts";
import { OwnNameField } from "../../live-view/own-name-field.tsx";
import { serverOffers } from "../../platform/server.ts";
import { href } from "../../routes/router.ts";
import { Segmented, Select, Switch } from "../../ui/inputs.tsx";

export interface FriendChoices {
  side: Color | "either";
  byLinks: boolean;
}

/** Whether the server relays games, which is asked once it is `wanted`. Absent until the answer has come. */
export function useRelay(wanted: boolean): boolean | undefined {
  const [offered, setOffered] = useState<boolean>();
  useEffect(() => {
    if (wanted) void serverOffers().then(({ services }) => setOffered(RELAY in services));
  }, [wanted]);
  return offered;
}

export function WhereField({ apart, onChange }: { apart: boolean; onChange(apart: boolean): void }): VNode {
  const options = [
    [false, t.friend.onThisDevice],
    [true, t.friend.invite],
  ] as const;
  return (
    <Segmented<boolean>
      hideLabel
      label={t.friend.where}
      value={apart}
      options={options}
      onChange={onChange}
    />
  );
}

interface FriendFieldsProps {
  choices: FriendChoices;
  relay: boolean | undefined;
  onChange(choices: FriendChoices): void;
}

export function FriendFields({ choices, relay, onChange }: FriendFieldsProps): VNode {
  return (
    <>
      <div class="play-pair">
        <OwnNameField />
        <Select<FriendChoices["side"]>
          label={t.friend.yourSide}
          value={choices.side}
          options={[
            ["red", t.common.colors.red],
            ["black", t.common.colors.black],
            ["either", t.friend.either],
          ]}
          onChange={(side) => onChange({ ...choices, side })}
        />
      </div>
      {relay && (
        <Switch
          label={t.friend.byLinks}
          checked={choices.byLinks}
          onChange={(byLinks) => onChange({ ...choices, byLinks })}
        />
      )}
      {(relay === false || choices.byLinks) && (
        <p class="small muted">
          {!relay && t.friend.noRelay} {t.friend.howLinksWork}
        </p>
      )}
    </>
  );
}

/** The way back to games with friends that are not over. */
export function FriendGamesLink(): VNode | null {
  const open = keptGames().filter(({ summary }) => summary?.stage !== "over");
  if (open.length === 0) return null;
  return (
    <a class="play-friends small" href={href("friend", open.length === 1 ? { game: open[0].game } : {})}>
      {t.friend.inProgress(open.length)}
    </a>
  );
}
