import type { CSSProperties, VNode } from "preact";
import { toFrames } from "../../../../media/frame_time.ts";
import { along } from "../../player/scrubber.tsx";
import { TRACK_NAMES } from "./sound_dialog.tsx";
import type { CutScene } from "./use_cut_player.ts";
import type { OpenLayer } from "./use_layer_dialogs.tsx";

interface LaneProps {
  scene: CutScene;
  openLayer: OpenLayer;
}

/** Where something lies along a Scene's tracks, less what hangs over the Scene's ends. */
export function placedIn(scene: CutScene, { start, seconds }: { start: number; seconds: number }): CSSProperties {
  const total = toFrames(scene.seconds);
  const from = Math.max(0, toFrames(start));
  return along(total, from, Math.max(0, Math.min(total, toFrames(start) + toFrames(seconds)) - from));
}

export function TitleLane({ scene, openLayer }: LaneProps): VNode | null {
  if (!scene.titles) return null;
  return (
    <div class="cut-lane titles" role="group" aria-label="Titles">
      {scene.titles.map((title) => (
        <button
          key={title.at}
          type="button"
          class="clip"
          style={placedIn(scene, title)}
          onClick={() => openLayer({ title })}
        >
          {title.text}
        </button>
      ))}
    </div>
  );
}

/** Drawn over the stretches, as an editor draws them. */
export function TransitionMarks({ scene }: Pick<LaneProps, "scene">): VNode {
  return (
    <div class="cut-transitions">
      {scene.transitions?.filter(({ seconds }) => seconds > 0).map((each) => (
        <span key={`${each.kind} ${each.start}`} class={each.kind} style={placedIn(scene, each)} />
      ))}
    </div>
  );
}

export function SoundLanes({ scene, openLayer }: LaneProps): VNode {
  return (
    <>
      {scene.sounds?.map((sound) => (
        <div key={sound.id} class={`cut-lane ${sound.track}`}>
          <button
            type="button"
            class="clip"
            style={placedIn(scene, sound)}
            onClick={() => openLayer({ sound: sound.id })}
          >
            <b>{TRACK_NAMES[sound.track]}</b> {sound.name}
          </button>
        </div>
      ))}
    </>
  );
}
