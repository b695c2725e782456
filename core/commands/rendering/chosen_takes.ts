import { existsSync } from "node:fs";
import type { Notice } from "../../film/coverage/notice.ts";
import { findScene, findTakes } from "../../film/find.ts";
import { importNotices } from "../../film/takes/import_notices.ts";
import { isHidden } from "../../film/takes/played_take.ts";
import type { Film } from "../../model/film.ts";
import type { Job } from "../../model/job.ts";
import { StudioError } from "../../model/studio_error.ts";
import type { Take } from "../../model/take.ts";
import type { FrozenInputs } from "../../render/inputs/freeze.ts";
import { readFrozenInputs } from "../../render/inputs/kept_inputs.ts";
import type { Project } from "../../store/project.ts";

/** The Takes named; else those of the Scene, or of the film, that `wanted` picks out. */
export function chosenTakes(
  film: Film,
  { takes, scene }: { takes?: readonly string[]; scene?: string },
  wanted: (take: Take) => boolean,
): Take[] {
  if (takes && scene !== undefined) throw new StudioError("invalid_input", "Give takes or scene, not both.");
  if (takes) return findTakes(film, takes);
  return (scene === undefined ? film.takes.all() : film.takes.by("scene_id", findScene(film, scene).id)).filter(wanted);
}

export function refusal(code: string, message: string, tool: string, args: Notice["fix"]["arguments"]): Notice {
  return { code, message, fix: { tool, arguments: args } };
}

export function hiddenRefusal(film: Film, take: Take): Notice | undefined {
  if (!isHidden(film, take)) return undefined;
  return refusal("hidden", "Its Shot has been deleted.", "update_take", { take: take.label, restore: true });
}

export function importedRefusal(take: Take): Notice {
  const { code, message, fix } = importNotices.imported_take({ take, shot: take.shot_id });
  return { code, message, fix: fix! };
}

export function pendingRefusal(job: Job): Notice {
  return refusal("already_queued", `It is already ${job.state} as ${job.id}.`, "wait_for_jobs", { job_ids: [job.id] });
}

/** A Take's frozen inputs, or why it cannot be rendered from them again. */
export function originalInputs(project: Project, take: Take, realHost: boolean): FrozenInputs | Notice {
  const reroll = (code: string, message: string): Notice =>
    refusal(code, message, "reroll_takes", { takes: [take.label] });
  const isMissing = (file: string): boolean => !existsSync(project.media.path(file));
  const gone = (file: string): Notice =>
    reroll("missing_input", `Its input ${file} is no longer in the Project's folder.`);

  const hidden = hiddenRefusal(project.film, take);
  if (hidden) return hidden;
  if (!project.media.holds(take.inputs)) return gone(take.inputs.path);
  const frozen = readFrozenInputs(project, take);
  const missing = frozen.files.find(isMissing);
  if (missing) return gone(missing);
  if (realHost && frozen.rehearsal) {
    return reroll("rehearsal_input", "An input is rehearsal media, and the host is real.");
  }
  return frozen;
}

export function isNotice(value: object): value is Notice {
  return "fix" in value;
}
