import type { Notice } from "../../notices/notice.ts";
import { ffmpeg, fileArgument } from "../ffmpeg.ts";
import { FPS, type FrameRange, type Frames } from "../frame_time.ts";
import { MediaError } from "../media_error.ts";
import { type AudioStream, probeUserFile } from "../probe.ts";
import { singleFileInput } from "../single_file_input.ts";
import { audioNotices } from "./audio_notices.ts";
import { findSpeech } from "./find_speech.ts";
import { CEILING, decibelsOf, type Gain, gainFor } from "./fit_level.ts";
import { CLIPPED_SHARE, type Levels, SILENT_PEAK, trackLevels } from "./levels.ts";
import { openTrack, SAMPLE_RATE, SAMPLES_PER_FRAME, TRACK_OUTPUT } from "./track_file.ts";

const MAX_AUDIO_SECONDS = 2 * 60 * 60;

/** These need not state a length, and ffmpeg's guess from their first moments is far too long if those are silent. */
const GUESSED_LENGTH = new Set(["aac", "mp3"]);

/** As many as ffmpeg can mix. */
const MAX_TRACKS = 64;

/** No recorder goes this far above full scale, in dB; the bytes of a damaged file do. */
const MAX_PEAK = 100;

/** What recorders write, and what their files are packed into. A surround mix for playing comes in a lossy codec. */
const RECORDED = /^(pcm_|flac|wavpack)/;

export interface ImportAudioOptions {
  /** It is dialogue, and is turned up if it is very quiet. */
  speech?: boolean;
  /** Only this part of the source. */
  range?: FrameRange;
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
  if (audio.channels > MAX_TRACKS) throw undecodable(source, `it has over ${MAX_TRACKS} tracks`);
  try {
    const { levels, warnings } = await decodeAtLevel(source, audio, destination, options);
    if (levels.peak < SILENT_PEAK) {
      throw new MediaError("bad_input", audioNotices.sound_silent({ path: source, streams: audioStreams }));
    }
    if (audioStreams > 1) warnings.push(audioNotices.sound_streams_unread({ streams: audioStreams }));
    if (levels.clippedShare > CLIPPED_SHARE) warnings.push(audioNotices.sound_clipped());
    using track = await openTrack(destination);
    return { frames: track.frames, levels, warnings };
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

/** Decodes once to measure, and again if the level has to change. */
async function decodeAtLevel(
  source: string,
  audio: AudioStream,
  destination: string,
  options: ImportAudioOptions,
): Promise<Omit<ImportedAudio, "frames">> {
  const peak = await decode(source, audio, destination, options);
  if (peak > MAX_PEAK) throw undecodable(source, "its samples are out of all range");
  const tracks = areTracks(audio) ? audio.channels : 1;
  const warnings: Notice[] = tracks > 1 ? [audioNotices.sound_tracks_mixed({ tracks })] : [];
  const asItIs = await trackLevels(destination, options);
  const isFloat = /^(pcm_f|wavpack)/.test(audio.codec);
  const gain = gainFor({ peak, levels: asItIs, tracks, isFloat, isSpeech: options.speech ?? false });
  if (!gain) return { levels: asItIs, warnings };

  await decode(source, audio, destination, options, gain);
  const levels = await trackLevels(destination, options);
  const decibels = Math.round(gain.decibels - decibelsOf(tracks));
  if (decibels > 0 && findSpeech(levels).length === 0) {
    // It holds only hiss or hum, which is no better for being loud.
    return await decodeAtLevel(source, audio, destination, { ...options, speech: false });
  }
  if (decibels > 0) warnings.push(audioNotices.sound_turned_up({ decibels }));
  if (decibels < 0 && isFloat) warnings.push(audioNotices.sound_turned_down({ decibels: -decibels }));
  return { levels, warnings };
}

/** Writes the track, and gives the source's largest sample in dB. */
async function decode(
  source: string,
  audio: AudioStream,
  destination: string,
  { range, signal }: ImportAudioOptions,
  gain?: Gain,
): Promise<number> {
  // A header can understate the length, so the decode itself stops just past the limit.
  const { start, end } = range ?? { start: 0, end: (MAX_AUDIO_SECONDS + 2) * FPS };
  const filters = [
    `aresample=${SAMPLE_RATE}:osf=fltp`,
    ...toStereo(audio),
    `atrim=start_sample=${start * SAMPLES_PER_FRAME}:end_sample=${end * SAMPLES_PER_FRAME}`,
    ...gain ? [`volume=${gain.decibels}dB`] : ["astats=measure_perchannel=none:measure_overall=Peak_level"],
    ...gain?.isLimited ? [`alimiter=limit=${10 ** (CEILING / 20)}:level=0:latency=1`] : [],
  ];
  const output = ["-map", "0:a:0", "-af", filters.join(","), ...TRACK_OUTPUT, "-y", fileArgument(destination)];
  const { stderr } = await ffmpeg(["-loglevel", "info", ...await singleFileInput(source), ...output], { signal })
    .catch((error: unknown) => {
      throw error instanceof MediaError && error.fault === "failed" ? undecodable(source, error.message) : error;
    });
  using track = await openTrack(destination);
  if (track.frames > (MAX_AUDIO_SECONDS + 1) * FPS) throw tooLong(source);
  const peak = [...stderr.matchAll(/^\[Parsed_astats.*\] Peak level dB: (\S+)/gm)].at(-1)?.[1] ?? "-inf";
  return Number(peak.replace("inf", "Infinity"));
}

/** Whether its channels are microphones. Recorders tag six as 5.1, and ffmpeg would drop the fourth as the LFE. */
function areTracks({ codec, channels, layout }: AudioStream): boolean {
  return channels > 2 && (!layout || RECORDED.test(codec));
}

/** Leaves stereo and surround to ffmpeg, whose own mixing would turn mono down. */
export function toStereo(audio: AudioStream): string[] {
  if (audio.channels > 1 && !areTracks(audio)) return [];
  const everyChannel = Array.from({ length: audio.channels }, (_, channel) => `c${channel}`).join("+");
  return [`pan=stereo|c0<${everyChannel}|c1<${everyChannel}`];
}

function undecodable(path: string, cause: string): MediaError {
  return new MediaError("bad_input", audioNotices.sound_undecodable({ path, cause }));
}

function tooLong(path: string, seconds?: number): MediaError {
  return new MediaError("bad_input", audioNotices.sound_too_long({ path, seconds }));
}
