import type { ComponentChildren, VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { t } from "../i18n/locale.ts";
import { IconButton } from "./button.tsx";
import { guardFinger } from "./second-tap.ts";

interface DialogProps {
  title: string;
  onClose(): void;
  /** Buttons, the main one last. */
  actions?: ComponentChildren;
  children: ComponentChildren;
}

/** A modal dialog, open for as long as it is rendered. */
export function Dialog({ title, onClose, actions, children }: DialogProps): VNode {
  const ref = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => {
    const dialog = ref.current;
    guardFinger();
    dialog?.showModal();
    dialog?.querySelector<HTMLElement>("[autofocus], footer .primary")?.focus();
    return () => {
      guardFinger();
      // Closing it before it is removed gives the focus back to whatever opened it.
      dialog?.close();
    };
  }, []);
  return (
    <dialog ref={ref} class="dialog" aria-label={title} onCancel={onClose}>
      <header>
        <h2>{title}</h2>
        <IconButton icon="close" label={t.common.close} onClick={onClose} />
      </header>
      <div class="dialog-body stack">{children}</div>
      {actions && <footer>{actions}</footer>}
    </dialog>
  );
}
