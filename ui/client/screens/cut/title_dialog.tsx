import { Trash2 } from "lucide-preact";
import type { VNode } from "preact";
import type { TitleView } from "../../../../core/commands/cut/layer_views.ts";
import { Button } from "../../parts/button.tsx";
import { Choice } from "../../parts/choice.tsx";
import { Dialog } from "../../parts/dialog.tsx";
import { TextField } from "../../parts/text_field.tsx";
import { call } from "../../studio/api.ts";
import { useDraft } from "../../studio/drafts.ts";
import { NumberField, numberIn } from "./number_field.tsx";

/** A title that is there, or only the Line to put one at. */
export type OpenTitle = Pick<TitleView, "at"> & Partial<TitleView>;

export function TitleDialog({ title, onClose }: { title: OpenTitle; onClose: () => void }): VNode {
  const { at } = title;
  const text = useDraft(`title ${at} text`, title.text ?? "");
  const place = useDraft(`title ${at} place`, title.place ?? "lower");
  const offset = useDraft(`title ${at} offset`, String(title.offset ?? ""));
  const seconds = useDraft(`title ${at} seconds`, String(title.seconds ?? ""));
  const drafts = [text, place, offset, seconds];
  // What is left as it was goes on following the script.
  const save = (): Promise<unknown> =>
    call("set_cut", {
      titles: [{
        at,
        text: text.changed ? text.value : undefined,
        place: place.changed ? place.value : undefined,
        offset: offset.changed ? numberIn(offset) ?? 0 : undefined,
        seconds: seconds.changed ? numberIn(seconds) : undefined,
      }],
    });
  async function remove(): Promise<void> {
    await call("set_cut", { titles: [{ at, remove: true }] });
    onClose();
    for (const draft of drafts) draft.discard();
  }
  return (
    <Dialog
      title="Title"
      onClose={onClose}
      confirm={{ label: title.text ? "Change title" : "Add title", run: save, disabled: text.value.trim() === "" }}
      drafts={drafts}
    >
      <TextField label="Words" rows={2} draft={text} />
      <Choice
        label="Where"
        value={place.value}
        onChange={place.set}
        options={[
          { value: "lower", label: "Low over the picture" },
          { value: "centre", label: "In the middle of the picture" },
          { value: "card", label: "On black, in time of its own" },
        ]}
      />
      <div class="row">
        {place.value !== "card" && <NumberField label="Seconds into the Line" draft={offset} placeholder="0" />}
        <NumberField
          label="Length in seconds"
          draft={seconds}
          placeholder={title.seconds ? undefined : "Time to read it"}
        />
      </div>
      {title.text && <Button look="quiet" icon={Trash2} onClick={remove}>Remove this title</Button>}
    </Dialog>
  );
}
