import type { ComponentChildren, VNode } from "preact";
import { useId } from "preact/hooks";

export interface ChoiceProps<T> {
  label: string;
  value: T;
  options: readonly (readonly [value: T, text: string])[];
  onChange(value: T): void;
  /** Leaves the label to screen readers. */
  hideLabel?: boolean;
}

/** A label above one control, such as `<input class="input">`. */
export function Field({ label, children }: { label: string; children: ComponentChildren }): VNode {
  return (
    // biome-ignore lint/a11y/noLabelWithoutControl: the control is the child
    <label class="field">
      <span class="field-label">{label}</span>
      {children}
    </label>
  );
}

export function Select<T>({ label, value, options, onChange, hideLabel }: ChoiceProps<T>): VNode {
  const select = (
    <select
      class="input"
      aria-label={label}
      value={String(value)}
      onChange={(event) => onChange(options[event.currentTarget.selectedIndex][0])}
    >
      {options.map(([option, text]) => (
        <option key={String(option)} value={String(option)}>
          {text}
        </option>
      ))}
    </select>
  );
  return hideLabel ? select : <Field label={label}>{select}</Field>;
}

/** Two to five choices, side by side. */
export function Segmented<T>({ label, value, options, onChange, hideLabel }: ChoiceProps<T>): VNode {
  const name = useId();
  return (
    <div class="field">
      {!hideLabel && <span class="field-label">{label}</span>}
      <div class="segmented" role="radiogroup" aria-label={label}>
        {options.map(([option, text]) => (
          <label key={String(option)} class={`segment ${option === value ? "chosen" : ""}`}>
            <input type="radio" name={name} checked={option === value} onChange={() => onChange(option)} />
            {text}
          </label>
        ))}
      </div>
    </div>
  );
}

/** A strip of tabs. The caller draws the chosen one's content beneath it. */
export function Tabs<T>({ label, value, options, onChange }: ChoiceProps<T>): VNode {
  return (
    <div class="tabs" role="tablist" aria-label={label}>
      {options.map(([option, text]) => (
        <button
          key={String(option)}
          type="button"
          class="tab"
          role="tab"
          aria-selected={option === value}
          onClick={() => onChange(option)}
        >
          {text}
        </button>
      ))}
    </div>
  );
}

interface SwitchProps {
  label: string;
  checked: boolean;
  onChange(checked: boolean): void;
}

export function Switch({ label, checked, onChange }: SwitchProps): VNode {
  return (
    <label class="switch">
      {label}
      <input
        type="checkbox"
        role="switch"
        aria-checked={checked}
        checked={checked}
        onChange={(event) => onChange(event.currentTarget.checked)}
      />
    </label>
  );
}
