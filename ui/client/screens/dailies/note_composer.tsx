import { Clock } from "lucide-preact";
import type { VNode } from "preact";
import { useRef } from "preact/hooks";
import { type Frames, toSeconds } from "../../../../media/frame_time.ts";
import { Button } from "../../parts/button.tsx";
import { Refusal } from "../../parts/refusal.tsx";
import { useKeys } from "../../parts/use_keys.ts";
import type { Player } from "../../player/player.ts";
import { shortTimecode } from "../../player/transport.tsx";
import { call } from "../../studio/api.ts";
import { type Draft, useDraft } from "../../studio/drafts.ts";
import { useAction } from "../../studio/use_action.ts";
import { lengthOf } from "./use_screening.ts";
import type { DailiesTake } from "./views.ts";

export interface NoteDraft {
  text: string;
  /** Absent for a note on the whole Take. */
  frame?: Frames;
  /** The note that is being edited. */
  replaces?: string;
}

/** Each Take keeps what was typed for it. */
export function useNoteDraft(take: DailiesTake): Draft<NoteDraft | undefined> {
  return useDraft<NoteDraft | undefined>(`note ${take.id}`, undefined);
}

export const NOTE_FIELD = "note-field";

/** The field for a new note, or for one that is being edited. */
export function NoteComposer({ player, take }: { player: Player; take: DailiesTake }): VNode {
  const field = useRef<HTMLTextAreaElement>(null);
  const action = useAction();
  const { value: draft, set, discard } = useNoteDraft(take);
  const latest = useRef(draft);
  latest.current = draft;
  // Beside a longer Take, the playhead can be past this one's end.
  const stamp = (): Frames | undefined => take.proxy ? Math.min(player.frame.peek(), lengthOf(take) - 1) : undefined;
  useKeys({ n: () => field.current!.focus() });

  async function save(): Promise<void> {
    if (!draft?.text.trim() || action.busy) return;
    field.current!.blur();
    const at = draft.frame === undefined ? undefined : toSeconds(draft.frame);
    const remove_note = take.notes.find(({ id }) => id === draft.replaces)?.id;
    if (!await action.run(() => call("update_take", { take: take.id, note: draft.text, at, remove_note }))) {
      field.current?.focus();
    } else if (latest.current === draft) discard();
  }

  function type(text: string): void {
    player.pause();
    // An edit that is emptied is still an edit of that note, at that frame.
    if (text || draft?.replaces) set({ ...draft ?? { frame: stamp() }, text });
    else discard();
  }

  function onKeyDown(event: KeyboardEvent): void {
    if (event.isComposing) return;
    if (event.key === "Escape") field.current!.blur();
    if (event.key !== "Enter" || event.shiftKey) return;
    event.preventDefault();
    save();
  }

  return (
    <div class={draft ? "note-composer typed" : "note-composer"}>
      <textarea
        ref={field}
        id={NOTE_FIELD}
        aria-label="Note"
        placeholder={take.proxy ? "Note at this frame (N)" : "Note on this Take (N)"}
        dir="auto"
        value={draft?.text ?? ""}
        aria-invalid={action.error !== undefined}
        onFocus={() => player.pause()}
        onKeyDown={onKeyDown}
        onInput={({ currentTarget }) => type(currentTarget.value)}
      />
      {draft && (
        <div class="row wrap">
          <Button
            icon={Clock}
            title="At a frame, or on the whole Take"
            pressed={draft.frame !== undefined}
            onClick={() => set({ ...draft, frame: draft.frame === undefined ? stamp() : undefined })}
          >
            {draft.frame === undefined ? "Whole Take" : shortTimecode(draft.frame)}
          </Button>
          <span class="row note-actions">
            <Button look="quiet" onClick={discard}>Discard</Button>
            <Button look="primary" disabled={!draft.text.trim()} onClick={save}>
              {draft.replaces ? "Save note" : "Add note"}
            </Button>
          </span>
        </div>
      )}
      <Refusal action={action} />
    </div>
  );
}
