import { join } from "node:path";
import { importAudio, layTrack, type TrackPiece } from "../../../media/audio/mod.ts";
import { fileStem } from "../../../media/file_stem.ts";
import type { Animatic, Stretch } from "../../film/cut/mod.ts";
import type { MediaFile } from "../../model/media_file.ts";
import type { Recording } from "../../model/performance.ts";
import type { Scene } from "../../model/scene.ts";
import type { Project } from "../../store/project.ts";

export interface BounceOptions {
  signal?: AbortSignal;
  onProgress?: (done: number, total: number) => void;
}

/** Moves a finished scratch track into the Project, as a recording of this Scene. */
export function keepRecording(project: Project, scene: Scene, track: string): Promise<MediaFile> {
  return project.media.keep(track, `performances/scene_${fileStem(scene.number)}.wav`);
}

/** Whether a stretch plays a Take's own sound. */
export function playsTakeSound({ sound, muted }: Stretch): boolean {
  return sound !== undefined && !muted && !sound.rendition.soundless;
}

/** Mixes what an Animatic plays, from its Takes' masters and its Performance, into one recording. */
export function bounceRecording(project: Project, animatic: Animatic, options: BounceOptions = {}): Promise<Recording> {
  const { media } = project;
  const { signal, onProgress } = options;
  const heard = animatic.stretches.filter(playsTakeSound);
  const renditions = new Set(heard.map((stretch) => stretch.sound!.rendition));
  return media.withScratch("", async (folder) => {
    await Deno.mkdir(folder);
    const trackOf = (name: string): string => join(folder, `${name}.wav`);
    for (const [index, { id, master }] of [...renditions].entries()) {
      onProgress?.(index, renditions.size);
      await importAudio(media.path(master), trackOf(id), { allowSilent: true, signal });
    }
    const pieces: TrackPiece[] = [
      ...heard.map(({ sound, start, frames }) => ({
        path: trackOf(sound!.rendition.id),
        from: sound!.in,
        at: start,
        frames,
      })),
      ...animatic.performance.map((piece) => ({ ...piece, path: media.path(piece.file) })),
    ];
    await layTrack(pieces, animatic.frames, trackOf("bounce"), { signal });
    return {
      name: `Bounce of Scene ${animatic.scene.number}`,
      file: await keepRecording(project, animatic.scene, trackOf("bounce")),
      frames: animatic.frames,
      rehearsal: [...renditions, ...animatic.performance].some((source) => source.rehearsal) || undefined,
    };
  });
}
