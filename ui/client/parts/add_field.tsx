import { Plus } from "lucide-preact";
import type { VNode } from "preact";
import { useDraft } from "../studio/drafts.ts";
import { useAction } from "../studio/use_action.ts";
import { Button } from "./button.tsx";
import { Refusal } from "./refusal.tsx";

export interface AddFieldProps {
  label: string;
  /** What it adds to, where the label alone does not say. */
  of?: string;
  onAdd: (text: string) => unknown;
}

/** A line of text that adds something, with Enter or its button. It empties when that goes through. */
export function AddField({ label, of = "", onAdd }: AddFieldProps): VNode {
  const { value: text, set: setText } = useDraft(`add ${of} ${label}`, "");
  const action = useAction();
  async function add(): Promise<void> {
    if (text.trim() && !action.busy && await action.run(() => onAdd(text.trim()))) setText("");
  }
  function onKeyDown(event: KeyboardEvent): void {
    if (event.key !== "Enter" || event.isComposing) return;
    event.preventDefault();
    add();
  }
  return (
    <div class="field">
      <div class="row">
        <input
          class="grow"
          aria-label={label}
          aria-invalid={action.error !== undefined}
          placeholder={label}
          value={text}
          onInput={(event) => setText(event.currentTarget.value)}
          onKeyDown={onKeyDown}
        />
        <Button icon={Plus} title="Add" disabled={!text.trim()} onClick={add} />
      </div>
      <Refusal action={action} />
    </div>
  );
}
