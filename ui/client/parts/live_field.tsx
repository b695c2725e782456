import type { VNode } from "preact";
import { useId, useState } from "preact/hooks";
import { useAction } from "../studio/use_action.ts";
import { Button } from "./button.tsx";
import { Refusal } from "./refusal.tsx";

export interface LiveFieldProps {
  label: string;
  value: string;
  onSave: (value: string) => Promise<unknown>;
  placeholder?: string;
  multiline?: boolean;
  hideLabel?: boolean;
  class?: string;
}

interface Draft {
  text: string;
  /** The stored value when typing began. */
  base: string;
  state: "typing" | "clashing" | "saved";
}

/**
 * Stored text, saved on leaving the field or with Enter (Ctrl/Cmd+Enter when multiline); Escape gives up. What is
 * being typed never moves, a refusal keeps it, and saving over a value that changed meanwhile shows both.
 * Give it a `key` when the thing it edits can change under it.
 */
export function LiveField(
  { label, value, onSave, placeholder, multiline, hideLabel, ...props }: LiveFieldProps,
): VNode {
  const id = useId();
  const action = useAction();
  const [held, setDraft] = useState<Draft>();
  // A saved draft stays up only until the stored value moves, so that the old text does not flash back.
  const draft = held?.state === "saved" && value !== held.base ? undefined : held;
  if (held && !draft) setDraft(undefined);

  async function save(overwrite = false): Promise<void> {
    if (!draft || draft.state === "saved" || action.busy) return;
    if (draft.text === value || draft.text === draft.base) return giveUp();
    if (value !== draft.base && !overwrite) return setDraft({ ...draft, state: "clashing" });
    if (!await action.run(() => onSave(draft.text))) return;
    setDraft((now) =>
      now && (now.text === draft.text ? { ...now, base: value, state: "saved" } : { ...now, base: draft.text })
    );
    setTimeout(() => setDraft((now) => now?.state === "saved" ? undefined : now), 1000);
  }

  function giveUp(): void {
    setDraft(undefined);
    action.dismiss();
  }

  const control = {
    id,
    placeholder,
    value: draft?.text ?? value,
    "aria-invalid": action.error !== undefined,
    onBlur: () => save(),
    onInput(event: Event) {
      const text = (event.currentTarget as HTMLInputElement).value;
      setDraft({ text, base: draft && draft.state !== "saved" ? draft.base : draft?.text ?? value, state: "typing" });
    },
    onKeyDown(event: KeyboardEvent) {
      if (event.isComposing) return;
      if (event.key === "Escape") giveUp();
      if (event.key === "Enter" && (!multiline || event.ctrlKey || event.metaKey)) save();
    },
  };
  return (
    <div class={`field ${props.class ?? ""}`}>
      <label for={id} class={hideLabel ? "unseen" : undefined}>{label}</label>
      {multiline ? <textarea {...control} rows={2} /> : <input {...control} type="text" />}
      <Refusal action={action} floating={hideLabel && !multiline} />
      {draft?.state === "clashing" && (
        <div class="clash" role="alert">
          <span>While you typed, this became:</span>
          <q>{value || "(empty)"}</q>
          <div class="row">
            <Button onClick={() => save(true)}>Keep mine</Button>
            <Button onClick={giveUp}>Keep theirs</Button>
          </div>
        </div>
      )}
    </div>
  );
}
