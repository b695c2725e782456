/** What a person should look at after an import, each with the call that deals with it. */
import { likelyDuplicates } from "../../film/entities/duplicates.ts";
import type { SceneChange } from "../../film/script/import_draft.ts";
import { unknownSlugs } from "../../film/script/lighting.ts";
import type { Film } from "../../model/film.ts";

const MAX_NAMED = 12;

/** @param known The ids of the Characters and Locations that the film had before. */
export function importWarnings(film: Film, changes: readonly SceneChange[], known: ReadonlySet<string>): string[] {
  const scenes = changes.map(({ now }) => now).filter((scene) => !scene.omitted);
  const fresh = changes.filter(({ now }) => !now.omitted)
    .flatMap(({ lines }) => [...lines?.added ?? [], ...lines?.changed.map(({ now }) => now) ?? []]);
  const edits = changes.flatMap(({ lines }) => lines?.changed ?? []);
  const duplicates = (entities: readonly { id: string; name: string }[], kind: "character" | "location"): string[] =>
    likelyDuplicates(entities, kind).filter((pair) => !pair.every(({ id }) => known.has(id)))
      .map(([a, b]) => `${a.name} = ${b.name}`);
  const earlier = changes.filter(({ was }) => was && !was.dropped);
  const isAnotherFilm = earlier.length > 0 && earlier.every(({ now }) => now.dropped);

  return [
    isAnotherFilm
      ? "No Scene of the earlier script is in this one, so all were omitted. If this is another film, undo, and " +
        "use create_project."
      : undefined,
    ...slugWarnings(film),
    listed(
      "These Characters may be one person",
      duplicates(film.characters.all(), "character"),
      "If so, call merge_entities.",
    ),
    listed(
      "These Locations may be one place",
      duplicates(film.locations.all(), "location"),
      "If so, call merge_entities.",
    ),
    listed(
      "These Scenes name no Location",
      changes.filter(({ was, now }) => !was && !now.omitted && !now.location_id).map(({ now }) => now.number),
      "Give one with update_scene, if they need it.",
    ),
    listed(
      "These Scenes could not take the script's number, since labels are unique and never change",
      scenes.filter((scene) => scene.script_number).map((scene) => `${scene.script_number} is ${scene.number} here`),
      "Use the labels that get_script shows.",
    ),
    listed(
      "These SUBTITLE Lines cannot be rendered yet",
      fresh.filter((line) => line.subtitle && !(line.language && line.spoken_text)).map((line) => line.id),
      "Give each a language and spoken_text with update_lines.",
    ),
    listed(
      "These Lines were reworded, so their spoken_text was cleared",
      edits.filter(({ was, now }) => was.spoken_text && !now.spoken_text).map(({ was }) =>
        `${was.id} "${was.spoken_text}"`
      ),
      "Set it again with update_lines.",
    ),
  ].filter((warning) => warning !== undefined);
}

export function slugWarnings(film: Film): string[] {
  const warning = listed(
    "The slug table lacks these time words, so their Scenes have the previous Scene's Lighting",
    [...unknownSlugs(film)].map(([slug, scenes]) => `${slug} (Scene ${scenes.map(({ number }) => number).join(", ")})`),
    "Map each with update_lighting's slugs.",
  );
  return warning ? [warning] : [];
}

function listed(subject: string, items: readonly string[], fix: string): string | undefined {
  if (items.length === 0) return undefined;
  const shown = items.slice(0, MAX_NAMED).map((item) =>
    item.length > 120 ? `${item.slice(0, 120).toWellFormed()}…` : item
  );
  const more = items.length > MAX_NAMED ? `; and ${items.length - MAX_NAMED} more` : "";
  return `${subject}: ${shown.join("; ")}${more}. ${fix}`;
}
