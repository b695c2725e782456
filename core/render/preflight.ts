import { distinct, type Notice } from "../../notices/notice.ts";
import type { RenderMode } from "../film/coverage/video_model.ts";
import type { ModelCatalogue } from "../film/profiles/model_catalogue.ts";
import type { GenerationProfile } from "../model/profile.ts";
import { troubleNotices } from "./queue/queue_notices.ts";
import type { RenderNeeds } from "./render_request.ts";
import { type HostSurvey, type Renderer, RenderError } from "./renderer.ts";

/** Someone is waiting for the answer, so a host gets less time than it does from the queue. */
const PATIENCE_MS = 15_000;

/** Kinds of work, by how a person would name them. */
export type Workload = Readonly<Record<string, RenderNeeds>>;

/** Whether one host can do a workload. */
export interface Preflight {
  readonly host: Renderer;
  readonly status: "ready" | "not_ready" | "offline";
  /** Why it is offline, or all that it lacks. */
  readonly reasons: readonly Notice[];
  /** The kinds of work that it cannot do. It still takes Jobs of the other kinds. */
  readonly blocked: readonly string[];
  readonly survey?: HostSurvey;
}

export function videoWorkload(profile: GenerationProfile, catalogue: ModelCatalogue): Workload {
  const { modes, promotion } = catalogue.videoModel(profile);
  const workload: Record<string, RenderNeeds> = {};
  for (const [mode, shots] of Object.entries(modes) as [RenderMode, string][]) {
    workload[`drafts ${shots}`.trim()] = { kind: "video", profile, rendition: "draft", mode };
    workload[`finals ${shots}`.trim()] = { kind: "video", profile, rendition: "final", mode };
  }
  // A promotion loads no weights that a final does not, so one mode stands for them all.
  const [mode] = Object.keys(modes) as RenderMode[];
  if (promotion) workload.promotions = { kind: "promotion", profile, rendition: "final", mode };
  return workload;
}

export function imageWorkload(model: string): Workload {
  return {
    "new pictures": { kind: "image", model, mode: "generate" },
    "pictures from references": { kind: "image", model, mode: "edit" },
  };
}

/** Asks every host afresh, all at once. */
export function preflight(hosts: readonly Renderer[], workload: Workload, signal: AbortSignal): Promise<Preflight[]> {
  return Promise.all(hosts.map(async (host): Promise<Preflight> => {
    const patience = AbortSignal.timeout(PATIENCE_MS);
    try {
      return await inspect(host, workload, AbortSignal.any([signal, patience]));
    } catch (error) {
      signal.throwIfAborted();
      if (patience.aborted) {
        return {
          host,
          status: "offline",
          reasons: [troubleNotices.preflight_timed_out({ host: host.name })],
          blocked: [],
        };
      }
      if (!(error instanceof RenderError)) throw error;
      return {
        host,
        status: error.fault === "offline" ? "offline" : "not_ready",
        reasons: [error.notice],
        blocked: [],
      };
    }
  }));
}

async function inspect(host: Renderer, workload: Workload, signal: AbortSignal): Promise<Preflight> {
  const survey = await host.survey(Object.values(workload), signal);
  const blocked = Object.keys(workload).filter((_, index) => survey.lacks[index].length > 0);
  const reasons = distinct(survey.lacks.flat());
  return { host, status: blocked.length > 0 ? "not_ready" : "ready", reasons, blocked, survey };
}
