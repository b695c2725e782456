import { nearest } from "../../film/nearest.ts";
import type { ModelFiles } from "../../model/profile.ts";
import { StudioError } from "../../model/studio_error.ts";
import { type Preflight } from "../../render/preflight.ts";
import { NO_HOST } from "../../render/queue/standing.ts";
import type { ChoiceList } from "../../render/renderer.ts";
import type { ProfileChanges } from "./profile_changes.ts";

export const CHOICE_LISTS = ["samplers", "schedulers", "models", "text_encoders", "vaes", "loras"] as const;

const LIST_OF_FILE: Readonly<Record<keyof ModelFiles, ChoiceList>> = {
  reference_model: "models",
  base_model: "models",
  text_encoder: "text_encoders",
  video_vae: "vaes",
  audio_vae: "vaes",
};

const MAX_LISTED = 12;

/** What any of the hosts offers. */
export function offeredBy(hosts: readonly Preflight[], list: ChoiceList): string[] {
  return [...new Set(hosts.flatMap(({ survey }) => survey?.choices?.[list] ?? []))].sort();
}

/** Refuses a name that no host has. A host that cannot be asked may have it, so then nothing is refused. */
export function requireOffered(changes: ProfileChanges, hosts: readonly Preflight[]): void {
  if (hosts.length === 0 || hosts.some(({ survey }) => !survey?.choices)) return;
  for (const [list, name] of chosenNames(changes)) {
    const offered = offeredBy(hosts, list);
    if (offered.includes(name) || hosts.some(({ survey }) => Object.hasOwn(survey?.substitutes ?? {}, name))) continue;
    const valid = offered.length <= MAX_LISTED ? offered : nearest(name, offered, MAX_LISTED);
    const listing = valid.length > 0 ? `Nearest: ${valid.join(", ")}.` : "They have none.";
    const message = `No host has "${name}" among its ${list.replace("_", " ")}. ${listing} See get_profile_choices.`;
    throw new StudioError("invalid_input", message, valid);
  }
}

/** What stands between a profile and each host, which the user may yet install. */
export function hostWarnings(hosts: readonly Preflight[]): string[] {
  if (hosts.length === 0) return [`The profile was not checked. ${NO_HOST}`];
  return hosts.flatMap(({ host, survey, reasons }) => {
    if (survey?.choices) return reasons.map((reason) => `${host.name}: ${reason}`);
    return [`The profile was not checked on ${host.name}. ${(survey?.warnings ?? reasons).join(" ")}`];
  });
}

function chosenNames({ draft, final, files = {} }: ProfileChanges): (readonly [ChoiceList, string])[] {
  const chosen: (readonly [ChoiceList, string | undefined])[] = [];
  for (const [role, file] of Object.entries(files)) chosen.push([LIST_OF_FILE[role as keyof ModelFiles], file]);
  for (const { sampler, scheduler, loras = [], without_references } of [draft ?? {}, final ?? {}]) {
    chosen.push(["samplers", sampler], ["schedulers", scheduler]);
    for (const { file } of [...loras, ...without_references?.loras ?? []]) chosen.push(["loras", file]);
  }
  return chosen.flatMap(([list, name]) => name ? [[list, name] as const] : []);
}
