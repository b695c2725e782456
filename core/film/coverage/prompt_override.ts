import type { OverrideBaseline, PromptOverride, Shot } from "../../model/shot.ts";
import type { Film } from "../../model/film.ts";
import type { Fingerprints } from "../../model/take.ts";
import { digest, packFingerprints, unpackFingerprints } from "../takes/fingerprint_text.ts";
import { RECIPE, type Recipe, recipeBehind } from "../takes/recipe.ts";
import { writtenFingerprints } from "../takes/stale_fingerprints.ts";
import { tellsTodaysShot } from "./format_1_prompt.ts";
import { type PromptedShot, promptShot } from "./shot_prompt.ts";
import { SLOT_LISTS } from "./slot_lists.ts";
import type { VideoModel } from "./video_model.ts";

/** Sources of a Take that no prompt speaks of, or that it knows only by the slots and times that they lead to. */
const UNSPOKEN = ["override", "aspect_ratio", "angle", "atlases", "slots", "performance"];

/** An override is behind when the film has changed its composed prompt. A release that rewords prompts has not. */
export function isBehind(prompted: PromptedShot): boolean {
  const { film, shot, composed } = prompted;
  if (!shot.override || shot.override.base === composed) return false;
  const sources = shot.override.sources ?? film.override_baselines.get(baselineId(shot, shot.override))?.sources;
  if (sources === undefined) return !tellsTodaysShot(shot.override.base, prompted);
  return sources !== promptSources(prompted, recipeBehind(sources));
}

/** An override that has taken in all that the composed prompt says today. */
export function currentOverride(prompted: PromptedShot, text: string): PromptOverride {
  return { text, base: prompted.composed, sources: promptSources(prompted, RECIPE) };
}

/** New words for an override. One that is behind stays so, since an edit is no sign that the changes were seen. */
export function editedOverride(prompted: PromptedShot, text: string): PromptOverride {
  return isBehind(prompted) ? { ...prompted.shot.override!, text } : currentOverride(prompted, text);
}

/** Baselines for the format 1 overrides that are current and have none, after which any change to the film is seen. */
export function missingBaselines(film: Film, model: () => VideoModel): OverrideBaseline[] {
  return film.shots.all().flatMap((shot) => {
    if (!shot.override || shot.override.sources !== undefined) return [];
    const id = baselineId(shot, shot.override);
    if (film.override_baselines.get(id)) return [];
    const prompted = promptShot(film, shot, model());
    return isBehind(prompted) ? [] : [{ id, sources: promptSources(prompted, RECIPE) }];
  });
}

function baselineId(shot: Shot, { base }: PromptOverride): string {
  return `${shot.id} ${digest(base)}`;
}

/** All that a composed prompt is made from, and none of its wording. It is stored, so it changes only with a recipe. */
function promptSources({ film, shot, model, subjects, slots, timing }: PromptedShot, recipe: Recipe): Fingerprints {
  const written = Object.entries(unpackFingerprints(writtenFingerprints(film, shot.id, recipe)));
  const people = [...subjects.players, ...subjects.speakers].map(({ character }) => character);
  const names = [...people, ...subjects.props, subjects.location].map((entity) => entity?.name);
  const sent = SLOT_LISTS.map((list) =>
    slots[list].map(({ source, shows }) => [
      source.kind === "keyframe" ? source.anchor : source.kind,
      ...shows.map(({ entity_id }) => entity_id),
    ])
  );
  const times = timing.lines.filter(({ covered }) => covered).map(({ start, end }) => [start, end]);
  return packFingerprints([
    ...written.filter(([key]) => !UNSPOKEN.includes(key)),
    ["model", model.name],
    ["names", digest(JSON.stringify(names))],
    ["sent", digest(JSON.stringify(sent))],
    ["times", digest(JSON.stringify(times))],
  ]);
}
