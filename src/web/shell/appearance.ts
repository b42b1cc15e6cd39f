import { effect, signal } from "@preact/signals";
import { locale, t } from "../i18n/locale.ts";
import { route } from "../routes/router.ts";
import { settings } from "../settings/settings.ts";

/** Keeps the document's language, title and theme in step with the settings and the system. */
export function followAppearance(): void {
  const root = document.documentElement;
  const query = matchMedia("(prefers-color-scheme: dark)");
  const systemIsDark = signal(query.matches);
  query.addEventListener("change", () => {
    systemIsDark.value = query.matches;
  });
  effect(() => {
    root.lang = locale.value;
    document.title = `${t.shell.screens[route.value.screen]} · ${t.shell.name}`;
  });
  effect(() => {
    const theme = settings.theme.value;
    root.dataset.theme = theme !== "auto" ? theme : systemIsDark.value ? "dark" : "light";
    root.dataset.board = settings.boardStyle.value;
    root.classList.toggle("still", !settings.animation.value);
    const background = getComputedStyle(root).getPropertyValue("--bg");
    document.querySelector("meta[name=theme-color]")?.setAttribute("content", background);
  });
}
