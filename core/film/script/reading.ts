/** How a screenplay was read, for a person to check before anything is imported. */
import type { Screenplay, ScreenplayElement } from "../../../media/screenplay/screenplay.ts";
import type { Film } from "../../model/film.ts";
import { placesOf } from "./places.ts";

export interface Reading {
  readonly scenes: readonly SceneReading[];
  /** Those with the most speeches first. */
  readonly speakers: readonly { name: string; speeches: number }[];
}

export interface SceneReading {
  readonly number?: string;
  readonly heading: string;
  readonly omitted: boolean;
  readonly location?: string;
  readonly time?: string;
  readonly speeches: number;
  readonly elements: readonly ScreenplayElement[];
  /** How many more it has than are given. */
  readonly unshown: number;
}

/** More than any feature has. */
const MOST_SCENES = 1000;
const MOST_ELEMENTS = 5000;

export function readingOf(film: Film, screenplay: Screenplay): Reading {
  const scenes = screenplay.scenes.slice(0, MOST_SCENES);
  const places = placesOf(film, scenes);
  const cues = screenplay.scenes.flatMap(({ elements }) =>
    elements.flatMap((one) => one.kind === "speech" ? [one.cue] : [])
  );
  let room = MOST_ELEMENTS;
  return {
    scenes: scenes.map(({ number, heading, omitted, elements }, index) => {
      const shown = elements.slice(0, Math.max(room, 3));
      room -= shown.length;
      return {
        number,
        heading,
        omitted,
        location: places[index].location,
        time: places[index].slug,
        speeches: elements.filter(({ kind }) => kind === "speech").length,
        elements: shown,
        unshown: elements.length - shown.length,
      };
    }),
    speakers: [...Map.groupBy(cues, (cue) => cue)].map(([name, own]) => ({ name, speeches: own.length }))
      .sort((a, b) => b.speeches - a.speeches).slice(0, MOST_SCENES),
  };
}
