/** Where and when each Scene of a screenplay plays, by its heading and those before it. */
import { isCameraSlug, isOmission } from "../../../media/screenplay/directions.ts";
import { type HeadingParts, splitHeading } from "../../../media/screenplay/heading.ts";
import type { ScreenplayScene } from "../../../media/screenplay/screenplay.ts";
import type { Film } from "../../model/film.ts";
import type { Scene } from "../../model/scene.ts";
import { locationNamed } from "../entities/names.ts";
import { slugTable } from "./lighting.ts";

export interface Place {
  readonly location?: string;
  readonly setting?: Scene["setting"];
  readonly slug?: string;
  /** What the heading tells the camera. */
  readonly camera?: string;
}

const NO_PLACE =
  /^(?:(?:OPENING|MAIN|END|CLOSING) )?(?:TITLES?|CREDITS)(?: SEQUENCE| CARD)?$|^(?:OVER |ON )?BLACK(?: SCREEN)?$/;
/** Weather, light and occasions, which writers put where the time goes. */
const CONDITIONS = new RegExp(
  "(?:^| )(?:(?:THUNDER|SNOW|SAND)?STORMY?|RAIN(?:ING|Y)?|SNOW(?:ING)?|FOG(?:GY)?|MIST|BLIZZARD|OVERCAST|SUNNY|DARK(?:NESS)?|" +
    "(?:DAY|MOON|SUN|CANDLE|FIRE|LAMP|FIRST |LAST |HALF[ -])LIGHT|GLOAMING|ECLIPSE|BLACKOUT|\\w* ?TIME|" +
    "BREAKFAST|LUNCH|DINNER|SUPPER|SUMMER|AUTUMN|WINTER|(?:MON|TUES|WEDNES|THURS|FRI|SATUR|SUN|YESTER|TO)DAY|TOMORROW|" +
    "NOW|THEN|AFTER(?:WARDS?)?|BEFORE|MEANWHILE|RESUMING|MOMENTS?|DAYS|NIGHTS|WEEKS?|MONTHS?|YEARS?|EVE)$",
);

export function placesOf(film: Film, scenes: readonly ScreenplayScene[]): Place[] {
  /** `SHIP - STORM` ends in a slug that wants a Lighting. `SHIP - GALLEY`, or any word that is not known, is a place. */
  const endsInSlug = ({ place, slug }: HeadingParts): boolean => {
    if (slug || place.length < 2) return false;
    const last = place[place.length - 1];
    return slugTable(film).has(last) || (CONDITIONS.test(last) && !locationNamed(film, place.join(" - ")));
  };

  let previous: Place = {};
  return scenes.map(({ heading, omitted }) => {
    if (heading === "" || isOmission(heading) || NO_PLACE.test(heading)) return {};
    const parts = splitHeading(heading);
    const setting = parts.setting === "both" ? "interior_exterior" : parts.setting;
    const isShot = !setting && isCameraSlug(heading);
    if (parts.place.length === 0 || isShot) {
      const camera = parts.camera ?? (isShot ? parts.place.join(" - ") || undefined : undefined);
      return { location: previous.location, setting: setting ?? previous.setting, slug: parts.slug, camera };
    }
    const place = parts.place.filter((part) => !isOmission(part));
    const slug = !omitted && endsInSlug(parts) ? place.pop() : parts.slug;
    previous = { location: place.join(" - ") || undefined, setting, slug };
    return { ...previous, camera: parts.camera };
  });
}
