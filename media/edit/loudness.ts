import { SAMPLE_RATE } from "../audio/track_file.ts";
import { ffmpeg, fileArgument } from "../ffmpeg.ts";
import { toGain } from "../timeline/level.ts";

/** Integrated loudness in LUFS by ITU-R BS.1770, and the highest true peak in dBTP. */
export const LOUDNESS_STANDARDS = {
  /** What the large video and music sites level their sound to. */
  web: { lufs: -14, peak: -1 },
  ebu_r128: { lufs: -23, peak: -1 },
  atsc_a85: { lufs: -24, peak: -2 },
} as const;

export type LoudnessStandard = keyof typeof LOUDNESS_STANDARDS;

/** The measure's own gate: anything quieter is silence, which has no loudness to set. */
const SILENCE_LUFS = -70;
/** AAC raises the peaks of what it is given by up to this much. */
const CODEC_MARGIN_DB = 1;
const NEAR_ENOUGH_LU = 0.2;
const MOST_PASSES = 4;

/**
 * Filters that bring a track to a standard: one gain for the whole film, so that quiet Scenes stay quiet, and a limiter
 * for the peaks. The limiter takes some loudness away, so the gain is corrected by measuring again.
 */
export async function loudnessFilters(
  track: string,
  standard: LoudnessStandard,
  signal?: AbortSignal,
): Promise<string[]> {
  const { lufs, peak } = LOUDNESS_STANDARDS[standard];
  let [gain, filters] = [0, [] as string[]];
  for (let pass = 0; pass < MOST_PASSES; pass++) {
    const measured = await integratedLoudness(track, filters, signal);
    if (measured <= SILENCE_LUFS || (pass > 0 && Math.abs(lufs - measured) <= NEAR_ENOUGH_LU)) break;
    gain += lufs - measured;
    filters = [
      "aformat=sample_fmts=dbl",
      `volume=${gain.toFixed(2)}dB:precision=double`,
      // A true peak lies between samples, so the limiter works at four times the rate.
      `aresample=${4 * SAMPLE_RATE}`,
      `alimiter=limit=${toGain(peak - CODEC_MARGIN_DB).toFixed(4)}:level=false:latency=true`,
      `aresample=${SAMPLE_RATE}`,
    ];
  }
  return filters;
}

async function integratedLoudness(track: string, filters: readonly string[], signal?: AbortSignal): Promise<number> {
  const measure = ["ebur128=metadata=1", "ametadata=print:key=lavfi.r128.I:file=-"];
  const { stdout } = await ffmpeg(
    ["-ignore_length", "1", "-i", fileArgument(track), "-af", [...filters, ...measure].join(), "-f", "null", "-"],
    { signal },
  );
  // The figure so far is printed ten times a second, and the last is that of the whole.
  return Number(/=(-?[\d.]+)\s*$/.exec(new TextDecoder().decode(stdout.subarray(-64)))?.[1] ?? SILENCE_LUFS);
}
