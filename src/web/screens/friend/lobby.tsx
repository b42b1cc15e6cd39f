import type { VNode } from "preact";
import { locale, t } from "../../i18n/locale.ts";
import { forget, type Kept, keep, keptGames } from "../../live-view/friend-games.ts";
import { href } from "../../routes/router.ts";
import { IconButton } from "../../ui/button.tsx";
import { Empty } from "../../ui/feedback.tsx";
import { Icon } from "../../ui/icon.tsx";
import { Page } from "../../ui/layout.tsx";
import { onceATap } from "../../ui/second-tap.ts";
import { toast } from "../../ui/toast.tsx";
import { LinkEntry } from "./link-entry.tsx";

function Row({ kept }: { kept: Kept }): VNode {
  const { game, summary, letter, changedMs } = kept;
  const stage = summary?.stage ?? "invited";
  function remove(): void {
    forget(game);
    toast(t.friend.removed, { label: t.common.undo, onSelect: () => keep(game, kept) });
  }
  return (
    <li>
      <a class="grow" href={href("friend", { game })}>
        <strong class="truncate">{summary?.opponent || t.friend.friend}</strong>
        <span class="small muted">
          {letter ? t.friend.byLinks : t.friend.live} · {new Date(changedMs).toLocaleDateString(locale.value)}
        </span>
      </a>
      <span class={`badge ${stage}`}>{t.friend.stages[stage]}</span>
      <IconButton icon="trash" label={t.friend.remove} onClick={onceATap(remove)} />
    </li>
  );
}

/** This browser's games with friends, and the ways into another. */
export function Lobby(): VNode {
  const games = keptGames();
  return (
    <Page narrow>
      <div class="row">
        <h2 class="grow">{t.shell.screens.friend}</h2>
        <a class="button primary" href={href("play", { friend: 1 })}>
          <Icon name="plus" />
          {t.friend.invite}
        </a>
      </div>
      {games.length === 0 ? (
        <Empty icon="person">
          <p>{t.friend.noGames}</p>
        </Empty>
      ) : (
        <ul class="card friend-games">
          {games.map((kept) => (
            <Row key={kept.game} kept={kept} />
          ))}
        </ul>
      )}
      <div class="card stack">
        <LinkEntry />
      </div>
    </Page>
  );
}
