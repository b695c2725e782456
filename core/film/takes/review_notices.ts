import { type Frames, toSeconds } from "../../../media/frame_time.ts";
import type { Remedy } from "../../../notices/fix.ts";
import { defineNotices, type Notice } from "../../../notices/notice.ts";
import { readNotice } from "../../../notices/stored_notice.ts";
import type { Film } from "../../model/film.ts";
import type { JobState } from "../../model/job.ts";
import type { Line } from "../../model/line.ts";
import type { LineMark } from "../../model/performance.ts";
import type { Rendition } from "../../model/rendition.ts";
import type { Take } from "../../model/take.ts";
import { quotedLine } from "../quoted_line.ts";

function retrying(label: string, take: Take, rebuild?: true): Remedy {
  return { label, call: { tool: "retry_takes", arguments: { takes: [take.label], rebuild } } };
}

/** The refusals of watching, marking and annotating Takes. */
export const reviewNotices = defineNotices({
  take_not_rendered: ({ take, status }: { take: Take; status: Exclude<JobState, "finished"> }) => {
    const start = (lacks: string): string => `Take ${take.label} has no ${lacks}`;
    if (status === "queued" || status === "running") {
      return {
        agent: `${start("Rendition")}: it is still ${status}. Wait for it with wait_for_jobs.`,
        window: `${start("video")} yet: it is still ${status === "queued" ? "queued" : "rendering"}.`,
        remedy: { label: "Open the Queue", place: { screen: "queue" } },
      };
    }
    const why = `it ${status === "failed" ? "failed" : "was cancelled"}.`;
    return {
      agent: `${start("Rendition")}: ${why} Render it again with retry_takes.`,
      window: `${start("video")}: ${why}`,
      remedy: retrying("Retry", take),
    };
  },
  take_purged: ({ take }: { take: Take }) => ({
    agent: `Take ${take.label} has no Rendition: it was purged. ` +
      `${take.imported ? "Import it again with import_take" : "Render it again with retry_takes and rebuild"}.`,
    window: `Take ${take.label} has no video: it was purged.`,
    remedy: { label: "Go to the Take", place: { screen: "dailies", take: take.label } },
  }),
  take_video_missing: ({ take, path }: { take: Take; path: string }) => ({
    agent: `The video of Take ${take.label} is missing from ${path}, or incomplete. Put it back, or ` +
      `${take.imported ? "conform" : "render"} it again with retry_takes and rebuild.`,
    window: `The video of Take ${take.label} is missing from the Project's folder, or incomplete. Put it back, or ` +
      `rebuild it.`,
    remedy: retrying("Rebuild", take, true),
  }),
  time_past_take: ({ take, frames, seconds }: { take: Take; frames: Frames; seconds: number }) => ({
    both: `Take ${take.label} ends at ${toSeconds(frames)} s, before ${seconds} s. Give earlier times.`,
  }),
  too_many_frames: ({ count, most }: { count: number; most: number }) => ({
    both: `That is ${count} separate images and the limit is ${most}. Ask for fewer frames.`,
  }),

  no_mark_given: () => ({
    agent: "No mark was given. Give circled, pinned, ng or accept_stale.",
    window: "No mark was chosen.",
  }),
  good_and_ng: () => ({ both: "A Take cannot be NG and also circled or pinned. Give one or the other." }),
  two_pins: ({ takes: [first, second] }: { takes: readonly Take[] }) => ({
    both: `${first.label} and ${second.label} are Takes of the same Shot, which has one pin. Pin one, or circle both.`,
  }),

  no_take_change: () => ({
    agent: "Nothing to change. Give note, remove_note, line_marks or restore.",
    window: "There is nothing to change.",
  }),
  time_without_note: () => ({ agent: "at is a note's time. Give note too.", window: "The note has no words." }),
  note_past_take: ({ take, frames }: { take: Take; frames: Frames }) => ({
    agent: `${take.label} ends at ${toSeconds(frames)} s. Give an earlier at.`,
    window: `${take.label} ends at ${toSeconds(frames)} s. Put the note earlier, or on the whole Take.`,
  }),
  notes_full: ({ take, most }: { take: Take; most: number }) => ({
    agent: `The notes on ${take.label} have a limit of ${most} characters. Use remove_note first.`,
    window: `The notes on ${take.label} have reached their limit of ${most.toLocaleString("en")} characters. Remove ` +
      `one first.`,
  }),

  line_not_in_take: (
    { film, take, line, valid }: { film: Film; take: Take; line: Line; valid: readonly string[] },
  ) => ({
    agent: `${line.id} is not in ${take.label}. Its Lines are ${valid.join(", ")}.`,
    window: `${quotedLine(film, line)} is not in ${take.label}.`,
  }),
  mark_leaves_no_time: (
    { film, moved, crowded, mark, side }: {
      film: Film;
      moved: Line;
      crowded: Line;
      mark: LineMark;
      side: "before" | "after";
    },
  ) => ({
    agent: `The mark for ${moved.id} leaves no time for ${crowded.id}, which comes ${side} it and is at ` +
      `${toSeconds(mark.start)} s to ${toSeconds(mark.end)} s. Give marks for both in one call.`,
    window: `That leaves no time for ${quotedLine(film, crowded)}, which comes ${side} it. Move that Line first.`,
  }),

  shot_not_restorable: ({ shot, gone, canReturn }: { shot: string; gone: "lines" | "scene"; canReturn: boolean }) => {
    const way = canReturn ? "Import the draft that last had its Lines, and it comes back with its Takes. " : "";
    const why = `Shot ${shot} cannot be restored, because ${gone === "lines" ? "its Lines are" : "its Scene is"} no ` +
      `longer in the script. ${way}The video is safe`;
    return { agent: `${why}: get_takes with hidden gives its path.`, window: `${why}.` };
  },

  post_steps_failed: ({ cause }: { cause: string }) => ({
    agent: cause,
    window: "Its proxy and checks could not be made.",
  }),
});

/** Why a Rendition's post-steps failed, if they did. */
export function postStepsFailure({ post_error, post_notice }: Rendition): Notice | undefined {
  if (post_error === undefined) return undefined;
  return post_notice ? readNotice(post_notice) : reviewNotices.post_steps_failed({ cause: post_error });
}
