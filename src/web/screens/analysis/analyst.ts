// Which engine analyses and reviews: ours, or one of the user's own.
import { computed, type ReadonlySignal, type Signal } from "@preact/signals";
import { outsideNames } from "../../engine/outside.ts";
import { t } from "../../i18n/locale.ts";
import { defineSetting } from "../../settings/store.ts";

/** Empty for ours. The choice outlasts a start of the server without that engine. */
export const chosenAnalyst: Signal<string> = defineSetting(
  "analysis.analyst",
  "",
  (value) => typeof value === "string",
);

/** The name of the outside engine in use; empty for ours. */
export const analyst: ReadonlySignal<string> = computed(() =>
  outsideNames.value.includes(chosenAnalyst.value) ? chosenAnalyst.value : "",
);

/** None where ours is the only engine. */
export function analystChoices(): (readonly [name: string, label: string])[] {
  const outside = outsideNames.value.map((name) => [name, name] as const);
  return outside.length > 0 ? [["", t.engines.own], ...outside] : [];
}
