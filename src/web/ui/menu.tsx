import type { VNode } from "preact";
import { useId, useRef } from "preact/hooks";
import { Button } from "./button.tsx";
import { Icon, type IconName } from "./icon.tsx";
import { guardFinger } from "./second-tap.ts";

export interface MenuItem {
  label: string;
  icon?: IconName;
  disabled?: boolean;
  onSelect(): void;
}

interface MenuProps {
  label: string;
  items: readonly MenuItem[];
  icon?: IconName;
  showLabel?: boolean;
  class?: string;
}

/** Opens the list towards the middle of the window, where there is room. */
function place(list: HTMLElement, button: DOMRect): void {
  const above = button.top > innerHeight / 2;
  const leftwards = button.left > innerWidth / 2;
  list.style.top = above ? "" : `${button.bottom + 4}px`;
  list.style.bottom = above ? `${innerHeight - button.top + 4}px` : "";
  list.style.left = leftwards ? "" : `${Math.max(6, button.left)}px`;
  list.style.right = leftwards ? `${Math.max(6, innerWidth - button.right)}px` : "";
}

/** A button that opens a list of actions. */
export function Menu({ label, items, icon = "dots", showLabel, class: className }: MenuProps): VNode {
  const id = useId();
  const list = useRef<HTMLDivElement>(null);
  return (
    <>
      <button
        type="button"
        class={className ?? (showLabel ? "button" : "button quiet icon-only")}
        title={showLabel ? undefined : label}
        aria-label={label}
        popovertarget={id}
        onClick={(event) => list.current && place(list.current, event.currentTarget.getBoundingClientRect())}
      >
        <Icon name={icon} />
        {showLabel && <span>{label}</span>}
      </button>
      <div ref={list} id={id} class="menu" popover="auto">
        {items.map((item) => (
          <Button
            key={item.label}
            kind="quiet"
            icon={item.icon}
            disabled={item.disabled}
            onClick={() => {
              guardFinger();
              list.current?.hidePopover();
              item.onSelect();
            }}
          >
            {item.label}
          </Button>
        ))}
      </div>
    </>
  );
}
