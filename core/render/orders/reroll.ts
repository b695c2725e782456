import { Notice } from "../../../notices/notice.ts";
import { allProfiles, findProfile } from "../../film/profiles/model_catalogue.ts";
import { ownProfile, projectProfile } from "../../film/profiles/project_profile.ts";
import { isInCut } from "../../film/progress/cut_progress.ts";
import { redescribedSets } from "../../film/references/redescribed.ts";
import { tileNotices } from "../../film/references/tile_notices.ts";
import { importNotices } from "../../film/takes/import_notices.ts";
import { isChosen, isHidden, playedRendition, playedTake } from "../../film/takes/played_take.ts";
import { isStale, movedSources } from "../../film/takes/stale.ts";
import { OLD_KEYFRAME } from "../../film/takes/stale_fingerprints.ts";
import type { Film } from "../../model/film.ts";
import type { Take } from "../../model/take.ts";
import { planTakes, randomSeed, refused, type ShotOrder } from "./new_take.ts";
import { orderRefusals, orderWarnings } from "./order_notices.ts";
import type { Ordering } from "./ordering.ts";
import { originalInputs } from "./original_inputs.ts";

/** With none of these, a re-roll has a new seed, the Shot's current inputs and its profile, else the Take's. */
export interface RerollWishes {
  readonly seed?: "new" | "same";
  readonly inputs?: "current" | "original";
  readonly profile?: string;
  readonly allowUnlocked?: boolean;
}

/** Another Take in place of this one. */
export function planReroll(ordering: Ordering, take: Take, wishes: RerollWishes = {}): ShotOrder {
  const { project: { film }, catalogue, realHost } = ordering;
  if (take.imported) return refused(importNotices.imported_take({ take, shot: take.shot_id }));
  const { kind, id: rerollOf } = take;
  const allowUnlocked = wishes.allowUnlocked ?? take.allow_unlocked;
  const seed = wishes.seed === "same" ? take.seed : randomSeed();
  if (wishes.inputs === "original") {
    const frozen = originalInputs(ordering, take);
    if (frozen instanceof Notice) return refused(frozen);
    const plan = { frozen, fingerprints: take.fingerprints, kind, seed, allowUnlocked, rerollOf, knownStale: true };
    return { plans: [plan], refusals: [], warnings: [] };
  }
  if (isHidden(film, take)) return refused(orderRefusals.hidden(take));

  const shot = film.shots.require(take.shot_id);
  const wanted = wishes.profile ?? ownProfile(film, catalogue, shot)?.name ??
    findProfile(allProfiles(catalogue, film.profiles.all()), take.profile)?.name;
  const profile = projectProfile(film, catalogue, wanted);
  const order = planTakes(ordering, shot, { profile, kind, seeds: [seed], allowUnlocked });
  const swap = wanted === undefined ? [orderWarnings.profile_deleted({ gone: take.profile, used: profile.name })] : [];
  const oldFaces = redescribedSets(film, take).map((set) => tileNotices.described_anew({ film, set }));
  return {
    plans: order.plans.map((plan) => ({ ...plan, rerollOf, supersedes: isStale(film, take, { realHost }) })),
    refusals: order.refusals,
    warnings: order.plans.length > 0 ? [...swap, ...oldFaces, ...order.warnings] : [],
  };
}

/** Why re-rolling a stale Take would only give another that is stale for the same reason. */
export function futileReroll(film: Film, take: Take): Notice | undefined {
  const moved = movedSources(film, take);
  if (moved.length === 0 || !moved.every(({ input }) => input.startsWith(OLD_KEYFRAME))) return undefined;
  return orderRefusals.same_keyframe({ take, anchor: moved[0].input.slice(OLD_KEYFRAME.length) });
}

/** What new Takes will do to the Cut. The newest plays, unless another is circled or pinned, however stale that is. */
export function effectOnCut(film: Film, takes: readonly Take[]): { displaced: Take[]; warnings: Notice[] } {
  const newest = new Map(takes.map((take) => [take.shot_id, take]));
  const played = [...newest.keys()].flatMap((id) => playedTake(film, film.shots.require(id)) ?? []);
  const kept = played.filter((take) => isChosen(film, take));
  const displaced = played.filter((take) => !isChosen(film, take) && isInCut(film, take));
  const finals = displaced
    .filter((take) => playedRendition(film, take)?.kind === "final" && newest.get(take.shot_id)!.kind === "draft");
  return {
    displaced,
    warnings: [
      ...kept.length > 0 ? [orderWarnings.still_played(kept)] : [],
      ...finals.length > 0 ? [orderWarnings.final_displaced(finals)] : [],
    ],
  };
}
