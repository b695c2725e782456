import { Bot, Pencil, Trash2, User } from "lucide-preact";
import type { VNode } from "preact";
import type { NoteView } from "../../../../core/commands/review/take_view.ts";
import { toFrames } from "../../../../media/frame_time.ts";
import { Button } from "../../parts/button.tsx";
import type { Player } from "../../player/player.ts";
import { isFullScreen } from "../../player/stage.tsx";
import { shortTimecode } from "../../player/transport.tsx";
import { call } from "../../studio/api.ts";
import { NOTE_FIELD, NoteComposer, useNoteDraft } from "./note_composer.tsx";
import type { DailiesTake } from "./views.ts";

/** A Take's notes in time order, and the field for another. In full screen the field is on the picture instead. */
export function Notes({ player, take }: { player: Player; take: DailiesTake }): VNode {
  const { value: draft, set } = useNoteDraft(take);

  function edit({ id, text, at }: NoteView): void {
    set({ text, frame: at === undefined ? undefined : toFrames(at), replaces: id });
    document.getElementById(NOTE_FIELD)!.focus();
  }

  return (
    <section class="notes">
      <div class="pane-head">
        <h2 class="caption">Notes</h2>
        {take.notes.length > 0 && <span class="dim">{take.notes.length}</span>}
      </div>
      <ol class="scroll" aria-label="Notes">
        {take.notes.toSorted((a, b) => (a.at ?? -1) - (b.at ?? -1)).map((note) => (
          <li key={note.id} class={`note ${note.author} ${note.id === draft?.replaces ? "editing" : ""}`}>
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
              {note.edited && <span class="dim clip" title="You have edited this note">edited</span>}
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
      {!isFullScreen.value && <NoteComposer key={take.id} player={player} take={take} />}
    </section>
  );
}
