import { join } from "node:path";
import { z } from "zod";
import type { Notice } from "../../../notices/notice.ts";
import { isPackageCurrent, lastPackageFolder } from "../../export/last_package.ts";
import { type FilmProgress, filmProgress } from "../../film/progress/film_progress.ts";
import { counted, shortened } from "../../film/wording.ts";
import { settingsOf } from "../../model/film.ts";
import type { HostView } from "../../render/queue/host_view.ts";
import { NO_HOST } from "../../render/queue/standing.ts";
import { unusedPath } from "../../store/unused_path.ts";
import { projectTroubles } from "../../studio/recovery.ts";
import type { Studio } from "../../studio/studio.ts";
import { type Context, defineCommand, READS } from "../command.ts";
import { type QueueSummary, queueSummary } from "../rendering/get_queue.ts";
import { type NextStep, step } from "./next_step.ts";
import { failureSteps, waitingSteps } from "./queue_steps.ts";
import { referenceSteps } from "./reference_steps.ts";
import { type Stage, stages } from "./stages.ts";
import { suggestions } from "./suggestions.ts";
import { takeSteps } from "./take_steps.ts";

const MAX_HOSTS_LISTED = 6;

/** Past this many Shots an export outlasts a client's patience, so it is offered as a Job. */
const LONG_EXPORT_SHOTS = 80;

export interface CallSheet {
  project: { title: string; path: string } | null;
  /** Renders are stand-ins, made with no GPU. */
  rehearsal: boolean;
  /** Those in trouble come first. */
  hosts: { name: string; health: HostView["health"] }[];
  more_hosts?: number;
  warning?: string;
  /** Why the Project is not safe. */
  warnings?: Notice[];
  queue?: QueueSummary;
  stages?: Stage[];
  /** The folder of the newest Edit package of the whole film, unless it is gone. */
  last_package?: string;
  /** In order. Empty when the Edit package is current. */
  next: NextStep[];
  blocked?: NextStep[];
  optional?: NextStep[];
}

export const getStatus = defineCommand({
  name: "get_status",
  title: "Read the call sheet",
  description:
    "Start here. The Project, hosts, queue, progress per stage, and next: the steps to an Edit package, in " +
    "order, as calls to send as they are (but for any needs). Send them, then ask again. optional steps take judgement.",
  input: z.strictObject({}),
  hints: READS,
  worksWithoutProject: true,
  run(_, context): CallSheet {
    const { studio } = context;
    if (!studio.production) return { project: null, ...hostsPart(studio), next: [firstStep(studio)] };

    const { film, project, queue } = context;
    const known = { project: { title: settingsOf(film).title, path: project.folder }, ...hostsPart(studio) };
    const warnings = projectTroubles(project);
    if (project.safekeeping.knownAbsence) {
      const why = "Nothing can be saved until the Project is put back, or opened where it is.";
      return { ...known, warnings, next: [step("open_project", {}, why, ["path"])] };
    }

    const progress = filmProgress(film, studio.hasRealHost);
    const summary = queueSummary(film, queue);
    const optional = suggestions(film, progress);
    return {
      ...known,
      warnings,
      queue: { ...summary, pause_reason: summary.pause_reason && shortened(summary.pause_reason, 160) },
      stages: stages(project, progress),
      last_package: lastPackageFolder(project),
      ...nextSteps(context, progress),
      optional: optional.length > 0 ? optional : undefined,
    };
  },
});

/** Each stage is offered only once those before it are done, so no step spends GPU time that a later one would undo. */
function nextSteps(context: Context, progress: FilmProgress): Pick<CallSheet, "next" | "blocked"> {
  const { film, project, queue } = context;
  if (film.scenes.size === 0) {
    const why = "Import the screenplay: Fountain, Final Draft (.fdx) or Fade In (.fadein), by its absolute path.";
    return { next: [step("import_script", {}, why, ["path"])] };
  }
  if (progress.scenes.length === 0) {
    return { next: [step("get_script", {}, "Every Scene is omitted: see update_scene.")] };
  }
  if (progress.uncoveredScenes.length > 0) {
    const why =
      `${counted(progress.uncoveredScenes.length, "Scene")} with Lines that no Shot covers. This also casts ` +
      `who the action names, and costs no GPU time.`;
    return { next: [step("plan_coverage", {}, why)] };
  }

  const waiting = waitingSteps(film, queue);
  const earlier = [failureSteps(film), referenceSteps(film, progress)].find((steps) => steps.length > 0);
  if (earlier || progress.sets.pending.length > 0) return { next: [...earlier ?? [], ...waiting] };

  const { steps, blocked } = takeSteps(context, progress);
  const next = [...steps, ...waiting];
  if (next.length === 0 && !isPackageCurrent(project)) next.push(exportStep(progress));
  return { next, blocked: blocked.length > 0 ? blocked : undefined };
}

function exportStep({ shots }: FilmProgress): NextStep {
  const gaps = shots.filter(({ take }) => !take).length;
  const stale = shots.filter(({ state }) => state === "stale").length;
  const lead = gaps > 0
    ? `Export, with cards for ${counted(gaps, "Shot")} with no Take.`
    : "The Cut is rendered. Export it.";
  const why = stale > 0 ? `${lead} It still plays ${counted(stale, "stale Take")}.` : lead;
  return step("export_edit_package", shots.length > LONG_EXPORT_SHOTS ? { wait: false } : {}, why);
}

function firstStep({ roots }: Studio): NextStep {
  const [root] = roots.folders("write");
  const why = "No Project is open. Start one, in this or any new folder, or use open_project.";
  if (!root) return step("create_project", {}, why, ["path"]);
  return step("create_project", { path: unusedPath(join(root, "second-unit-film")) }, why);
}

function hostsPart(studio: Studio): Pick<CallSheet, "rehearsal" | "hosts" | "more_hosts" | "warning"> {
  const known = studio.production?.queue.hosts() ??
    studio.hosts.map(({ name }) => ({ name, health: "checking" as const }));
  const hosts = known.map(({ name, health }) => ({ name: shortened(name, 60), health }))
    .sort((a, b) => Number(a.health === "online") - Number(b.health === "online"));
  return {
    rehearsal: studio.hosts.some((host) => host.rehearsal),
    hosts: hosts.slice(0, MAX_HOSTS_LISTED),
    more_hosts: hosts.length > MAX_HOSTS_LISTED ? hosts.length - MAX_HOSTS_LISTED : undefined,
    warning: hosts.length === 0 ? NO_HOST : undefined,
  };
}
