import { type Clip, partOf, type SoundRole, withSource } from "../../../media/timeline/track.ts";
import type { Film } from "../../model/film.ts";
import type { MediaFile } from "../../model/media_file.ts";
import type { PerformanceMark } from "../../model/performance.ts";
import { performanceMark } from "../line_length.ts";
import { piecesBetween } from "../performance/mod.ts";
import type { LaidSound, Scripted, SoundClip, TakeSource, Timeline } from "./timeline.ts";

/** One of a Performance's files. */
export interface RecordingSource {
  readonly kind: "recording";
  readonly file: MediaFile;
  readonly rehearsal?: boolean;
}

/** Part of one file, as it is heard. Those of one role may overlap. */
export interface HeardClip extends Clip<TakeSource | RecordingSource | LaidSound>, Scripted {
  readonly role: SoundRole;
}

/** What a Bounce takes. */
export const DIALOGUE: readonly SoundRole[] = ["takes", "performance"];

/** All that there is to hear, file by file, for the player and the mixer alike. */
export function heardClips({ sound }: Timeline, roles?: readonly SoundRole[]): HeardClip[] {
  return sound.filter(({ role }) => roles?.includes(role) ?? true)
    .flatMap(({ role, clips }) => clips.flatMap((clip) => clip.level.muted ? [] : heardOf(clip, role)));
}

function heardOf(clip: SoundClip, role: SoundRole): HeardClip[] {
  const { source, scene, lineIds } = clip;
  switch (source.kind) {
    case "take":
      return source.rendition.soundless ? [] : [{ ...clip, source, role }];
    case "sound":
      return [{ ...clip, source, role }];
    case "performance":
      return piecesBetween(source.pieces, clip.in, clip.in + clip.frames).map((piece) => {
        const { file, rehearsal, from, at, frames } = piece;
        const part = partOf(clip, clip.start + at, clip.start + at + frames);
        return { ...withSource(part, { kind: "recording", file, rehearsal } as const), in: from, scene, lineIds, role };
      });
  }
}

/** Where each speech falls in a Bounce of a Scene's Timeline. A Line in a gap is silent there, and gets no mark. */
export function bounceMarks(film: Film, timeline: Timeline): PerformanceMark[] {
  const inTakes = new Set(heardClips(timeline, ["takes"]).flatMap(({ lineIds }) => lineIds));
  return timeline.lines.flatMap(({ line, start, end }) => {
    const isHeard = line.kind === "dialogue" && (inTakes.has(line.id) || performanceMark(film, line));
    const mark = { line_id: line.id, start: Math.max(0, start), end: Math.min(end, timeline.frames), recording: 0 };
    return isHeard && mark.end > mark.start ? [mark] : [];
  });
}
