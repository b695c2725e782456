import { X } from "lucide-preact";
import type { ComponentChildren, VNode } from "preact";
import { useId, useLayoutEffect, useRef } from "preact/hooks";
import { useAction } from "../studio/use_action.ts";
import { Button } from "./button.tsx";
import { Refusal } from "./refusal.tsx";

export interface DialogProps {
  title: string;
  onClose: () => void;
  children: ComponentChildren;
  /** Its main button. The dialog closes when `run` goes through, and otherwise shows why and keeps what was typed. */
  confirm?: { label: string; run: () => unknown; danger?: boolean; disabled?: boolean };
  wide?: boolean;
}

/** A modal dialog, open for as long as it is rendered. */
export function Dialog({ title, onClose, children, confirm, wide }: DialogProps): VNode {
  const id = useId();
  const dialog = useRef<HTMLDialogElement>(null);
  const action = useAction();
  useLayoutEffect(() => {
    const element = dialog.current!;
    element.showModal();
    element.querySelector<HTMLElement>(".dialog-body :is(input, textarea, select)")?.focus();
    return () => element.close();
  }, []);

  async function submit(event: Event): Promise<void> {
    event.preventDefault();
    if (confirm && !confirm.disabled && !action.busy && await action.run(confirm.run)) onClose();
  }

  return (
    <dialog ref={dialog} class={wide ? "dialog wide" : "dialog"} aria-labelledby={id} onCancel={onClose}>
      <form onSubmit={submit}>
        <header>
          <h2 id={id}>{title}</h2>
          <Button look="quiet" icon={X} title="Close" onClick={onClose} />
        </header>
        <div class="dialog-body stack">{children}</div>
        {confirm && (
          <footer>
            <Refusal action={action} />
            <Button onClick={onClose}>Cancel</Button>
            <Button submit look={confirm.danger ? "danger" : "primary"} disabled={confirm.disabled || action.busy}>
              {confirm.label}
            </Button>
          </footer>
        )}
      </form>
    </dialog>
  );
}
