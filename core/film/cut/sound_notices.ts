import { type Frames, toSeconds } from "../../../media/frame_time.ts";
import { mendedBy } from "../../../notices/fix.ts";
import { defineNotices } from "../../../notices/notice.ts";
import type { Sound } from "../../model/sound.ts";

interface OfSound {
  readonly sound: Sound;
}

export const soundNotices = defineNotices({
  sound_without_place: () => ({
    agent: "Give the scene or the line that the sound starts at.",
    window: "Choose where the sound starts.",
  }),
  sound_line_elsewhere: ({ scene, lineScene }: { scene: string; lineScene: string }) => ({
    both: `That Line is in Scene ${lineScene}, not in Scene ${scene}. Give one or the other.`,
  }),
  sound_in_past_end: ({ sound }: OfSound) => ({
    both: `${sound.name} runs ${toSeconds(sound.file_frames)} s, so it cannot start ${toSeconds(sound.in)} s in.`,
  }),
  sound_empty: () => ({ both: "A sound has to last at least a frame." }),
  sound_ends_first: ({ sound }: OfSound) => ({ both: `${sound.name} would end before it starts. Choose a later end.` }),
  sound_unheard: ({ sound }: OfSound) => ({
    both: `${sound.name} is not heard, since it starts in an omitted Scene or after its end or the film's.`,
  }),
  sound_runs_out: ({ sound, heard }: OfSound & { heard: Frames }) => ({
    both: `${sound.name} runs out after ${toSeconds(heard)} s, before the end that was asked for.`,
  }),
  sound_file_missing: ({ sound }: OfSound) => ({
    agent: `The Project's copy of ${sound.name} is missing. Remove ${sound.id} with update_sound, and add it again.`,
    window: `The Project's copy of ${sound.name} is missing. Remove that sound, and add it again.`,
    ...mendedBy("Remove it", "update_sound", { sound: sound.id, remove: true }),
  }),
});
