import { z } from "zod";
import { projectImageModel, projectProfile } from "../../film/profiles/project_profile.ts";
import { imageWorkload, type Preflight, preflight, videoWorkload } from "../../render/preflight.ts";
import { NO_HOST } from "../../render/queue/standing.ts";
import { idArgument } from "../arguments.ts";
import { defineCommand, READS } from "../command.ts";

export interface HostPreflightView {
  name: string;
  status: Preflight["status"];
  rehearsal?: true;
  version?: string;
  devices?: readonly string[];
  reasons?: readonly string[];
  /** The kinds of work it cannot do. */
  blocked?: readonly string[];
  warnings?: readonly string[];
  /** For each model file kept under another name, the one that is loaded. */
  substitutes?: Readonly<Record<string, string>>;
}

export interface PreflightView {
  /** The best of the hosts'. */
  status: Preflight["status"];
  profile: string;
  image_model: string;
  hosts: HostPreflightView[];
  message?: string;
}

export const getPreflight = defineCommand({
  name: "get_preflight",
  title: "Check the hosts",
  description: "Whether each ComfyUI host is ready, not_ready or offline, with every missing node, and every missing " +
    "model file and its folder. A not_ready host still renders all but its blocked kinds of work.",
  input: z.strictObject({ profile: idArgument.optional().describe("Default: the Project's") }),
  hints: { ...READS, openWorldHint: true },
  worksWithoutProject: true,
  async run(args, { studio: { catalogue, hosts, production }, signal }): Promise<PreflightView> {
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
      hosts: found.map(hostView),
      ...hosts.length === 0 && { message: NO_HOST },
    };
  },
});

function hostView({ host, status, reasons, blocked, survey }: Preflight): HostPreflightView {
  const { version, devices = [], warnings = [], substitutes = {} } = survey ?? {};
  return {
    name: host.name,
    status,
    ...host.rehearsal ? { rehearsal: true } : { version, ...devices.length > 0 && { devices } },
    ...reasons.length > 0 && { reasons },
    ...blocked.length > 0 && { blocked },
    ...warnings.length > 0 && { warnings },
    ...Object.keys(substitutes).length > 0 && { substitutes },
  };
}
