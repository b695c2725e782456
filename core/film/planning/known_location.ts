import type { Film } from "../../model/film.ts";
import type { Location } from "../../model/location.ts";
import type { Scene } from "../../model/scene.ts";
import { locationNamed, nameKey } from "../entities/names.ts";

/** By its whole name, or by its last part: HOSPITAL ROOM may be ST. OLAV'S - HOSPITAL ROOM. */
export function knownLocation(film: Film, name: string, scene: Scene): Location | undefined {
  const endsInIt = (location: Location | undefined): boolean =>
    location !== undefined && ` ${nameKey(location.name)}`.endsWith(` ${nameKey(name)}`);
  const own = film.locations.get(scene.location_id);
  const parts = (): Location[] => film.locations.all().filter(({ name: whole }) => whole.endsWith(` - ${name}`));
  return locationNamed(film, name) ?? (endsInIt(own) ? own : parts().length === 1 ? parts()[0] : undefined);
}
