import type { EditCodec } from "../../../media/edit/transcode.ts";
import type { Steps } from "../../../media/steps.ts";
import { type PlayedTake, sceneTimeline, takesOn, type Timeline, timelineOf } from "../../film/cut/mod.ts";
import type { ModelCatalogue } from "../../film/profiles/model_catalogue.ts";
import { sceneShots } from "../../film/script_order.ts";
import { finishedTakes, marksOf, playedRendition } from "../../film/takes/played_take.ts";
import { staleReasons } from "../../film/takes/stale.ts";
import { setName } from "../../film/takes/stale_notices.ts";
import type { ReportedGap } from "../../model/export.ts";
import { type Film, settingsOf } from "../../model/film.ts";
import type { LockId, TakeId } from "../../model/ids.ts";
import type { GenerationProfile } from "../../model/profile.ts";
import type { Scene } from "../../model/scene.ts";
import type { Take } from "../../model/take.ts";
import type { MediaStore } from "../../store/media_store.ts";
import { frameFor } from "../frame.ts";
import { requirePlayable } from "../playable.ts";
import { gapEntries } from "../report.ts";
import { takeEntries, type TakeEntry } from "./entries.ts";
import { type PackageFile, PackageMedia } from "./package_media.ts";
import { pickedUp } from "./pick_up.ts";
import { cutTimeline, takesTimeline, type UnnamedTimeline } from "./timelines.ts";

export interface PackageRequest {
  readonly scenes: readonly Scene[];
  /** Which Takes go in besides those that the Cut plays. */
  readonly takes: "all" | "circled";
  /** Makes it a pick-up of these Takes, whose one timeline has them end to end in place of the Cut. */
  readonly onlyTakes?: readonly Take[];
  readonly codec: EditCodec;
  readonly catalogue: ModelCatalogue;
  readonly realHost: boolean;
}

/** All that an Edit package will hold. It is read from the film at one moment, so later edits cannot reach it. */
export interface PackagePlan {
  readonly title: string;
  readonly codec: EditCodec;
  readonly isPickUp: boolean;
  /** Empty in a pick-up. */
  readonly timeline: Timeline;
  readonly files: readonly PackageFile[];
  readonly cut: UnnamedTimeline;
  readonly allTakes: UnnamedTimeline;
  readonly takes: readonly TakeEntry[];
  readonly gaps: readonly ReportedGap[];
  /** The slates of Takes that were asked for and have no file. */
  readonly missing: readonly string[];
  /** These name what a Take's frozen inputs hold, which are read from disk only when the manifest is written. */
  modelName(profile: GenerationProfile): string;
  describeLock(id: LockId): { id: LockId; of?: string; number?: number };
}

/**
 * A plan is made in one go, and holds up every other call meanwhile. This works out the memoized rules that it reads a
 * Scene at a time beforehand.
 */
export function* readAhead(film: Film, scenes: readonly Scene[]): Steps<void> {
  for (const { id } of scenes) {
    for (const take of film.takes.by("scene_id", id)) staleReasons(film, take);
    // An undo may have taken the Scene away meanwhile.
    if (film.scenes.get(id)) sceneTimeline(film, id);
    yield;
  }
}

export function planPackage(film: Film, store: MediaStore, request: PackageRequest): PackagePlan {
  const { onlyTakes } = request;
  const whole = timelineOf(film, request.scenes);
  if (!onlyTakes) requirePlayable(film, store, whole);
  const played = new Map(takesOn(whole).map((each) => [each.take.id, each] as const));
  const wanted = onlyTakes ? pickedUp(film, store, onlyTakes) : packedTakes(film, request, played);
  const { present = [], missing = [] } = Object.groupBy(
    wanted,
    ({ rendition }) => store.holds(rendition.master) ? "present" : "missing",
  );

  const media = new PackageMedia(request.codec, frameFor(film, request.catalogue, "final", whole));
  const timeline = onlyTakes ? timelineOf(film, []) : whole;
  const allTakes = takesTimeline(film, onlyTakes ? [] : present, media);
  const cut = onlyTakes ? takesTimeline(film, present, media) : cutTimeline(film, timeline, media);
  return {
    title: settingsOf(film).title,
    codec: request.codec,
    isPickUp: onlyTakes !== undefined,
    timeline,
    files: media.files,
    cut,
    allTakes,
    takes: takeEntries(film, present, media, { played: new Set(played.keys()), realHost: request.realHost }),
    gaps: gapEntries(timeline),
    missing: missing.map(({ take }) => take.label),
    modelName: (profile) => request.catalogue.videoModel(profile).name,
    describeLock(id) {
      const lock = film.locks.get(id);
      return { id, ...lock && { of: setName(film, lock.set_id), number: lock.number } };
    },
  };
}

function packedTakes(film: Film, request: PackageRequest, played: ReadonlyMap<TakeId, PlayedTake>): PlayedTake[] {
  const asked = request.scenes.flatMap((scene) => sceneShots(film, scene.id))
    .flatMap((shot) => finishedTakes(film, shot))
    .filter((take) => {
      const { ng, circled } = marksOf(film, take);
      return played.has(take.id) || (request.takes === "all" ? !ng : circled);
    })
    .map((take) => [take.id, { take, rendition: playedRendition(film, take)! }] as const);
  // A cutaway can play a Take of a Scene that was not asked for.
  return [...new Map([...asked, ...played]).values()];
}
