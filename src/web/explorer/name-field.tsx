import "./explorer.css";
import type { VNode } from "preact";
import { useId, useState } from "preact/hooks";
import { t } from "../i18n/locale.ts";
import { complete } from "../storage/library.ts";
import type { GameFilter } from "../storage/query.ts";
import { useStored } from "../storage/use-stored.ts";
import { Field } from "../ui/inputs.tsx";

interface NameFieldProps {
  field: "player" | "event";
  value: string;
  /** The part of the library whose names are offered. */
  within?: Pick<GameFilter, "collection" | "chapter">;
  hideLabel?: boolean;
  onChange(value: string): void;
}

/**
 * Offers the library's own names. The browser's `datalist` will not do: it hides 许银川 from someone who has
 * typed 許, and Lại from someone who has typed Lai.
 */
export function NameField({ field, value, within = {}, hideLabel, onChange }: NameFieldProps): VNode {
  const id = useId();
  const [active, setActive] = useState<number>();
  const open = active !== undefined;
  const { collection, chapter } = within;
  const names =
    useStored(`${open} ${value} ${collection} ${chapter}`, async () =>
      open ? complete(field, value, { collection, chapter }) : [],
    ) ?? [];
  const choose = (name: string): void => {
    onChange(name);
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
  const label = t.library.filters[field];
  const input = (
    <input
      class="input"
      role="combobox"
      aria-label={label}
      placeholder={hideLabel ? label : undefined}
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
        onChange(event.currentTarget.value);
      }}
    />
  );
  return (
    <div class={`name-field ${field}`}>
      {hideLabel ? input : <Field label={label}>{input}</Field>}
      <div id={id} class="name-completions" role="listbox" aria-label={label} hidden={names.length === 0}>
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
