import { join } from "node:path";
import { type MixOptions, mixSound } from "../../media/edit/mix_sound.ts";
import { DIALOGUE, heardClips, takesOn, type Timeline } from "../film/cut/mod.ts";
import type { Recording } from "../model/performance.ts";
import { keepRecording } from "../render/performance/recording.ts";
import type { Project } from "../store/project.ts";
import { blameTake, requirePlayable } from "./playable.ts";
import { soundPiece } from "./sources.ts";

/** Mixes the dialogue of one Scene's Timeline, from its Takes' masters and its Performance, into one recording. */
export function bounceRecording(project: Project, timeline: Timeline, options: MixOptions = {}): Promise<Recording> {
  const { film, media } = project;
  // What a master has lost would be bounced as silence, and later Takes rendered to it.
  requirePlayable(film, media, timeline);
  const { frames, scenes: [{ scene }] } = timeline;
  const heard = heardClips(timeline, DIALOGUE);
  const isRehearsal = heard.some(({ source }) =>
    source.kind === "take" ? source.rendition.rehearsal : source.kind === "recording" && source.rehearsal
  );
  return media.withScratchFolder(async (work) => {
    const track = join(work, "bounce.wav");
    await mixSound(heard.map((clip) => soundPiece(media, clip)), frames, work, track, options);
    const file = await keepRecording(project, scene, track);
    return { name: `Bounce of Scene ${scene.number}`, file, frames, rehearsal: isRehearsal || undefined };
  }).catch((error) => Promise.reject(blameTake(error, media, takesOn(timeline))));
}
