import type { VNode } from "preact";
import type { OutlineScene } from "../../../../core/commands/cut/cut_scene.ts";
import { type Frames, toFrames } from "../../../../media/frame_time.ts";
import { counted, duration } from "../../parts/wording.ts";
import type { Player } from "../../player/player.ts";
import { Playhead } from "../../player/scrubber.tsx";

interface FilmStripProps {
  player: Player;
  scenes: readonly OutlineScene[];
  current: string;
  goTo: (scene: OutlineScene, at: Frames) => void;
}

/** The whole film, each Scene as wide as it is long and filled as far as it has Takes. */
export function FilmStrip({ player, scenes, current, goTo }: FilmStripProps): VNode {
  function goToClick(scene: OutlineScene, { currentTarget, clientX, detail }: MouseEvent): void {
    const { left, width } = (currentTarget as Element).getBoundingClientRect();
    // A key, or a click on a Scene too narrow to aim within, means its start.
    goTo(scene, detail === 0 || width < 60 ? 0 : toFrames(scene.seconds * (clientX - left) / width));
  }
  return (
    <nav class="cut-film" aria-label="Scenes">
      {scenes.map((scene) => {
        const { number, heading, seconds, gaps, gap_seconds } = scene;
        const isCurrent = number === current;
        const words = [`${number} ${heading}`, duration(seconds), gaps > 0 && counted(gaps, "gap")].filter(Boolean);
        return (
          <button
            key={number}
            type="button"
            style={{ flexGrow: seconds, "--filled": `${100 * (1 - gap_seconds / (seconds || 1))}%` }}
            title={words.join(" · ")}
            aria-label={`Scene ${words.join(", ")}`}
            aria-current={isCurrent}
            tabIndex={isCurrent ? 0 : -1}
            onClick={(event) => goToClick(scene, event)}
          >
            <span class="clip">
              <b>{number}</b> <span>{heading}</span>
            </span>
            {isCurrent && <Playhead player={player} total={toFrames(seconds)} />}
          </button>
        );
      })}
    </nav>
  );
}
