import { type Identity, IDENTITY_FIELDS } from "../../model/character.ts";
import { type Film, settingsOf, type TableName } from "../../model/film.ts";
import type { ShotId } from "../../model/ids.ts";
import { ANCHORS } from "../../model/keyframe.ts";
import type { Line } from "../../model/line.ts";
import { memoized } from "../../model/memo.ts";
import type { Fingerprints } from "../../model/take.ts";
import { activeKeyframe } from "../active_keyframe.ts";
import { referenceSetId } from "../active_lock.ts";
import { ambienceOf, lightingPhrase, shotSubjects } from "../coverage/shot_subjects.ts";
import { type SlotContext, sourceSets } from "../coverage/slot.ts";
import { wantedAudios, wantedPictures } from "../coverage/slot_lists.ts";
import { effectiveIdentity } from "../identity.ts";
import { shotTiming } from "../performance/mod.ts";

// Fingerprints are stored with every Take. Changing a key, or what goes into a digest, would make them all stale.

const AUTHORED: readonly TableName[] = [
  "settings",
  "scenes",
  "lines",
  "lightings",
  "characters",
  "looks",
  "wardrobe_items",
  "locations",
  "props",
  "setups",
  "shots",
  "performances",
];

/**
 * The state of each authored source of a Shot today. A key is a kind of source, then for some a colon and an id. No
 * model or profile plays a part, and names do not either: renaming someone changes no Take.
 */
export const shotFingerprints: (film: Film, shotId: ShotId) => Fingerprints = memoized(
  [...AUTHORED, "reference_sets", "locks", "keyframes"],
  (film, shotId: ShotId) => {
    const { prints, setIds } = authoredState(film, shotId);
    const all = { ...prints };
    for (const setId of setIds) {
      const lock = film.locks.get(film.reference_sets.get(setId)?.active_lock_id);
      // The number is for the message. It is not enough alone, because an undone lock's number is given again.
      all[`lock:${setId}`] = lock ? `${lock.number} ${lock.id}` : "";
    }
    for (const anchor of ANCHORS) {
      const keyframe = activeKeyframe(film, film.shots.require(shotId), anchor);
      if (keyframe) all[`keyframe:${anchor}`] = keyframe.id;
    }
    return all;
  },
);

/** The costly part, kept apart so that it outlives a lock. */
const authoredState = memoized(AUTHORED, (film, shotId: ShotId) => {
  const shot = film.shots.require(shotId);
  const subjects = shotSubjects(film, shot);
  const { frames, slice } = shotTiming(film, shot);
  const { scene, setup, location } = subjects;
  const prints: Record<string, string> = {
    length: String(frames),
    aspect_ratio: shot.aspect_ratio ?? settingsOf(film).aspect_ratio,
  };
  const note = (key: string, text: string | undefined): void => {
    if (text) prints[key] = digest(text);
  };

  for (const line of subjects.lines) prints[`line:${line.id}`] = lineDigest(line);
  for (const { character, look, wardrobe } of subjects.players) {
    prints[`subject:${character.id}`] = look.id;
    prints[`wardrobe:${character.id}`] = wardrobe?.id ?? "";
    prints[`description:${look.id}`] = digest(appearance(effectiveIdentity(film, look)));
    if (wardrobe) prints[`description:${wardrobe.id}`] = digest(wardrobe.description);
  }
  for (const prop of subjects.props) {
    prints[`subject:${prop.id}`] = "in";
    prints[`description:${prop.id}`] = digest(prop.description);
  }
  for (const { character, look } of slice ? [] : subjects.speakers) {
    const { voice, gender, age } = effectiveIdentity(film, look);
    prints[`voice:${character.id}`] = digest(voice ?? "");
    if (!prints[`subject:${character.id}`]) prints[`unseen:${character.id}`] = digest(appearance({ gender, age }));
  }
  if (location) {
    prints.location = location.id;
    prints[`description:${location.id}`] = digest(location.description);
  }
  if (!slice && subjects.lines.some((line) => line.kind === "dialogue" && !line.language)) {
    prints["language:project"] = settingsOf(film).language;
  }
  if (!slice) prints["ambience:scene"] = digest(ambienceOf(film, scene));
  note("style", settingsOf(film).style);
  note("lighting", `${scene.setting ?? ""}${scene.lighting_id ?? ""}${lightingPhrase(film, scene)}`);
  note("framing", setup.framing);
  note("angle", setup.angle?.toLowerCase());
  note(
    "atlases",
    (setup.atlas_groups ?? setup.atlas_size) ? JSON.stringify([setup.atlas_groups, setup.atlas_size]) : "",
  );
  note("action", shot.action);
  note("summary", shot.summary);
  note("override", shot.override?.text);
  note("slots", shot.slots && JSON.stringify([shot.slots.pictures, shot.slots.audios, shot.slots.videos]));
  note("performance", slice?.pieces.map(({ file, from, at, frames }) => [file.sha256, from, at, frames]).join());

  const context: SlotContext = { film, shot, subjects, slice };
  const setIds = [...wantedPictures(context), ...wantedAudios(context)]
    .flatMap((source) => sourceSets(context, source))
    .map(({ owner, lighting }) => referenceSetId(owner, lighting));
  return { prints, setIds };
});

function appearance(identity: Identity): string {
  let text = "";
  for (const field of IDENTITY_FIELDS) {
    if (field !== "voice" && identity[field]) text += `${field}\n${identity[field]}\n`;
  }
  return text;
}

/** Records never change, so a Line is digested once however many Shots cover it. */
const lineDigests = new WeakMap<Line, string>();

function lineDigest(line: Line): string {
  let known = lineDigests.get(line);
  if (known === undefined) {
    const heard = [line.spoken_text ?? line.text, line.language, line.character_ids, line.parenthetical, line.unseen];
    lineDigests.set(line, known = digest(heard.join("\n")));
  }
  return known;
}

/** 32-bit FNV-1a. A digest is only ever compared with one other, and a cryptographic one costs twenty times as much. */
function digest(text: string): string {
  let hash = 0x811c9dc5;
  for (let index = 0; index < text.length; index++) hash = Math.imul(hash ^ text.charCodeAt(index), 0x01000193);
  return (hash >>> 0).toString(36);
}
