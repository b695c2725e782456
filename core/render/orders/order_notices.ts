import { type Mend, mendedBy, type Remedy } from "../../../notices/fix.ts";
import { defineNotices, type Notice } from "../../../notices/notice.ts";
import { counted, listSome } from "../../film/wording.ts";
import type { Job, JobState } from "../../model/job.ts";
import type { Take } from "../../model/take.ts";

const QUEUE: Remedy = { label: "Open the Queue", place: { screen: "queue" } };

/** Why a Take or a Job is left out of an order. Each follows its name, so it says "it". */
export const orderRefusals = defineNotices({
  deleted_meanwhile: () => ({
    agent: "A Shot or Take was deleted during this call, so nothing was queued. Ask again.",
    window: "A Shot or Take was deleted just now, so nothing was queued. Try again.",
  }),
  hidden: (take: Take) => {
    const fix = { tool: "update_take", arguments: { take: take.label, restore: true } };
    return { both: "Its Shot has been deleted.", fix, remedy: { label: "Restore the Shot", call: fix } };
  },
  already_queued: (job: Job) => ({
    agent: `It is already ${job.state} as ${job.id}.`,
    window: job.state === "finished" ? "It has already been made again." : `It is already ${job.state}.`,
    fix: { tool: "wait_for_jobs", arguments: { job_ids: [job.id] } },
    remedy: QUEUE,
  }),
  missing_input: ({ take, file }: { take: Take; file: string }) => ({
    agent: `Its input ${file} is no longer in the Project's folder, or is damaged.`,
    window: "A file that it was made from is missing or damaged, so it cannot be made in the same way. Re-roll it.",
    ...reroll(take),
  }),
  newer_inputs: (take: Take) => ({
    both: "It was queued by a later Second Unit. Update this one, or re-roll it.",
    ...reroll(take),
  }),
  rehearsal_input: ({ take, what }: { take: Take; what: "An input" | "Its draft" }) => ({
    agent: `${what} is rehearsal media, and the host is real.`,
    window: `${what} is a stand-in from rehearsal, and the host is real. Re-roll it.`,
    ...reroll(take),
  }),
  already_final: (take: Take) => ({
    both: "It already has a final.",
    fix: { tool: "get_takes", arguments: { shot: take.shot_id } },
  }),
  no_draft: (take: Take) => ({ both: "It has no draft to refine.", ...rebuild(take) }),
  cannot_promote: ({ take, profile }: { take: Take; profile: string }) => ({
    both: `The workflow of its profile, ${profile}, has no input for a draft.`,
    fix: { tool: "queue_take", arguments: { shots: [take.shot_id], kind: "single_pass_final" } },
    remedy: { label: "Open its Shot", place: { screen: "shots", shot: take.shot_id } },
  }),
  missing_rendition: (take: Take) => ({
    agent: "It has not failed, but a Rendition is missing.",
    window: "It has not failed, but its video is missing.",
    ...rebuild(take),
  }),
  same_keyframe: ({ take, anchor }: { take: Take; anchor: string }) => ({
    both: `It is stale only because its ${anchor} Keyframe is older than a lock, and a re-roll would use the same one.`,
    fix: { tool: "generate_keyframe", arguments: { shot: take.shot_id, anchor } },
    remedy: { label: "Open its Shot", place: { screen: "shots", shot: take.shot_id } },
  }),
  picture_replaced: (job: Job) => ({
    both: "Another picture has been made or imported in its place, which a retry would displace.",
    ...dismiss(job),
  }),
  subject_gone: (job: Job) => ({
    both: "What it was for has been removed or omitted.",
    ...dismiss(job),
  }),
  source_failed: ({ job, source }: { job: Job; source: Job }) => {
    const fix = { tool: "retry_takes", arguments: { job_ids: [source.id, job.id] } };
    return {
      agent: `It is made from the picture of ${source.id}, which gave none.`,
      window: "It is made from another picture, which was not made either.",
      fix,
      remedy: { label: "Try both again", call: fix },
    };
  },
  uncollected: ({ take, host }: { take: Take; host: string }) => {
    const fix = { tool: "retry_takes", arguments: { takes: [take.label] } };
    return {
      agent: `Its render may be waiting on ${host}. A retry fetches it; to delete it anyway, name it.`,
      window: `Its render may be waiting on ${host}, and a retry fetches it.`,
      fix,
      remedy: { label: "Retry", call: fix },
    };
  },
  not_failed: (subject: { retry: Take } | { job: Job } | { remove: Take; status: JobState }) => {
    if ("retry" in subject) return { both: "Nothing of it has failed or is missing.", ...reroll(subject.retry) };
    if ("job" in subject) {
      const { id, state, work } = subject.job;
      return {
        both: work.kind === "export"
          ? "An export is not retried: export again."
          : work.kind === "table_read"
          ? "A table read is not retried: read again, which speaks only what is missing."
          : `It is ${state}, so there is nothing to retry.`,
        fix: { tool: "get_queue", arguments: { job_ids: [id] } },
      };
    }
    const takes = [subject.remove.label];
    if (subject.status !== "finished") {
      const fix = { tool: "control_queue", arguments: { action: "cancel", job_ids: takes } };
      return { both: `It is still ${subject.status}.`, fix, remedy: QUEUE };
    }
    const fix = { tool: "mark_takes", arguments: { takes, ng: true } };
    return { both: "It was rendered, so it can only be marked NG.", fix, remedy: { label: "Mark it NG", call: fix } };
  },
});

/** What to know before an order's GPU time is spent. */
export const orderWarnings = defineNotices({
  promoting_stale: (takes: readonly Take[]) => ({
    agent: `Stale, and a final keeps its draft's inputs: ${labels(takes)}. To match the Shot, use reroll_takes first.`,
    window: `${are(takes)} stale, and a final is made from the same inputs as its draft: ${labels(takes)}.`,
    remedy: watch(takes[0]),
  }),
  promoting_ng: (takes: readonly Take[]) => ({
    both: `${are(takes)} marked NG, and the Cut never plays an NG Take: ${labels(takes)}.`,
    remedy: watch(takes[0]),
  }),
  promoting_unplayed: (pairs: readonly { take: Take; played?: Take }[]) => {
    const each = listSome(pairs.map(({ take, played }) => take.label + (played ? ` (it plays ${played.label})` : "")));
    return {
      agent: `The Cut will not play the final of ${each}. Pin a Take with mark_takes, or use its Shot with set_cut.`,
      window: `The Cut will not play the final of ${each}. Pin a Take to have its Shot play it.`,
      remedy: watch(pairs[0].take),
    };
  },
  still_played: (takes: readonly Take[]) => ({
    agent: `Circled or pinned, so still played: ${labels(takes)}. To play a new Take instead, pin it with mark_takes.`,
    window: `The Cut will go on playing what is circled or pinned: ${
      labels(takes)
    }. Pin a new Take to play it instead.`,
    remedy: watch(takes[0]),
  }),
  final_displaced: (takes: readonly Take[]) => ({
    agent: `The Cut will play a new draft in place of the final of ${
      labels(takes)
    }. To keep one, circle it with mark_takes.`,
    window: `The Cut will play a new draft in place of the final of ${labels(takes)}. Circle a Take to keep it there.`,
    remedy: watch(takes[0]),
  }),
  rebuilding_purged: (takes: readonly Take[]) => ({
    agent: `Still in _Removed, so the filmmaker can restore in the window with no render: ${labels(takes)}.`,
    window: `The video of ${labels(takes)} is still in _Removed, and restoring it needs no render.`,
    remedy: {
      label: "Restore",
      call: { tool: "restore_purged_takes", arguments: { takes: takes.map(({ id }) => id) } },
    },
  }),
  profile_deleted: ({ gone, used }: { gone: string; used: string }) => ({
    agent: `The profile "${gone}" has been deleted, so the default, "${used}", is used. Choose another with profile.`,
    window: `The profile "${gone}" has been deleted, so the default, "${used}", is used.`,
    remedy: { label: "Open Profiles", place: { screen: "settings", tab: "profiles" } },
  }),
  of_shots: ({ shots, warning }: { shots: readonly string[]; warning: Notice }) => ({
    agent: `${listSome(shots, 8)}: ${warning.message}`,
    window: `${listSome(shots, 8)}: ${warning.text}`,
    fix: warning.fix,
    remedy: warning.remedy,
  }),
});

/** A re-roll has choices and a cost, so the window goes to the Take and does not queue one. */
function reroll(take: Take) {
  return { fix: { tool: "reroll_takes", arguments: { takes: [take.label] } }, remedy: watch(take) };
}

function rebuild(take: Take): Mend {
  return mendedBy("Rebuild", "retry_takes", { takes: [take.label], rebuild: true });
}

function dismiss({ id, state }: Job) {
  if (state !== "failed") return { fix: { tool: "get_queue", arguments: { job_ids: [id] } } };
  const fix = { tool: "control_queue", arguments: { action: "dismiss", job_ids: [id] } };
  return { fix, remedy: { label: "Dismiss", call: fix } };
}

function watch({ label }: Take): Remedy {
  return { label: `Open ${label}`, place: { screen: "dailies", take: label } };
}

function labels(takes: readonly Take[]): string {
  return listSome(takes.map((take) => take.label));
}

function are(takes: readonly Take[]): string {
  return `${counted(takes.length, "Take")} ${takes.length === 1 ? "is" : "are"}`;
}
