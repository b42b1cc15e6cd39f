import { signal } from "@preact/signals";
import type { VNode } from "preact";
import { Button } from "./button.tsx";

interface Toast {
  text: string;
  action?: { label: string; onSelect(): void };
}

const shown = signal<Toast | undefined>(undefined);
const spoken = signal<{ id: number; text: string }[]>([]);

function dismiss(entry: Toast): void {
  if (shown.peek() === entry) shown.value = undefined;
}

/** Shows a short message for a few seconds, in place of the one before. Returns a way to hide it sooner. */
export function toast(text: string, action?: Toast["action"]): () => void {
  const entry = { text, action };
  shown.value = entry;
  setTimeout(() => dismiss(entry), action ? 10_000 : 3500);
  return () => dismiss(entry);
}

/** Says something to screen readers alone. */
export function announce(text: string): void {
  const earlier = spoken.peek();
  spoken.value = [...earlier.slice(-2), { id: (earlier.at(-1)?.id ?? 0) + 1, text }];
}

export function Toasts(): VNode {
  const entry = shown.value;
  return (
    <>
      <div class="toasts" role="status">
        {entry && (
          <div key={entry} class="toast">
            {entry.text}
            {entry.action && (
              <Button
                small
                onClick={() => {
                  dismiss(entry);
                  entry.action?.onSelect();
                }}
              >
                {entry.action.label}
              </Button>
            )}
          </div>
        )}
      </div>
      <div class="visually-hidden" role="log">
        {spoken.value.map(({ id, text }) => (
          <p key={id}>{text}</p>
        ))}
      </div>
    </>
  );
}
