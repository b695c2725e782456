/** What a person should look at after an import, each with the call that deals with it. */
import { speakerIds } from "../../film/entities/appearances.ts";
import { likelyDuplicates } from "../../film/entities/duplicates.ts";
import { isOnScreen } from "../../film/line_length.ts";
import type { SceneChange } from "../../film/script/import_draft.ts";
import { unknownSlugs } from "../../film/script/lighting.ts";
import { sceneShots, shotLines } from "../../film/script_order.ts";
import { shortened } from "../../film/wording.ts";
import type { Film } from "../../model/film.ts";

const MAX_NAMED = 12;

/** @param known The ids of the Characters and Locations that the film had before. */
export function importWarnings(film: Film, changes: readonly SceneChange[], known: ReadonlySet<string>): string[] {
  const live = changes.filter(({ now }) => !now.omitted);
  return [
    ...revisionWarnings(film, changes),
    ...slugWarnings(film),
    ...duplicateWarnings(film, known),
    ...listed(
      "These Scenes name no Location",
      live.filter(({ was, now }) => !was && !now.location_id).map(({ now }) => now.number),
      "Give one with update_scene, if they need it.",
    ),
    ...listed(
      "These Scenes could not take the script's number, since labels are unique and never change",
      live.filter(({ now }) => now.script_number).map(({ now }) => `${now.script_number} is ${now.number} here`),
      "Use the labels that get_script shows.",
    ),
    ...listed(
      "These SUBTITLE Lines cannot be rendered yet",
      live.flatMap(({ lines }) => [...lines?.added ?? [], ...lines?.changed.map(({ now }) => now) ?? []])
        .filter((line) => line.subtitle && !(line.language && line.spoken_text)).map((line) => line.id),
      "Give each a language and spoken_text with update_lines.",
    ),
  ];
}

function revisionWarnings(film: Film, changes: readonly SceneChange[]): string[] {
  const earlier = changes.filter(({ was }) => was && !was.dropped);
  if (earlier.length > 0 && earlier.every(({ now }) => now.dropped)) {
    return [
      "No Scene of the earlier script is in this one, so all were omitted. If this is another film, undo, and " +
      "use create_project.",
    ];
  }
  const edits = changes.flatMap(({ lines }) => lines?.changed ?? []);
  const lostLines = [...edits.map(({ was }) => was), ...changes.flatMap(({ lines }) => lines?.removed ?? [])];
  const silenced = new Set(lostLines.flatMap((line) => line.character_ids).filter((id) => !speakerIds(film).has(id)));
  return [
    ...listed(
      "These Shots lost all their Lines and were deleted, which hides their Takes",
      changes.flatMap(({ aftermath }) => aftermath?.removedShots ?? [])
        .filter((shot) => film.takes.by("shot_id", shot.id).length > 0).map((shot) => shot.label),
      "get_takes lists them with hidden.",
    ),
    ...listed(
      "These Characters no longer speak",
      [...silenced].map((id) => film.characters.require(id).name),
      "If one was renamed, merge the new name into the old with merge_entities, which keeps their Takes, then rename.",
    ),
    ...listed(
      "These Scenes have new Lines that no Shot covers",
      changes.filter((change) => leavesUncovered(film, change)).map(({ now }) => now.number),
      "Call plan_coverage.",
    ),
    ...listed(
      "These Lines changed, so their spoken_text was cleared",
      edits.filter(({ was, now }) => was.spoken_text && !now.spoken_text)
        .map(({ was }) => `${was.id} "${was.spoken_text}"`),
      "Set it again with update_lines.",
    ),
  ];
}

/** Only once coverage has been planned is its absence news. */
function leavesUncovered(film: Film, { now, lines }: SceneChange): boolean {
  const placed = [...lines?.added ?? [], ...lines?.moved ?? []].filter(isOnScreen);
  if (film.shots.size === 0 || now.omitted || placed.length === 0) return false;
  const covered = new Set(sceneShots(film, now.id).flatMap((shot) => shotLines(film, shot)).map((line) => line.id));
  return placed.some((line) => !covered.has(line.id));
}

function duplicateWarnings(film: Film, known: ReadonlySet<string>): string[] {
  const fresh = (pairs: readonly (readonly { id: string; name: string }[])[]): string[] =>
    pairs.filter((pair) => !pair.every(({ id }) => known.has(id))).map(([a, b]) => `${a.name} = ${b.name}`);
  const fix = "If so, call merge_entities.";
  return [
    ...listed("These Characters may be one person", fresh(likelyDuplicates(film.characters.all(), "character")), fix),
    ...listed("These Locations may be one place", fresh(likelyDuplicates(film.locations.all(), "location")), fix),
  ];
}

export function slugWarnings(film: Film): string[] {
  return listed(
    "The slug table lacks these time words, so their Scenes have the previous Scene's Lighting",
    [...unknownSlugs(film)].map(([slug, scenes]) => `${slug} (Scene ${scenes.map(({ number }) => number).join(", ")})`),
    "Map each with update_lighting's slugs.",
  );
}

function listed(subject: string, items: readonly string[], fix: string): string[] {
  if (items.length === 0) return [];
  const shown = items.slice(0, MAX_NAMED).map((item) => shortened(item, 120));
  const more = items.length > MAX_NAMED ? `; and ${items.length - MAX_NAMED} more` : "";
  return [`${subject}: ${shown.join("; ")}${more}. ${fix}`];
}
