import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { DeskShot } from "../../../../core/commands/coverage/shot_desk.ts";
import type { Anchor } from "../../../../core/model/keyframe.ts";
import { Button } from "../../parts/button.tsx";
import { Choice } from "../../parts/choice.tsx";
import { Dialog } from "../../parts/dialog.tsx";
import { ImagePicker } from "../../parts/image_picker.tsx";
import { TextField } from "../../parts/text_field.tsx";
import { useDraft } from "../../studio/drafts.ts";
import { useQuery } from "../../studio/use_query.ts";
import { SlotChoices } from "./slot_choices.tsx";

type Frame = "first" | "last";

export interface KeyframeSourceDialogProps {
  shot: DeskShot;
  anchor: Anchor;
  onChoose: (source: { image: string } | { take: string; frame: Frame }) => unknown;
  onClose: () => void;
}

const FRAMES = [{ value: "last", label: "Its last frame" }, { value: "first", label: "Its first frame" }] as const;

/** A Keyframe from what the Project already has: a frame of a Take, or any picture. */
export function KeyframeSourceDialog({ shot, anchor, onChoose, onClose }: KeyframeSourceDialogProps): VNode {
  const [fromTake, setFromTake] = useState(true);
  const slate = useDraft(`keyframe take ${shot.id} ${anchor}`, "");
  const { value: take, set: setTake } = slate;
  const [frame, setFrame] = useState<Frame>(anchor === "start" ? "last" : "first");
  const [images, setImages] = useState<string[]>([]);
  const takes = useQuery("list_slot_choices", { shot: shot.id, list: "videos" }, { tables: ["renditions"] }).data;
  const confirm = {
    label: "Use it",
    disabled: fromTake ? !take.trim() : images.length === 0,
    run: () => onChoose(fromTake ? { take, frame } : { image: images[0] }),
  };
  return (
    <Dialog
      wide
      title={`Choose the ${anchor} Keyframe of ${shot.label}`}
      drafts={[slate]}
      onClose={onClose}
      confirm={confirm}
    >
      <div class="row">
        <Button pressed={fromTake} onClick={() => setFromTake(true)}>From a Take</Button>
        <Button pressed={!fromTake} onClick={() => setFromTake(false)}>A held picture</Button>
      </div>
      {!fromTake && <ImagePicker label="Picture" value={images} onChange={setImages} near={shot.id} max={1} />}
      {fromTake && (
        <>
          <SlotChoices choices={takes?.choices} chosen={[take]} none="This Scene has no Takes yet." onPick={setTake} />
          <div class="field-pair">
            <TextField label="Take" draft={slate} placeholder="Choose one above, or type the slate of any Scene’s" />
            <Choice label="Frame" value={frame} options={FRAMES} onChange={setFrame} />
          </div>
        </>
      )}
    </Dialog>
  );
}
