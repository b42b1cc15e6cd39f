import type { VNode } from "preact";
import { shelfName } from "../../files/describe.ts";
import { figure, t } from "../../i18n/locale.ts";
import type { Shelf } from "../../storage/query.ts";
import { Select } from "../../ui/inputs.tsx";

interface ShelfListProps {
  shelves: readonly Shelf[];
  current: string;
  chapter: string;
  onChoose(id: string, chapter: string): void;
}

/** The shelves, and the chapters of the current one: a column on a wide screen, and a select on a phone. */
export function ShelfList({ shelves, current, chapter, onChoose }: ShelfListProps): VNode {
  const rows = shelves.flatMap((shelf) => [
    { shelf, path: "", name: shelfName(shelf), depth: 0, games: shelf.games },
    ...(shelf.id === current ? shelf.chapters : []).map(([path, games]) => {
      const parts = path.split("/");
      return { shelf, path, name: parts[parts.length - 1], depth: parts.length, games };
    }),
  ]);
  const chosen = Math.max(
    rows.findIndex(({ shelf, path }) => shelf.id === current && path === chapter),
    0,
  );
  return (
    <>
      <nav class="library-shelves scroll" aria-label={t.library.shelves}>
        {rows.map(({ shelf, path, name, depth, games }, n) => (
          <button
            key={`${shelf.id}/${path}`}
            type="button"
            class={shelf.id === "bin" ? "apart" : undefined}
            style={{ paddingInlineStart: `${12 + 14 * depth}px` }}
            aria-current={n === chosen}
            onClick={() => onChoose(shelf.id, path)}
          >
            <span class="truncate grow">{name}</span>
            <span class="muted small numeric">{figure(games)}</span>
          </button>
        ))}
      </nav>
      <div class="library-shelf-picker">
        <Select
          hideLabel
          label={t.library.shelves}
          value={chosen}
          options={rows.map(({ name, depth, games }, n) => [
            n,
            `${"\u2003".repeat(depth)}${name} (${figure(games)})`,
          ])}
          onChange={(n) => onChoose(rows[n].shelf.id, rows[n].path)}
        />
      </div>
    </>
  );
}
