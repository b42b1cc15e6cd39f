import type { VNode } from "preact";
import { shelfName } from "../../files/describe.ts";
import { t } from "../../i18n/locale.ts";
import { href } from "../../routes/router.ts";
import { BIN_MS } from "../../storage/bin.ts";
import { restoreCollection } from "../../storage/collections.ts";
import type { Shelf } from "../../storage/query.ts";
import { restoreRecords } from "../../storage/records.ts";
import type { UserRecord } from "../../storage/schema.ts";
import { IconButton } from "../../ui/button.tsx";
import { onceATap } from "../../ui/second-tap.ts";

export function RestoreButton({ onRestore }: { onRestore(): unknown }): VNode {
  return <IconButton icon="undo" label={t.library.putBack} onClick={onceATap(onRestore)} />;
}

function daysLeft(binnedAt = 0): string {
  return t.library.daysLeft(Math.max(1, Math.ceil((binnedAt + BIN_MS - Date.now()) / 86_400_000)));
}

/** Records of one kind that were deleted together, such as a repertoire and its schedule, come back together. */
function groupRecords(records: readonly UserRecord[]): UserRecord[][] {
  const groups = new Map<string, UserRecord[]>();
  for (const record of records) {
    const key = `${record.id.split("/")[0]} ${record.binnedAt}`;
    groups.set(key, [...(groups.get(key) ?? []), record]);
  }
  return [...groups.values()].reverse();
}

function recordName({ id, json }: UserRecord): string {
  const kinds: Record<string, string | undefined> = t.library.kinds;
  const kind = kinds[id.split("/")[0]] ?? t.library.kinds.other;
  try {
    const { name } = JSON.parse(json);
    return typeof name === "string" && name ? t.library.refused(kind, name) : kind;
  } catch {
    return kind;
  }
}

/** What the bin holds besides single games. */
export function BinnedItems({
  shelves,
  records,
}: {
  shelves: readonly Shelf[];
  records: readonly UserRecord[];
}): VNode {
  return (
    <ul class="library-binned scroll">
      {shelves.map((shelf) => (
        <li key={shelf.id}>
          <a class="grow" href={href("library", { collection: shelf.id })}>
            <strong class="truncate">{shelfName(shelf)}</strong>
            <span class="muted small">
              {t.library.games(shelf.games)} · {daysLeft(shelf.collection?.binnedAt)}
            </span>
          </a>
          <RestoreButton onRestore={() => restoreCollection(shelf.id)} />
        </li>
      ))}
      {groupRecords(records).map((group) => (
        <li key={group[0].id}>
          <span class="grow">
            <strong class="truncate">
              {recordName(group[0])} {group.length > 1 && `× ${group.length}`}
            </strong>
            <span class="muted small">{daysLeft(group[0].binnedAt)}</span>
          </span>
          <RestoreButton onRestore={() => restoreRecords(group.map(({ id }) => id))} />
        </li>
      ))}
    </ul>
  );
}
