/** Where each part of a Scene plays, when intercuts, montages and flashbacks take it away from its heading. */
import { isCapitals } from "../../../media/screenplay/paragraph.ts";
import type { Film } from "../../model/film.ts";
import type { CharacterId } from "../../model/ids.ts";
import type { Scene } from "../../model/scene.ts";
import type { ListedSetup } from "../coverage/shot_list.ts";
import { nameKey } from "../entities/names.ts";
import { scenePlace } from "../references/places.ts";
import { slugTable } from "../script/lighting.ts";
import { farEnds } from "./intercuts.ts";
import { knownLocation } from "./known_location.ts";
import { cameraInSlug } from "./reading/camera_words.ts";
import {
  bareLabel,
  headingIn,
  isListed,
  placeIn,
  type Sequence,
  sequenceIn,
  subheadingIn,
  type WrittenPlace,
} from "./reading/place_words.ts";
import type { SceneReading, ScriptReading } from "./reading/script_reading.ts";

/** One place in a Scene. Those who are on one stage can share a frame. */
export interface Stage {
  /** As a Setup gives it. Empty for the Scene's own. */
  readonly place: Pick<ListedSetup, "location" | "setting" | "lighting_id">;
  readonly name: string;
  readonly outside: boolean;
  /** No earlier Scene has shown it. */
  readonly fresh: boolean;
}

export interface Whereabouts {
  readonly own: Stage;
  /** For the far end of an intercut, where each person is. `null` is somewhere that the script does not say. */
  readonly homes: ReadonlyMap<CharacterId, Stage | null>;
  /** For each passage, the stage that a montage or flashback puts it on, and whether it opens a new picture there. */
  readonly visits: readonly Visit[];
}

export interface Visit {
  readonly stage?: Stage;
  readonly opens: boolean;
}

export function whereabouts(script: ScriptReading, reading: SceneReading): Whereabouts {
  const { film } = script;
  const { scene } = reading;
  const earlier = script.before(scene);
  const stages = new Map<string, Stage>();

  function stageAt(
    written: WrittenPlace | undefined,
    { like, apart = "" }: { like?: Scene; apart?: string } = {},
  ): Stage {
    const location = written
      ? knownLocation(film, written.name, scene)
      : film.locations.get((like ?? scene).location_id);
    const model = like ?? [scene, ...earlier].find((other) => location && other.location_id === location.id);
    const name = location?.name ?? written?.name ?? "";
    const setting = written?.setting ?? (model && scenePlace(model)?.setting);
    const lighting_id = like?.lighting_id ?? slugTable(film).get(written?.time ?? "")?.id ?? scene.lighting_id;
    const isOwn = location?.id === scene.location_id && (location !== undefined || !written) &&
      setting === scenePlace(scene)?.setting && lighting_id === scene.lighting_id;
    const key = JSON.stringify([nameKey(name), setting, lighting_id, apart]);
    if (!stages.has(key)) {
      stages.set(key, {
        place: isOwn ? {} : { location: name, setting, lighting_id },
        name,
        outside: setting === "exterior",
        fresh: !earlier.some((other) => location && other.location_id === location.id),
      });
    }
    return stages.get(key)!;
  }

  const own = stageAt(undefined);
  const homes = new Map([...farEnds(script, reading)].map(([id, end]): [CharacterId, Stage | null] => {
    if (!end) return [id, null];
    return [id, "heading" in end ? stageAt(undefined, { like: end }) : stageAt(end)];
  }));
  return { own, homes, visits: visitsOf(film, reading, (place, apart) => stageAt(place, { apart })) };
}

function visitsOf(
  film: Film,
  { scene, passages, find }: SceneReading,
  stageAt: (place: WrittenPlace | undefined, apart: string) => Stage,
): Visit[] {
  // A heading may end in whom the camera is on, and that name on a line of its own is still the person.
  const isSomeone = (name: string): boolean => find(name).some(({ end }) => end === name.length);
  const isKnown = (name: string): boolean => knownLocation(film, name, scene) !== undefined && !isSomeone(name);
  let sequence: Sequence | undefined = sequenceIn(scene.heading) === "montage" ? "montage" : undefined;
  let stage: Stage | undefined;
  let hasItems = false;
  /** A slug such as UPSTAIRS led here, and the next such slug leads away, though it may name no known place. */
  let isByLabel = false;

  return passages.map(({ beat: { line }, text, from, directions }): Visit => {
    const said = [...directions.map((each) => each.text), ...line.kind === "action" ? [text] : []];
    let opens = false;
    for (const words of said) {
      const marked = sequenceIn(words);
      if (marked === "intercut") continue;
      const heading = isCapitals(words) || isListed(words) || marked || /^(?:INT|EXT)\b/.test(words)
        ? headingIn(words) ?? subheadingIn(words, (name) => cameraInSlug(name)?.target === name && !isSomeone(name))
        : undefined;
      if (marked) [sequence, stage, hasItems, opens] = [marked === "back" ? undefined : marked, undefined, false, true];
      if (marked === "aside") stage = stageAt(heading ?? placeIn(words, isKnown), "aside");
      else if (heading) [stage, opens] = [stageAt(heading, ""), true];
      else if (marked === "montage" && words !== text) stage = orNone(placeIn(words, isKnown));
      else if (!sequence && isCapitals(words) && isKnown(bareLabel(words))) {
        [stage, opens, isByLabel] = [orNone({ name: bareLabel(words) }), true, true];
      } else if (
        isByLabel && !sequence && isCapitals(words) && !cameraInSlug(words)?.size && find(words).length === 0
      ) {
        [stage, opens, isByLabel] = [undefined, true, false];
      }
    }
    if (sequence !== "montage" || line.kind !== "action") return { stage, opens };

    const isItem = isListed(text) || (!hasItems && !from && !line.continues);
    if (isItem && !headingIn(text) && !sequenceIn(text)) {
      stage = orNone(placeIn(text, isKnown)) ?? (opens ? stage : undefined);
    }
    // A list is over at the first paragraph that is not in it.
    if (!isItem && !from && !line.continues) [sequence, stage, opens] = [undefined, undefined, true];
    hasItems ||= isListed(text);
    return { stage, opens: opens || isItem };
  });

  function orNone(place: WrittenPlace | undefined): Stage | undefined {
    return place && stageAt(place, "");
  }
}
