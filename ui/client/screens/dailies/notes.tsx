import { Bot, Clock, Pencil, Trash2, User } from "lucide-preact";
import type { VNode } from "preact";
import { useRef, useState } from "preact/hooks";
import type { NoteView } from "../../../../core/commands/review/take_view.ts";
import type { DailiesTake } from "./views.ts";
import { type Frames, toFrames, toSeconds } from "../../../../media/frame_time.ts";
import { Button } from "../../parts/button.tsx";
import { Refusal } from "../../parts/refusal.tsx";
import { useKeys } from "../../parts/use_keys.ts";
import type { Player } from "../../player/player.ts";
import { shortTimecode } from "../../player/transport.tsx";
import { call } from "../../studio/api.ts";
import { useAction } from "../../studio/use_action.ts";

interface Draft {
  text: string;
  /** Absent for a note on the whole Take. */
  frame?: Frames;
  replaces?: string;
}

/** A Take's notes in time order, and the field for another. Each Take keeps what was typed for it. */
export function Notes({ player, take }: { player: Player; take: DailiesTake }): VNode {
  const field = useRef<HTMLTextAreaElement>(null);
  const action = useAction();
  const [drafts, setDrafts] = useState<Readonly<Record<string, Draft | undefined>>>({});
  const draft = drafts[take.id];
  const setDraft = (next?: Draft): void => setDrafts((all) => ({ ...all, [take.id]: next }));
  const stamp = (): Frames | undefined => take.proxy ? player.frame.peek() : undefined;
  useKeys({ n: () => field.current!.focus() });

  async function add(): Promise<void> {
    if (!draft?.text.trim() || action.busy) return;
    field.current!.blur();
    const at = draft.frame === undefined ? undefined : toSeconds(draft.frame);
    const remove_note = take.notes.find(({ id }) => id === draft.replaces)?.id;
    if (await action.run(() => call("update_take", { take: take.id, note: draft.text, at, remove_note }))) {
      setDrafts((all) => all[take.id] === draft ? { ...all, [take.id]: undefined } : all);
    } else field.current?.focus();
  }

  function edit({ id, text, at }: NoteView): void {
    setDraft({ text, frame: at === undefined ? undefined : toFrames(at), replaces: id });
    field.current!.focus();
  }

  function onKeyDown(event: KeyboardEvent): void {
    if (event.isComposing) return;
    if (event.key === "Escape") {
      if (draft?.replaces) setDraft();
      field.current!.blur();
    }
    if (event.key !== "Enter" || event.shiftKey) return;
    event.preventDefault();
    add();
  }

  return (
    <section class="notes">
      <div class="pane-head">
        <h2 class="caption">Notes</h2>
        {take.notes.length > 0 && <span class="dim">{take.notes.length}</span>}
      </div>
      <ol class="scroll" aria-label="Notes">
        {take.notes.toSorted((a, b) => (a.at ?? -1) - (b.at ?? -1)).map((note) => (
          <li key={note.id} class={`note ${note.author}`}>
            <div class="row">
              <span class="note-author">{note.author === "agent" ? <Bot /> : <User />}</span>
              <b>{note.author === "agent" ? "Agent" : "You"}</b>
              {note.at !== undefined && (
                <button
                  type="button"
                  class="note-time mono"
                  onClick={() => player.seek(toFrames(note.at!))}
                >
                  {shortTimecode(toFrames(note.at))}
                </button>
              )}
              <span class="note-tools">
                <Button
                  look="quiet"
                  icon={Pencil}
                  title="Edit this note"
                  disabled={!!draft}
                  onClick={() =>
                    edit(note)}
                />
                <Button
                  look="quiet"
                  icon={Trash2}
                  title="Remove this note"
                  onClick={() =>
                    call("update_take", { take: take.id, remove_note: note.id })}
                />
              </span>
            </div>
            <p dir="auto">{note.text}</p>
          </li>
        ))}
      </ol>
      <div class="note-composer">
        <textarea
          ref={field}
          aria-label="Note"
          placeholder={take.proxy ? "Note at this frame (N)" : "Note on this Take (N)"}
          dir="auto"
          value={draft?.text ?? ""}
          aria-invalid={action.error !== undefined}
          onFocus={() => player.pause()}
          onKeyDown={onKeyDown}
          onInput={({ currentTarget: { value: text } }) => {
            player.pause();
            setDraft(text ? { ...draft ?? { frame: stamp() }, text } : undefined);
          }}
        />
        {draft && (
          <div class="row">
            <Button
              icon={Clock}
              title="At a frame, or on the whole Take"
              pressed={draft.frame !== undefined}
              onClick={() => setDraft({ ...draft, frame: draft.frame === undefined ? stamp() : undefined })}
            >
              {draft.frame === undefined ? "Whole Take" : shortTimecode(draft.frame)}
            </Button>
            <span class="grow" />
            <Button look="primary" onClick={add}>{draft.replaces ? "Save note" : "Add note"}</Button>
          </div>
        )}
        <Refusal action={action} />
      </div>
    </section>
  );
}
