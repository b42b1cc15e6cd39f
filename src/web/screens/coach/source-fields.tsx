import type { VNode } from "preact";
import { THEMES } from "../../../learn/puzzles/themes.ts";
import { shelfName } from "../../files/describe.ts";
import { themeTitle } from "../../game-view/theme-title.ts";
import { figure, t } from "../../i18n/locale.ts";
import { href, replaceRoute } from "../../routes/router.ts";
import { loadShelves } from "../../storage/library.ts";
import { useStored } from "../../storage/use-stored.ts";
import { Notice } from "../../ui/feedback.tsx";
import { Field } from "../../ui/inputs.tsx";

export function SourceField({ params, themes }: { params: URLSearchParams; themes: boolean }): VNode {
  const shelves = useStored("shelves", loadShelves)?.shelves.filter(
    ({ id, games }) => id !== "bin" && games > 0,
  );
  const kind = ["theme", "games", "collection"].find((name) => params.has(name));
  const chosen = kind && kind !== "games" ? `${kind}=${params.get(kind)}` : "";
  const choose = (choice: string): void => {
    const [name, value] = choice.split(/=(.*)/);
    replaceRoute("coach", { tool: params.get("tool") ?? undefined, [name]: value });
  };
  if (!themes && !kind && shelves?.length === 0)
    return (
      <Notice>
        {t.coach.emptyLibrary} <a href={href("library")}>{t.shell.screens.library}</a>
      </Notice>
    );
  return (
    <Field label={t.coach.source}>
      <select class="input" value={chosen} onChange={(event) => choose(event.currentTarget.value)}>
        <option value="" disabled selected={chosen === ""}>
          {kind === "games" ? t.coach.selection : t.coach.choose}
        </option>
        <optgroup label={t.shell.screens.library}>
          {shelves?.map((shelf) => (
            <option key={shelf.id} value={`collection=${shelf.id}`}>
              {shelfName(shelf)} ({figure(shelf.games)})
            </option>
          ))}
        </optgroup>
        {(themes || kind === "theme") && (
          <optgroup label={t.coach.themes}>
            {THEMES.map((theme) => (
              <option key={theme} value={`theme=${theme}`}>
                {themeTitle(theme)}
              </option>
            ))}
          </optgroup>
        )}
      </select>
    </Field>
  );
}

interface CountFieldProps {
  label: string;
  value: number;
  most: number;
  onChange(value: number): void;
}

export function CountField({ label, value, most, onChange }: CountFieldProps): VNode {
  const settle = (input: HTMLInputElement): void => {
    const wanted = Math.max(1, Math.min(most, Math.round(input.valueAsNumber) || value));
    input.value = String(wanted);
    onChange(wanted);
  };
  return (
    <Field label={label}>
      <input
        class="input"
        type="number"
        min={1}
        max={most}
        key={value}
        defaultValue={String(value)}
        onChange={(event) => settle(event.currentTarget)}
      />
    </Field>
  );
}
