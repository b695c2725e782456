import type { VNode } from "preact";
import type { CutShot } from "../../../../core/commands/cut/cut_scene.ts";
import type { TakeFlags } from "../../../../core/commands/review/take_view.ts";
import { Picture } from "../../parts/picture.tsx";
import { TakeMarks } from "../../player/take_marks.tsx";

interface PosterChoiceProps {
  label: string;
  options: readonly { label: string; title: string; poster?: string; marks?: TakeFlags; stale?: boolean }[];
  chosen?: string;
  onChoose: (label: string) => unknown;
}

export function shotOption({ label, framing, takes }: CutShot): PosterChoiceProps["options"][number] {
  return { label, title: framing, poster: takes.find(({ played }) => played)?.poster };
}

/** One of several Shots or Takes, chosen by its picture. */
export function PosterChoice({ label, options, chosen, onChoose }: PosterChoiceProps): VNode {
  return (
    <div class="poster-choice" role="group" aria-label={label}>
      {options.map(({ label, title, poster, marks, stale }) => (
        <button
          key={label}
          type="button"
          title={title}
          aria-pressed={label === chosen}
          onClick={() => onChoose(label)}
        >
          <span class="row">
            <b class="grow">{label}</b>
            {stale && <span class="stale-word">stale</span>}
          </span>
          <span class="take-poster">
            {poster ? <Picture id={poster} alt="" /> : <span class="dim">{marks ? "No poster" : "No Take"}</span>}
            {marks && <TakeMarks take={marks} />}
          </span>
        </button>
      ))}
    </div>
  );
}
