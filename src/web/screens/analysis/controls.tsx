import type { VNode } from "preact";
import type { Game } from "../../../game/game.ts";
import { formatFen, INITIAL_FEN } from "../../../notation/fen.ts";
import { opposite } from "../../../rules/types.ts";
import { chooseFiles } from "../../files/open.ts";
import { t } from "../../i18n/locale.ts";
import { coachLink } from "../../routes/links.ts";
import { navigate, replaceRoute } from "../../routes/router.ts";
import { neighbours } from "../../storage/library.ts";
import { currentId } from "../../storage/store.ts";
import { useStored } from "../../storage/use-stored.ts";
import { IconButton } from "../../ui/button.tsx";
import { copyText } from "../../ui/clipboard.ts";
import type { IconName } from "../../ui/icon.tsx";
import { useKeys } from "../../ui/keys.ts";
import { Menu, type MenuItem } from "../../ui/menu.tsx";
import { type Step, StepControls } from "../../ui/step-controls.tsx";
import { toast } from "../../ui/toast.tsx";
import { useAutoplay } from "./autoplay.ts";
import { showMirrored } from "./load.ts";
import type { Study } from "./study.ts";

export type DialogName = "comment" | "details" | "share" | "paste" | "keys" | "repertoire";

interface ControlsProps {
  study: Study;
  onDialog(name: DialogName): void;
}

const STEPS: Record<Step, (game: Game) => unknown> = {
  first: (game) => game.toStart(),
  previous: (game) => game.back(),
  next: (game) => game.forward(),
  last: (game) => game.toEnd(),
};

function deleteMove(study: Study): void {
  if (!study.cursor.value.parent) return;
  study.change((game) => game.remove());
  study.offerUndo(t.analysis.deleted);
}

function togglePen({ pen }: Study): void {
  pen.value = pen.value ? undefined : "G";
}

/** What can be done to the move on the board. */
function editActions({ study, onDialog }: ControlsProps): (MenuItem & { icon: IconName })[] {
  const { game } = study;
  const node = study.cursor.value;
  void study.revision.value;
  const onMainLine = game.pathOf(node).every((index) => index === 0);
  return [
    { icon: "comment", label: t.analysis.comment, onSelect: () => onDialog("comment") },
    { icon: "edit", label: t.analysis.draw, onSelect: () => togglePen(study) },
    {
      icon: "up",
      label: t.analysis.promote,
      disabled: onMainLine,
      onSelect: () => study.change(() => game.promote()),
    },
    {
      icon: "check",
      label: t.analysis.makeMainLine,
      disabled: onMainLine,
      onSelect: () => study.change(() => game.makeMainLine()),
    },
    {
      icon: "trash",
      label: t.analysis.deleteFromHere,
      disabled: !node.parent,
      onSelect: () => deleteMove(study),
    },
    {
      icon: "undo",
      label: t.common.undo,
      disabled: !game.canUndo,
      onSelect: () => study.change(() => game.undo()),
    },
    {
      icon: "redo",
      label: t.common.redo,
      disabled: !game.canRedo,
      onSelect: () => study.change(() => game.redo()),
    },
  ];
}

/** The edits as a row of buttons, where there is room for one. */
export function EditBar(props: ControlsProps): VNode {
  return (
    <div class="analysis-edits">
      {editActions(props).map(({ icon, label, disabled, onSelect }) => (
        <IconButton key={icon} icon={icon} label={label} disabled={disabled} onClick={onSelect} />
      ))}
    </div>
  );
}

function startAfresh(): void {
  history.pushState(null, "");
  replaceRoute("analysis", { fen: INITIAL_FEN });
}

/** Opens the game before or after this one in the file that it came from. */
async function turnPage({ summary }: Study, step: 1 | -1): Promise<void> {
  if (!summary?.collection) return;
  const neighbour = (await neighbours(summary.collection, summary.id))[step > 0 ? 1 : 0];
  if (neighbour) replaceRoute("analysis", { game: neighbour });
  else toast(t.analysis.noNeighbour);
}

export function Controls({ study, wide, ...props }: ControlsProps & { wide: boolean }): VNode {
  const autoplay = useAutoplay(study);
  const onDialog = (name: DialogName): void => {
    autoplay.stop();
    props.onDialog(name);
  };
  const node = study.cursor.value;
  const fen = formatFen(study.position.value);
  const flip = (): void => {
    study.orientation.value = opposite(study.orientation.value);
  };
  const { collection, id = "" } = study.summary ?? {};
  const alone =
    useStored(id, async () => !collection || !(await neighbours(collection, id)).some(Boolean)) ?? true;
  const edits = editActions({ study, onDialog });
  useKeys({
    f: flip,
    m: () => showMirrored(study),
    s: autoplay.toggle,
    c: () => onDialog("comment"),
    d: () => togglePen(study),
    p: () => study.change((game) => game.promote()),
    "[": () => turnPage(study, -1),
    "]": () => turnPage(study, 1),
    "?": () => onDialog("keys"),
    ArrowUp: () => study.change((game) => game.sideways(-1)),
    ArrowDown: () => study.change((game) => game.sideways(1)),
    Delete: () => deleteMove(study),
    "Mod+z": () => study.change((game) => game.undo()),
    "Mod+y": () => study.change((game) => game.redo()),
    "Mod+Shift+z": () => study.change((game) => game.redo()),
  });
  const moves = study.game.movesTo(node).join(",") || undefined;
  const more: MenuItem[] = [
    { icon: "plus", label: t.analysis.newAnalysis, onSelect: startAfresh },
    { icon: "folder", label: t.library.openFile, onSelect: chooseFiles },
    { icon: "copy", label: t.library.paste, onSelect: () => onDialog("paste") },
    { icon: "mirror", label: t.analysis.mirror, onSelect: () => showMirrored(study) },
    autoplay.pace,
    { icon: "edit", label: t.analysis.editPosition, onSelect: () => navigate("editor", { fen }) },
    {
      icon: "play",
      label: t.analysis.playFromHere,
      onSelect: () => navigate("play", { fen: study.fen, moves }),
    },
    { icon: "search", label: t.analysis.findInLibrary, onSelect: () => navigate("library", { q: fen }) },
    { icon: "openings", label: t.openings.repertoire, onSelect: () => onDialog("repertoire") },
    { icon: "person", label: t.analysis.details, onSelect: () => onDialog("details") },
    { icon: "copy", label: t.analysis.copyFen, onSelect: () => copyText(fen) },
    { icon: "link", label: t.analysis.share, onSelect: () => onDialog("share") },
    {
      icon: "coach",
      label: t.coach.actions.worksheet,
      onSelect: () => location.assign(coachLink("worksheet", [currentId(study.ref.value ?? study.save())])),
    },
  ];
  if (!alone) {
    more.push(
      { icon: "previous", label: t.analysis.previousGame, onSelect: () => turnPage(study, -1) },
      { icon: "next", label: t.analysis.nextGame, onSelect: () => turnPage(study, 1) },
    );
  }
  if (!study.ref.value) more.push({ icon: "library", label: t.analysis.keep, onSelect: () => study.save() });
  more.push({ icon: "lab", label: t.analysis.watchSearch, onSelect: () => navigate("lab", { fen }) });
  if (wide) more.push({ icon: "about", label: t.analysis.shortcuts, onSelect: () => onDialog("keys") });
  return (
    <>
      <IconButton icon="flip" label={t.common.flip} onClick={flip} />
      <StepControls
        canGoBack={node.parent !== undefined}
        canGoForward={node.children.length > 0}
        onStep={(step) => study.change(STEPS[step])}
      />
      <IconButton
        icon={autoplay.playing ? "pause" : "start"}
        label={autoplay.playing ? t.playback.pause : t.analysis.autoplay}
        disabled={study.game.root.children.length === 0}
        onClick={autoplay.toggle}
      />
      {wide ? (
        <IconButton icon="link" label={t.analysis.share} onClick={() => onDialog("share")} />
      ) : (
        <Menu icon="edit" label={t.analysis.editMove} items={edits} />
      )}
      <Menu label={t.analysis.menu} items={more} />
    </>
  );
}
