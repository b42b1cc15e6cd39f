// The entries of the Save menu.
import { proxy } from "comlink";
import type { Scene } from "../../../queens/scene.ts";
import { t } from "../../i18n/locale.ts";
import { download } from "../../ui/download.ts";
import type { MenuItem } from "../../ui/menu.tsx";
import { toast } from "../../ui/toast.tsx";
import type { Task } from "../../workers/task.ts";
import type { Puzzle } from "./address.ts";
import { inWorker } from "./client.ts";

const STILL_TYPES = { png: "image/png", svg: "image/svg+xml", bmp: "image/bmp" } as const;
const SLICE_CHARACTERS = 500_000;

/** Disabled without a scene. */
export function stillItems(task: Task, scene: Scene | undefined): MenuItem[] {
  return (["png", "svg", "bmp"] as const).map((format) => ({
    label: t.queens.saveBoard(format.toUpperCase()),
    icon: "image",
    disabled: !scene,
    onSelect: () =>
      task.run(async (signal) => {
        if (!scene) return;
        const bytes = await inWorker(signal, (api) => api.drawStill(scene, format));
        download(`queens-${scene.size}.${format}`, bytes, STILL_TYPES[format]);
      }),
  }));
}

export function filmItem(task: Task, puzzle: Puzzle): MenuItem {
  const onSelect = (): Promise<void> =>
    task.run(async (signal, report) => {
      const { gif, whole } = await inWorker(signal, (api) =>
        api.drawFilm(puzzle.size, puzzle, proxy(report)),
      );
      download(`queens-${puzzle.size}.gif`, gif, "image/gif");
      if (!whole) toast(t.queens.filmCut);
    });
  return { label: t.queens.saveFilm, icon: "start", onSelect };
}

/** Disabled without `pieces`. The text is put together in slices, between which the page stays alive. */
export function textItem(task: Task, label: string, size: number, pieces?: () => Iterable<string>): MenuItem {
  const onSelect = (): Promise<void> =>
    task.run(async (signal) => {
      const slices: Blob[] = [];
      let slice = "";
      for (const piece of pieces?.() ?? []) {
        slice += piece;
        if (slice.length < SLICE_CHARACTERS) continue;
        slices.push(new Blob([slice]));
        slice = "";
        await new Promise((resume) => setTimeout(resume));
        signal.throwIfAborted();
      }
      download(`queens-${size}.txt`, new Blob([...slices, slice], { type: "text/plain" }));
    });
  return { label, icon: "download", disabled: !pieces, onSelect };
}
