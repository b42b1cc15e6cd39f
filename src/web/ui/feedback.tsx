import type { ComponentChildren, VNode } from "preact";
import { Icon, type IconName } from "./icon.tsx";

export type Tone = "info" | "good" | "warn" | "bad";

export function Notice({ tone = "info", children }: { tone?: Tone; children: ComponentChildren }): VNode {
  return (
    <div class={`notice ${tone}`} role={tone === "bad" ? "alert" : "status"}>
      {children}
    </div>
  );
}

/** `value` runs from 0 to 1; without one the bar only shows that work goes on. */
export function Progress({ label, value }: { label: string; value?: number }): VNode {
  const percent = value === undefined ? undefined : Math.round(100 * Math.min(1, value));
  return (
    <div class="progress" role="progressbar" aria-label={label} aria-valuenow={percent}>
      {percent === undefined ? (
        <div key="endless" class="endless" />
      ) : (
        <div style={{ transform: `scaleX(${percent / 100})` }} />
      )}
    </div>
  );
}

/** What stands in for a list or a panel that has nothing in it yet. */
export function Empty({ icon, children }: { icon: IconName; children: ComponentChildren }): VNode {
  return (
    <div class="empty">
      <Icon name={icon} />
      {children}
    </div>
  );
}
