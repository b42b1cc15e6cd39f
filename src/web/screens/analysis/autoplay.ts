import { useEffect, useState } from "preact/hooks";
import { proseOf } from "../../../game/drawings.ts";
import type { GameNode } from "../../../game/tree.ts";
import { t } from "../../i18n/locale.ts";
import { choiceSetting } from "../../settings/store.ts";
import type { MenuItem } from "../../ui/menu.tsx";
import type { Study } from "./study.ts";

const PACES = [0.5, 1, 2, 5];
const seconds = choiceSetting("analysis.autoplay", PACES, 1);

/** Time to read a comment, for each of its characters. */
const READING_MS = 60;
const LONGEST_READING_MS = 8000;

/** Steps through the line until it ends, or until the user goes to another move. */
export function useAutoplay(study: Study): {
  playing: boolean;
  toggle(): void;
  stop(): void;
  pace: MenuItem;
} {
  const node = study.cursor.value;
  const [reached, setReached] = useState<GameNode>();
  const playing = reached === node && node.children.length > 0;
  const goTo = (next: GameNode): void => {
    study.goTo(next);
    setReached(next);
  };
  const stop = (): void => setReached(undefined);
  useEffect(() => {
    // This effect may run late, when the cursor has moved on.
    if (!playing) return void setReached((now) => (now === reached ? undefined : now));
    const reading = Math.min(LONGEST_READING_MS, READING_MS * proseOf(node.comment).length);
    const step = (): unknown => study.cursor.value === node && node.children[0] && goTo(node.children[0]);
    const timer = setTimeout(step, 1000 * seconds.value + reading);
    return () => clearTimeout(timer);
  }, [playing, node, seconds.value]);
  return {
    playing,
    stop,
    toggle: () => (playing ? stop() : goTo(node.children[0] ?? study.game.root)),
    pace: {
      icon: "start",
      label: t.analysis.autoplayPace(seconds.value),
      onSelect: () => (seconds.value = PACES[(PACES.indexOf(seconds.value) + 1) % PACES.length]),
    },
  };
}
