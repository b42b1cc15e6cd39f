import { useEffect, useRef } from "preact/hooks";

function belongsToControl(event: KeyboardEvent): boolean {
  if (event.defaultPrevented || document.querySelector("dialog[open]")) return true;
  if (!(event.target instanceof Element)) return false;
  if (event.target.closest("input:not([type=checkbox]), textarea, select")) return true;
  return (
    (event.key === " " || event.key === "Enter") && event.target.closest("button, a, input, summary") !== null
  );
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
