import type { ComponentChildren, VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { t } from "../i18n/locale.ts";
import { IconButton } from "./button.tsx";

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
    dialog?.showModal();
    dialog?.querySelector<HTMLElement>("[autofocus], footer .primary")?.focus();
    // Closing it before it is removed gives the focus back to whatever opened it.
    return () => dialog?.close();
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
