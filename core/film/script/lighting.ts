/** Which Lighting a Scene plays in: the slug table, and the Lightings a film starts with. */
import { anyOf, wordsFor } from "../../../media/screenplay/languages/mod.ts";
import type { Film } from "../../model/film.ts";
import type { Lighting } from "../../model/lighting.ts";
import { memoized } from "../../model/memo.ts";
import type { Scene } from "../../model/scene.ts";
import type { Transaction } from "../../model/transaction.ts";
import { productionScenes, scenesInOrder } from "../script_order.ts";

const FIRST_LIGHTINGS: readonly Omit<Lighting, "id">[] = [
  {
    name: "Day",
    interior_phrase: "daytime, soft daylight from the windows",
    exterior_phrase: "daytime, natural daylight",
    slugs: wordsFor("day"),
  },
  {
    name: "Night",
    interior_phrase: "night, warm lamplight, darkness outside",
    exterior_phrase: "night, dark sky, moonlight and pools of artificial light",
    slugs: wordsFor("night"),
  },
  {
    name: "Dawn",
    interior_phrase: "dawn, pale first light from the windows",
    exterior_phrase: "dawn, low pale sun, cool long shadows",
    slugs: wordsFor("dawn"),
  },
  {
    name: "Dusk",
    interior_phrase: "dusk, fading amber light from the windows, lamps coming on",
    exterior_phrase: "dusk, afterglow on the horizon, deepening blue sky",
    slugs: wordsFor("dusk"),
  },
];

const CARRIES_ON = new RegExp(`(?<!\\p{L})${anyOf("sameTime")}(?!\\p{L})`, "u");

/** Gives a new film Day, Night, Dawn and Dusk. */
export function addFirstLightings(tx: Transaction): void {
  for (const lighting of FIRST_LIGHTINGS) tx.put("lightings", { id: tx.newId("lighting"), ...lighting });
}

export const slugTable: (film: Film) => ReadonlyMap<string, Lighting> = memoized((film) =>
  new Map(film.lightings.all().flatMap((lighting) => lighting.slugs.map((slug) => [slug, lighting] as const)))
);

/** The row for the whole slug, else for the last words in it that have one: LATER THAT NIGHT is NIGHT. */
function lightingForSlug(film: Film, slug: string | undefined): Lighting | undefined {
  if (slug === undefined) return undefined;
  const table = slugTable(film);
  if (table.has(slug)) return table.get(slug);
  const words = slug.split(/[ /-]/);
  for (let end = words.length; end > 0; end--) {
    for (let start = Math.max(0, end - 4); start < end; start++) {
      const lighting = table.get(words.slice(start, end).join(" "));
      if (lighting) return lighting;
    }
  }
  return undefined;
}

/** The slugs that the table lacks, each with the Scenes that are borrowing the previous Scene's Lighting for it. */
export function unknownSlugs(film: Film): Map<string, Scene[]> {
  const unknown = productionScenes(film).filter(({ time_slug: slug, lighting_explicit }) =>
    slug !== undefined && !lighting_explicit && !CARRIES_ON.test(slug) && !lightingForSlug(film, slug)
  );
  return Map.groupBy(unknown, (scene) => scene.time_slug!);
}

/** Brings every Scene whose Lighting nobody chose into line with the slug table, and returns those that changed. */
export function relightScenes(tx: Transaction): Scene[] {
  const relit: Scene[] = [];
  let previous = (lightingForSlug(tx.film, "DAY") ?? tx.film.lightings.all().at(0))?.id;
  for (const scene of scenesInOrder(tx.film)) {
    const id = scene.lighting_explicit ? scene.lighting_id : lightingForSlug(tx.film, scene.time_slug)?.id ?? previous;
    const staysAsItWas = scene.dropped && scene.omitted && tx.film.lightings.get(scene.lighting_id);
    if (id !== scene.lighting_id && !staysAsItWas) relit.push(tx.patch("scenes", scene.id, { lighting_id: id }));
    if (!scene.dropped) previous = id;
  }
  return relit;
}
