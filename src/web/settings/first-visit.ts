import type { Signal } from "@preact/signals";
import { switchSetting } from "./store.ts";

/** Any release leaves something in localStorage or, once it can work offline, a service worker. */
function hasBeenHere(): boolean {
  try {
    return (
      Object.keys(localStorage).some((key) => key.startsWith("qiju.")) ||
      Boolean(navigator.serviceWorker?.controller)
    );
  } catch {
    // An answer could not be remembered, so the question would come back at every visit.
    return true;
  }
}

/** True from a first visit until its question is answered or waved away, or a move is played. */
export const newcomer: Signal<boolean> = switchSetting("newcomer", false);

/** Must run before anything else is stored. */
export function noteFirstVisit(): void {
  if (!hasBeenHere()) newcomer.value = true;
}
