import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { MAX_RECORDS } from "../../../diagram/worksheet/worksheet.ts";
import { MAX_PUZZLES } from "../../../learn/homework.ts";
import { describeFailure } from "../../i18n/faults.ts";
import { figure, t } from "../../i18n/locale.ts";
import { COACH_TOOLS, type CoachTool } from "../../routes/links.ts";
import type { ScreenProps } from "../../routes/router.ts";
import { Notice } from "../../ui/feedback.tsx";
import { Tabs } from "../../ui/inputs.tsx";
import { Page } from "../../ui/layout.tsx";
import { HomeworkList, SetHomework } from "./homework-tool.tsx";
import { ReviewTool } from "./review-tool.tsx";
import { SheetTool } from "./sheet-tool.tsx";
import { amendAddress, type Item, loadSource, type Source } from "./source.ts";
import { CountField, SourceField } from "./source-fields.tsx";

/** How many records each tool takes unless told otherwise, and at most. */
const COUNTS: Record<CoachTool, [usual: number, most: number]> = {
  worksheet: [180, MAX_RECORDS],
  review: [2000, 2000],
  homework: [MAX_PUZZLES, MAX_PUZZLES],
};
const USUAL_OF_A_THEME = 18;

interface Loaded {
  key: string;
  source?: Source;
  from?: number;
  count?: number;
  items?: Item[];
  failure?: string;
}

async function load(params: URLSearchParams, tool: CoachTool): Promise<Omit<Loaded, "key">> {
  const source = await loadSource(params);
  if (!source) return {};
  const [usual, most] = COUNTS[tool];
  const number = (name: string, fallback: number, limit: number): number =>
    Math.max(1, Math.min(limit, Number.parseInt(params.get(name) ?? "", 10) || fallback));
  const from = number("from", 1, source.total);
  const left = Math.min(most, source.total - from + 1);
  const count = number("count", params.has("theme") ? USUAL_OF_A_THEME : usual, left);
  return { source, from, count, items: await source.load(from - 1, count) };
}

export function Tools({ params }: ScreenProps): VNode {
  const tool = COACH_TOOLS.find((name) => name === params.get("tool")) ?? "worksheet";
  const key = [
    tool,
    ...["theme", "games", "collection", "from", "count"].map((name) => String(params.get(name))),
  ].join();
  const [loaded, setLoaded] = useState<Loaded>({ key: "" });
  useEffect(() => {
    let wanted = true;
    void load(params, tool)
      .catch((error: unknown) => ({ failure: describeFailure(error) }))
      .then((found) => wanted && setLoaded({ key, ...found }));
    return () => {
      wanted = false;
    };
  }, [key]);
  const { source, from = 1, count = 1, items = [], failure } = loaded;
  const ready = loaded.key === key && source;
  const Tool = { worksheet: SheetTool, review: ReviewTool, homework: SetHomework }[tool];
  return (
    <Page>
      <section class="card stack coach-form">
        <Tabs
          label={t.shell.screens.coach}
          value={tool}
          options={COACH_TOOLS.map((name) => [name, t.coach.tools[name]])}
          onChange={(name) => amendAddress(params, { tool: name })}
        />
        <p class="muted">{t.coach.pitches[tool]}</p>
        <div class="coach-fields">
          <div class="coach-wide">
            <SourceField params={params} themes={tool !== "review"} />
          </div>
          {source && source.total > 1 && (
            <>
              <CountField
                label={t.coach.from(figure(source.total))}
                value={from}
                most={source.total}
                onChange={(value) => amendAddress(params, { from: value })}
              />
              <CountField
                label={t.coach.count}
                value={count}
                most={Math.min(COUNTS[tool][1], source.total - from + 1)}
                onChange={(value) => amendAddress(params, { count: value })}
              />
            </>
          )}
        </div>
        {failure && <Notice tone="bad">{failure}</Notice>}
        {ready && items.length === 0 && <Notice>{t.coach.nothing}</Notice>}
      </section>
      {ready && items.length > 0 && <Tool key={key} name={source.name()} items={items} params={params} />}
      {tool === "homework" && <HomeworkList />}
    </Page>
  );
}
