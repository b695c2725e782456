import { type Frames, toSeconds } from "../../../media/frame_time.ts";
import { mendedBy } from "../../../notices/fix.ts";
import { defineNotices } from "../../../notices/notice.ts";
import type { Line } from "../../model/line.ts";
import type { LineMark } from "../../model/performance.ts";
import type { Scene } from "../../model/scene.ts";
import type { Take } from "../../model/take.ts";
import { goToLine, quoted } from "../quoted_line.ts";
import { counted, listSome } from "../wording.ts";

interface OfScene {
  scene: Scene;
}

interface OfLines {
  lines: readonly Line[];
}

/** A mark in the seconds that a caller gave. */
interface Given {
  line: Line;
  start: number;
  end: number;
}

export const performanceNotices = defineNotices({
  no_performance: ({ scene }: OfScene) => ({
    agent: `Scene ${scene.number} has no Performance. Make one with import_performance or bounce_performance.`,
    window: `Scene ${scene.number} has no Performance. Import a recording, or make a Bounce.`,
  }),
  no_dialogue: ({ scene }: OfScene) => ({ both: `Scene ${scene.number} has no dialogue for a Performance to cover.` }),
  no_such_recording: ({ recording, count }: { recording: number; count: number }) => ({
    agent: `There is no recording ${recording}. Valid: ${Array.from({ length: count }, (_, at) => at).join(", ")}.`,
    window: "That recording is not in the Performance.",
  }),
  recording_changed: ({ scene }: OfScene) => ({
    agent: `Scene ${scene.number} got another recording meanwhile. Call again.`,
    window: `Scene ${scene.number} got another recording meanwhile. Try again.`,
  }),
  performance_unchanged: () => ({
    agent: "Nothing to change. Give marks, unmark, auto_place, enabled or remove.",
    window: "There is nothing to change.",
  }),
  replace_without_placing: () => ({
    agent: "replace_explicit belongs to auto-placement. Give auto_place too.",
    window: "Only Auto-place moves the marks that were set by hand.",
  }),
  line_of_other_scene: ({ line, own, scene }: OfScene & { line: Line; own: Scene }) => ({
    agent: `${line.id} is in Scene ${own.number}, not Scene ${scene.number}. A Performance is of one Scene; ` +
      "get_script with that scene lists its Lines.",
    window: `${quoted(line)} is in Scene ${own.number}, and this is the Performance of Scene ${scene.number}.`,
  }),
  line_not_spoken: ({ line }: { line: Line }) => ({
    agent: `${line.id} ${line.skipped ? "is skipped" : `is not dialogue but ${line.kind}`}. Name only the Lines that ` +
      "are spoken in the file.",
    window: `${quoted(line)} is ${line.skipped ? "skipped" : "not dialogue"}. Select only the Lines that are recorded.`,
  }),
  lines_out_of_order: ({ line, before }: { line: Line; before: Line }) => ({
    agent: `${line.id} is named after ${before.id}, out of script order. Name each Line once and in order; if they ` +
      "were recorded in another order, set their marks afterwards with update_performance.",
    window: `${quoted(line)} does not follow ${quoted(before)} in the script.`,
  }),

  mark_on_no_length: ({ line }: { line: Line }) => ({
    agent: `${line.id} ${line.skipped ? "is skipped" : `is a ${line.kind} Line`} and has no length, so it takes no ` +
      "mark. Leave it out.",
    window: `${quoted(line)} ${line.skipped ? "is skipped" : "takes no screen time"}, so it cannot be marked.`,
  }),
  mark_reversed: (given: Given) => ({
    agent: `${markFor(given)} is reversed: it ends before it starts. Swap start and end.`,
    window: `${quoted(given.line)} would end before it starts.`,
  }),
  mark_past_end: ({ name, frames, ...given }: Given & { name: string; frames: Frames }) => ({
    agent: `${markFor(given)} runs past the end of ${name}. End it by ${toSeconds(frames)} s.`,
    window: `${quoted(given.line)} would run past the end of ${name}, at ${toSeconds(frames)} s.`,
  }),
  mark_empty: (given: Given) => ({
    agent: `${markFor(given)} is shorter than a frame. Give it a later end.`,
    window: `There is less than a frame there for ${quoted(given.line)}.`,
  }),
  marks_overlap: ({ lines: [line, other], marks }: OfLines & { marks: readonly LineMark[] }) => ({
    agent:
      `The marks for ${marks.map(described).join(" and ")} overlap, and only dual dialogue may. Give both in one ` +
      "call, with one ending where or before the other starts.",
    window: `${quoted(line)} would overlap ${quoted(other)}, and only dual dialogue may. Make room for it first.`,
  }),
  mark_repeated: ({ line }: { line: Line["id"] }) => ({
    agent: `${line} is given two marks. Give each Line one.`,
    window: "A Line can have only one mark.",
  }),

  no_speech_found: () => ({
    both: "No speech stands out from the background, so the Lines were only spread over it by length.",
  }),
  performance_replaced: () => ({
    agent: "This replaced the earlier Performance and its marks; undo brings them back.",
    window: "This replaced the earlier Performance and its marks. Undo brings them back.",
  }),
  performance_off: ({ scene }: OfScene) => ({
    agent: "The Performance is off. Turn it on with update_performance and enabled.",
    window: "The Performance is off, so the pick-up is not used.",
    ...mendedBy("Turn it on", "update_performance", { scene: scene.id, enabled: true }),
  }),
  not_in_pick_up: ({ lines, recording }: OfLines & { recording: number }) => ({
    agent: `${lines.length} of the Lines, from ${lines[0].id}, could not be found in the pick-up and are unchanged. ` +
      `Mark them with update_performance, giving recording ${recording}.`,
    window: `The pick-up seems not to hold ${someOf(lines)}, so nothing has changed there.`,
    remedy: goToLine(lines[0]),
  }),
  marks_unsure: ({ lines }: OfLines) => ({
    agent: "The unsure marks may be misplaced. Have them listened to, and correct them with update_performance.",
    window: `Listen to ${someOf(lines)}, which may be misplaced in the recording.`,
    remedy: goToLine(lines[0]),
  }),
  dialogue_unmarked: ({ lines }: OfLines) => ({
    agent: "A Shot that spans covered and uncovered dialogue cannot be queued. Mark the uncovered Lines with " +
      "update_performance, import a pick-up for them, or split the Shot.",
    window: `The Performance lacks ${someOf(lines)}. A Shot with both recorded and unrecorded dialogue cannot be ` +
      "queued, so mark what is missing, import a pick-up, or split the Shot.",
    remedy: goToLine(lines[0]),
  }),
  performance_made_stale: ({ takes }: { takes: readonly Take[] }) => {
    const labels = listSome(takes.map(({ label }) => label), 4);
    return { agent: `This made ${labels} stale.`, window: `This makes ${labels} stale. Undo takes it back.` };
  },

  bounce_of_performance: ({ scene }: OfScene) => ({
    agent:
      `There is nothing to bounce: the Cut of Scene ${scene.number} already plays its Performance. To bounce the ` +
      "Takes' own sound, turn that off with update_performance first.",
    window: "The Cut already plays the Performance. To bounce the Takes’ own sound, turn that off first.",
    fix: { tool: "update_performance", arguments: { scene: scene.id, enabled: false } },
  }),
  bounce_without_takes: ({ scene }: OfScene) => ({
    agent: `There is nothing to bounce: the Cut of Scene ${scene.number} plays no dialogue from a Take. Render its ` +
      "Shots with queue_take and in_cut, or give its Lines to a rendered Shot with set_cut.",
    window: `The Cut of Scene ${scene.number} plays no dialogue from a Take, so there is nothing to bounce. Render ` +
      "its Shots first.",
    remedy: { label: "Go to its Shots", place: { screen: "shots", scene: scene.number } },
  }),
});

function markFor({ line, start, end }: Given): string {
  return `The mark for ${line.id} (${start} s to ${end} s)`;
}

function described({ line_id, start, end }: LineMark): string {
  return `${line_id} (${toSeconds(start)} s to ${toSeconds(end)} s)`;
}

function someOf([first, ...rest]: readonly Line[]): string {
  return rest.length === 0 ? quoted(first) : `${quoted(first)} and ${counted(rest.length, "other Line")}`;
}
