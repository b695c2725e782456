import { AudioLines, Link2 } from "lucide-preact";
import type { VNode } from "preact";
import type { SlotChoice } from "../../../../core/commands/coverage/shot_desk.ts";
import { slotTitle } from "../../../../core/film/coverage/slot_title.ts";
import { Picture } from "../../parts/picture.tsx";

export interface SlotChoicesProps {
  /** Absent while they are being read. */
  choices?: readonly SlotChoice[];
  chosen: readonly string[];
  /** What to say when there are none. */
  none: string;
  onPick: (name: string) => void;
}

export function SlotChoices({ choices, chosen, none, onPick }: SlotChoicesProps): VNode {
  if (choices?.length === 0) return <p class="dim">{none}</p>;
  return (
    <div class="slot-choices">
      {choices?.map(({ name, picture }) => (
        <button
          key={name}
          type="button"
          class="slot"
          aria-pressed={chosen.includes(name)}
          onClick={() => onPick(name)}
        >
          <SlotFace name={name} picture={picture} />
        </button>
      ))}
    </div>
  );
}

export function SlotFace({ name, picture }: SlotChoice): VNode {
  return (
    <>
      <span class="slot-face">
        {picture ? <Picture id={picture} alt="" /> : name === "start" ? <Link2 /> : <AudioLines />}
      </span>
      <span class="clip" title={slotTitle(name)}>{slotTitle(name)}</span>
    </>
  );
}
