import { randomInt } from "node:crypto";
import type { Notice } from "../../../notices/notice.ts";
import { ownProfile } from "../../film/profiles/project_profile.ts";
import { outdatedKeyframes } from "../../film/takes/outdated_keyframes.ts";
import { pendingJobs } from "../../film/takes/take_status.ts";
import type { TakeId } from "../../model/ids.ts";
import type { GenerationProfile } from "../../model/profile.ts";
import type { Shot } from "../../model/shot.ts";
import type { Fingerprints, TakeKind } from "../../model/take.ts";
import { freezeShot, type FrozenInputs } from "../inputs/freeze.ts";
import { orderWarnings } from "./order_notices.ts";
import type { Ordering } from "./ordering.ts";

/** A Take that is about to be made. */
export interface TakePlan {
  readonly frozen: FrozenInputs;
  readonly fingerprints: Fingerprints;
  readonly kind: TakeKind;
  readonly seed: number;
  readonly allowUnlocked?: boolean;
  readonly rerollOf?: TakeId;
  /** It is ordered in the knowledge that it is stale, which therefore does not hold its Job. */
  readonly knownStale?: boolean;
  /** It stands in for the stale Take that it re-rolls, whose waiting Jobs are cancelled. */
  readonly supersedes?: boolean;
}

/** The Takes to make of one Shot. There are none while there is a refusal. */
export interface ShotOrder {
  readonly plans: readonly TakePlan[];
  readonly refusals: readonly Notice[];
  readonly warnings: readonly Notice[];
}

export interface TakeWishes {
  readonly profile: GenerationProfile;
  readonly kind: TakeKind;
  /** One for each Take. */
  readonly seeds: readonly number[];
  readonly allowUnlocked?: boolean;
}

/** Within 32 bits, which every sampler node takes. */
export function randomSeed(): number {
  return randomInt(2 ** 32);
}

/** Takes of a Shot from its inputs as they are now. */
export function planTakes(
  { project: { film }, catalogue, realHost }: Ordering,
  shot: Shot,
  wishes: TakeWishes,
): ShotOrder {
  const { profile, kind, seeds, allowUnlocked } = wishes;
  const { refusals, warnings, ...inputs } = freezeShot(film, shot, { profile, catalogue, allowUnlocked, realHost });
  if (refusals.length > 0) return refused(...refusals);
  // With a new Keyframe on its way, the old one is not what was asked for.
  const knownStale = outdatedKeyframes(film, shot).length > 0 && pendingJobs(film, shot.id).length === 0;
  const swap = shot.profile !== undefined && !ownProfile(film, catalogue, shot)
    ? [orderWarnings.profile_deleted({ gone: shot.profile, used: profile.name })]
    : [];
  const plans = seeds.map((seed) => ({ ...inputs, kind, seed, allowUnlocked, knownStale }));
  return { plans, refusals, warnings: [...swap, ...warnings] };
}

export function refused(...refusals: Notice[]): ShotOrder {
  return { plans: [], refusals, warnings: [] };
}
