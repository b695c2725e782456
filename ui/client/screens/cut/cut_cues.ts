import type { Playback, PlayedSound } from "../../../../core/commands/cut/playback.ts";
import { type Frames, toFrames } from "../../../../media/frame_time.ts";
import { gainAt } from "../../../../media/timeline/level.ts";
import { type Clip, clipsIn, endOf } from "../../../../media/timeline/track.ts";
import type { Cue } from "../../player/clip.ts";
import { mediaUrl } from "../../studio/api.ts";
import { handlesOf } from "./dissolves.ts";

interface Timed {
  start: number;
  seconds: number;
}

type Placed = Omit<Cue, "key">;

export function framesOf({ start, seconds }: Timed): { start: Frames; frames: Frames } {
  return { start: toFrames(start), frames: toFrames(seconds) };
}

/** The place, among things laid end to end, of the one at a frame; -1 if there are none. */
export function placeAt(laid: readonly Timed[], frame: Frames): number {
  return Math.max(Math.min(0, laid.length - 1), laid.findLastIndex(({ start }) => toFrames(start) <= frame));
}

/**
 * A Scene's Timeline for the player. A Take that is heard is also shown, so that one video gives picture and sound in
 * step and is never broken. Any other picture is a silent video, which lies over it.
 */
export function cutCues(scene: string, playback: Playback): Cue[] {
  const { video, sound } = playback;
  const recordings = sound.flatMap((clip) => clip.source.kind === "recording" ? cueOf(clip) : []);
  const handles = handlesOf(playback).flatMap(({ source, opacity, ...clip }) =>
    source.kind === "proxy"
      ? cueOf({ ...clip, source }).map((cue): Placed => ({ ...cue, place: "handle", level: opacity }))
      : []
  );
  // Keyed by the sound alone, so that it stays loaded from one Scene to the next.
  const laid = sound.flatMap(({ source, ...clip }): Cue[] => {
    if (source.kind !== "sound") return [];
    const level = (frame: Frames): number => gainAt(clip, frame);
    return cueOf({ ...clip, source }).map((cue) => ({ ...cue, key: source.id, heard: true, loose: true, level }));
  });
  const takes = joined(sound.flatMap((clip) => clip.source.kind === "proxy" ? cueOf(clip) : []));
  const pictures = clipsIn(video).flatMap(({ source, ...clip }) =>
    source.kind === "proxy" ? cueOf({ ...clip, source }) : []
  );
  const silent = joined(pictures.filter((picture) => !takes.some((take) => shows(take, picture))));
  // Recordings come first among cues that start together, and so are the clock.
  const cues: Placed[] = [
    ...recordings.map((cue) => ({ ...cue, heard: true })),
    ...takes.map((cue): Placed => ({ ...cue, heard: true, place: "whole" })),
    ...silent.map((cue): Placed => ({ ...cue, place: takes.some((take) => overlap(take, cue)) ? "over" : "whole" })),
    ...handles,
  ];
  return [...cues.map((cue) => ({ ...cue, key: `${scene} ${cue.url} ${cue.start} ${cue.place}` })), ...laid]
    .sort((a, b) => a.start - b.start);
}

function cueOf({ source, start, frames, in: first }: Clip<PlayedSound>): Placed[] {
  if (source.kind === "sound") return [{ url: mediaUrl(source.id), start, frames, in: first }];
  if (source.kind === "recording") {
    const url = `${mediaUrl(source.scene, source.recording)}&version=${encodeURIComponent(source.version)}`;
    return [{ url, start, frames, in: first }];
  }
  const { proxy, held } = source;
  return proxy ? [{ url: mediaUrl(proxy, "proxy"), start, frames, in: held ?? first, held: held !== undefined }] : [];
}

function joined(cues: readonly Placed[]): Placed[] {
  const runs: Placed[] = [];
  for (const cue of cues) {
    const last = runs.at(-1);
    if (last && inStep(last, cue) && endOf(last) === cue.start) last.frames += cue.frames;
    else runs.push({ ...cue });
  }
  return runs;
}

function shows(take: Placed, picture: Placed): boolean {
  return inStep(take, picture) && take.start <= picture.start && endOf(picture) <= endOf(take);
}

function inStep(a: Placed, b: Placed): boolean {
  return a.url === b.url && !a.held && !b.held && a.in - a.start === b.in - b.start;
}

function overlap(a: Placed, b: Placed): boolean {
  return a.start < endOf(b) && b.start < endOf(a);
}
