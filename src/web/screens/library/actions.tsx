// What can be done to a shelf, or to the games that are picked on it.
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { shelfName } from "../../files/describe.ts";
import { downloadBackup } from "../../files/download-backup.ts";
import { ExportForm } from "../../files/export-form.tsx";
import { chooseFiles, chooseFolder } from "../../files/open.ts";
import { t } from "../../i18n/locale.ts";
import { COACH_TOOLS, coachLink } from "../../routes/links.ts";
import { navigate } from "../../routes/router.ts";
import { emptyBin } from "../../storage/bin.ts";
import { deleteCollection, removeFromCollection } from "../../storage/collections.ts";
import { deleteGames, restoreGames } from "../../storage/games.ts";
import type { Shelf } from "../../storage/query.ts";
import { unsaved } from "../../storage/store.ts";
import { Button } from "../../ui/button.tsx";
import { Dialog } from "../../ui/dialog.tsx";
import { Menu, type MenuItem } from "../../ui/menu.tsx";
import { toast } from "../../ui/toast.tsx";
import { AddDialog, MergeDialog, Question, RenameDialog } from "./dialogs.tsx";

export interface Selection {
  shelf: Shelf;
  shelves: readonly Shelf[];
  /** The games that the search has found, in the order shown. */
  total: number;
  ids(): Promise<string[]>;
}

export async function discard(ids: readonly string[]): Promise<void> {
  const bringBack = await deleteGames(ids.map((id) => ({ id })));
  toast(t.library.deleted(ids.length), { label: t.common.undo, onSelect: bringBack });
}

async function takeOut(collection: string, ids: readonly string[]): Promise<void> {
  const putBack = await removeFromCollection(collection, ids);
  toast(t.library.removed(ids.length), { label: t.common.undo, onSelect: putBack });
}

const otherCollections = ({ shelf, shelves }: Selection): Shelf[] =>
  shelves.filter((each) => each.collection && each !== shelf);

const showCollection = (collection: string): void => navigate("library", { collection });

const COACH_ICONS = { worksheet: "coach", review: "analysis", homework: "drills" } as const;

/** `source` gives a shelf's id, or the ids of some games. */
function coachItems({ shelf, total }: Selection, source: () => Promise<string | string[]>): MenuItem[] {
  return (shelf.id === "bin" ? [] : COACH_TOOLS).map((tool) => ({
    icon: COACH_ICONS[tool],
    label: t.coach.actions[tool],
    disabled: total === 0,
    onSelect: async () => location.assign(coachLink(tool, await source())),
  }));
}

function ExportDialog({ shelf, total, ids, onClose }: Selection & { onClose(): void }): VNode {
  return (
    <Dialog title={t.library.exportGames(total)} onClose={onClose}>
      <ExportForm
        title={shelfName(shelf)}
        several={total > 1}
        games={async () => ({ ids: await ids(), unsaved: (await unsaved()).games })}
      />
    </Dialog>
  );
}

export function ShelfMenu({ selection, onPick }: { selection: Selection; onPick(): void }): VNode {
  const [dialog, setDialog] = useState<"export" | "rename" | "merge" | "delete" | "empty">();
  const { shelf, total } = selection;
  const others = otherCollections(selection);
  const onClose = (): void => setDialog(undefined);
  const items: MenuItem[] = [
    { icon: "check", label: t.library.pick, disabled: total === 0, onSelect: onPick },
    {
      icon: "download",
      label: t.library.exportGames(total),
      disabled: total === 0,
      onSelect: () => setDialog("export"),
    },
    ...coachItems(selection, async () => (total === shelf.games ? shelf.id : selection.ids())),
    { icon: "folder", label: t.library.openFolder, onSelect: chooseFolder },
    { icon: "download", label: t.library.backUp, onSelect: downloadBackup },
    { icon: "upload", label: t.library.restore, onSelect: chooseFiles },
  ];
  if (shelf.collection && shelf.collection.binnedAt === undefined) {
    items.push(
      { icon: "edit", label: t.library.rename, onSelect: () => setDialog("rename") },
      {
        icon: "library",
        label: t.library.merge,
        disabled: others.length === 0,
        onSelect: () => setDialog("merge"),
      },
      { icon: "trash", label: t.library.deleteCollection, onSelect: () => setDialog("delete") },
    );
  }
  if (shelf.id === "bin")
    items.push({ icon: "trash", label: t.library.emptyBin, onSelect: () => setDialog("empty") });
  async function discardShelf(): Promise<void> {
    const bringBack = await deleteCollection(shelf.id);
    navigate("library");
    toast(t.library.binned(shelfName(shelf)), { label: t.common.undo, onSelect: bringBack });
  }
  return (
    <>
      <Menu label={t.library.actions} items={items} />
      {dialog === "export" && <ExportDialog {...selection} onClose={onClose} />}
      {dialog === "rename" && <RenameDialog shelf={shelf} onClose={onClose} />}
      {dialog === "merge" && (
        <MergeDialog shelf={shelf} targets={others} onDone={showCollection} onClose={onClose} />
      )}
      {dialog === "delete" && (
        <Question
          danger
          title={t.library.deleteCollection}
          action={t.library.delete}
          onConfirm={discardShelf}
          onClose={onClose}
        >
          <p>{t.library.deleteQuestion(shelfName(shelf), shelf.games)}</p>
          <p class="muted">{t.library.deleteNote}</p>
        </Question>
      )}
      {dialog === "empty" && (
        <Question
          danger
          title={t.library.emptyBin}
          action={t.library.destroy}
          onConfirm={() => emptyBin(Infinity)}
          onClose={onClose}
        >
          <p>{t.library.emptyQuestion}</p>
        </Question>
      )}
    </>
  );
}

interface PickBarProps {
  selection: Selection;
  picked: ReadonlySet<string>;
  /** Without an argument, picking ends. */
  onChange(picked?: ReadonlySet<string>): void;
}

export function PickBar({ selection, picked, onChange }: PickBarProps): VNode {
  const [dialog, setDialog] = useState<"export" | "add">();
  const { shelf } = selection;
  const ids = [...picked];
  const onClose = (): void => setDialog(undefined);
  const finish = (action: (ids: string[]) => unknown) => (): void => {
    onChange();
    action(ids);
  };
  const items: (MenuItem | false)[] = [
    shelf.id !== "bin" && { icon: "plus", label: t.library.addTo, onSelect: () => setDialog("add") },
    shelf.collection !== undefined && {
      icon: "minus",
      label: t.library.removeFrom,
      onSelect: finish(() => takeOut(shelf.id, ids)),
    },
    { icon: "download", label: t.library.exportGames(ids.length), onSelect: () => setDialog("export") },
    ...coachItems(selection, async () => ids),
    shelf.id === "bin"
      ? { icon: "undo", label: t.library.putBack, onSelect: finish(restoreGames) }
      : { icon: "trash", label: t.library.deleteGames(ids.length), onSelect: finish(discard) },
  ];
  return (
    <div class="library-picks">
      <Button
        small
        kind="quiet"
        onClick={async () => onChange(new Set([...picked, ...(await selection.ids())]))}
      >
        {t.library.pickAll}
      </Button>
      <Menu
        showLabel
        icon="down"
        class="button small primary"
        label={t.library.picked(ids.length)}
        items={items.flatMap((item) => (item ? { ...item, disabled: ids.length === 0 } : []))}
      />
      <Button small kind="quiet" onClick={() => onChange()}>
        {t.common.cancel}
      </Button>
      {dialog === "export" && (
        <ExportDialog {...selection} total={ids.length} ids={async () => ids} onClose={onClose} />
      )}
      {dialog === "add" && (
        <AddDialog
          ids={ids}
          targets={otherCollections(selection)}
          onDone={(collection) => finish(() => showCollection(collection))()}
          onClose={onClose}
        />
      )}
    </div>
  );
}
