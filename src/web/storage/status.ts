import { type Signal, signal } from "@preact/signals";

/** `outdated`: a later release has upgraded the database, and this page must be reloaded to use it. */
export type StorageTrouble = "full" | "refused" | "outdated";

/** Why the latest write failed. What it held stays in memory until the page closes. */
export const storageTrouble: Signal<StorageTrouble | undefined> = signal();

/** Set when a game had been changed elsewhere, and this tab's version was saved beside it. */
export const savedAsCopy: Signal<boolean> = signal(false);

/** Counts the changes to the library, made by this tab or any other. */
export const libraryVersion: Signal<number> = signal(0);

const tabs = new BroadcastChannel("qiju-library");
tabs.addEventListener("message", () => libraryVersion.value++);

export function announceChange(): void {
  libraryVersion.value++;
  tabs.postMessage(null);
}

export function reportTrouble(error: unknown): void {
  const name = error instanceof Error ? error.name : "";
  if (name === "QuotaExceededError") storageTrouble.value = "full";
  else storageTrouble.value = name === "VersionError" ? "outdated" : "refused";
}
