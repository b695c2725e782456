import type { Notice } from "../../notices/notice.ts";
import { ffmpeg, fileArgument } from "../ffmpeg.ts";
import { FPS, type FrameRange, type Frames } from "../frame_time.ts";
import { MediaError } from "../media_error.ts";
import { type AudioStream, probeUserFile } from "../probe.ts";
import { singleFileInput } from "../single_file_input.ts";
import { audioNotices } from "./audio_notices.ts";
import { CLIPPED_SHARE, type Levels, SILENT_PEAK, trackLevels } from "./levels.ts";
import { openTrack, SAMPLE_RATE, SAMPLES_PER_FRAME, TRACK_OUTPUT } from "./track_file.ts";

const MAX_AUDIO_SECONDS = 2 * 60 * 60;

/** These need not state a length, and ffmpeg's guess from their first moments is far too long if those are silent. */
const GUESSED_LENGTH = new Set(["aac", "mp3"]);

export interface ImportAudioOptions {
  /** Only this part of the source. */
  range?: FrameRange;
  /** Accepts a recording with nothing to hear. */
  allowSilent?: boolean;
  signal?: AbortSignal;
}

export interface ImportedAudio {
  readonly frames: Frames;
  readonly levels: Levels;
  /** What was lost on the way in, for whoever supplied the file. */
  readonly warnings: Notice[];
}

/**
 * Decodes the first sound stream of any file that ffmpeg reads into a track at `destination`. Refuses a playlist, a
 * file with no sound, a silent one and one over two hours, and then leaves nothing at `destination`.
 */
export async function importAudio(
  source: string,
  destination: string,
  options: ImportAudioOptions = {},
): Promise<ImportedAudio> {
  const { audio, audioStreams, video, format, seconds } = await probeUserFile(source, options);
  if (!audio) throw new MediaError("bad_input", audioNotices.no_sound({ path: source, hasPicture: Boolean(video) }));
  if (seconds > MAX_AUDIO_SECONDS + 1 && (!GUESSED_LENGTH.has(format) || await runsPastLimit(source, options))) {
    throw tooLong(source, seconds);
  }
  try {
    await decode(source, audio, destination, options);
    return await measure(source, destination, audioStreams, options);
  } catch (error) {
    await Deno.remove(destination).catch(() => {});
    throw error;
  }
}

/** Skims the file's packets without decoding them. */
async function runsPastLimit(source: string, { signal }: ImportAudioOptions): Promise<boolean> {
  const onePacket = ["-map", "0:a:0", "-ss", String(MAX_AUDIO_SECONDS + 1), "-c", "copy", "-frames:a", "1"];
  const { stdout } = await ffmpeg([...await singleFileInput(source), ...onePacket, "-f", "data", "pipe:1"], { signal });
  return stdout.length > 0;
}

async function decode(
  source: string,
  audio: AudioStream,
  destination: string,
  { range, signal }: ImportAudioOptions,
): Promise<void> {
  const filters = [`aresample=${SAMPLE_RATE}`, ...toStereo(audio)];
  // A header can understate the length, so the decode itself stops just past the limit.
  const { start, end } = range ?? { start: 0, end: (MAX_AUDIO_SECONDS + 2) * FPS };
  filters.push(`atrim=start_sample=${start * SAMPLES_PER_FRAME}:end_sample=${end * SAMPLES_PER_FRAME}`);
  const output = ["-map", "0:a:0", "-af", filters.join(","), ...TRACK_OUTPUT, "-y", fileArgument(destination)];
  await ffmpeg([...await singleFileInput(source), ...output], { signal }).catch((error: unknown) => {
    if (!(error instanceof MediaError) || error.fault !== "failed") throw error;
    throw new MediaError("bad_input", audioNotices.sound_undecodable({ path: source, cause: error.message }));
  });
}

/** ffmpeg's own mixing turns mono down, and drops the fourth microphone of a field recorder as if it were an LFE. */
export function toStereo({ channels, layout }: AudioStream): string[] {
  if (channels === 2 || (channels > 2 && layout)) return [];
  const everyChannel = Array.from({ length: channels }, (_, channel) => `c${channel}`).join("+");
  return [`pan=stereo|c0<${everyChannel}|c1<${everyChannel}`];
}

async function measure(
  source: string,
  path: string,
  streams: number,
  options: ImportAudioOptions,
): Promise<ImportedAudio> {
  using track = await openTrack(path);
  if (track.frames > (MAX_AUDIO_SECONDS + 1) * FPS) throw tooLong(source);
  const levels = await trackLevels(path, options);
  if (levels.peak < SILENT_PEAK && !options.allowSilent) {
    throw new MediaError("bad_input", audioNotices.sound_silent({ path: source, streams }));
  }
  const warnings: Notice[] = [];
  if (streams > 1) warnings.push(audioNotices.sound_streams_unread({ streams }));
  if (levels.clippedShare > CLIPPED_SHARE) warnings.push(audioNotices.sound_clipped());
  return { frames: track.frames, levels, warnings };
}

function tooLong(path: string, seconds?: number): MediaError {
  return new MediaError("bad_input", audioNotices.sound_too_long({ path, seconds }));
}
