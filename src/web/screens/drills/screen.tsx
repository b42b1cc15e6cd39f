import "./drills.css";
import type { VNode } from "preact";
import { useEffect } from "preact/hooks";
import { isTheme } from "../../../learn/puzzles/themes.ts";
import { warmEngine } from "../../engine/client.ts";
import { t } from "../../i18n/locale.ts";
import type { ScreenProps } from "../../routes/router.ts";
import { Mistakes } from "./mistakes.tsx";
import { Overview } from "./overview.tsx";
import { Puzzles } from "./puzzles.tsx";
import { Rated } from "./rated.tsx";
import { SetEnd } from "./set-frame.tsx";
import { listedSet, loadSet } from "./sets.ts";

export function Screen({ params }: ScreenProps): VNode {
  const [set, theme, listed, code] = ["set", "theme", "puzzles", "id"].map((name) => params.get(name));
  const number = Number.parseInt(params.get("n") ?? "", 10) || 0;
  const solving = (set ?? theme ?? listed) !== null;
  useEffect(() => {
    if (solving) warmEngine();
  }, [solving]);
  if (listed !== null)
    return <Puzzles key={`?${listed}`} load={async () => listedSet(listed)} number={number} />;
  if (theme !== null)
    return isTheme(theme) ? (
      <Rated key={theme} theme={theme} code={code} />
    ) : (
      <SetEnd>{t.drills.noSuchTheme}</SetEnd>
    );
  if (set === null) return <Overview />;
  if (set === "rated") return <Rated key={set} code={code} />;
  if (set === "mistakes") return <Mistakes />;
  return <Puzzles key={set} load={() => loadSet(set)} number={number} />;
}
