import { type Signal, signal } from "@preact/signals";

const KEY = "qiju.settings";
const VERSION = 1;

function readValues(): Record<string, unknown> {
  try {
    const values: unknown = JSON.parse(localStorage.getItem(KEY) ?? "{}").values;
    return typeof values === "object" && values !== null ? { ...values } : {};
  } catch {
    return {};
  }
}

/** Rewrites one value and keeps the rest, so that other tabs and other releases lose nothing. */
function writeValue(name: string, value: unknown): void {
  try {
    const values = { ...readValues(), [name]: value };
    localStorage.setItem(KEY, JSON.stringify({ version: VERSION, values }));
  } catch {
    // Without storage a setting still lasts as long as the page.
  }
}

/** A signal that outlives the page and is shared by all tabs. A stored value that is not valid is ignored. */
export function defineSetting<T>(name: string, initial: T, isValid: (value: unknown) => boolean): Signal<T> {
  const read = (): T => {
    const value = readValues()[name];
    return value !== undefined && isValid(value) ? (value as T) : initial;
  };
  const setting = signal(read());
  setting.subscribe((value) => {
    if (JSON.stringify(value) !== JSON.stringify(read())) writeValue(name, value);
  });
  addEventListener("storage", (event) => {
    if (event.key === KEY) setting.value = read();
  });
  return setting;
}

export function choiceSetting<const T>(name: string, choices: readonly T[], initial: NoInfer<T>): Signal<T> {
  return defineSetting(name, initial, (value) => choices.includes(value as T));
}

export function switchSetting(name: string, initial: boolean): Signal<boolean> {
  return choiceSetting<boolean>(name, [true, false], initial);
}
