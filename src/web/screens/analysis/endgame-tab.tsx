import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { describeFailure } from "../../i18n/faults.ts";
import { t } from "../../i18n/locale.ts";
import { Empty, Progress } from "../../ui/feedback.tsx";
import type { Study } from "./study.ts";

/** Its panels bring the table builder with them, so they load when the tab is first opened. */
export function EndgameTab({ study }: { study: Study }): VNode {
  const [loaded, setLoaded] = useState<typeof import("./endgame-panels.tsx") | Error>();
  useEffect(() => void import("./endgame-panels.tsx").then(setLoaded, setLoaded), []);
  if (!loaded) return <Progress label={t.common.loading} />;
  if (loaded instanceof Error) return <Empty icon="warning">{describeFailure(loaded)}</Empty>;
  return <loaded.EndgamePanels study={study} />;
}
