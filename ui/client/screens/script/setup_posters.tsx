import type { VNode } from "preact";
import type { LinedSetup } from "../../../../core/commands/script/lined_scene.ts";
import { addressOf } from "../../parts/addresses.ts";
import { cameraWords } from "../../parts/camera_choices.tsx";
import { Picture } from "../../parts/picture.tsx";
import { standingOf } from "../../parts/shot_state.ts";

/** A Setup, and a frame of the Take that each of its Shots plays. */
export function SetupPosters({ setup }: { setup: LinedSetup }): VNode {
  return (
    <div class="setup-posters">
      <a class="row" href={addressOf.setup(setup.label)}>
        <b class="mono">{setup.label}</b>
        <span class="clip dim">{[setup.subjects.join(", "), cameraWords(setup)].filter(Boolean).join(" · ")}</span>
      </a>
      {setup.shots.filter((shot) => shot.poster).map((shot) => (
        <a key={shot.id} class="shot-thumb" href={addressOf.shot(shot.label)} title={standingOf(shot).label}>
          <Picture id={shot.poster!} alt="" side={160} />
          <span class="row mono">
            <i class={`dot ${standingOf(shot).tone}`} />
            {shot.label}
          </span>
        </a>
      ))}
    </div>
  );
}
