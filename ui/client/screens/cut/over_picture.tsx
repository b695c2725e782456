import { useSignalEffect } from "@preact/signals";
import type { ComponentChildren, VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Playback } from "../../../../core/commands/cut/playback.ts";
import { TITLE_LAYOUTS, TITLE_MARGIN } from "../../../../media/edit/title_layout.ts";
import type { Frames } from "../../../../media/frame_time.ts";
import { opacityAt } from "../../../../media/timeline/level.ts";
import { clipAt, clipsIn, endOf, pictureOf } from "../../../../media/timeline/track.ts";
import type { Player } from "../../player/player.ts";

/** What lies over the picture: the black of a fade, and the titles. */
export function OverPicture({ player, playback }: { player: Player; playback: Playback }): VNode {
  const picture = pictureOf(playback);
  function blackAt(frame: Frames): number {
    const clip = clipAt(picture, frame);
    if (!clip) return 0;
    const [opens, closes] = [clip.opens, clip.closes].map((each) => each?.kind === "fade" ? each : undefined);
    return 1 - opacityAt({ ...clip, opens, closes }, frame);
  }
  const [across, up] = playback.aspect_ratio.split(":").map(Number);
  return (
    <div class="over-picture">
      <Fading player={player} class="fade-black" opacity={blackAt} />
      <div class="title-frame" style={{ "--shape": String(across / up) }}>
        {clipsIn(playback.video).map((clip) => {
          if (clip.source.kind !== "title") return null;
          const { top, height, size } = TITLE_LAYOUTS[clip.source.place];
          const inset = `${top * 100}% ${TITLE_MARGIN * 100}% ${(1 - top - height) * 100}%`;
          const opacity = (frame: Frames): number =>
            frame >= clip.start && frame < endOf(clip) ? opacityAt(clip, frame) : 0;
          return (
            <Fading key={`${clip.start} ${clip.source.text}`} player={player} class="shown-title" opacity={opacity}>
              <p dir="auto" style={{ inset, fontSize: `${size * 100}cqmin` }}>{clip.source.text}</p>
            </Fading>
          );
        })}
      </div>
    </div>
  );
}

interface FadingProps {
  player: Player;
  opacity: (frame: Frames) => number;
  class: string;
  children?: ComponentChildren;
}

/** Follows the playhead from frame to frame without being rendered again. */
export function Fading({ player, opacity, children, ...props }: FadingProps): VNode {
  const element = useRef<HTMLDivElement>(null);
  const latest = useRef(opacity);
  latest.current = opacity;
  function show(frame: Frames): void {
    const share = latest.current(frame);
    Object.assign(element.current?.style ?? {}, { opacity: share, visibility: share > 0 ? "visible" : "hidden" });
  }
  useSignalEffect(() => show(player.frame.value));
  useLayoutEffect(() => show(player.frame.peek()));
  return <div ref={element} class={props.class}>{children}</div>;
}
