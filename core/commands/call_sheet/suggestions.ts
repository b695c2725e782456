import type { Notice } from "../../../notices/notice.ts";
import { isMute } from "../../film/coverage/model_warnings.ts";
import type { ModelCatalogue } from "../../film/profiles/model_catalogue.ts";
import { shotModels } from "../../film/profiles/project_profile.ts";
import type { ShotProgress } from "../../film/progress/cut_progress.ts";
import type { FilmProgress } from "../../film/progress/film_progress.ts";
import { offeredDescription } from "../../film/prompting/first_description.ts";
import { activeKeyframe } from "../../film/references/active_keyframe.ts";
import { isBegun, neededLocationSets, standsInFor } from "../../film/references/location_sets.ts";
import { setNotices } from "../../film/references/set_notices.ts";
import { isDescribed } from "../../film/references/tile_prompt.ts";
import { productionScenes } from "../../film/script_order.ts";
import { readingFor, readingJobs } from "../../film/table_read/reading_order.ts";
import { tableReadNotices } from "../../film/table_read/table_read_notices.ts";
import { hasFailed } from "../../film/takes/played_take.ts";
import { type Film, settingsOf } from "../../model/film.ts";
import type { LocationId, ShotId } from "../../model/ids.ts";
import { memoized } from "../../model/memo.ts";
import type { ReferenceSet } from "../../model/reference_set.ts";
import type { Take } from "../../model/take.ts";
import { awaitsFinal } from "../../render/orders/promotion.ts";
import { MAX_COMPARED } from "../review/view_take.ts";
import { cutSuggestions } from "./cut_suggestions.ts";
import { fixStep, MAX_NAMED, type NextStep, step } from "./next_step.ts";
import { advice, type SomeTakes } from "./step_notices.ts";

const MAX_SUGGESTIONS = 3;
const MAX_DESCRIPTIONS = 4;

/** What would make the film better and takes judgement, so that it never stands between a film and its package. */
export function suggestions(
  film: Film,
  catalogue: ModelCatalogue,
  progress: FilmProgress,
  lost: ReadonlySet<ShotId>,
  hasVoices: boolean,
): NextStep[] {
  const shots = progress.shots.filter(({ shot }) => !lost.has(shot.id));
  return [
    ...designSuggestions(film, progress),
    (hasVoices && tableReadOffer(film, catalogue, shots)) || muteDialogue(film, catalogue, shots),
    unshotKeyframes(film, shots) || undirectedScene(film, shots),
    ...reviewSuggestions(film, shots),
    ...cutSuggestions(film),
  ]
    .filter((each) => each !== false).slice(0, MAX_SUGGESTIONS);
}

/** Before any Take, when a table read makes nothing stale; or later, for Shots that would be mute. */
function tableReadOffer(film: Film, catalogue: ModelCatalogue, shots: readonly ShotProgress[]): NextStep | false {
  if (readingJobs(film, "queued", "running", "failed").length > 0) return false;
  const modelOf = shotModels(film, catalogue);
  const mute = shots.filter(({ shot, state }) => state === "missing" && isMute(film, shot, modelOf(shot)));
  const isEarly = film.takes.size === 0 && film.performances.size === 0;
  const scenes = isEarly ? productionScenes(film) : mute.map(({ shot }) => film.scenes.require(shot.scene_id));
  const readable = new Set(scenes).values().filter((scene) => readingFor(film, scene)?.turns.length)
    .take(isEarly ? 1 : MAX_NAMED).map(({ number }) => number).toArray();
  return readable.length > 0 &&
    step("table_read", isEarly ? {} : { scenes: readable }, tableReadNotices.table_read_offered({ mute: mute.length }));
}

function muteDialogue(film: Film, catalogue: ModelCatalogue, shots: readonly ShotProgress[]): NextStep | false {
  const modelOf = shotModels(film, catalogue);
  const mute = shots.filter(({ shot, state }) => state === "missing" && isMute(film, shot, modelOf(shot)));
  if (mute.length === 0) return false;
  const [{ shot }] = mute;
  const scene = film.scenes.require(shot.scene_id).number;
  const why = advice.mute_dialogue({ count: mute.length, model: modelOf(shot).name, scene });
  return step("import_performance", { scene }, why, ["path"]);
}

/** A Location's pictures from format 1 that are sent to both inside and outside, where the other is not yet begun. */
const servesBoth = memoized((film, location: LocationId): Notice[] =>
  neededLocationSets(film, location).flatMap((set) => {
    const own = standsInFor(film, set);
    return own && !isBegun(film, own) ? [setNotices.picture_serves_both({ film, set, own })] : [];
  })
);

function designSuggestions(film: Film, { sets }: FilmProgress): (NextStep | false)[] {
  const bare = sets.empty.filter((set) => !isDescribed(film, set));
  const isUnstyled = sets.empty.length > 0 && film.versions.size === 0 && !settingsOf(film).style;
  const unlocked = [...sets.changed, ...sets.unlocked];
  return [
    isUnstyled && step("update_project", {}, advice.no_style(), ["style"]),
    scriptDescriptions(film, bare) ||
    (bare.length > 0 && step("list_entities", {}, advice.undescribed_sets(bare.length))),
    unlocked.length > 0 &&
    step(
      "view_image",
      { owners: unlocked.slice(0, MAX_NAMED).map((set) => set.id) },
      advice.new_pictures(unlocked.length),
    ),
    ...film.locations.all().flatMap(({ id }) => servesBoth(film, id)).slice(0, 1).flatMap(fixStep),
  ];
}

function scriptDescriptions(film: Film, bare: readonly ReferenceSet[]): NextStep | false {
  const steps = bare.values().flatMap((set) => film.characters.by("default_look_id", set.owner_id))
    .flatMap(({ id, name }) => {
      const identity = offeredDescription(film, id)?.identity;
      return identity ? [{ tool: "update_entity", arguments: { entity: id, identity }, name }] : [];
    }).take(MAX_DESCRIPTIONS).toArray();
  const why = advice.script_descriptions(steps.map(({ name }) => name));
  return steps.length > 0 && step("run_batch", { steps: steps.map(({ name: _, ...call }) => call) }, why);
}

/** Before the first Take is the time when directing costs no GPU hours. */
function undirectedScene(film: Film, shots: readonly ShotProgress[]): NextStep | false {
  const [first] = shots;
  if (!first || film.takes.size > 0 || film.setups.all().some((setup) => !setup.planned_as)) return false;
  return step("direct_scene", { scene: film.scenes.require(first.shot.scene_id).number }, advice.planned_by_rule());
}

function unshotKeyframes(film: Film, shots: readonly ShotProgress[]): NextStep | false {
  const unshot = shots.filter(({ shot, state }) => state === "missing" && activeKeyframe(film, shot, "start"));
  const keyframes = unshot.slice(0, MAX_NAMED).map(({ shot }) => shot.label);
  return unshot.length > 0 && step("view_image", { keyframes }, advice.unshot_keyframes(unshot.length));
}

function reviewSuggestions(film: Film, shots: readonly ShotProgress[]): (NextStep | false)[] {
  const played = (some: readonly ShotProgress[]): Take[] => some.map(({ take }) => take!);
  const unjudged = shots.filter(({ state }) => state === "rendered");
  const broken = unjudged.filter(({ failedChecks }) => failedChecks);
  const drafts = shots.filter(({ state, rendition }) => state === "approved" && rendition?.kind === "draft");
  const { failed = [], good = [] } = Object.groupBy(
    shots.flatMap(({ passedOver }) => passedOver ?? []),
    (take) => hasFailed(film, take) ? "failed" : "good",
  );
  return [
    onTakes("reroll_takes", failed, MAX_NAMED, advice.rerolls_failed),
    onTakes("view_take", good, MAX_COMPARED, advice.rerolls_passed_over),
    onTakes("view_take", played(broken), MAX_COMPARED, advice.failed_checks) ||
    onTakes("view_take", played(unjudged), MAX_COMPARED, advice.unjudged_takes),
    onTakes(
      "promote_takes",
      played(drafts).filter((take) => awaitsFinal(film, take.id)),
      MAX_NAMED,
      advice.approved_drafts,
      { dry_run: true },
    ),
  ];
}

/** A call on these Takes, or on the first `named` of them. */
function onTakes(
  tool: string,
  takes: readonly Take[],
  named: number,
  why: (takes: SomeTakes) => Notice,
  more = {},
): NextStep | false {
  const labels = takes.slice(0, named).map(({ label }) => label);
  return takes.length > 0 &&
    step(tool, { takes: labels, ...more }, why({ count: takes.length, first: takes[0], named }));
}
