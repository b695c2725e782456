import { basename } from "node:path";
import { defineNotices, type Words } from "../../notices/notice.ts";

interface OfFile {
  path: string;
}

/** An agent knows a file by its path, and the filmmaker by its name. */
function about(path: string, sentence: (file: string) => string): Words {
  return { agent: sentence(path), window: sentence(basename(path)) };
}

function firstStreamOnly(streams: number): string {
  return `Only the first of its ${streams} sound streams was read; export a mix to use the rest.`;
}

export const audioNotices = defineNotices({
  no_sound: ({ path, hasPicture }: OfFile & { hasPicture: boolean }) =>
    about(
      path,
      (file) =>
        `${file} has ${
          hasPicture ? "picture but " : ""
        }no sound. Export it with its audio, or give the recording itself.`,
    ),
  sound_undecodable: ({ path, cause }: OfFile & { cause: string }) => ({
    agent: `The sound in ${path} cannot be decoded (${cause}). Export it as WAV.`,
    window: `The sound in ${basename(path)} cannot be decoded. Export it as WAV.`,
  }),
  /** Without `seconds`, decoding stopped at the limit. */
  sound_too_long: ({ path, seconds }: OfFile & { seconds?: number }) => {
    const minutes = seconds ? Math.ceil(seconds / 60) : "over 120";
    return about(
      path,
      (file) => `${file} runs ${minutes} minutes and the limit is 2 hours. Export only the part needed.`,
    );
  },
  sound_silent: ({ path, streams }: OfFile & { streams: number }) => {
    const fix = streams > 1 ? firstStreamOnly(streams) : "Check that the right track was exported, and unmuted.";
    return about(path, (file) => `${file} is silent. ${fix}`);
  },
  sound_streams_unread: ({ streams }: { streams: number }) => ({ both: firstStreamOnly(streams) }),
  sound_tracks_mixed: ({ tracks }: { tracks: number }) => ({
    both: `Its ${tracks} tracks were mixed equally. To choose among them, export a mix.`,
  }),
  sound_turned_up: ({ decibels }: { decibels: number }) => ({
    both: `The recording is very quiet, and was turned up by ${decibels} dB.`,
  }),
  sound_turned_down: ({ decibels }: { decibels: number }) => ({
    both: `The recording goes above full scale, and was turned down by ${decibels} dB so that it does not clip.`,
  }),
  sound_clipped: () => ({ both: "The sound is clipped. If the original is not, export it quieter." }),
  recording_missing: ({ path }: OfFile) =>
    about(path, (file) => `The recording ${file} is missing. Put it back, or import it again.`),
  recording_cut_short: ({ path }: OfFile) =>
    about(path, (file) => `The recording ${file} is cut short. Copy it from a backup, or import it again.`),
});
