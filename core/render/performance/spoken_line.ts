import { spokenTrack } from "../../../media/audio/spoken_track.ts";
import { openTrack } from "../../../media/audio/track_file.ts";
import type { Frames } from "../../../media/frame_time.ts";
import type { Models } from "../../../media/local/local_models.ts";
import type { Voice } from "../../../media/speech/voices.ts";
import type { Project } from "../../store/project.ts";
import { shortDigest } from "../../store/short_digest.ts";

export interface SpokenLine {
  /** What the window asks for it by. */
  readonly id: string;
  readonly path: string;
  readonly frames: Frames;
}

const ID = /^spoken_[\da-f]{24}$/;

/** Words in a voice. They are cached, so a read that was stopped, undone or recast speaks nothing twice. */
export async function spokenLine(
  { project: { media }, models, signal }: { project: Project; models: Models; signal: AbortSignal },
  text: string,
  voice: Voice,
): Promise<SpokenLine> {
  const id = `spoken_${shortDigest(`${voice} ${text}`)}`;
  const path = await media.cached(`spoken/${id}.wav`, (destination) =>
    media.withScratch(".f32", async (path) => {
      await models.run("speak", { text, voice, path }, { signal });
      await spokenTrack(path, destination, { signal });
    }));
  using track = await openTrack(path).catch(async (error) => {
    // It was cut short, and would fail every later read too.
    await Deno.remove(path);
    throw error;
  });
  return { id, path, frames: track.frames };
}

export function spokenLinePath({ media }: Project, id: string): string | undefined {
  return ID.test(id) ? media.path(`cache/spoken/${id}.wav`) : undefined;
}
