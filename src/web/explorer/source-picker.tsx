import "./explorer.css";
import type { VNode } from "preact";
import { useEffect } from "preact/hooks";
import { COLORS } from "../../rules/codes.ts";
import { t } from "../i18n/locale.ts";
import { readAll } from "../storage/store.ts";
import { useStored } from "../storage/use-stored.ts";
import { Select } from "../ui/inputs.tsx";
import { NameField } from "./name-field.tsx";
import { type Source, source } from "./source.ts";

function amend(changes: Partial<Source>): void {
  source.value = { ...source.peek(), ...changes };
}

/** With `bothColors`, the user's own side is not asked for. */
export function SourcePicker({ bothColors }: { bothColors?: boolean }): VNode {
  const { shelf, player, side } = source.value;
  const collections = useStored("collections", () => readAll("collections"));
  const options: [string, string][] = [
    ...(["masters", "played", "player"] as const).map((id): [string, string] => [id, t.openings.sources[id]]),
    ...(collections ?? []).flatMap(({ id, name, binnedAt }): [string, string][] =>
      binnedAt === undefined ? [[id, name || t.library.pastedText]] : [],
    ),
  ];
  const gone = collections !== undefined && !options.some(([id]) => id === shelf);
  useEffect(() => {
    if (gone) amend({ shelf: "masters" });
  }, [gone]);
  return (
    <div class="explorer-source">
      <Select
        hideLabel
        label={t.openings.source}
        value={shelf}
        options={options}
        onChange={(shelf) => amend({ shelf })}
      />
      {shelf === "player" && (
        <NameField hideLabel field="player" value={player} onChange={(player) => amend({ player })} />
      )}
      {(shelf === "player" || (shelf === "played" && !bothColors)) && (
        <Select
          hideLabel
          label={t.openings.side}
          value={side}
          options={COLORS.map((color) => [color, t.common.colors[color]])}
          onChange={(side) => amend({ side })}
        />
      )}
    </div>
  );
}
