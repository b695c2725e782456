import type { CutSceneView } from "../../../../core/commands/window/cut_scene.ts";
import { type Frames, toFrames } from "../../../../media/frame_time.ts";
import type { Cue } from "../../player/clip.ts";
import { mediaUrl } from "../../studio/api.ts";

interface Timed {
  start: number;
  seconds: number;
}

export function framesOf({ start, seconds }: Timed): { start: Frames; frames: Frames } {
  return { start: toFrames(start), frames: toFrames(seconds) };
}

/** The place, among things laid end to end, of the one at a frame; -1 if there are none. */
export function placeAt(laid: readonly Timed[], frame: Frames): number {
  return Math.max(Math.min(0, laid.length - 1), laid.findLastIndex(({ start }) => toFrames(start) <= frame));
}

/** A Scene's Animatic for the player. A Take runs on under a cutaway, so that its sound is never broken. */
export function cutCues(scene: CutSceneView): Cue[] {
  const takes: Omit<Cue, "key">[] = [];
  const cutaways: Omit<Cue, "key">[] = [];
  for (const stretch of scene.stretches) {
    const { proxy, sound, sound_proxy, held, cutaway } = stretch;
    const picture = proxy && { ...framesOf(stretch), url: mediaUrl(proxy, "proxy"), in: toFrames(stretch.in!), held };
    if (picture && cutaway) addOrExtend(cutaways, { ...picture, place: "over" });
    else if (picture) addOrExtend(takes, { ...picture, place: "whole", heard: !stretch.muted && !held });
    if (sound && sound_proxy) {
      const url = mediaUrl(sound_proxy, "proxy");
      addOrExtend(takes, { ...framesOf(stretch), url, in: toFrames(sound.in), place: "whole", heard: true });
    }
  }
  const performance = scene.performance.map((piece) => ({
    ...framesOf(piece),
    url: `${mediaUrl(scene.id, piece.recording)}?version=${encodeURIComponent(piece.version)}`,
    in: toFrames(piece.in),
    heard: true,
  }));
  // The Performance comes first among cues that start together, and so is the clock.
  return [...performance, ...takes, ...cutaways].sort((a, b) => a.start - b.start)
    .map((cue) => ({ ...cue, key: `${scene.id} ${cue.url} ${cue.start}` }));
}

function addOrExtend(cues: Omit<Cue, "key">[], cue: Omit<Cue, "key">): void {
  const last = cues.at(-1);
  const runsOn = last?.url === cue.url && last.heard === cue.heard && !last.held && !cue.held &&
    last.start + last.frames === cue.start && last.in + last.frames === cue.in;
  if (runsOn) last.frames += cue.frames;
  else cues.push(cue);
}
