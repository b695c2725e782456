import { type Mend, mendedBy } from "../../../notices/fix.ts";
import { defineNotices } from "../../../notices/notice.ts";
import type { Job } from "../../model/job.ts";
import type { Take } from "../../model/take.ts";

const release = (job: Job): Mend => mendedBy("Release it", "control_queue", { action: "release", job_ids: [job.id] });
const reroll = (take: Take): Mend => mendedBy("Re-roll it", "reroll_takes", { takes: [take.label] });

const GONE = {
  shot: "Its Shot has been deleted",
  scene: "Its Scene is omitted",
  tile: "Its Tile has been removed",
};
export type Gone = keyof typeof GONE;

/** Why a Job may not start. */
export const holdNotices = defineNotices({
  held_by_hand: (job: Job) => ({
    agent: "Held by hand. Release it with control_queue.",
    window: "Held by hand.",
    ...release(job),
  }),
  held_without_subject: ({ job, gone }: { job: Job; gone: Gone }) => ({
    agent: `${GONE[gone]}. Restore that, or cancel this Job with control_queue.`,
    window: `${GONE[gone]}. Restore that, or cancel this Job.`,
    ...mendedBy("Cancel it", "control_queue", { action: "cancel", job_ids: [job.id] }),
  }),
  held_for_downed_hosts: (hosts: readonly string[]) => ({
    both: `${hosts.join(", ")} all went offline while rendering it, so it waits for one of them. ` +
      "Or cancel and retry it.",
  }),
  held_as_final: () => ({
    agent: "Finals are held. Let them go with control_queue release_finals.",
    window: "Finals are held.",
    ...mendedBy("Release the finals", "control_queue", { action: "release_finals" }),
  }),
  held_as_ng: (job: Job) => ({
    agent: "Its Take is marked NG. Cancel this Job, or release it, with control_queue.",
    window: "Its Take is marked NG. Cancel this Job, or release it.",
    ...release(job),
  }),
  held_as_stale: ({ take, moved }: { take: Take; moved: readonly string[] }) => ({
    agent: `Its Take went stale (${moved.join("; ")}). Use reroll_takes, or release it with control_queue.`,
    window: `Its Take went stale (${moved.join("; ")}). Re-roll it, or release this Job.`,
    ...reroll(take),
  }),
  awaiting_picture: (job: Job) => ({
    agent: `Waiting for the picture from ${job.id}.`,
    window: "Waiting for the picture that it is made from.",
  }),
  awaiting_draft: (job: Job) => ({ agent: `Waiting for its draft from ${job.id}.`, window: "Waiting for its draft." }),
  awaiting_keyframe: (job: Job) => ({
    agent: `Waiting for ${job.id}, which is making a Keyframe for its Shot.`,
    window: "Waiting for a new Keyframe of its Shot.",
  }),
});

/** Why a Job's inputs or its result could not be used. */
export const workNotices = defineNotices({
  draft_gone: (take: Take) => ({
    agent: `${take.label} has no draft to promote. Rebuild it with retry_takes.`,
    window: `${take.label} has no draft to promote.`,
    ...mendedBy("Rebuild it", "retry_takes", { takes: [take.label], rebuild: true }),
  }),
  source_picture_not_made: (job: Job["id"]) => ({
    agent: `It is made from the picture of ${job}, which gave none.`,
    window: "It is made from another picture, which was not made.",
  }),
  input_gone: (file: string) => {
    const said = `Its input ${file} is no longer in the Project's folder. Put it back, or`;
    return { agent: `${said} use reroll_takes with current inputs.`, window: `${said} re-roll the Take.` };
  },
  frozen_inputs_unusable: ({ take, isNewer }: { take: Take; isNewer: boolean }) => {
    const fault = isNewer
      ? "were written by a later Second Unit. Update this one"
      : "are missing or damaged. Copy them from a backup";
    const said = `The frozen inputs of ${take.label} (${take.inputs.path}) ${fault}, or`;
    return { agent: `${said} use reroll_takes with current inputs.`, window: `${said} re-roll it.`, ...reroll(take) };
  },
  output_damaged: () => ({ both: "The host's file is damaged, or is not a picture or a video." }),
  output_cut_short: () => ({ both: "What came from the host was cut short, or was not its file." }),
  export_interrupted: () => ({ both: "Second Unit stopped before the export was done. Export again." }),
});
