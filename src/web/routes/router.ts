import { type ReadonlySignal, signal } from "@preact/signals";

/** In the order of the navigation, which leaves the last three out. Each is the folder of src/web/screens that holds its `screen.tsx`. */
export const SCREEN_NAMES = [
  "play",
  "learn",
  "analysis",
  "library",
  "drills",
  "openings",
  "endgames",
  "progress",
  "queens",
  "lab",
  "settings",
  "about",
  "coach",
  "editor",
  "friend",
] as const;

export type ScreenName = (typeof SCREEN_NAMES)[number];

/** An address of the form `#/screen?name=value`. */
export interface Route {
  readonly screen: ScreenName;
  readonly params: URLSearchParams;
}

/** What every screen is given. A screen stays mounted when only its parameters change. */
export interface ScreenProps {
  params: URLSearchParams;
}

type Params = Record<string, string | number | undefined>;

function readRoute(): Route {
  const [, name, query] = /^#?\/?([^?/]*)\/?\??(.*)$/.exec(location.hash) ?? [];
  const screen = SCREEN_NAMES.find((known) => known === name) ?? "play";
  return { screen, params: new URLSearchParams(query) };
}

const current = signal(readRoute());
addEventListener("hashchange", () => {
  current.value = readRoute();
});

export const route: ReadonlySignal<Route> = current;

export function href(screen: ScreenName, params: Params = {}): string {
  const query = new URLSearchParams();
  for (const [name, value] of Object.entries(params)) if (value !== undefined) query.set(name, String(value));
  return `#/${screen}${query.size > 0 ? `?${query}` : ""}`;
}

export function navigate(screen: ScreenName, params?: Params): void {
  location.hash = href(screen, params);
}

/** Changes the address without adding to the browser's history. */
export function replaceRoute(screen: ScreenName, params?: Params): void {
  history.replaceState(null, "", href(screen, params));
  current.value = readRoute();
}
