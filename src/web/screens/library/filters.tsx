import type { VNode } from "preact";
import { NameField } from "../../explorer/name-field.tsx";
import { t } from "../../i18n/locale.ts";
import { navigate } from "../../routes/router.ts";
import type { GameFilter } from "../../storage/query.ts";
import { Button } from "../../ui/button.tsx";
import { Field, Select } from "../../ui/inputs.tsx";
import { amendAddress, FILTER_FIELDS } from "./address.ts";

interface FiltersProps {
  params: URLSearchParams;
  filter: GameFilter;
}

export function Filters({ params, filter }: FiltersProps): VNode {
  const words = t.library.filters;
  const text = (field: "from" | "to" | "opening", placeholder?: string): VNode => (
    <Field label={words[field]}>
      <input
        class="input"
        inputMode={field === "opening" ? undefined : "numeric"}
        maxLength={field === "opening" ? undefined : 4}
        placeholder={placeholder}
        value={params.get(field) ?? ""}
        onInput={(event) => amendAddress(params, { [field]: event.currentTarget.value.normalize("NFKC") })}
      />
    </Field>
  );
  const name = (field: "player" | "event"): VNode => (
    <NameField
      field={field}
      value={params.get(field) ?? ""}
      within={filter}
      onChange={(value) => amendAddress(params, { [field]: value })}
    />
  );
  const named = filter.player ?? filter.red ?? filter.black;
  const results: [string, string][] = [
    ["", words.any],
    ...(named || /won|lost/.test(filter.result ?? "") ? Object.entries(words.own) : []),
    ...Object.entries(words.results),
  ];
  const byPosition = (): void =>
    navigate("editor", { fen: filter.fen, search: params.toString() || undefined });
  return (
    <div class="library-filters">
      {name("player")}
      <Select
        label={words.side}
        value={params.get("side") ?? ""}
        options={[["", words.any], ...Object.entries(t.common.colors)]}
        onChange={(side) => amendAddress(params, { side })}
      />
      <Select
        label={words.result}
        value={params.get("result") ?? ""}
        options={results}
        onChange={(result) => amendAddress(params, { result })}
      />
      {name("event")}
      {text("from")}
      {text("to")}
      {text("opening", "C20-C49")}
      <div class="row">
        <Button small icon="edit" pressed={filter.fen !== undefined} onClick={byPosition}>
          {words.position}
        </Button>
        <Button
          small
          kind="quiet"
          disabled={![...FILTER_FIELDS, "q"].some((field) => params.has(field))}
          onClick={() =>
            amendAddress(
              params,
              Object.fromEntries([...FILTER_FIELDS, "q", "distinct"].map((field) => [field, ""])),
            )
          }
        >
          {words.clear}
        </Button>
      </div>
    </div>
  );
}
