import "./library.css";
import "./games.css";
import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { currentJob } from "../../files/jobs.ts";
import { chooseFiles, chooseFolder } from "../../files/open.ts";
import { PasteDialog } from "../../files/paste-dialog.tsx";
import { Problems } from "../../files/problems.tsx";
import { describeFault } from "../../i18n/faults.ts";
import { locale, t } from "../../i18n/locale.ts";
import { href, type ScreenProps } from "../../routes/router.ts";
import { BIN_MS, binnedRecords, emptyBin } from "../../storage/bin.ts";
import { restoreCollection } from "../../storage/collections.ts";
import { restoreGames } from "../../storage/games.ts";
import { findIds, loadShelves, warmUp } from "../../storage/library.ts";
import type { Shelf, Shelves } from "../../storage/query.ts";
import type { GameSummary, UserRecord } from "../../storage/schema.ts";
import { useStored } from "../../storage/use-stored.ts";
import { Button, IconButton } from "../../ui/button.tsx";
import { Empty, Notice, Progress } from "../../ui/feedback.tsx";
import { firstTapOnly, onceATap } from "../../ui/second-tap.ts";
import { discard, PickBar, type Selection, ShelfMenu } from "./actions.tsx";
import { amendAddress, FILTER_FIELDS, filterOf, sortingOf } from "./address.ts";
import { BinnedItems, RestoreButton } from "./bin.tsx";
import { Filters } from "./filters.tsx";
import { GameList, SortBar } from "./game-list.tsx";
import { BadFiles, JobNotices } from "./notices.tsx";
import { ShelfList } from "./shelf-list.tsx";
import { useGames } from "./use-games.ts";

type Contents = Shelves & { records: UserRecord[] };

/** Also ends the stay of whatever has been in the bin for its thirty days. */
async function loadContents(): Promise<Contents> {
  const [shelves, records] = await Promise.all([loadShelves(), binnedRecords()]);
  const due = Date.now() - BIN_MS;
  const oldest = Math.min(shelves.oldestBinned ?? Infinity, records[0]?.binnedAt ?? Infinity);
  if (oldest <= due && !swept) void emptyBin(due);
  swept ||= oldest <= due;
  return { ...shelves, records };
}

// The worker starts, and reads what the first list needs, while the screen is still being drawn.
loadShelves().catch(() => undefined);

/** Once a page is enough, and a sweep that fails must not be tried again and again. */
let swept = false;

function Nothing({ shelf, searching }: { shelf: Shelf; searching: boolean }): VNode | null {
  if (searching) return <Empty icon="search">{t.library.noMatch}</Empty>;
  if (shelf.id === "bin") return <Empty icon="trash">{t.library.binEmpty}</Empty>;
  if (currentJob.value) return null;
  return (
    <Empty icon="library">
      <p>{t.library.empty}</p>
      <p class="small">{t.library.readable}</p>
      <a class="button" href={href("play")}>
        {t.library.play}
      </a>
    </Empty>
  );
}

/** None, if the chapter in the address has lost all its games. */
function chapterOf(params: URLSearchParams, shelf: Shelf): string | undefined {
  return shelf.chapters.find(([path]) => path === params.get("chapter"))?.[0];
}

function Games({ params, shelf, contents }: ScreenProps & { shelf: Shelf; contents: Contents }): VNode {
  const filter = { ...filterOf(params), collection: shelf.id, chapter: chapterOf(params, shelf) };
  const sorting = sortingOf(params, locale.value);
  const games = useGames(filter, sorting);
  const [picked, setPicked] = useState<ReadonlySet<string>>();
  const [filtersOpen, setFiltersOpen] = useState(false);
  useEffect(() => setPicked(undefined), [shelf.id]);
  const answered = games.key !== undefined;
  useEffect(() => void (answered && warmUp()), [answered]);

  const { collection } = shelf;
  const active = FILTER_FIELDS.filter((field) => params.has(field)).length;
  const searching = active > 0 || params.has("q");
  const inBin = shelf.id === "bin" || collection?.binnedAt !== undefined;
  const others = shelf.id === "bin" && contents.binned.length + contents.records.length > 0;
  const selection: Selection = {
    shelf,
    shelves: contents.shelves,
    total: games.total,
    ids: () => findIds(filter, sorting),
  };
  const action = ({ id }: GameSummary): VNode =>
    inBin ? (
      <RestoreButton onRestore={() => restoreGames([id])} />
    ) : (
      <IconButton icon="trash" label={t.library.deleteGame} onClick={firstTapOnly(() => discard([id]))} />
    );
  function toggle(id: string): void {
    const next = new Set(picked);
    if (!next.delete(id)) next.add(id);
    setPicked(next);
  }
  return (
    <div class={`library-main card ${filtersOpen ? "filtering" : ""}`} aria-busy={games.stale}>
      <div class="library-tools">
        <input
          class="input grow"
          type="search"
          aria-label={t.library.search}
          placeholder={t.library.search}
          value={params.get("q") ?? ""}
          onInput={(event) => amendAddress(params, { q: event.currentTarget.value })}
        />
        <span class="library-filter-toggle">
          <Button pressed={filtersOpen} onClick={() => setFiltersOpen(!filtersOpen)}>
            {t.library.filters.title}
            {active > 0 && <span class="badge numeric">{active}</span>}
          </Button>
        </span>
        <ShelfMenu key={shelf.id} selection={selection} onPick={() => setPicked(new Set())} />
      </div>
      <Filters params={params} filter={filter} />
      <JobNotices />
      {inBin && (
        <Notice>
          <p class="grow small">{t.library.binNote}</p>
          {collection && (
            <Button small onClick={onceATap(() => restoreCollection(shelf.id))}>
              {t.library.putBack}
            </Button>
          )}
        </Notice>
      )}
      {collection && <BadFiles collection={shelf.id} />}
      {collection && <Problems key={shelf.id} collection={shelf.id} />}
      {others && <BinnedItems shelves={contents.binned} records={contents.records} />}
      {picked && <PickBar selection={selection} picked={picked} onChange={setPicked} />}
      {(searching || (shelf.positions > 0 && !inBin)) && (
        <div class="library-count small">
          <span class="grow muted numeric" role="status">
            {games.stale ? t.common.loading : t.library.games(games.total)}
          </span>
          {!searching && (
            <a class="button small" href={href("drills", { set: shelf.id })}>
              {t.library.solve}
            </a>
          )}
        </div>
      )}
      {games.total > 0 && <SortBar sorting={sorting} onSort={(sort) => amendAddress(params, { sort })} />}
      <div class="library-wait">{games.stale && <Progress label={t.common.loading} />}</div>
      {games.total > 0 && (
        <GameList
          games={games}
          filter={filter}
          sorting={sorting}
          numbered={collection !== undefined}
          action={action}
          picking={picked && { picked, toggle }}
        />
      )}
      {games.refusal && <Empty icon="warning">{describeFault(games.refusal)}</Empty>}
      {answered && games.total === 0 && !games.refusal && !others && (
        <Nothing shelf={shelf} searching={searching} />
      )}
    </div>
  );
}

export function Screen({ params }: ScreenProps): VNode {
  const contents = useStored("shelves", () => loadContents().catch((error: Error) => error));
  const [pasting, setPasting] = useState(false);
  if (contents instanceof Error) throw contents;
  if (!contents) return <Progress label={t.common.loading} />;
  const { shelves, binned, records } = contents;
  const shelf = [...shelves, ...binned].find(({ id }) => id === params.get("collection")) ?? shelves[0];
  const listed = shelves.map((each) =>
    each.id === "bin" ? { ...each, games: each.games + binned.length + records.length } : each,
  );
  if (binned.includes(shelf)) listed.push(shelf);
  return (
    <div class="page library">
      <div class="library-side">
        <div class="library-open">
          <Button kind="primary" icon="upload" onClick={chooseFiles}>
            {t.library.openFile}
          </Button>
          <Button icon="folder" onClick={chooseFolder}>
            {t.library.folder}
          </Button>
          <Button icon="copy" onClick={() => setPasting(true)}>
            {t.library.paste}
          </Button>
        </div>
        <ShelfList
          shelves={listed}
          current={shelf.id}
          chapter={chapterOf(params, shelf) ?? ""}
          onChoose={(collection, chapter) => amendAddress(params, { collection, chapter })}
        />
      </div>
      <Games params={params} shelf={shelf} contents={contents} />
      {pasting && <PasteDialog onClose={() => setPasting(false)} />}
    </div>
  );
}
