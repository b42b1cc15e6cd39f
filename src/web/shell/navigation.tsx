import "./navigation.css";
import type { VNode } from "preact";
import { t } from "../i18n/locale.ts";
import { href, navigate, SCREEN_NAMES, type ScreenName } from "../routes/router.ts";
import { Icon } from "../ui/icon.tsx";
import { Menu } from "../ui/menu.tsx";

/** A phone's tab bar has room for this many screens; the rest are under "More". */
const TABS = 5;

/** Screens that are not listed, each with the one that it is reached from. */
const PARENTS: Partial<Record<ScreenName, ScreenName>> = {
  coach: "drills",
  editor: "analysis",
  friend: "play",
};

export function Navigation({ current }: { current: ScreenName }): VNode {
  const listed = SCREEN_NAMES.filter((name) => name !== "coach" && name !== "editor" && name !== "friend");
  const section = PARENTS[current] ?? current;
  const others = listed.slice(TABS);
  return (
    <nav class="navigation" aria-label={t.shell.navigation}>
      <a class="brand" href={href("play")}>
        <img src="icon.svg" alt="" width="28" height="28" />
        {t.shell.name}
      </a>
      {listed.map((name) => (
        <a
          key={name}
          class={`navigation-link to-${name} ${others.includes(name) ? "secondary" : ""}`}
          href={href(name)}
          aria-current={name === section ? "page" : undefined}
        >
          <Icon name={name} />
          <span>{t.shell.screens[name]}</span>
        </a>
      ))}
      <Menu
        class={`navigation-link more ${others.some((name) => name === current) ? "current" : ""}`}
        label={t.shell.more}
        icon="menu"
        showLabel
        items={others.map((name) => ({
          icon: name,
          label: t.shell.screens[name],
          onSelect: () => navigate(name),
        }))}
      />
    </nav>
  );
}
