import type { ComponentChildren, VNode } from "preact";
import { Icon, type IconName } from "./icon.tsx";

interface Pressable {
  onClick(): void;
  disabled?: boolean;
  /** Makes it a toggle. */
  pressed?: boolean;
}

interface ButtonProps extends Pressable {
  /** A "tool" has its caption under its icon, for the row of controls. */
  kind?: "primary" | "quiet" | "danger" | "tool";
  small?: boolean;
  icon?: IconName;
  children: ComponentChildren;
}

export function Button({ kind, small, icon, pressed, disabled, onClick, children }: ButtonProps): VNode {
  return (
    <button
      type="button"
      class={`button ${kind ?? ""} ${small ? "small" : ""} ${icon ? "with-icon" : ""}`}
      aria-pressed={pressed}
      disabled={disabled}
      onClick={() => onClick()}
    >
      {icon && <Icon name={icon} />}
      {children}
    </button>
  );
}

interface IconButtonProps extends Pressable {
  icon: IconName;
  /** The tooltip, and the name that screen readers speak. */
  label: string;
}

export function IconButton({ icon, label, pressed, disabled, onClick }: IconButtonProps): VNode {
  return (
    <button
      type="button"
      class="button quiet icon-only"
      title={label}
      aria-label={label}
      aria-pressed={pressed}
      disabled={disabled}
      onClick={() => onClick()}
    >
      <Icon name={icon} />
    </button>
  );
}
