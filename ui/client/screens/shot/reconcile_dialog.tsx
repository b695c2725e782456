import type { VNode } from "preact";
import type { DeskShot } from "../../../../core/commands/coverage/shot_desk.ts";
import { markedConflicts, settleConflict } from "../../../../core/film/coverage/conflict_marks.ts";
import { Button } from "../../parts/button.tsx";
import { Dialog } from "../../parts/dialog.tsx";
import { call } from "../../studio/api.ts";
import { useDraft } from "../../studio/drafts.ts";
import { useQuery } from "../../studio/use_query.ts";

const CHOICES = [["override", "Keep the override’s"], ["composed", "Take the composed prompt’s"]] as const;

/** The three-way merge of an override with the composed prompt. Each conflict is settled by a click or by typing. */
export function ReconcileDialog({ shot, onClose }: { shot: DeskShot; onClose: () => void }): VNode {
  const { data, error } = useQuery("reconcile_prompt", { shot: shot.id });
  const merged = data && "merged" in data ? data.merged : undefined;
  const kept = useDraft<{ text: string; from?: string } | undefined>(`reconcile ${shot.id}`, undefined);
  const draft = kept.value;
  const text = draft?.text ?? merged ?? "";
  const hasMoved = draft !== undefined && merged !== undefined && draft.from !== merged;
  const conflicts = markedConflicts(text);
  const write = (text: string): void => kept.set({ text, from: draft?.from ?? merged });

  const confirm = {
    label: "Save the override",
    disabled: !text || conflicts.length > 0,
    run: () => call("reconcile_prompt", { shot: shot.id, text }),
  };
  return (
    <Dialog wide title={`Reconcile the prompt of ${shot.label}`} onClose={onClose} confirm={confirm} drafts={[kept]}>
      <p class="dim" role="status">
        {error?.message}
        {merged !== undefined && (conflicts.length > 0
          ? "The override and the composed prompt both changed these passages. Choose which to keep."
          : "The changes to the composed prompt are merged into the override below.")}
      </p>
      {conflicts.map((conflict) => (
        <div key={conflict.start} class="prompt-conflict field-pair">
          {CHOICES.map(([side, label]) => (
            <div key={label} class="clash">
              <p>{conflict[side] || "(nothing)"}</p>
              <div>
                <Button onClick={() => write(settleConflict(text, conflict, side))}>{label}</Button>
              </div>
            </div>
          ))}
        </div>
      ))}
      {hasMoved && (
        <div class="clash" role="alert">
          <span>The prompt changed again while you worked. Saving now leaves that change out.</span>
          <div>
            <Button onClick={kept.discard}>Start from the new merge</Button>
          </div>
        </div>
      )}
      <textarea
        class="prompt-text"
        aria-label="Merged prompt"
        value={text}
        onInput={(event) =>
          write(event.currentTarget.value)}
      />
    </Dialog>
  );
}
