import { defineNotices, type Notice } from "../../../notices/notice.ts";
import { counted } from "../wording.ts";

/** Why a Purge keeps something. Each ends a sentence that names the thing. */
export const keptBecause = defineNotices({
  kept_pinned: () => ({ both: "it is pinned" }),
  kept_for_line: () => ({ both: "the Cut plays it for a Line" }),
  kept_circled: () => ({ both: "it is circled" }),
  kept_locked: () => ({ both: "it is locked" }),
  kept_for_undo: () => ({ both: "it is in a lock that undo or redo can bring back" }),
  kept_current: () => ({ both: "it is its Tile's current version" }),
  kept_in_use: () => ({ both: "its Shot uses it" }),
  kept_in_slot: ({ shot }: { shot: string }) => ({ both: `it fills a slot of Shot ${shot}` }),
  kept_in_work: ({ job }: { job: string }) => ({ agent: `${job} is working on it`, window: "a Job is working on it" }),
  kept_for_job: ({ job }: { job: string }) => ({ agent: `${job} needs it`, window: "a waiting Job needs it" }),
  kept_as_input: ({ id, slate }: { id: string; slate?: string }) => ({
    agent: `it is an input of ${slate ?? id}, which is kept`,
    window: `it is an input of ${slate ?? "a picture"}, which is kept`,
  }),
});

/** Freeing space, and finding what is lost. */
export const storageNotices = defineNotices({
  nothing_to_purge: ({ kinds }: { kinds: readonly string[] }) => ({
    agent: `Choose what to purge: items, or kinds from ${kinds.join(", ")}.`,
    window: "Choose what to purge.",
  }),
  purge_plan_outdated: () => ({
    both: "The film has changed since that plan, so nothing was purged. Plan it again.",
  }),
  unused_files_unknown: () => ({
    agent: "The database knows less than the rest of its folder, so files that it does not hold may still be " +
      "wanted, and none is called unused. Restore a backup, or run second-unit storage accept.",
    window: "The database knows less than the rest of its folder, so no file is called unused. Restore a backup, " +
      "or keep the film as it is.",
  }),
  restore_hides_takes: ({ count }: { count: number }) => ({
    both: `${count === 1 ? "1 Take is" : `${count} Takes are`} kept but hidden, with no Shot in the restored film.`,
    remedy: { label: "Open Dailies", place: { screen: "dailies" } },
  }),
  files_not_moved: ({ count }: { count: number }) => ({
    both: `${counted(count, "file")} could not be moved. Purge unused files later to move them.`,
  }),
  no_purge: () => ({ both: "_Removed/ holds no Purge to restore." }),
  take_not_purged: ({ slate }: { slate: string }) => ({
    both: `_Removed/ holds no video that Take ${slate} lacks, so nothing was restored.`,
  }),
  purge_left_out: ({ count }: { count: number }) => ({
    both: `${count} of its items stayed out, as they have been rendered again since or have lost their files.`,
  }),
  sheet_must_stay: ({ name, reason }: { name: string; reason: Notice }) => ({
    agent: `Nothing was deleted. The Source sheet "${name}" must stay: ${reason.message}.`,
    window: `Nothing was deleted. The Source sheet “${name}” must stay: ${reason.text}.`,
  }),
  export_is_reading: () => ({
    both: "An export is reading these files. Try again when it is done.",
    remedy: { label: "Open the Queue", place: { screen: "queue" } },
  }),
  lost_take_file: ({ take, isMaster, isDamaged }: { take: string; isMaster: boolean; isDamaged: boolean }) => {
    const first = isDamaged ? "delete it and " : "";
    return {
      agent: `Put back a copy of it, or ${first}${isMaster ? "rebuild the Take" : "retry its post-steps"} with ` +
        `retry_takes.`,
      window: `Put back a copy of it, or ${first}${isMaster ? "rebuild the Take" : "retry its post-steps"}.`,
      remedy: { label: "Open the Take", place: { screen: "dailies", take } },
    };
  },
  lost_file: () => ({ both: "Put back a copy of it." }),
  lost_file_in_removed: ({ path }: { path: string }) => ({ both: `A Purge moved it to ${path}. Restore that Purge.` }),
});
