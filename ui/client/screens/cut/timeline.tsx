import { useSignalEffect } from "@preact/signals";
import type { CSSProperties, VNode } from "preact";
import { useRef } from "preact/hooks";
import type { CutStretch } from "../../../../core/commands/cut/cut_scene.ts";
import { toFrames } from "../../../../media/frame_time.ts";
import { Picture } from "../../parts/picture.tsx";
import { CuedLine } from "../../player/cued_line.tsx";
import type { Player } from "../../player/player.ts";
import { Playhead, Ruler } from "../../player/scrubber.tsx";
import { useAtPlayhead } from "../../player/use_player.ts";
import { placeAt } from "./cut_cues.ts";
import { placedIn, SoundLanes, TitleLane, TransitionMarks } from "./lanes.tsx";
import type { CutScene } from "./use_cut_player.ts";
import type { OpenLayer } from "./use_layer_dialogs.tsx";

/** A longer Scene scrolls rather than being squeezed below this. */
const MIN_PIXELS_A_SECOND = 24;
const FRAME_PIXELS = 100;

/** A Scene's stretches, with titles and cutaways above them, and its Lines and sounds below. */
export function Timeline(
  { player, scene, openLayer }: { player: Player; scene: CutScene; openLayer: OpenLayer },
): VNode {
  const pane = useRef<HTMLDivElement>(null);
  const total = toFrames(scene.seconds);
  const current = useAtPlayhead(player, (frame) => placeAt(scene.stretches, frame));
  useSignalEffect(() => {
    const share = player.frame.value / Math.max(1, player.frames);
    const { scrollLeft, scrollWidth, clientWidth } = pane.current!;
    const x = share * scrollWidth;
    if (x < scrollLeft || x > scrollLeft + clientWidth - 16) pane.current!.scrollLeft = x - clientWidth / 8;
  });
  const placed = (timed: { start: number; seconds: number }): CSSProperties => placedIn(scene, timed);
  return (
    <div ref={pane} class="cut-timeline">
      <div class="cut-tracks" style={{ minWidth: `${scene.seconds * MIN_PIXELS_A_SECOND}px` }}>
        <Ruler player={player} total={total} every={scene.seconds > 20 ? 5 : 1} />
        <TitleLane scene={scene} openLayer={openLayer} />
        <ol class="cut-stretches" aria-label="Stretches">
          {scene.stretches.map((stretch, index) => (
            <li key={index} class={stretch.cutaway ? "cutaway" : undefined} style={placed(stretch)}>
              <button
                type="button"
                class={stretch.gap ? "gap" : stretch.title_card ? "title-card" : undefined}
                aria-current={index === current}
                title={nameOf(stretch)}
                onClick={() =>
                  player.seek(toFrames(stretch.start))}
              >
                <Frames stretch={stretch} sceneSeconds={scene.seconds} />
                <span class="clip">
                  {stretch.cutaway && <span class="unseen">Cutaway to</span>} <b>{shotNameOf(stretch)}</b>{" "}
                  {stretch.take_label ?? (stretch.shot_label && "no Take")}
                </span>
              </button>
            </li>
          ))}
        </ol>
        <TransitionMarks scene={scene} />
        <div class="cut-lines">
          {scene.lines.map((line) => (
            <span
              key={line.id}
              class={`clip ${line.kind}`}
              style={placed(line)}
              title={line.text}
              onClick={() => player.seek(toFrames(line.start))}
            >
              <CuedLine line={line} />
            </span>
          ))}
        </div>
        <div class="cut-performance">
          {scene.performance.map((piece) => (
            <span key={piece.start} class="clip" style={placed(piece)}>Performance</span>
          ))}
        </div>
        <SoundLanes scene={scene} openLayer={openLayer} />
        <Playhead player={player} total={total} />
      </div>
    </div>
  );
}

function Frames({ stretch, sceneSeconds }: { stretch: CutStretch; sceneSeconds: number }): VNode {
  const id = stretch.poster ?? stretch.gap?.image;
  // Enough to fill the stretch however wide the window is made, since the hatching behind them means a gap.
  const pixelsASecond = Math.max(MIN_PIXELS_A_SECOND, screen.width / sceneSeconds);
  const count = Math.ceil(stretch.seconds * pixelsASecond / FRAME_PIXELS) + 1;
  return (
    <span class="cut-frames">
      {id && Array.from({ length: count }, (_, index) => <Picture key={index} id={id} alt="" side={160} />)}
    </span>
  );
}

export function shotNameOf({ shot_label, title_card }: CutStretch): string {
  return shot_label ?? (title_card ? "Title card" : "No Shot");
}

function nameOf({ cutaway, shot_label, take_label, card, title_card }: CutStretch): string {
  if (title_card) return `Title card: ${title_card}`;
  return `${cutaway ? "Cutaway to " : ""}${card?.title ?? `${shot_label}, Take ${take_label}`}`;
}
