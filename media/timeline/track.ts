import type { FrameRange, Frames } from "../frame_time.ts";

/** Bottom to top. The picture runs end to end from 0, and what is on a later track lies over it. */
const VIDEO_ROLES = ["picture", "titles"] as const;
const SOUND_ROLES = ["takes", "performance", "music", "effects", "ambience"] as const;

export type VideoRole = typeof VIDEO_ROLES[number];
export type SoundRole = typeof SOUND_ROLES[number];

/** A clip is part of a source, placed in time. */
export interface Clip<Source = unknown> {
  readonly source: Source;
  /** The source's frame at `start`. */
  readonly in: Frames;
  readonly start: Frames;
  readonly frames: Frames;
  readonly level: Level;
  /** How it begins and ends, where that is not a straight cut. */
  readonly opens?: Transition;
  readonly closes?: Transition;
}

/** How loud a sound is, or how opaque a picture. */
export interface Level {
  /** A factor: 1 leaves the source as it is. */
  readonly gain: number;
  /** A further factor that moves in straight lines between these keys. They count in source frames, so survive a trim. */
  readonly keys?: readonly { readonly at: Frames; readonly gain: number }[];
  /** In place for an editor to switch on, but not played. */
  readonly muted?: boolean;
}

export const FULL: Level = { gain: 1 };
export const MUTED: Level = { gain: 1, muted: true };

/**
 * A transition lies across a clip's edge, and moves no clip. What falls outside the clip is played from its handles.
 * Both clips of a dissolve hold the same one. A fade is to or from nothing, and lies wholly inside its clip.
 */
export interface Transition {
  readonly kind: "dissolve" | "fade";
  readonly before: Frames;
  readonly after: Frames;
}

/** Clips in order, never overlapping but in their transitions. A role has as many tracks as its clips need. */
export interface Track<Role extends string, Each extends Clip> {
  readonly role: Role;
  readonly clips: readonly Each[];
}

/** The first of each kind is always there: the picture, and the Takes' sound. */
export interface Tracks<Picture extends Clip, Sound extends Clip> {
  readonly video: readonly Track<VideoRole, Picture>[];
  readonly sound: readonly Track<SoundRole, Sound>[];
}

export type ByRole<Role extends string, Each> = Partial<Record<Role, readonly Each[]>>;

/** Puts each role's clips on as few tracks as will hold them. */
export function layTracks<Picture extends Clip, Sound extends Clip>(
  video: ByRole<VideoRole, Picture>,
  sound: ByRole<SoundRole, Sound>,
): Tracks<Picture, Sound> {
  return { video: tracksOf(VIDEO_ROLES, video), sound: tracksOf(SOUND_ROLES, sound) };
}

function tracksOf<Role extends string, Each extends Clip>(
  roles: readonly Role[],
  clips: ByRole<Role, Each>,
): Track<Role, Each>[] {
  return roles.flatMap((role, index) => {
    const lanes: Each[][] = index === 0 ? [[]] : [];
    for (const clip of clips[role]?.toSorted((a, b) => a.start - b.start) ?? []) {
      const free = lanes.find((lane) => lane.length === 0 || endOf(lane.at(-1)!) <= clip.start);
      if (free) free.push(clip);
      else lanes.push([clip]);
    }
    return lanes.map((clips) => ({ role, clips }));
  });
}

/** The reverse of `layTracks`, for a rule that changes one role's clips and lays them all again. */
export function clipsByRole<Role extends string, Each extends Clip>(
  tracks: readonly Track<Role, Each>[],
): ByRole<Role, Each> {
  const byRole: ByRole<Role, Each> = {};
  for (const [role, alike] of Map.groupBy(tracks, ({ role }) => role)) byRole[role] = clipsIn(alike);
  return byRole;
}

export function clipsIn<Each extends Clip>(tracks: readonly Track<string, Each>[]): Each[] {
  return tracks.flatMap(({ clips }) => clips);
}

export function mapClips<Role extends string, From extends Clip, To extends Clip>(
  tracks: readonly Track<Role, From>[],
  change: (clip: From) => To,
): Track<Role, To>[] {
  return tracks.map(({ role, clips }) => ({ role, clips: clips.map(change) }));
}

export function pictureOf<Picture extends Clip>({ video }: Pick<Tracks<Picture, Clip>, "video">): readonly Picture[] {
  return video[0].clips;
}

/** A clip's place, level and transitions with another source, and nothing else that it carried. */
export function withSource<Source>(clip: Clip, source: Source): Clip<Source> {
  const { start, frames, level, opens, closes } = clip;
  return { source, in: clip.in, start, frames, level, ...opens && { opens }, ...closes && { closes } };
}

/** The first frame after it. */
export function endOf({ start, frames }: Pick<Clip, "start" | "frames">): Frames {
  return start + frames;
}

/** When a clip is seen or heard at all: its own time, and the handles that its transitions play. */
export function reachOf(clip: Clip): FrameRange {
  return { start: clip.start - (clip.opens?.before ?? 0), end: endOf(clip) + (clip.closes?.after ?? 0) };
}

/** The same clip between two other frames, still in step. An edge that moves becomes a straight cut. */
export function partOf<Each extends Clip>(clip: Each, start: Frames, end: Frames): Each {
  return {
    ...clip,
    in: clip.in + start - clip.start,
    start,
    frames: end - start,
    ...clip.opens && start !== clip.start && { opens: undefined },
    ...clip.closes && end !== endOf(clip) && { closes: undefined },
  };
}

/** The clip of a track that a frame falls in. */
export function clipAt<Each extends Clip>(clips: readonly Each[], frame: Frames): Each | undefined {
  let [low, high] = [0, clips.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if (endOf(clips[middle]) <= frame) low = middle + 1;
    else high = middle;
  }
  return clips[low]?.start <= frame ? clips[low] : undefined;
}
