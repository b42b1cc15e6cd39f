import type { VNode } from "preact";
import { useId, useState } from "preact/hooks";
import { t } from "../../i18n/locale.ts";
import { navigate } from "../../routes/router.ts";
import { complete } from "../../storage/library.ts";
import type { GameFilter } from "../../storage/query.ts";
import { useStored } from "../../storage/use-stored.ts";
import { Button } from "../../ui/button.tsx";
import { Field, Select } from "../../ui/inputs.tsx";
import { amendAddress, FILTER_FIELDS } from "./address.ts";

interface FiltersProps {
  params: URLSearchParams;
  filter: GameFilter;
}

/**
 * Offers the library's own names. The browser's `datalist` will not do: it hides 许银川 from someone who has
 * typed 許, and Lại from someone who has typed Lai.
 */
function NameField({ params, filter, field }: FiltersProps & { field: "player" | "event" }): VNode {
  const id = useId();
  const [active, setActive] = useState<number>();
  const value = params.get(field) ?? "";
  const open = active !== undefined;
  const { collection, chapter } = filter;
  const names =
    useStored(`${open} ${value} ${collection} ${chapter}`, async () =>
      open ? complete(field, value, { collection, chapter }) : [],
    ) ?? [];
  const choose = (name: string): void => {
    amendAddress(params, { [field]: name });
    setActive(undefined);
  };
  function onKeyDown(event: KeyboardEvent): void {
    if (event.isComposing) return;
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (step) setActive(Math.max(-1, Math.min(names.length - 1, (active ?? -1) + step)));
    else if (event.key === "Enter") choose(names[active ?? -1]?.[0] ?? value);
    else if (event.key === "Escape" && open) setActive(undefined);
    else return;
    event.preventDefault();
  }
  return (
    <div class={`library-name ${field}`}>
      <Field label={t.library.filters[field]}>
        <input
          class="input"
          role="combobox"
          autocomplete="off"
          aria-autocomplete="list"
          aria-controls={id}
          aria-expanded={names.length > 0}
          aria-activedescendant={names[active ?? -1] && `${id}-${active}`}
          value={value}
          onFocus={() => setActive(-1)}
          onBlur={() => setActive(undefined)}
          onKeyDown={onKeyDown}
          onInput={(event) => {
            setActive(-1);
            amendAddress(params, { [field]: event.currentTarget.value });
          }}
        />
      </Field>
      <div
        id={id}
        class="library-completions"
        role="listbox"
        aria-label={t.library.filters[field]}
        hidden={names.length === 0}
      >
        {names.map(([name, games], n) => (
          <button
            key={name}
            id={`${id}-${n}`}
            type="button"
            role="option"
            tabIndex={-1}
            aria-selected={n === active}
            onMouseDown={(event) => event.preventDefault()}
            onClick={() => choose(name)}
          >
            <span class="truncate grow">{name}</span>
            <span class="muted small numeric">{games}</span>
          </button>
        ))}
      </div>
    </div>
  );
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
      <NameField params={params} filter={filter} field="player" />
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
      <NameField params={params} filter={filter} field="event" />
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
