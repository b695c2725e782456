import { signal } from "@preact/signals";
import type { VNode } from "preact";
import { useEffect, useId, useRef, useState } from "preact/hooks";
import { type Draft, useDraft, useDrafts } from "../studio/drafts.ts";
import { useAction } from "../studio/use_action.ts";
import { Button } from "./button.tsx";
import { Refusal } from "./refusal.tsx";

export interface LiveFieldProps {
  label: string;
  /** The id of what it edits. With the label, that names its draft. */
  of: string;
  value: string;
  onSave: (value: string) => Promise<unknown>;
  placeholder?: string;
  multiline?: boolean;
  hideLabel?: boolean;
  class?: string;
}

export interface Edit {
  readonly text: string;
  /** The stored value when typing began. */
  readonly base: string;
  readonly name: string;
  readonly label: string;
  readonly address: string;
}

const EDIT = "edit ";
const SETTLING_MS = 1000;

/** The names of the edits that are being typed or saved at this moment. */
const inHand = signal<readonly string[]>([]);
const saves = new Set<Promise<unknown>>();

/** Edits that were left unsaved: by Escape, a refusal, a reload or a studio that was down. */
export function useUnsavedEdits(): Draft<Edit>[] {
  return useDrafts<Edit>(EDIT).filter(({ value }) => !inHand.value.includes(value.name));
}

/** The kept edit of one field, for a screen that shows the field only while there is something in it. */
export function useEdit(of: string, label: string): Draft<Edit | undefined> {
  return useDraft<Edit | undefined>(editName(of, label), undefined);
}

function editName(of: string, label: string): string {
  return `${EDIT}${of} ${label}`;
}

/** Resolves when no field is saving. */
export async function savesFinished(): Promise<void> {
  await Promise.all(saves);
}

/** Waits for fields that are saving, and refuses if an edit of one of these things is still unsaved. */
export function useEditsSaved(...ids: string[]): () => Promise<void> {
  const isOfThese = ({ value }: Draft<Edit>): boolean => ids.some((id) => value.name.startsWith(editName(id, "")));
  const edits = useRef<Draft<Edit>[]>([]);
  edits.current = useDrafts<Edit>(EDIT).filter(isOfThese);
  return async () => {
    await savesFinished();
    // The drafts that those saves let go are gone from the list by the next turn.
    await new Promise((resolve) => setTimeout(resolve));
    const [unsaved] = edits.current;
    if (unsaved) throw new Error(`Your edit of “${unsaved.value.label}” is not saved. Save or discard it first.`);
  };
}

/**
 * Stored text, saved on leaving the field or with Enter (Ctrl/Cmd+Enter when multiline). Escape leaves without saving.
 * What was typed is kept until it is saved or discarded, and saving over a value that changed meanwhile shows both.
 */
export function LiveField(props: LiveFieldProps): VNode {
  const name = editName(props.of, props.label);
  return <Field key={name} {...props} name={name} />;
}

function Field(
  { name, label, value, onSave, placeholder, multiline, hideLabel, ...props }: LiveFieldProps & { name: string },
): VNode {
  const id = useId();
  const action = useAction();
  const draft = useDraft<Edit | undefined>(name, undefined);
  const edit = draft.value;
  const latest = useRef(edit);
  latest.current = edit;
  // What was just saved stays up until the stored value moves, so that the old text does not flash back.
  const [saved, setSaved] = useState<Pick<Edit, "text" | "base">>();
  const stored = saved?.base === value ? saved.text : value;
  const isInHand = inHand.value.includes(name);
  const clashes = edit && edit.base !== stored && edit.text !== stored;

  function hold(held: boolean): void {
    const others = inHand.peek().filter((other) => other !== name);
    if (held === (others.length === inHand.peek().length)) inHand.value = held ? [...others, name] : others;
  }
  useEffect(() => () => hold(false), []);

  async function save(overwrite = false): Promise<void> {
    const edit = latest.current;
    if (!edit || edit.text === stored || (edit.text === edit.base && !overwrite)) return discard();
    if (clashes && !overwrite) return hold(false);
    if (await action.run(() => onSave(edit.text))) {
      const justSaved = { text: edit.text, base: value };
      setSaved(justSaved);
      setTimeout(() => setSaved((now) => now === justSaved ? undefined : now), SETTLING_MS);
      const typedOn = latest.current && latest.current.text !== edit.text;
      if (typedOn) return draft.set({ ...latest.current!, base: edit.text });
      draft.discard();
    }
    hold(false);
  }

  function beginSaving(overwrite?: boolean): void {
    if (action.busy) return;
    const saving = save(overwrite).finally(() => saves.delete(saving));
    saves.add(saving);
  }

  function discard(): void {
    draft.discard();
    action.dismiss();
    hold(false);
  }

  const control = {
    id,
    placeholder,
    value: edit?.text ?? stored,
    "aria-invalid": action.error !== undefined,
    onBlur: () => inHand.peek().includes(name) && (action.busy ? hold(false) : beginSaving()),
    onInput(event: Event) {
      const text = (event.currentTarget as HTMLInputElement).value;
      latest.current = { text, base: edit?.base ?? stored, name, label, address: location.pathname + location.search };
      draft.set(latest.current);
      hold(true);
    },
    onKeyDown(event: KeyboardEvent) {
      if (event.isComposing) return;
      if (event.key === "Escape") {
        if (edit?.text === stored) discard();
        hold(false);
        (event.currentTarget as HTMLElement).blur();
      }
      if (event.key === "Enter" && (!multiline || event.ctrlKey || event.metaKey)) {
        event.preventDefault();
        beginSaving();
      }
    },
  };
  const isLeft = edit && !isInHand && !action.busy;
  return (
    <div class={`field ${props.class ?? ""}`}>
      <label for={id} class={hideLabel ? "unseen" : undefined}>{label}</label>
      {multiline ? <textarea {...control} rows={2} /> : <input {...control} type="text" />}
      <Refusal action={action} floating={hideLabel && !multiline} />
      {isLeft && clashes && (
        <div class="clash" role="alert">
          <span>While you typed, this became:</span>
          <q>{value || "(empty)"}</q>
          <div class="row">
            <Button onClick={() => beginSaving(true)}>Keep mine</Button>
            <Button onClick={discard}>Keep theirs</Button>
          </div>
        </div>
      )}
      {isLeft && !clashes && (
        <div class="row wrap unsaved">
          <span class="grow">Not saved</span>
          <button type="button" class="button" onClick={() => beginSaving()}>Save</button>
          <Button look="quiet" onClick={discard}>Discard</Button>
        </div>
      )}
    </div>
  );
}
