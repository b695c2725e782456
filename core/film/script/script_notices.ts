import { toSeconds } from "../../../media/frame_time.ts";
import { defineNotices } from "../../../notices/notice.ts";
import type { Lighting } from "../../model/lighting.ts";
import type { Line } from "../../model/line.ts";
import type { Scene } from "../../model/scene.ts";
import { goToLine, quoted } from "../quoted_line.ts";
import { listSome } from "../wording.ts";

interface OfLine {
  line: Line;
}

/** What is said of a person's changes to Lines and Lightings. */
export const scriptNotices = defineNotices({
  line_not_dialogue: ({ line }: OfLine) => ({
    agent: `${line.id} is not dialogue (its kind is ${line.kind}), so it has no language or spoken_text. ` +
      "Nothing was changed.",
    window: `${quoted(line)} is not dialogue, so it has no language or spoken text.`,
  }),
  line_has_no_length: ({ line }: OfLine) => ({
    agent: `${line.id} is a ${line.kind} Line, which has no length. Use insert_after to add screen time there. ` +
      "Nothing was changed.",
    window: `${quoted(line)} takes no screen time. To add some there, insert a beat.`,
  }),
  line_too_short: ({ line }: OfLine) => ({
    agent: `The seconds of ${line.id} must be at least a frame; use skip for none. Nothing was changed.`,
    window: "A Line lasts at least one frame. To leave it out, skip it.",
    fix: { tool: "update_lines", arguments: { lines: [{ line: line.id, skip: true }] } },
  }),
  line_not_dual: ({ line }: OfLine) => ({
    agent: `${line.id} is not the second speech of a dual dialogue. Nothing was changed.`,
    window: `${quoted(line)} is not the second speech of a dual dialogue.`,
  }),
  split_has_spoken_text: ({ line }: OfLine) => ({
    agent: `${line.id} has spoken_text, which cannot be split for you. Give the first half's spoken_text along with ` +
      "split_at. Nothing was changed.",
    window: "Its spoken text cannot be split for you. Empty that, split the Line, and give each half its own.",
  }),
  split_leaves_nothing: ({ line, words }: OfLine & { words: number }) => ({
    agent: `Splitting ${line.id} there leaves one half empty. It has ${words} words: "${line.text}". ` +
      "Give split_at the words that start the second half.",
    window: "Splitting there leaves one half empty. Choose the words that start the second half.",
  }),
  split_ambiguous: ({ line, phrase, times }: OfLine & { phrase: string; times: number }) => ({
    agent: `"${phrase}" comes ${times} times in ${line.id}. Give split_at more of the words that follow it.`,
    window: `“${phrase}” comes ${times} times in this Line. Select the one you mean, or add the words that follow it.`,
  }),
  split_words_absent: ({ line, phrase }: OfLine & { phrase: string }) => ({
    agent: `"${phrase}" is not in ${line.id}, which reads "${line.text}". Give split_at whole words from it.`,
    window: `“${phrase}” is not in this Line. Choose whole words from it.`,
  }),
  split_shared_mark: ({ line, second }: OfLine & { second: Line }) => ({
    agent:
      `Splitting ${line.id} shared its Performance mark with ${second.id} by the length of their words. Have the ` +
      "join listened to, and correct it with update_performance.",
    window: `The recording is divided before ${quoted(second)} by the length of the words alone. Listen to the join, ` +
      "and drag it if it is out.",
    remedy: goToLine(second),
  }),
  length_is_recorded: ({ line, frames }: OfLine & { frames: number }) => ({
    agent: `${line.id} keeps the length of its Performance mark while the Performance is on.`,
    window: `${quoted(line)} keeps its recorded length. It lasts ${toSeconds(frames)} s only while the Performance ` +
      "is off.",
  }),

  lighting_name_taken: ({ holder }: { holder: Lighting }) => ({
    both: `There is already a Lighting called ${holder.name}. Choose another name.`,
  }),
  lighting_in_use: ({ lighting, scenes }: { lighting: Lighting; scenes: readonly Scene[] }) => {
    const use = `${lighting.name} lights Scene ${listSome(scenes.map(({ number }) => number))}.`;
    return {
      agent: `${use} Map their slugs to another Lighting with update_lighting, or change them with update_scene, and ` +
        "then delete it.",
      window: `${use} Add their slugs to another Lighting, or choose another in each Scene, and then delete it.`,
    };
  },
  last_lighting: () => ({ both: "A film needs one Lighting. Add another first." }),
  lighting_delete_alone: ({ other }: { other: string }) => ({
    agent: `delete cannot go with ${other}. Leave one of them out.`,
    window: "A Lighting cannot be changed and deleted at once.",
  }),
});
