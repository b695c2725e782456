import type { VNode } from "preact";
import { useId, useState } from "preact/hooks";
import { useDraft } from "../studio/drafts.ts";
import { Button } from "./button.tsx";
import { CountChoice, Toggle } from "./choice.tsx";
import { Dialog } from "./dialog.tsx";
import { ImagePicker } from "./image_picker.tsx";
import { Picture } from "./picture.tsx";

/** What is absent is left to the command's default. */
export interface PictureOrder {
  /** The prompt, or an edit's instruction. */
  text?: string;
  references?: string[];
  seed?: number;
  count: number;
}

export interface PictureOrderDialogProps {
  title: string;
  /** What the picture is for, which names its drafts. */
  of: string;
  mode: "generate" | "edit";
  /** The id of the Shot or Reference set whose pictures are offered first. */
  near?: string;
  /** What is sent when nothing is typed. */
  defaultPrompt?: string;
  /** The picture to edit, which starts as Picture 1. */
  base?: string;
  /** Sends `base` even if the references are left alone, for a picture that the command would not default to. */
  sendBase?: boolean;
  onOrder: (order: PictureOrder) => unknown;
  onClose: () => void;
}

/** Asks what the image model should make: for a Tile or a Keyframe, anew or by changing another picture. */
export function PictureOrderDialog(
  { title, of, mode, near, defaultPrompt, sendBase = false, onOrder, onClose, ...props }: PictureOrderDialogProps,
): VNode {
  const id = useId();
  const isEdit = mode === "edit";
  // A picture that arrives while the instruction is being written is not the one that it was written for.
  const [base] = useState(props.base);
  const name = `picture ${of} ${mode}`;
  const drafts = [
    useDraft(`${name} text`, ""),
    useDraft(`${name} by hand`, sendBase),
    useDraft(`${name} references`, base ? [base] : []),
    useDraft(`${name} seed`, ""),
  ] as const;
  const [
    { value: text, set: setText },
    { value: byHand, set: setByHand },
    { value: references, set: setReferences },
    { value: seed, set: setSeed },
  ] = drafts;
  const [count, setCount] = useState("1");

  const run = (): unknown =>
    onOrder({
      text: text.trim() || undefined,
      references: byHand ? references : base && base !== props.base ? [base] : undefined,
      seed: seed === "" ? undefined : Number(seed),
      count: Number(count),
    });
  const confirm = { label: isEdit ? "Queue the edit" : "Generate", run, disabled: isEdit && !text.trim() };
  return (
    <Dialog wide title={title} drafts={drafts} onClose={onClose} confirm={confirm}>
      {base && !byHand && (
        <div class="picture-order-base">
          <Picture id={base} alt="Picture 1, the one to change" />
        </div>
      )}
      <div class="field">
        <label for={`${id}-text`}>{isEdit ? "What should change" : "Prompt"}</label>
        <textarea
          id={`${id}-text`}
          class="picture-prompt"
          value={text}
          placeholder={isEdit ? "Give the person in Picture 1 the coat from Picture 2" : defaultPrompt}
          onInput={(event) => setText(event.currentTarget.value)}
        />
        {!isEdit && (
          <div class="row">
            <span class="grow dim">Left empty, the prompt is written from the film's own descriptions.</span>
            {defaultPrompt && !text && <Button onClick={() => setText(defaultPrompt)}>Edit that prompt</Button>}
          </div>
        )}
      </div>
      <div class="picture-order-options">
        <Toggle label="Choose the references myself" on={byHand} onChange={setByHand} />
        <span class="grow" />
        <CountChoice value={count} onChange={setCount} />
        <div class="field">
          <label for={`${id}-seed`}>Seed</label>
          <input
            id={`${id}-seed`}
            type="number"
            min={0}
            placeholder="Random"
            value={seed}
            onInput={(event) => setSeed(event.currentTarget.value)}
          />
        </div>
      </div>
      {byHand && <ImagePicker label="References" value={references} onChange={setReferences} near={near} />}
    </Dialog>
  );
}
