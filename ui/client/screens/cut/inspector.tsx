import { Layers, Pencil, Trash2 } from "lucide-preact";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { toFrames, toSeconds } from "../../../../media/frame_time.ts";
import { Button } from "../../parts/button.tsx";
import { Notices } from "../../parts/notices.tsx";
import { useKeys } from "../../parts/use_keys.ts";
import { duration } from "../../parts/wording.ts";
import { CuedLine } from "../../player/cued_line.tsx";
import type { Player } from "../../player/player.ts";
import { useAtPlayhead } from "../../player/use_player.ts";
import { placeAt } from "./cut_cues.ts";
import { CutawayDialog, type OpenCutaway, removeCutaway } from "./cutaway_dialog.tsx";
import { ShotChoice } from "./shot_choice.tsx";
import { TakeChoice } from "./take_choice.tsx";
import type { CutScene } from "./use_cut_player.ts";

const FIRST_CUTAWAY_SECONDS = 2;

/** The stretch at the playhead, and what could play in its place. */
export function Inspector({ player, scene }: { player: Player; scene: CutScene }): VNode {
  const stretch = scene.stretches[useAtPlayhead(player, (frame) => placeAt(scene.stretches, frame))];
  const line = scene.lines[useAtPlayhead(player, (frame) => placeAt(scene.lines, frame))];
  const [opened, open] = useState<OpenCutaway>();
  const cutaways = scene.cutaways.filter((cutaway) => cutaway.line === line?.id);
  const shot = scene.shots.find(({ label }) => label === stretch?.shot_label);
  const otherShots = scene.shots.filter(({ label }) => label !== stretch?.shot_label);

  function addCutaway(): void {
    if (!line || otherShots.length === 0) return;
    const offset = player.frame.peek() - toFrames(line.start);
    const seconds = Math.min(FIRST_CUTAWAY_SECONDS, toSeconds(toFrames(line.seconds) - offset));
    const likeliest = otherShots.findLast(({ label }) => line.shots.includes(label)) ?? otherShots[0];
    open({ cutaway: { shot: likeliest.label, line: line.id, offset: toSeconds(offset), seconds } });
  }
  useKeys({ a: addCutaway });

  if (!stretch || !line) return <aside class="pane cut-inspector" aria-label="This stretch" />;
  return (
    <aside class="pane cut-inspector" aria-label="This stretch">
      <div class="pane-head">
        <h2>{stretch.cutaway ? `Cutaway to ${stretch.shot_label}` : stretch.shot_label ?? "No Shot"}</h2>
        <span class="dim grow clip">{shot?.framing}</span>
        <span class="dim">{duration(stretch.seconds)}</span>
      </div>
      <div class="scroll grow">
        {scene.lost && <Notices warnings={[scene.lost]} />}
        <p class="cut-line" dir="auto">
          <CuedLine line={line} />
        </p>
        {!stretch.cutaway && <ShotChoice scene={scene} stretch={stretch} line={line} />}
        {shot && <TakeChoice shot={shot} />}
      </div>
      <section class="cutaways">
        {cutaways.map((cutaway) => (
          <div key={cutaway.offset} class="row">
            <span class="grow">
              <b>{cutaway.shot}</b>{" "}
              <span class="dim">for {duration(cutaway.seconds)}, {duration(cutaway.offset)} in</span>
              {cutaway.cut_short && <p class="cut-short">{cutaway.cut_short.text}</p>}
            </span>
            <Button
              look="quiet"
              icon={Pencil}
              title="Change this cutaway"
              onClick={() => open({ cutaway, replaces: cutaway })}
            />
            <Button
              look="quiet"
              icon={Trash2}
              title="Remove this cutaway"
              onClick={() => removeCutaway(scene, cutaway)}
            />
          </div>
        ))}
        <Button
          icon={Layers}
          title="Lay another Shot's picture over this Line (A)"
          disabled={otherShots.length === 0}
          onClick={addCutaway}
        >
          Cut away here…
        </Button>
      </section>
      {opened && <CutawayDialog scene={scene} open={opened} onClose={() => open(undefined)} />}
    </aside>
  );
}
