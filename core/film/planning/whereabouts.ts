/** Where each part of a Scene plays, when intercuts, montages and flashbacks take it away from its heading. */
import { isCapitals } from "../../../media/screenplay/paragraph.ts";
import type { Film } from "../../model/film.ts";
import type { CharacterId } from "../../model/ids.ts";
import type { Location } from "../../model/location.ts";
import type { Scene } from "../../model/scene.ts";
import type { ListedSetup } from "../coverage/shot_list.ts";
import { locationNamed, nameKey } from "../entities/names.ts";
import { isOnScreen } from "../line_length.ts";
import { scenePlace } from "../references/places.ts";
import { slugTable } from "../script/lighting.ts";
import { cameraInSlug } from "./reading/camera_words.ts";
import {
  bareLabel,
  headingIn,
  intercutBetween,
  isListed,
  placeIn,
  type Sequence,
  sequenceIn,
  subheadingIn,
  type WrittenPlace,
} from "./reading/place_words.ts";
import type { Figure } from "./reading/presence.ts";
import { actorsIn, type ReadPassage, type SceneReading, type ScriptReading } from "./reading/script_reading.ts";
import { isRelayed, isUnseen } from "./reading/voices.ts";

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

/** How far back an intercut that names no place looks for the other party. */
const SCENES_BACK = 3;
/** A call may go to and fro between two headings this many times. */
const SCENES_OF_A_CALL = 12;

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

/** By its whole name, or by its last part: HOSPITAL ROOM may be ST. OLAV'S - HOSPITAL ROOM. */
function knownLocation(film: Film, name: string, scene: Scene): Location | undefined {
  const endsInIt = (location: Location | undefined): boolean =>
    location !== undefined && ` ${nameKey(location.name)}`.endsWith(` ${nameKey(name)}`);
  const own = film.locations.get(scene.location_id);
  const parts = (): Location[] => film.locations.all().filter(({ name: whole }) => whole.endsWith(` - ${name}`));
  return locationNamed(film, name) ?? (endsInIt(own) ? own : parts().length === 1 ? parts()[0] : undefined);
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

/** Those who speak or act in a Scene from another place, with the Scene or the words that say which. */
function farEnds(script: ScriptReading, reading: SceneReading): Map<CharacterId, Scene | WrittenPlace | undefined> {
  const { film } = script;
  const { scene, passages, company } = reading;
  const earlier = script.before(scene);
  // Someone who was last seen in this same place is still in it, and only speaks up while another is on the phone.
  const called = [...reading.called].filter((id) =>
    earlier.slice(0, SCENES_OF_A_CALL).find((other) => script.read(other).company.includes(id))?.location_id !==
      scene.location_id
  );
  const intercut = intercutOf(script, reading);
  if (!intercut && called.length === 0) return new Map();

  const elsewhere = (other: Scene): boolean =>
    other.location_id !== undefined && other.location_id !== scene.location_id;
  const listed = intercutBetween(intercut?.text ?? "").flatMap((name) => knownLocation(film, name, scene) ?? [])
    .filter(({ id }) => id !== scene.location_id);
  const candidates = [
    ...listed.flatMap(({ id }) => earlier.find((other) => other.location_id === id) ?? []),
    ...earlier.slice(0, intercut?.within ? SCENES_BACK : 1),
  ];
  const lastSeen = (id: CharacterId): Scene | undefined =>
    candidates.find((other) => elsewhere(other) && script.read(other).company.includes(id));
  const ends = new Map<CharacterId, Scene | WrittenPlace | undefined>(called.map((id) => [id, lastSeen(id)]));
  if (!intercut) return ends;

  const opening = passages.slice(0, intercut.at).flatMap(shownIn(company));
  const first = passages.slice(intercut.at).flatMap(actorsIn).slice(0, 1);
  const strangers = company.filter((id) => !lastSeen(id));
  const local = new Set(
    opening.length > 0 ? opening : strangers.length > 0 ? strangers : first.length > 0 ? first : company.slice(0, 1),
  );
  const others = company.filter((id) => !local.has(id));
  for (const id of others) if (lastSeen(id)) ends.set(id, lastSeen(id));
  if (![...ends.values()].some(Boolean)) {
    // Nobody was seen elsewhere, so the far end is the first new voice, at the place that the slug names if it names one.
    const far = others.find((id) => passages.some(({ beat }) => beat.line.character_ids.includes(id)));
    const place = listed.length > 0 ? { name: listed[0].name } : namedEnd(film, scene, intercut.text);
    for (const id of far ? [far, ...called] : called) ends.set(id, place);
  }
  // "INTERCUT: BEN'S KITCHEN. Ben picks up." says outright where someone is, however many calls a Scene has.
  passages.forEach(({ directions, action }, at) => {
    const marker = [...directions, ...action].find(({ text }) => sequenceIn(text) === "intercut");
    const place = marker && namedEnd(film, scene, marker.text);
    const [first] = passages.slice(at, at + 2).flatMap((passage) => passage.action).filter(({ figures }) =>
      figures.some(isShown)
    );
    for (const { id } of place && first?.figures.filter(isShown) || []) {
      if (!local.has(id) && !lastSeen(id)) ends.set(id, place);
    }
  });
  return ends;
}

function isShown({ presence }: Figure<CharacterId>): boolean {
  return presence === "acts" || presence === "seen";
}

function shownIn(company: readonly CharacterId[]): (passage: ReadPassage) => CharacterId[] {
  return (passage) => {
    const { line } = passage.beat;
    const speakers = isUnseen(line) || isRelayed(line) ? [] : line.character_ids;
    return [...actorsIn(passage), ...speakers.filter((id) => company.includes(id))];
  };
}

function namedEnd(film: Film, scene: Scene, text: string): WrittenPlace | undefined {
  const isOwn = ({ name }: WrittenPlace): boolean => knownLocation(film, name, scene)?.id === scene.location_id;
  return [headingIn(text), ...intercutBetween(text).map((part) => placeIn(part, () => false))]
    .find((place) => place && !isOwn(place));
}

/** The words that start a Scene's intercut, and the passage from which it runs. They may close the Scene before. */
function intercutOf(
  script: ScriptReading,
  { scene, passages }: SceneReading,
): { text: string; at: number; within?: boolean } | undefined {
  const starts = (text: string): boolean => sequenceIn(text) === "intercut";
  for (const [at, { directions, action }] of passages.entries()) {
    const text = [...directions, ...action].map((each) => each.text).find(starts);
    if (text) return { text, at, within: true };
  }
  const [previous] = script.before(scene);
  const lines = previous ? script.read(previous).lines : [];
  const closing = lines.slice(lines.findLastIndex((line) => isOnScreen(line) && !isCapitals(line.text)) + 1);
  const text = [scene.heading, ...closing.map((line) => line.text)].find(starts);
  // The Scene's first action shows who is at this end.
  return text === undefined ? undefined : { text, at: passages[0]?.action.length > 0 ? 1 : 0 };
}
