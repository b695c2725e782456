import { defineNotices } from "../../notices/notice.ts";
import { type Frames, toSeconds } from "../frame_time.ts";
import type { Size } from "../image/geometry.ts";
import { aboutFile } from "../media_notices.ts";

/** Why a clip from outside is refused, and what is lost in conforming one. */
export const outsideNotices = defineNotices({
  clip_is_sound: ({ path }: { path: string }) =>
    aboutFile(
      path,
      "has sound but no picture. For dialogue, use import_performance",
      "has sound but no picture. A recording of dialogue goes on the Script screen, as a Performance",
    ),
  clip_too_long: ({ path, minutes }: { path: string; minutes: number }) =>
    aboutFile(path, `runs for more than ${minutes} minutes, which is the limit. Export only the part needed`),
  clip_too_short: ({ path, least }: { path: string; least: Frames }) =>
    aboutFile(path, `runs for less than ${toSeconds(least)} s, which is the least that a Take can be`),
  clip_size: ({ path, size, least, most }: { path: string; size: Size; least: number; most: number }) =>
    aboutFile(path, `is ${size.width}×${size.height}, and each side must be from ${least} to ${most} pixels`),
  clip_undecodable: ({ path, codec }: { path: string; codec: string }) =>
    aboutFile(
      path,
      `is damaged, or this ffmpeg cannot decode its picture (${codec}). Export it again as H.264 or ProRes`,
    ),
  clip_cut_short: ({ path, found, stated }: { path: string; found: Frames; stated: Frames }) =>
    aboutFile(
      path,
      `is damaged or was not copied whole: ${toSeconds(found)} s of its ${toSeconds(stated)} s can be read. Copy or ` +
        "export it again",
    ),

  clip_has_errors: () => ({ both: "Parts of the file are damaged, and some frames may be spoiled. Watch it through." }),
  clip_tone_mapped: () => ({
    both: "It is HDR, and its highlights were compressed to fit BT.709. For a grade, use the original.",
  }),
  clip_shrunk: ({ width, height }: Size) => ({ both: `It was reduced to ${width}×${height}.` }),
  clip_sound_dropped: () => ({ both: "Its sound is in a format that this ffmpeg cannot decode, and was left out." }),
  clip_sound_streams: ({ streams }: { streams: number }) => ({
    both: `Only the first of its ${streams} sound streams is heard.`,
  }),
});
