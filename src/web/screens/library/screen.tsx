import "./library.css";
import type { VNode } from "preact";
import { useMemo, useState } from "preact/hooks";
import { InputError } from "../../../base/errors.ts";
import { parseFen } from "../../../notation/fen.ts";
import { ExportForm } from "../../files/export-form.tsx";
import { chooseFiles, opening, refusals } from "../../files/open.ts";
import { PasteDialog } from "../../files/paste-dialog.tsx";
import { Problems } from "../../files/problems.tsx";
import { describeFault } from "../../i18n/faults.ts";
import { t } from "../../i18n/locale.ts";
import { href, navigate, replaceRoute, type ScreenProps } from "../../routes/router.ts";
import { downloadBackup } from "../../storage/download-backup.ts";
import { deleteGames, gamesWithPosition, withContents } from "../../storage/games.ts";
import type { GameSummary } from "../../storage/schema.ts";
import { matchQuery } from "../../storage/search.ts";
import { loadShelves, positionsOf, type Shelf } from "../../storage/shelves.ts";
import { useStored } from "../../storage/use-stored.ts";
import { Button, IconButton } from "../../ui/button.tsx";
import { Dialog } from "../../ui/dialog.tsx";
import { Empty, Notice, Progress } from "../../ui/feedback.tsx";
import { Select } from "../../ui/inputs.tsx";
import { Menu, type MenuItem } from "../../ui/menu.tsx";
import { toast } from "../../ui/toast.tsx";
import { GameList } from "./game-list.tsx";

function shelfName({ id, collection }: Shelf): string {
  return (
    collection?.name ?? (id === "played" || id === "analysed" ? t.library.origins[id] : t.library.everything)
  );
}

/** The ids of the games that hold a position, or what is wrong with its FEN. */
async function findPosition(fen: string): Promise<Set<string> | string> {
  try {
    return await gamesWithPosition(parseFen(fen));
  } catch (error) {
    if (error instanceof InputError) return describeFault(error);
    throw error;
  }
}

async function discard(games: readonly GameSummary[], collection?: string): Promise<void> {
  const bringBack = await deleteGames(games, collection);
  toast(t.library.deleted(games.length), { label: t.common.undo, onSelect: bringBack });
}

function Shelves({
  shelves,
  current,
  onChoose,
}: {
  shelves: Shelf[];
  current: Shelf;
  onChoose(id: string): void;
}): VNode {
  return (
    <>
      <nav class="library-shelves scroll" aria-label={t.library.shelves}>
        {shelves.map((shelf) => (
          <button
            key={shelf.id}
            type="button"
            aria-current={shelf === current}
            onClick={() => onChoose(shelf.id)}
          >
            <span class="truncate grow">{shelfName(shelf)}</span>
            <span class="muted small numeric">{shelf.games.length}</span>
          </button>
        ))}
      </nav>
      <div class="library-shelf-picker">
        <Select
          hideLabel
          label={t.library.shelves}
          value={current.id}
          options={shelves.map((shelf) => [shelf.id, `${shelfName(shelf)} (${shelf.games.length})`])}
          onChange={onChoose}
        />
      </div>
    </>
  );
}

/** A FEN typed into the search field is a search by position. */
const LOOKS_LIKE_FEN = /^\s*(\w+\/){9}\w+/;

export function Screen({ params }: ScreenProps): VNode | null {
  const shelves = useStored("shelves", loadShelves);
  const [dialog, setDialog] = useState<"paste" | "export">();
  const query = params.get("q") ?? "";
  const byPosition = LOOKS_LIKE_FEN.test(query);
  const found = useStored(byPosition ? query : "", async () =>
    byPosition ? findPosition(query) : undefined,
  );
  const shelf = shelves?.find(({ id }) => id === params.get("collection")) ?? shelves?.[0];
  const games = useMemo(() => {
    const matches = byPosition
      ? ({ id }: GameSummary) => found instanceof Set && found.has(id)
      : matchQuery(query);
    return shelf?.games.filter(matches) ?? [];
  }, [shelf, query, found]);
  if (!shelves || !shelf) return null;

  const select = (id: string, q: string): void =>
    replaceRoute("library", { collection: id || undefined, q: q || undefined });
  const { collection } = shelf;
  const actions: MenuItem[] = [
    {
      icon: "search",
      label: t.library.searchPosition,
      onSelect: () => navigate("editor", { fen: byPosition ? query : undefined }),
    },
    {
      icon: "download",
      label: t.library.exportGames(games.length),
      disabled: games.length === 0,
      onSelect: () => setDialog("export"),
    },
    { icon: "download", label: t.library.backUp, onSelect: downloadBackup },
    { icon: "upload", label: t.library.restore, onSelect: chooseFiles },
  ];
  if (collection) {
    actions.push({
      icon: "trash",
      label: t.library.deleteCollection,
      onSelect: () => discard(shelf.games, collection.id),
    });
  }
  const searching = byPosition && found === undefined;
  return (
    <div class="page library">
      <div class="library-side">
        <div class="row">
          <Button kind="primary" icon="folder" onClick={chooseFiles}>
            {t.library.openFile}
          </Button>
          <Button icon="copy" onClick={() => setDialog("paste")}>
            {t.library.paste}
          </Button>
        </div>
        <Shelves shelves={shelves} current={shelf} onChoose={(id) => select(id, query)} />
      </div>
      <div class="library-main card">
        <div class="library-tools">
          <input
            class="input grow"
            type="search"
            aria-label={t.library.search}
            placeholder={t.library.search}
            value={query}
            onInput={(event) => select(shelf.id, event.currentTarget.value)}
          />
          {query && !searching && (
            <span class="muted small numeric" role="status">
              {t.library.games(games.length)}
            </span>
          )}
          {!query && positionsOf(shelf).length > 0 && (
            <a class="button" href={href("drills", { set: shelf.id })}>
              {t.library.solve}
            </a>
          )}
          <Menu label={t.library.actions} items={actions} />
        </div>
        {(opening.value !== undefined || searching) && <Progress label={t.common.loading} />}
        {refusals.value.length > 0 && (
          <Notice tone="bad">
            <div class="row">
              <div class="grow">
                {refusals.value.slice(0, 8).map((refusal) => (
                  <p key={refusal}>{refusal}</p>
                ))}
              </div>
              <IconButton icon="close" label={t.common.close} onClick={() => (refusals.value = [])} />
            </div>
          </Notice>
        )}
        {collection && <Problems key={collection.id} collection={collection.id} />}
        {games.length > 0 && (
          <GameList
            name={`${shelf.id} ${query}`}
            games={games}
            at={byPosition ? query : undefined}
            numbered={collection !== undefined}
            onDelete={(game) => discard([game])}
          />
        )}
        {games.length === 0 && !searching && (
          <Empty icon={query ? "search" : "library"}>
            <p>{typeof found === "string" ? found : query ? t.library.noMatch : t.library.empty}</p>
            {!query && <p class="small">{t.library.readable}</p>}
            {!query && (
              <a class="button" href={href("play")}>
                {t.library.play}
              </a>
            )}
          </Empty>
        )}
      </div>
      {dialog === "paste" && <PasteDialog onClose={() => setDialog(undefined)} />}
      {dialog === "export" && (
        <Dialog title={t.library.exportGames(games.length)} onClose={() => setDialog(undefined)}>
          <ExportForm
            title={shelfName(shelf)}
            several={games.length > 1}
            games={async () => (await withContents(games)).map(({ content }) => content.json)}
          />
        </Dialog>
      )}
    </div>
  );
}
