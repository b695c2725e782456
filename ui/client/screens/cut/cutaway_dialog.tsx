import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { CutSceneView } from "../../../../core/commands/window/cut_scene.ts";
import { Dialog } from "../../parts/dialog.tsx";
import { plainWords } from "../../parts/plain_words.ts";
import { CuedLine } from "../../player/cued_line.tsx";
import { call } from "../../studio/api.ts";
import { PosterChoice } from "./poster_choice.tsx";

type Cutaway = CutSceneView["cutaways"][number];

export interface CutawayDraft {
  cutaway: Cutaway;
  replaces?: Cutaway;
}

/** `set_cut` replaces all the cutaways of a Line, so those that stay are sent again. */
function othersOnLine(scene: CutSceneView, line: string, leaving?: Cutaway): Cutaway[] {
  return scene.cutaways.filter((each) => each.line === line && each.offset !== leaving?.offset);
}

export function removeCutaway(scene: CutSceneView, cutaway: Cutaway): Promise<unknown> {
  return call("set_cut", { remove_cutaways: [cutaway.line], cutaways: othersOnLine(scene, cutaway.line, cutaway) });
}

export function CutawayDialog(
  { scene, draft: { cutaway, replaces }, onClose }: { scene: CutSceneView; draft: CutawayDraft; onClose: () => void },
): VNode {
  const [shot, setShot] = useState(cutaway.shot);
  const [offset, setOffset] = useState(String(cutaway.offset));
  const [seconds, setSeconds] = useState(String(cutaway.seconds));
  const line = scene.lines.find(({ id }) => id === cutaway.line);
  const under = scene.stretches.find((stretch) => !stretch.cutaway && stretch.line_ids.includes(cutaway.line));
  async function save(): Promise<void> {
    const changed = { ...cutaway, shot, offset: Number(offset), seconds: Number(seconds) };
    await call("set_cut", { cutaways: [...othersOnLine(scene, cutaway.line, replaces), changed] })
      .catch(({ message }: Error) => Promise.reject(new Error(plainWords(message).replace(cutaway.line, "this Line"))));
  }
  const field = (label: string, value: string, set: (value: string) => void): VNode => (
    <label class="field grow">
      <span class="dim">{label}</span>
      <input
        type="number"
        min={0}
        step="any"
        required
        value={value}
        onInput={(event) => set(event.currentTarget.value)}
      />
    </label>
  );
  return (
    <Dialog
      title="Cutaway"
      onClose={onClose}
      confirm={{ label: replaces ? "Change cutaway" : "Add cutaway", run: save }}
    >
      <p class="dim">Another picture over this Line of {line?.seconds} s. Its sound goes on.</p>
      <p class="cut-line" dir="auto">{line && <CuedLine line={line} />}</p>
      <div class="row">
        {field("Seconds into the Line", offset, setOffset)}
        {field("Length in seconds", seconds, setSeconds)}
      </div>
      <PosterChoice
        label="Shot to cut away to"
        chosen={shot}
        onChoose={setShot}
        options={scene.shots.filter(({ label }) => label !== under?.shot_label).map(({ label, framing, takes }) => ({
          label,
          title: framing,
          poster: takes.find(({ played }) => played)?.poster,
        }))}
      />
      <label class="field">
        <span class="dim">Or any Shot of the film, by its label</span>
        <input type="text" required value={shot} onInput={(event) => setShot(event.currentTarget.value)} />
      </label>
    </Dialog>
  );
}
