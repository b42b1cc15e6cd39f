import type { VNode } from "preact";

/** Strokes on a 24×24 grid. The app's whole set would take a kilobyte. */
const ICONS = {
  first: "M6 6v12M17 6l-6 6 6 6",
  previous: "M15 6l-6 6 6 6",
  next: "M9 6l6 6-6 6",
  last: "M18 6v12M7 6l6 6-6 6",
  flip: "M8 20V4M4 8l4-4 4 4M16 4v16M12 16l4 4 4-4",
  restart: "M4 5v5h5M4.5 10A8 8 0 1 1 5 16",
};

interface ToolProps {
  icon: keyof typeof ICONS;
  label: string;
  off?: boolean;
  onClick(): void;
}

/** A button that is never truly disabled, since it would then drop the focus, and the keys with it. */
export function Tool({ icon, label, off, onClick }: ToolProps): VNode {
  return (
    <button
      type="button"
      title={label}
      aria-label={label}
      aria-disabled={off}
      onClick={() => off || onClick()}
    >
      <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
        <path d={ICONS[icon]} />
      </svg>
    </button>
  );
}
