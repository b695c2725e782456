import type { Playback, PlayedPicture } from "../../../../core/commands/cut/playback.ts";
import type { Frames } from "../../../../media/frame_time.ts";
import { opacityAt } from "../../../../media/timeline/level.ts";
import { type Clip, endOf, partOf, pictureOf, reachOf } from "../../../../media/timeline/track.ts";

/** The part of a clip that is seen beyond its own edge, in a dissolve. */
export interface Handle extends Clip<PlayedPicture> {
  opacity(frame: Frames): number;
}

/** The player shows each clip in its own time as it would at a cut, and lays its neighbour's handle over it. */
export function handlesOf(playback: Playback): Handle[] {
  return pictureOf(playback).flatMap((clip) => {
    const { start, end } = reachOf(clip);
    const opacity = (frame: Frames): number => opacityAt(clip, frame);
    return [partOf(clip, start, clip.start), partOf(clip, endOf(clip), end)].filter(({ frames }) => frames > 0)
      .map((part) => ({ ...part, opacity }));
  });
}
