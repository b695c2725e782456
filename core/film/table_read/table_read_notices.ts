import { mendedBy } from "../../../notices/fix.ts";
import { defineNotices } from "../../../notices/notice.ts";
import type { Line } from "../../model/line.ts";
import type { Scene } from "../../model/scene.ts";
import type { Take } from "../../model/take.ts";
import { goToLine, quoted } from "../quoted_line.ts";
import { counted, listSome, namedOrCounted } from "../wording.ts";

interface OfScenes {
  scenes: readonly Scene[];
}

const MAX_NAMED = 60;

const numbers = (scenes: readonly Scene[]): string[] => scenes.slice(0, MAX_NAMED).map(({ number }) => number);
const named = (scenes: readonly Scene[]): string => namedOrCounted("Scene", scenes.map(({ number }) => number));

export const tableReadNotices = defineNotices({
  takes_carry_voices: () => {
    const fact = "Takes made from a table read will carry these voices, in place of the model's or a locked voice.";
    return {
      agent: `${fact} To only time the film, turn each Performance off with update_performance before queueing.`,
      window: `${fact} To only time the film, turn the Performance off before you render.`,
    };
  },
  recording_kept: ({ scenes }: OfScenes) => ({
    agent: `A real recording is kept, and not read over, in ${named(scenes)}. To replace it, name the Scene and ` +
      "give replace.",
    window: `A real recording is kept, and not read over, in ${named(scenes)}.`,
  }),
  replace_without_scenes: () => ({
    agent: "replace needs scenes, so that no recording is lost by accident.",
    window: "Choose the Scene whose recording is to be replaced.",
  }),
  not_english: ({ lines }: { lines: readonly Line[] }) => ({
    both:
      `The voices speak only English, so ${counted(lines.length, "Line")} cannot be read, from ${quoted(lines[0])} ` +
      "on. A Shot with both read and unread dialogue cannot be queued until the rest is recorded as a pick-up.",
    remedy: goToLine(lines[0]),
  }),
  only_english: () => ({
    both: "The voices speak only English, and this dialogue is in another language. Record a Performance instead.",
  }),
  nothing_to_read: () => ({ both: "There is no dialogue here that is not read already." }),
  reading_outdates_takes: ({ takes }: { takes: readonly Take[] }) => ({
    both: `This makes ${listSome(takes.map(({ label }) => label), 4)} stale, as the dialogue in them is not this ` +
      "reading. Undo takes it back.",
  }),
  voice_shared: ({ names }: { names: readonly string[] }) => ({ both: `${names.join(" and ")} have the same voice.` }),
  table_read_behind: ({ scenes }: OfScenes) => ({
    both: `The table read of ${named(scenes)} has old words or voices. Reading again speaks only what has changed.`,
    ...mendedBy("Read again", "table_read", { scenes: numbers(scenes) }),
  }),
  table_read_offered: ({ mute }: { mute: number }) => ({
    both: mute > 0
      ? `${counted(mute, "Shot")} with dialogue will be mute, as the model makes no sound. A table read gives the ` +
        "lips something to follow, and the Takes will carry its voices."
      : "A table read lets the film be heard and timed before any render. Takes will carry its voices while it is on.",
    remedy: { label: "Go to the script", place: { screen: "script" } },
  }),
});
