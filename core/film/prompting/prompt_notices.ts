// Where a prompt asks for what a video model cannot do.

import { FPS, type Frames, toSeconds } from "../../../media/frame_time.ts";
import { type Mend, mendedBy } from "../../../notices/fix.ts";
import { defineNotices } from "../../../notices/notice.ts";
import type { CharacterId } from "../../model/ids.ts";
import type { Setup } from "../../model/setup.ts";
import type { Shot } from "../../model/shot.ts";
import { listSome } from "../wording.ts";

const MAX_QUOTED = 80;
const MAX_TEXT_IN_A_FIX = 1000;

interface Reworded {
  shot: Shot;
  mended: { field: "seen" | "action" | "summary"; text: string };
}

/** An agent is not sent a long text back. */
function rewording(label: string, { shot, mended: { field, text } }: Reworded): Mend {
  const saving = (text: string) => mendedBy(label, "update_shot", { shot: shot.label, [field]: text });
  return { ...saving(text), ...(text.length > MAX_TEXT_IN_A_FIX && { fix: saving("‹the text, reworded›").fix }) };
}

function quoted(words: string): string {
  return `"${words.length > MAX_QUOTED ? `${words.slice(0, MAX_QUOTED).toWellFormed()}…` : words}"`;
}

export const promptNotices = defineNotices({
  prompt_overfull(
    { shot, frames, needed, way }: { shot: Shot; frames: Frames; needed: Frames; way: "lengthen" | "split" | "reword" },
  ) {
    const seconds = Math.floor(needed / FPS);
    const mends: Record<typeof way, Mend> = {
      lengthen: mendedBy(`Make it ${seconds} s`, "update_shot", { shot: shot.label, seconds }),
      split: {
        fix: { tool: "split_shot", arguments: { shot: shot.label, at_line: "‹the Line that starts the second part›" } },
        remedy: { label: "Go to the Scene", place: { screen: "script", scene: shot.scene_id } },
      },
      reword: {
        fix: { tool: "update_shot", arguments: { shot: shot.label, seen: "‹one or two things that happen›" } },
        remedy: { label: "Go to the Shot", place: { screen: "shots", shot: shot.label } },
      },
    };
    return {
      both: `Too much happens in Shot ${shot.label} for its ${toSeconds(frames)} s. It needs about ${seconds} s, so ` +
        "the model will rush it or leave some out. Lengthen it, divide it or ask for less.",
      ...mends[way],
    };
  },

  prompt_negates: (facts: Reworded & { quote: string }) => ({
    both: `The prompt of Shot ${facts.shot.label} negates: ${quoted(facts.quote)}. A model tends to show whatever is ` +
      "named, so say what is there instead.",
    ...rewording("Leave that out", facts),
  }),

  prompt_tells_thoughts: (facts: Reworded & { quote: string }) => ({
    both: `The prompt of Shot ${facts.shot.label} tells a thought: ${quoted(facts.quote)}. A camera cannot see one, ` +
      "so say what the face or the body does.",
    ...rewording("Leave that out", facts),
  }),

  prompt_names_absent: (facts: Reworded & { names: readonly string[] }) => ({
    both: `The prompt of Shot ${facts.shot.label} names ${listSome(facts.names)}, who ${
      facts.names.length > 1 ? "are" : "is"
    } not in frame, so the model may add a stranger. Leave the name out, or make them a subject of the Setup.`,
    ...rewording("Leave the name out", facts),
  }),

  prompt_leaves_out(
    { shot, setup, names, ids }: { shot: Shot; setup: Setup; names: readonly string[]; ids: readonly CharacterId[] },
  ) {
    const isSubject = ids.every((id) => setup.subject_ids.includes(id));
    const out_of_frame = shot.out_of_frame?.filter((id) => !ids.some((other) => other === id));
    return {
      both:
        `The action of Shot ${shot.label} names ${listSome(names)}, who ${names.length > 1 ? "are" : "is"} not in ` +
        "frame. The prompt leaves the name out, so the Cut will not show their part in it.",
      ...isSubject ? mendedBy("Put them in frame", "update_shot", { shot: shot.label, out_of_frame }) : mendedBy(
        "Put them in frame",
        "update_setup",
        { setup: setup.label, subjects: [...new Set([...setup.subject_ids, ...ids])] },
      ),
    };
  },

  prompt_two_sizes: ({ setup }: { setup: Setup }) => ({
    both: `Setup ${setup.label} is ${setup.size!.replace("_", " ")}, but its framing note asks for another size: ` +
      `${quoted(setup.framing)}. The model is told only the note.`,
    ...mendedBy("Clear the note", "update_setup", { setup: setup.label, framing: "" }),
  }),
});
