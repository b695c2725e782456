import { Layers, Music, Pencil, Trash2, Type } from "lucide-preact";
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
import { call } from "../../studio/api.ts";
import { placeAt } from "./cut_cues.ts";
import { CutawayDialog, type OpenCutaway, removeCutaway } from "./cutaway_dialog.tsx";
import { Edges } from "./edges.tsx";
import { ShotChoice } from "./shot_choice.tsx";
import { TakeChoice } from "./take_choice.tsx";
import { shotNameOf } from "./timeline.tsx";
import type { CutScene } from "./use_cut_player.ts";
import type { OpenLayer } from "./use_layer_dialogs.tsx";

const FIRST_CUTAWAY_SECONDS = 2;

/** The stretch at the playhead, and what could play in its place. */
export function Inspector(
  { player, scene, openLayer }: { player: Player; scene: CutScene; openLayer: OpenLayer },
): VNode {
  const stretch = scene.stretches[useAtPlayhead(player, (frame) => placeAt(scene.stretches, frame))];
  const line = scene.lines[useAtPlayhead(player, (frame) => placeAt(scene.lines, frame))];
  const [opened, open] = useState<OpenCutaway>();
  const cutaways = scene.cutaways.filter((cutaway) => cutaway.line === line?.id);
  const shot = scene.shots.find(({ label }) => label === stretch?.shot_label);
  const otherShots = scene.shots.filter(({ label }) => label !== stretch?.shot_label);
  const canCutAway = otherShots.length > 0 && !stretch?.title_card;
  const unheard = scene.sound_settings.filter(({ heard }) => !heard);

  function addCutaway(): void {
    if (!line || !canCutAway) return;
    const offset = player.frame.peek() - toFrames(line.start);
    const seconds = Math.min(FIRST_CUTAWAY_SECONDS, toSeconds(toFrames(line.seconds) - offset));
    const likeliest = otherShots.findLast(({ label }) => line.shots.includes(label)) ?? otherShots[0];
    open({ cutaway: { shot: likeliest.label, line: line.id, offset: toSeconds(offset), seconds } });
  }
  function openTitle(): void {
    if (line) openLayer({ title: scene.titles?.find(({ at }) => at === line.id) ?? { at: line.id } });
  }
  useKeys({ a: addCutaway, t: openTitle });

  if (!stretch || !line) return <aside class="pane cut-inspector" aria-label="This stretch" />;
  return (
    <aside class="pane cut-inspector" aria-label="This stretch">
      <div class="pane-head">
        <h2>{stretch.cutaway ? `Cutaway to ${stretch.shot_label}` : shotNameOf(stretch)}</h2>
        <span class="dim grow clip">{shot?.framing}</span>
        <span class="dim">{duration(stretch.seconds)}</span>
      </div>
      <div class="scroll grow">
        <Notices warnings={[scene.lost, scene.not_from_script].filter((notice) => notice !== undefined)} />
        <p class="cut-line" dir="auto">{stretch.title_card ?? <CuedLine line={line} />}</p>
        {!stretch.cutaway && !stretch.title_card && <ShotChoice scene={scene} stretch={stretch} line={line} />}
        {shot && <TakeChoice shot={shot} line={stretch.cutaway ? undefined : line} />}
        {!stretch.cutaway && <Edges scene={scene} stretch={stretch} />}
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
        {scene.removed_titles.map(({ at, text }) => (
          <div key={at} class="row">
            <span class="grow clip dim">{text}</span>
            <Button look="quiet" onClick={() => call("set_cut", { titles: [{ at }] })}>Show again</Button>
          </div>
        ))}
        {unheard.map(({ id, name }) => (
          <div key={id} class="row">
            <span class="grow clip cut-short">{name} is not heard.</span>
            <Button look="quiet" icon={Pencil} title={`Change ${name}`} onClick={() => openLayer({ sound: id })} />
          </div>
        ))}
        <div class="row wrap">
          <Button
            icon={Layers}
            title="Lay another Shot's picture over this Line (A)"
            disabled={!canCutAway}
            onClick={addCutaway}
          >
            Cut away here…
          </Button>
          <Button icon={Type} title="A title at this Line (T)" onClick={openTitle} />
          <Button
            icon={Music}
            title="Add music, an effect or ambience"
            onClick={() => openLayer({ soundAt: line.id })}
          />
        </div>
      </section>
      {opened && <CutawayDialog scene={scene} open={opened} onClose={() => open(undefined)} />}
    </aside>
  );
}
