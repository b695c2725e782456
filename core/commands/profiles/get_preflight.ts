import { z } from "zod";
import type { Notice } from "../../../notices/notice.ts";
import { findProfile, type ModelCatalogue } from "../../film/profiles/model_catalogue.ts";
import { projectImageModel, projectProfile } from "../../film/profiles/project_profile.ts";
import type { Film } from "../../model/film.ts";
import type { GenerationProfile } from "../../model/profile.ts";
import { imageWorkload, type Preflight, preflight, videoWorkload } from "../../render/preflight.ts";
import { waitingNotices } from "../../render/queue/queue_notices.ts";
import type { Renderer } from "../../render/renderer.ts";
import { idArgument } from "../arguments.ts";
import { type Context, defineCommand, READS } from "../command.ts";
import { profileNotices } from "./profile_notices.ts";

export interface HostPreflightView {
  name: string;
  status: Preflight["status"];
  rehearsal?: true;
  version?: string;
  devices?: readonly string[];
  reasons?: readonly Notice[];
  /** The kinds of work it cannot do. */
  blocked?: readonly string[];
  warnings?: readonly Notice[];
  /** What the host has that the profile could use. */
  offers?: readonly Notice[];
  /** For each model file kept under another name, the one that is loaded. */
  substitutes?: Readonly<Record<string, string>>;
}

export interface PreflightView {
  /** The best of the hosts'. */
  status: Preflight["status"];
  profile: string;
  image_model: string;
  hosts: HostPreflightView[];
  message?: Notice;
}

export const getPreflight = defineCommand({
  name: "get_preflight",
  title: "Check the hosts",
  description: "Whether each ComfyUI host is ready, not_ready or offline, with every missing node, and every missing " +
    "model file and its folder. A not_ready host still renders all but its blocked kinds of work.",
  input: z.strictObject({ profile: idArgument.optional().describe("Default: the Project's") }),
  hints: { ...READS, openWorldHint: true },
  worksWithoutProject: true,
  run: (args, context) => preflightOf(context.studio.hosts, args, context),
});

export async function preflightOf(
  hosts: readonly Renderer[],
  args: { profile?: string },
  { studio: { catalogue, production }, signal }: Context,
): Promise<PreflightView> {
  const film = production?.project.film;
  const profile = projectProfile(film, catalogue, args.profile);
  const imageModel = projectImageModel(film, catalogue).name;
  const found = await preflight(
    hosts,
    { ...videoWorkload(profile, catalogue), ...imageWorkload(imageModel) },
    signal,
  );

  const best = (["ready", "not_ready"] as const).find((status) => found.some((host) => host.status === status));
  return {
    status: best ?? "offline",
    profile: profile.name,
    image_model: imageModel,
    hosts: found.map((host) => hostView(host, fasterOffers(film, catalogue, profile))),
    ...hosts.length === 0 && { message: waitingNotices.no_host() },
  };
}

function hostView({ host, status, reasons, blocked, survey }: Preflight, offers: readonly Notice[]): HostPreflightView {
  const { version, devices = [], warnings = [], substitutes = {} } = survey ?? {};
  return {
    name: host.name,
    status,
    ...host.rehearsal ? { rehearsal: true } : { version, ...devices.length > 0 && { devices } },
    ...reasons.length > 0 && { reasons },
    ...blocked.length > 0 && { blocked },
    ...warnings.length > 0 && { warnings },
    ...survey?.fastAttention && offers.length > 0 && { offers },
    ...Object.keys(substitutes).length > 0 && { substitutes },
  };
}

/** A built-in profile cannot be changed, so it is offered as a copy, which takes its place if it is the default. */
function fasterOffers(film: Film | undefined, catalogue: ModelCatalogue, profile: GenerationProfile): Notice[] {
  if (profile.fast_attention || !catalogue.videoModel(profile).settings.includes("fast_attention")) return [];
  const { name } = profile;
  const target = catalogue.builtInProfiles.includes(profile)
    ? { name: `${name}-fast`, based_on: name, make_default: projectProfile(film, catalogue) === profile }
    : { name };
  // A copy that exists already may have been changed since, and would be overwritten.
  const isTaken = "based_on" in target && findProfile(film?.profiles.all() ?? [], target.name);
  const change = film && !isTaken ? { ...target, fast_attention: true } : undefined;
  return [profileNotices.fast_attention_offered({ profile, change })];
}
