import { signal } from "@preact/signals";
import { X } from "lucide-preact";
import type { ComponentChildren, VNode } from "preact";
import { useId, useLayoutEffect, useRef } from "preact/hooks";
import type { Draft } from "../studio/drafts.ts";
import { useAction } from "../studio/use_action.ts";
import { Button } from "./button.tsx";
import { Refusal } from "./refusal.tsx";

export interface DialogProps {
  title: string;
  onClose: () => void;
  children: ComponentChildren;
  /** Its main button. The dialog closes when `run` goes through, and otherwise shows why and keeps what was typed. */
  confirm?: { label: string; run: () => unknown; danger?: boolean; disabled?: boolean };
  /** What is typed or drawn in it. Closing keeps them for next time; only its main button and Discard let them go. */
  drafts?: readonly Pick<Draft<unknown>, "changed" | "discard">[];
  wide?: boolean;
}

/** How many dialogs are open. Whatever goes on by itself, such as play-through, waits while one is. */
export const openDialogs = signal(0);

/** A modal dialog, open for as long as it is rendered. */
export function Dialog({ title, onClose, children, confirm, drafts = [], wide }: DialogProps): VNode {
  const id = useId();
  const dialog = useRef<HTMLDialogElement>(null);
  const action = useAction();
  useLayoutEffect(() => {
    const element = dialog.current!;
    element.showModal();
    element.querySelector<HTMLElement>(".dialog-body :is(input, textarea, select)")?.focus();
    openDialogs.value++;
    return () => {
      openDialogs.value--;
      element.close();
    };
  }, []);

  function finish(): void {
    onClose();
    for (const draft of drafts) draft.discard();
  }

  async function submit(event: Event): Promise<void> {
    event.preventDefault();
    if (confirm && !confirm.disabled && !action.busy && await action.run(confirm.run)) finish();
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
            <Button onClick={finish}>{drafts.some(({ changed }) => changed) ? "Discard" : "Cancel"}</Button>
            <Button submit look={confirm.danger ? "danger" : "primary"} disabled={confirm.disabled || action.busy}>
              {confirm.label}
            </Button>
          </footer>
        )}
      </form>
    </dialog>
  );
}
