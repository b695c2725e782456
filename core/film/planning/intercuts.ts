/** Who is at the far end of a call or an intercut, and where that is. */
import { isCapitals } from "../../../media/screenplay/paragraph.ts";
import type { Film } from "../../model/film.ts";
import type { CharacterId } from "../../model/ids.ts";
import type { Scene } from "../../model/scene.ts";
import { isOnScreen } from "../line_length.ts";
import { knownLocation } from "./known_location.ts";
import { headingIn, intercutBetween, placeIn, sequenceIn, type WrittenPlace } from "./reading/place_words.ts";
import { isShown } from "./reading/presence.ts";
import { actorsIn, type ReadPassage, type SceneReading, type ScriptReading } from "./reading/script_reading.ts";
import { isRelayed, isUnseen } from "./reading/voices.ts";

/** How far back an intercut that names no place looks for the other party. */
const SCENES_BACK = 3;
/** A call may go to and fro between two headings this many times. */
const SCENES_OF_A_CALL = 12;

/** Those who speak or act in a Scene from another place, with the Scene or the words that say which. */
export function farEnds(
  script: ScriptReading,
  reading: SceneReading,
): Map<CharacterId, Scene | WrittenPlace | undefined> {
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
