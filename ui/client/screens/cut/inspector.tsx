import { Layers, Pencil, Trash2 } from "lucide-preact";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { CutLine, CutSceneView, CutShot, CutStretch } from "../../../../core/commands/window/cut_scene.ts";
import { toFrames, toSeconds } from "../../../../media/frame_time.ts";
import { addressOf } from "../../parts/addresses.ts";
import { Button } from "../../parts/button.tsx";
import { Toggle } from "../../parts/choice.tsx";
import { Refusal } from "../../parts/refusal.tsx";
import { useKeys } from "../../parts/use_keys.ts";
import { duration } from "../../parts/wording.ts";
import { CuedLine } from "../../player/cued_line.tsx";
import type { Player } from "../../player/player.ts";
import { useAtPlayhead } from "../../player/use_player.ts";
import { call } from "../../studio/api.ts";
import { useAction } from "../../studio/use_action.ts";
import { queueTake } from "../dailies/take_orders.ts";
import { placeAt } from "./cut_cues.ts";
import { CutawayDialog, type CutawayDraft, removeCutaway } from "./cutaway_dialog.tsx";
import { PosterChoice } from "./poster_choice.tsx";

const FIRST_CUTAWAY_SECONDS = 2;

interface Moment {
  scene: CutSceneView;
  stretch: CutStretch;
  line: CutLine;
}

/** The stretch at the playhead, and what could play in its place. */
export function Inspector({ player, scene }: { player: Player; scene: CutSceneView }): VNode {
  const stretch = scene.stretches[useAtPlayhead(player, (frame) => placeAt(scene.stretches, frame))];
  const line = scene.lines[useAtPlayhead(player, (frame) => placeAt(scene.lines, frame))];
  const [draft, setDraft] = useState<CutawayDraft>();
  const cutaways = scene.cutaways.filter((cutaway) => cutaway.line === line?.id);
  const shot = scene.shots.find(({ label }) => label === stretch?.shot_label);
  const otherShots = scene.shots.filter(({ label }) => label !== stretch?.shot_label);

  function open(cutaway: CutawayDraft): void {
    player.pause();
    setDraft(cutaway);
  }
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
        <p class="cut-line" dir="auto">
          <CuedLine line={line} />
        </p>
        {!stretch.cutaway && <ShotChoice scene={scene} stretch={stretch} line={line} />}
        {shot && <TakeChoice shot={shot} />}
      </div>
      <section class="cutaways">
        {cutaways.map((cutaway) => (
          <div key={cutaway.offset} class="row">
            <span class="grow clip">
              <b>{cutaway.shot}</b>{" "}
              <span class="dim">for {duration(cutaway.seconds)}, {duration(cutaway.offset)} in</span>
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
      {draft && <CutawayDialog scene={scene} draft={draft} onClose={() => setDraft(undefined)} />}
    </aside>
  );
}

function ShotChoice({ scene, stretch, line }: Moment): VNode {
  const action = useAction();
  const [onlyThisLine, setOnlyThisLine] = useState(false);
  const lines = onlyThisLine ? [line] : scene.lines.filter(({ id }) => stretch.line_ids.includes(id));
  const shots = scene.shots.filter(({ label }) => line.shots.includes(label));
  const assign = (shot: string): Promise<boolean> => {
    const covered = lines.filter(({ shots }) => shots.includes(shot)).map(({ id }) => id);
    return action.run(() => call("set_cut", { assign: [{ shot, lines: covered }] }));
  };
  useKeys(Object.fromEntries(shots.slice(0, 9).map(({ label }, index) => [index + 1, () => assign(label)])));
  return (
    <section>
      <div class="row">
        <h3 class="caption grow">Shot</h3>
        {lines.some(({ assigned }) => assigned) && (
          <Button
            look="quiet"
            onClick={() => call("set_cut", { reset: lines.map(({ id }) => id) })}
          >
            Reset
          </Button>
        )}
        {stretch.line_ids.length > 1 && <Toggle label="Only this Line" on={onlyThisLine} onChange={setOnlyThisLine} />}
      </div>
      <PosterChoice
        label="Shot"
        chosen={stretch.shot_label}
        onChoose={assign}
        options={shots.map(({ label, framing, takes }) => ({
          label,
          title: framing,
          poster: takes.find(({ played }) => played)?.poster,
        }))}
      />
      {shots.length === 0 && (
        <p class="dim">
          No Shot covers this Line. <a href={addressOf.script(scene.number)}>Add one in the script.</a>
        </p>
      )}
      <Refusal action={action} />
    </section>
  );
}

function TakeChoice({ shot }: { shot: CutShot }): VNode {
  const action = useAction();
  const played = shot.takes.find(({ played }) => played);
  const pin = (take: string, pinned = true): Promise<boolean> =>
    action.run(() => call("mark_takes", { takes: [take], pinned }));
  const dailies = played ? addressOf.take(played.label) : addressOf.takesOfShot(shot.label);
  return (
    <section>
      <div class="row">
        <h3 class="caption grow">Take</h3>
        {played?.pinned && <Button look="quiet" onClick={() => pin(played.label, false)}>Unpin</Button>}
        <a class="button quiet" href={dailies}>Open in Dailies</a>
      </div>
      <PosterChoice
        label="Take"
        chosen={played?.label}
        onChoose={pin}
        options={shot.takes.map((take) => ({
          ...take,
          marks: take,
          title: `Pin it: it plays wherever ${shot.label} does`,
        }))}
      />
      {shot.rendering && (
        <p class="dim">
          A Take is on its way. <a href="/queue">See the queue.</a>
        </p>
      )}
      {!played && !shot.rendering && (
        <Button key={shot.label} onClick={() => queueTake(shot.label)}>Queue a draft of {shot.label}</Button>
      )}
      <Refusal action={action} />
    </section>
  );
}
