import type { VNode } from "preact";
import { Dialog } from "../../parts/dialog.tsx";
import { TextField } from "../../parts/text_field.tsx";
import { CuedLine } from "../../player/cued_line.tsx";
import { call } from "../../studio/api.ts";
import { useDraft } from "../../studio/drafts.ts";
import { NumberField, numberIn } from "./number_field.tsx";
import { PosterChoice, shotOption } from "./poster_choice.tsx";
import type { CutScene } from "./use_cut_player.ts";

type Cutaway = Omit<CutScene["cutaways"][number], "cut_short">;

export interface OpenCutaway {
  cutaway: Cutaway;
  replaces?: Cutaway;
}

/** `set_cut` replaces all the cutaways of a Line, so those that stay are sent again. */
function othersOnLine(scene: CutScene, line: Cutaway["line"], leaving?: Cutaway): Cutaway[] {
  return scene.cutaways.filter((each) => each.line === line && each.offset !== leaving?.offset)
    .map(({ cut_short: _, ...cutaway }) => cutaway);
}

export function removeCutaway(scene: CutScene, cutaway: Cutaway): Promise<unknown> {
  return call("set_cut", { remove_cutaways: [cutaway.line], cutaways: othersOnLine(scene, cutaway.line, cutaway) });
}

export function CutawayDialog(
  { scene, open: { cutaway, replaces }, onClose }: { scene: CutScene; open: OpenCutaway; onClose: () => void },
): VNode {
  const name = `cutaway ${cutaway.line} ${replaces?.offset ?? "new"}`;
  const shot = useDraft(`${name} shot`, cutaway.shot);
  const offset = useDraft(`${name} offset`, String(cutaway.offset));
  const seconds = useDraft(`${name} seconds`, String(cutaway.seconds));
  const first = useDraft(`${name} in`, String(cutaway.in ?? ""));
  const line = scene.lines.find(({ id }) => id === cutaway.line);
  const under = scene.stretches.find((stretch) => !stretch.cutaway && stretch.line_ids.includes(cutaway.line));
  function save(): Promise<unknown> {
    const timed = { offset: Number(offset.value), seconds: Number(seconds.value), in: numberIn(first) };
    const others = othersOnLine(scene, cutaway.line, replaces);
    return call("set_cut", { cutaways: [...others, { shot: shot.value, line: cutaway.line, ...timed }] });
  }
  return (
    <Dialog
      title="Cutaway"
      onClose={onClose}
      confirm={{ label: replaces ? "Change cutaway" : "Add cutaway", run: save }}
      drafts={[shot, offset, seconds, first]}
    >
      <p class="dim">Another picture over this Line of {line?.seconds} s. Its sound goes on.</p>
      <p class="cut-line" dir="auto">{line && <CuedLine line={line} />}</p>
      <div class="row">
        <NumberField label="Seconds into the Line" draft={offset} />
        <NumberField label="Length in seconds" draft={seconds} />
        <NumberField label="Seconds into its Take" draft={first} placeholder="Same moment" />
      </div>
      <PosterChoice
        label="Shot to cut away to"
        chosen={shot.value}
        onChoose={shot.set}
        options={scene.shots.filter(({ label }) => label !== under?.shot_label).map(shotOption)}
      />
      <TextField label="Or any Shot of the film, by its label" draft={shot} />
    </Dialog>
  );
}
