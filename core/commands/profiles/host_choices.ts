import type { Notice } from "../../../notices/notice.ts";
import type { VideoModel } from "../../film/coverage/video_model.ts";
import { nearest } from "../../film/nearest.ts";
import type { GenerationProfile } from "../../model/profile.ts";
import { StudioError } from "../../model/studio_error.ts";
import type { Preflight } from "../../render/preflight.ts";
import { waitingNotices } from "../../render/queue/queue_notices.ts";
import type { ChoiceList } from "../../render/renderer.ts";
import { changedLoras, type ProfileChanges } from "./profile_changes.ts";
import { profileNotices } from "./profile_notices.ts";

export const CHOICE_LISTS: readonly ChoiceList[] = [
  "samplers",
  "schedulers",
  "models",
  "text_encoders",
  "vaes",
  "audio_encoders",
  "upsamplers",
  "loras",
];

const MAX_LISTED = 12;

/** What any of the hosts offers. */
export function offeredBy(hosts: readonly Preflight[], list: ChoiceList): string[] {
  return [...new Set(hosts.flatMap(({ survey }) => survey?.choices?.[list] ?? []))].sort();
}

/** Refuses a name that no host has. A host that cannot be asked may have it, so then nothing is refused. */
export function requireOffered(changes: ProfileChanges, model: VideoModel, hosts: readonly Preflight[]): void {
  if (!allListed(hosts)) return;
  for (const [list, name] of chosenNames(changes, model)) {
    const offered = offeredBy(hosts, list);
    if (offered.includes(name) || hosts.some(({ survey }) => Object.hasOwn(survey?.substitutes ?? {}, name))) continue;
    const valid = offered.length <= MAX_LISTED ? offered : nearest(name, offered, MAX_LISTED);
    throw new StudioError("invalid_input", profileNotices.not_offered({ name, list, nearest: valid }), valid);
  }
}

/** What stands between a profile and each host, which the user may yet install. */
export function hostWarnings(profile: GenerationProfile, hosts: readonly Preflight[]): Notice[] {
  if (hosts.length === 0) return [profileNotices.profile_unchecked({ reasons: [waitingNotices.no_host()] })];
  const isSlower = profile.fast_attention && allListed(hosts) && !hosts.some(({ survey }) => survey?.fastAttention);
  return [
    ...isSlower ? [profileNotices.fast_attention_unoffered()] : [],
    ...hosts.flatMap(({ host: { name: host }, survey, reasons }): Notice[] =>
      survey?.choices
        ? reasons.map((lack) => profileNotices.host_lacks({ host, lack }))
        : [profileNotices.profile_unchecked({ host, reasons: survey?.warnings ?? reasons })]
    ),
  ];
}

function allListed(hosts: readonly Preflight[]): boolean {
  return hosts.length > 0 && hosts.every(({ survey }) => survey?.choices);
}

function chosenNames(changes: ProfileChanges, model: VideoModel): (readonly [ChoiceList, string])[] {
  const { draft = {}, final = {}, files = {} } = changes;
  const chosen: (readonly [ChoiceList, string | undefined])[] = [];
  for (const [role, file] of Object.entries<string | undefined>(files)) chosen.push([model.files[role].kind, file]);
  for (const { sampler, scheduler, with_performance } of [draft, final]) {
    chosen.push(["samplers", sampler], ["samplers", with_performance?.sampler], ["schedulers", scheduler]);
  }
  for (const { file } of changedLoras(changes)) chosen.push(["loras", file]);
  return chosen.flatMap(([list, name]) => name ? [[list, name] as const] : []);
}
