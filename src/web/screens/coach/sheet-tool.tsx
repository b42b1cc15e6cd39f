import type { VNode } from "preact";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { BOTTOMS } from "../../../diagram/worksheet/figures.ts";
import { drawWorksheet, LAYOUTS, type Worksheet } from "../../../diagram/worksheet/worksheet.ts";
import { fileStem } from "../../files/describe.ts";
import { userLook } from "../../game-view/look.tsx";
import { locale, t } from "../../i18n/locale.ts";
import { notation } from "../../i18n/moves.ts";
import { choiceSetting, switchSetting } from "../../settings/store.ts";
import { Button } from "../../ui/button.tsx";
import { download } from "../../ui/download.ts";
import { Field, Select, Switch } from "../../ui/inputs.tsx";
import { amendAddress, type ToolProps } from "./source.ts";

const PAPER_NAMES = [
  ["a4", "A4"],
  ["letter", "Letter"],
] as const;
const PER_PAGE = [6, 7, 8, 9, 10, 11, 12];

const paper = choiceSetting("worksheet.paper", ["a4", "letter"], "a4");
const perPage = choiceSetting("worksheet.perPage", PER_PAGE, 9);
const bottom = choiceSetting("worksheet.bottom", BOTTOMS, "red");
const answers = switchSetting("worksheet.answers", true);

/** The app's content policy refuses a style element, but not a sheet that a script has made. */
function styleSheet(text: string): CSSStyleSheet {
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(text);
  return sheet;
}

/** Shows the pages. While it does, they are all that the browser prints. */
function Preview({ sheet }: { sheet: Worksheet }): VNode {
  const host = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const root = host.current?.shadowRoot ?? host.current?.attachShadow({ mode: "open" });
    if (!root) return undefined;
    root.adoptedStyleSheets = [styleSheet(sheet.style)];
    root.innerHTML = sheet.body;
    document.adoptedStyleSheets = [styleSheet(sheet.pageRule)];
    document.documentElement.classList.add("with-worksheet");
    return () => {
      document.adoptedStyleSheets = [];
      document.documentElement.classList.remove("with-worksheet");
    };
  }, [sheet]);
  return <div class="coach-preview" ref={host} />;
}

export function SheetTool({ name, items, params }: ToolProps): VNode {
  const options = {
    title: params.get("title") ?? name,
    layout: LAYOUTS.find((layout) => layout === params.get("layout")) ?? "auto",
    paper: paper.value,
    perPage: perPage.value,
    bottom: bottom.value,
    answers: answers.value,
    language: locale.value,
    notation: notation.value,
    pieces: userLook.value.pieceSet,
  };
  const records = items.map(({ record }) => record);
  const sheet = useMemo(() => drawWorksheet(records, options), [items, ...Object.values(options)]);
  return (
    <>
      <section class="card stack coach-form">
        <div class="coach-fields">
          <Select
            label={t.coach.layout}
            value={options.layout}
            options={LAYOUTS.map((layout) => [layout, t.coach.layouts[layout]])}
            onChange={(layout) => amendAddress(params, { layout })}
          />
          <Select
            label={t.coach.paper}
            value={paper.value}
            options={PAPER_NAMES}
            onChange={(value) => (paper.value = value)}
          />
          <Select
            label={t.coach.bottom}
            value={bottom.value}
            options={BOTTOMS.map((side) => [side, side === "mover" ? t.coach.mover : t.common.colors[side]])}
            onChange={(value) => (bottom.value = value)}
          />
          {sheet.puzzles > 0 && (
            <>
              <Select
                label={t.coach.perPage}
                value={perPage.value}
                options={PER_PAGE.map((count) => [count, String(count)])}
                onChange={(value) => (perPage.value = value)}
              />
              <div class="coach-wide">
                <Field label={t.coach.title}>
                  <input
                    class="input"
                    defaultValue={options.title}
                    onChange={(event) => amendAddress(params, { title: event.currentTarget.value })}
                  />
                </Field>
              </div>
              <div class="coach-wide">
                <Switch
                  label={t.coach.answers}
                  checked={answers.value}
                  onChange={(on) => (answers.value = on)}
                />
              </div>
            </>
          )}
        </div>
        <div class="row">
          <Button kind="primary" icon="coach" onClick={() => print()}>
            {t.coach.print}
          </Button>
          <Button
            icon="download"
            onClick={() => download(`${fileStem(options.title)}.html`, sheet.html, "text/html")}
          >
            {t.coach.saveHtml}
          </Button>
        </div>
      </section>
      <Preview sheet={sheet} />
    </>
  );
}
