import { useEffect, useRef } from "preact/hooks";

/** A control that was clicked keeps the focus, but only one that the keyboard reached should take Space. */
let focusedByPointer = false;
addEventListener("pointerdown", () => (focusedByPointer = true), true);
addEventListener("keydown", ({ key }) => (focusedByPointer &&= key !== "Tab"), true);

const STEPPED = "input[type=range], input[type=radio]";

function belongsToControl({ defaultPrevented, target, key }: KeyboardEvent): boolean {
  if (defaultPrevented || document.querySelector("dialog[open]")) return true;
  if (!(target instanceof Element)) return false;
  if (target.closest(`input:not([type=checkbox], ${STEPPED}), textarea, select`)) return true;
  if (key === " " && target.matches("[type=range]")) return false;
  if (key === " " || key === "Enter")
    return !focusedByPointer && target.closest("button, a, input, summary") !== null;
  return target.matches(STEPPED) && /^(Arrow|Page|Home|End)/.test(key);
}

/**
 * Keyboard shortcuts while the component is shown, by `KeyboardEvent.key`: "f", "ArrowLeft", "Mod+z",
 * "Mod+Shift+z" (Mod is Ctrl or ⌘). Keys that a field, a dialog or the board takes are left alone.
 */
export function useKeys(bindings: Record<string, (() => void) | undefined>): void {
  const latest = useRef(bindings);
  latest.current = bindings;
  useEffect(() => {
    const listener = (event: KeyboardEvent): void => {
      if (event.altKey || belongsToControl(event)) return;
      const key = event.key.length === 1 ? event.key.toLowerCase() : event.key;
      const prefix = event.ctrlKey || event.metaKey ? `Mod+${event.shiftKey ? "Shift+" : ""}` : "";
      const action = latest.current[prefix + key];
      if (!action) return;
      event.preventDefault();
      action();
    };
    addEventListener("keydown", listener);
    return () => removeEventListener("keydown", listener);
  }, []);
}
