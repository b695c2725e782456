import type { Frames } from "../../../media/frame_time.ts";
import { endOf, partOf } from "../../../media/timeline/track.ts";
import type { LaidClip } from "./timeline.ts";

/** A run of Lines in its place, before its picture and its sound go their own ways. */
export interface RunClip extends LaidClip {
  /** The Performance sets its length, and is heard in place of its Take. */
  readonly performed: boolean;
}

/**
 * Keeps every clip inside its Take. The Performance can ask for more than a Take has: a pause may outlast its tail
 * handle. The next Take then comes in early if it has the frames, and for any time still left a frame is held.
 */
export function withinTakes(laid: readonly RunClip[]): RunClip[] {
  const clips = [...laid];
  for (const [index, clip] of clips.entries()) {
    const next = clips[index + 1];
    if (!clip.source || !next?.source || !next.performed) continue;
    // A clip from outside that has run out would only be played again from further back.
    if (clip.source.take.imported && clip.source.take === next.source.take) continue;
    const overrun = clip.in + clip.frames - clip.source.rendition.frames;
    const early = Math.min(overrun, clip.frames, next.in);
    if (early <= 0) continue;
    clips[index] = partOf(clip, clip.start, next.start - early);
    clips[index + 1] = partOf(next, next.start - early, endOf(next));
  }
  return clips.flatMap(withHolds).filter((clip) => clip.frames > 0);
}

function withHolds(clip: RunClip): RunClip[] {
  const { source, lineIds, start } = clip;
  if (!source) return [clip];
  const end = endOf(clip);
  /** When a frame of the Take plays, or the nearer end of the clip. */
  const timeOf = (frame: Frames): Frames => Math.min(end, Math.max(start, start + frame - clip.in));
  const [begins, runsOut] = [timeOf(0), timeOf(source.rendition.frames)];
  const hold = (frame: Frames, from: Frames, to: Frames): RunClip => ({
    ...partOf(clip, from, to),
    source: { ...source, kind: "hold", frame },
    in: 0,
    lineIds: begins === runsOut ? lineIds : [lineIds.at(frame === 0 ? 0 : -1)!],
  });
  return [hold(0, start, begins), partOf(clip, begins, runsOut), hold(source.rendition.frames - 1, runsOut, end)];
}
