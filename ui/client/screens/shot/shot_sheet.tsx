import { Clapperboard, Link2, Play, Trash2 } from "lucide-preact";
import type { VNode } from "preact";
import { useLocation, useRoute } from "preact-iso/router";
import { useEffect } from "preact/hooks";
import type { LinedScene, LinedSetup, LinedShot } from "../../../../core/commands/script/lined_scene.ts";
import type { DeskShot } from "../../../../core/commands/coverage/shot_desk.ts";
import { addressOf, addressOfPlace } from "../../parts/addresses.ts";
import { Button } from "../../parts/button.tsx";
import { LiveField } from "../../parts/live_field.tsx";
import { Notices } from "../../parts/notices.tsx";
import { Picture } from "../../parts/picture.tsx";
import { standingOf } from "../../parts/shot_state.ts";
import { duration } from "../../parts/wording.ts";
import { call } from "../../studio/api.ts";
import { dismissWarnings, warnings } from "../../studio/warnings.ts";
import { Board } from "./board.tsx";
import { KeyframeCard } from "./keyframe_card.tsx";
import { PromptSection } from "./prompt_section.tsx";
import { ReconcileDialog } from "./reconcile_dialog.tsx";
import { ShotLines } from "./shot_lines.tsx";
import { Slots } from "./slots.tsx";

/** Everything that a Take of the Shot is made from, top to bottom. */
export function ShotSheet({ scene, setup, shot }: { scene: LinedScene; setup: LinedSetup; shot: DeskShot }): VNode {
  const { route } = useLocation();
  const isReconciling = useRoute().query.open === "reconcile";
  const lined = setup.shots.find(({ id }) => id === shot.id)!;
  const { label, tone } = standingOf(lined);
  const reconcile = (): void => route(addressOfPlace({ screen: "shots", shot: shot.label, open: "reconcile" }), true);
  const [refusals, cautions] = [shot.refusals, shot.warnings].map((list) => list.map(({ message }) => message));
  // What the sheet says itself need not stand in the bar as well.
  useEffect(() => dismissWarnings([...refusals, ...cautions]), [shot, warnings.value]);

  async function remove(): Promise<void> {
    await call("delete_coverage", { shots: [shot.id] });
    route(addressOf.setup(setup.label));
  }

  return (
    <section
      class="shot-sheet"
      aria-label={`Shot ${shot.label}`}
      style={{ "--shape": shot.aspect_ratio.replace(":", "/") }}
    >
      <div class="pane-head">
        <h1>Shot {shot.label}</h1>
        <span class={`badge ${tone}`}>{label}</span>
        <span class="dim clip grow">{duration(shot.seconds)} · {shot.summary ?? scene.heading}</span>
        <Button look="quiet" icon={Trash2} title="Delete this Shot. Its Takes are hidden, not lost" onClick={remove} />
      </div>
      <div class="scroll">
        <div class="shot-frames">
          {shot.continues ? <ContinuedFrom label={shot.continues} /> : <KeyframeCard shot={shot} anchor="start" />}
          <PlayedTake shot={lined} stale={shot.stale.join(" · ")} />
          <KeyframeCard shot={shot} anchor="end" />
        </div>
        <Notices refusals={refusals} warnings={cautions} />
        <div class="shot-direction">
          <ShotLines scene={scene} shot={lined} />
          <LiveField
            label="What is seen"
            of={shot.id}
            multiline
            value={shot.seen ?? ""}
            placeholder="Told to the model in place of the script’s action"
            onSave={(seen) => call("update_shot", { shot: shot.id, seen })}
          />
          <LiveField
            label="Action"
            of={shot.id}
            multiline
            value={shot.action ?? ""}
            placeholder={`Direction to add to the script’s. Name someone or something as @{${
              setup.subjects[0] ?? "Ada"
            }}`}
            onSave={(action) => call("update_shot", { shot: shot.id, action })}
          />
        </div>
        <Slots shot={shot} />
        <Board shot={shot} />
        <PromptSection shot={shot} onReconcile={reconcile} />
      </div>
      {isReconciling && <ReconcileDialog shot={shot} onClose={() => route(addressOf.shot(shot.label), true)} />}
    </section>
  );
}

function ContinuedFrom({ label }: { label: string }): VNode {
  return (
    <section aria-label="Start">
      <div class="row">
        <h2 class="caption">Start</h2>
      </div>
      <a class="shot-frame" href={addressOf.shot(label)}>
        <Link2 />From the last frame of {label}
      </a>
    </section>
  );
}

function PlayedTake({ shot, stale }: { shot: LinedShot; stale: string }): VNode {
  const dailies = shot.take ? addressOf.take(shot.take) : addressOf.takesOfShot(shot.label);
  return (
    <section class="played-take">
      <div class="row">
        <h2 class="caption">{shot.take ? `Take ${shot.take}` : "Take"}</h2>
        {(shot.takes ?? 0) > 1 && <span class="dim">of {shot.takes}</span>}
      </div>
      {shot.takes
        ? (
          <a class="shot-frame" href={dailies} aria-label="Watch in Dailies" title="Watch in Dailies">
            {shot.poster && <Picture id={shot.poster} alt="" side={1280} />}
            <span class="play-sign">
              <Play />
            </span>
          </a>
        )
        : (
          <div class="shot-frame">
            <Clapperboard />Queue a Take to see it here
          </div>
        )}
      {stale && <p class="dim">Stale: {stale}</p>}
    </section>
  );
}
