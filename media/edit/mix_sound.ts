import { join } from "node:path";
import { layTrack, type TrackPiece } from "../audio/lay_track.ts";
import { TRACK_OUTPUT } from "../audio/track_file.ts";
import { ffmpeg, fileArgument } from "../ffmpeg.ts";
import type { Frames } from "../frame_time.ts";
import { soundRangeFilters } from "./fit_frame.ts";
import { onAllCores } from "./on_all_cores.ts";

export interface SoundPiece extends TrackPiece {
  /** Its file is a video with sound, and not a track. */
  readonly inFootage?: boolean;
}

export interface MixOptions {
  signal?: AbortSignal;
  /** A factor on the whole mix. */
  gain?: number;
  /** Called with the number of videos whose sound has been decoded. */
  onProgress?: (done: number, total: number) => void;
}

/** Starting ffmpeg takes longer than decoding a Take's sound, so each run decodes several. */
const FILES_A_RUN = 10;

/**
 * Writes a track of exactly `frames`, with every piece in its place to the sample.
 *
 * @param workFolder Gains a track for each video, of the part that is heard. The caller removes it.
 */
export async function mixSound(
  pieces: readonly SoundPiece[],
  frames: Frames,
  workFolder: string,
  destination: string,
  { signal, onProgress, gain }: MixOptions = {},
): Promise<void> {
  const byFile = Map.groupBy(pieces.filter(({ inFootage }) => inFootage), ({ path }) => path);
  const decodes = [...byFile].map(([path, heard], index) => ({
    path,
    heard,
    first: Math.min(...heard.map(({ from }) => from)),
    end: Math.max(...heard.map(({ from, frames }) => from + frames)),
    track: join(workFolder, `sound_${index}.wav`),
  }));
  const runs = [...Map.groupBy(decodes, (_, index) => Math.floor(index / FILES_A_RUN)).values()];
  let done = 0;
  onProgress?.(done, decodes.length);
  await onAllCores(runs, async (run, signal) => {
    const outputs = run.flatMap(({ first, end, track }, index) => [
      ...["-map", `${index}:a:0`, "-af", soundRangeFilters(first, end - first).join()],
      ...[...TRACK_OUTPUT, fileArgument(track)],
    ]);
    await ffmpeg([...run.flatMap(({ path }) => ["-i", fileArgument(path)]), ...outputs], { signal });
    onProgress?.(done += run.length, decodes.length);
  }, signal);

  const decoded = decodes.flatMap(({ heard, first, track }) =>
    heard.map((piece) => ({ ...piece, path: track, from: piece.from - first }))
  );
  await layTrack([...decoded, ...pieces.filter(({ inFootage }) => !inFootage)], frames, destination, { signal, gain });
}
