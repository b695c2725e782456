import { join } from "node:path";
import { z } from "zod";
import type { Notice } from "../../../notices/notice.ts";
import { lastPackageFolder } from "../../export/last_package.ts";
import { checkNotices } from "../../film/checks/check_notices.ts";
import { filmProgress } from "../../film/progress/film_progress.ts";
import { shortened } from "../../film/wording.ts";
import { settingsOf } from "../../model/film.ts";
import { lostShots } from "../../render/orders/stuck_work.ts";
import { waitingNotices } from "../../render/queue/queue_notices.ts";
import type { HostView } from "../../render/queue/rules/host_view.ts";
import { unusedPath } from "../../store/unused_path.ts";
import { projectTroubles } from "../../studio/recovery.ts";
import type { Studio } from "../../studio/studio.ts";
import { defineCommand, READS } from "../command.ts";
import { type QueueSummary, queueSummary } from "../rendering/get_queue.ts";
import { missingPacks } from "../review/finding_views.ts";
import { checkSuggestions } from "./check_steps.ts";
import { type NextStep, step } from "./next_step.ts";
import { nextSteps } from "./next_steps.ts";
import { nightSteps } from "./night_steps.ts";
import { queueNews } from "./queue_step_notices.ts";
import { type Stage, stages } from "./stages.ts";
import { steps } from "./step_notices.ts";
import { suggestions } from "./suggestions.ts";

const MAX_HOSTS_LISTED = 6;
const MAX_BLOCKED = 3;

export interface CallSheet {
  project: { title: string; path: string } | null;
  /** Renders are stand-ins, made with no GPU. */
  rehearsal: boolean;
  /** Those in trouble come first. */
  hosts: { name: string; health: HostView["health"] }[];
  more_hosts?: number;
  warning?: Notice;
  /** Why the Project is not safe. */
  warnings?: Notice[];
  queue?: QueueSummary;
  /** The morning report in brief. */
  night?: Notice;
  stages?: Stage[];
  /** The folder of the newest Edit package of the whole film, unless it is gone. */
  last_package?: string;
  /** In order. Empty when the Edit package is current, or all that is left is `blocked`. */
  next: NextStep[];
  /** What waits on a decision, words or a mended host. */
  blocked?: NextStep[];
  optional?: NextStep[];
  /** What Takes are not checked for, because the local models are missing. */
  local_models?: Notice;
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
      return { ...known, warnings, next: [step("open_project", {}, steps.project_gone(), ["path"])] };
    }

    const progress = filmProgress(film, studio.hasRealHost);
    const summary = queueSummary(film, queue);
    const lost = lostShots(project, progress);
    const night = nightSteps(context);
    const { next, blocked: held } = nextSteps(context, progress, lost);
    const blocked = [...night.blocked, ...held];
    const optional = [
      ...checkSuggestions(studio.app.models, progress.shots.filter(({ shot }) => !lost.has(shot.id))),
      ...suggestions(film, studio.catalogue, progress, lost, studio.app.models.has("voices")),
    ];
    const packs = missingPacks(studio.app.models);
    return {
      ...known,
      warnings,
      queue: { ...summary, pause_reason: summary.pause_reason && queueNews.paused_in_brief(summary.pause_reason) },
      night: night.summary,
      stages: stages(project, progress, lost),
      last_package: lastPackageFolder(project),
      next,
      blocked: blocked.length > 0 ? blocked.slice(0, MAX_BLOCKED) : undefined,
      optional: optional.length > 0 ? optional : undefined,
      local_models: packs.length > 0 ? checkNotices.checks_lack_models({ packs }) : undefined,
    };
  },
});

function firstStep({ roots }: Studio): NextStep {
  const [root] = roots.folders("write");
  const why = steps.start_project();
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
    warning: hosts.length === 0 ? waitingNotices.no_host() : undefined,
  };
}
