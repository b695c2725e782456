import { type Identity, IDENTITY_FIELDS } from "../../model/character.ts";
import { type Film, settingsOf } from "../../model/film.ts";
import type { ReferenceSetId, ShotId } from "../../model/ids.ts";
import { ANCHORS } from "../../model/keyframe.ts";
import type { Line } from "../../model/line.ts";
import { memoized } from "../../model/memo.ts";
import type { LockSnapshot } from "../../model/reference_set.ts";
import type { SlotSource } from "../../model/shot.ts";
import type { Fingerprints } from "../../model/take.ts";
import { shotAspectRatio } from "../coverage/aspect_ratio.ts";
import { continuedShot } from "../coverage/chains.ts";
import { ambienceOf, lightingPhrase, shotSubjects } from "../coverage/shot_subjects.ts";
import { fill, type SlotContext, sourceSets } from "../coverage/slot.ts";
import { wantedAudios, wantedPictures } from "../coverage/slot_lists.ts";
import { effectiveIdentity } from "../entities/identity.ts";
import { shotTiming } from "../performance/mod.ts";
import { activeKeyframe } from "../references/active_keyframe.ts";
import { fingerprintedSetId } from "../references/voices.ts";
import { CONTINUES, handoffOf, handoffState, STARTS_FROM } from "./continuation.ts";
import { digest, packFingerprints } from "./fingerprint_text.ts";
import { lockState, versionsDigest } from "./lock_states.ts";
import { outdatedKeyframes } from "./outdated_keyframes.ts";
import { RECIPE, type Recipe, recipeEntry, RECIPES } from "./recipe.ts";

// Fingerprints are stored with every Take, so read `recipe.ts` before changing a key or what goes into a digest.
// An Entity's id stays out of digests, so that it can be followed through a merge.

/**
 * The state of each authored source of a Shot. A key is a kind of source, then for some a colon and
 * an id. No model or profile plays a part, and names do not either: renaming someone changes no Take.
 */
export function shotFingerprints(film: Film, shotId: ShotId, recipe: Recipe = RECIPE): Fingerprints {
  return MEMOS.get(recipe)!.all(film, shotId);
}

/** Begins a key that a Shot has and its Takes never do, so that a Take pinned to an outdated Keyframe is stale from the start. */
export const OLD_KEYFRAME = "old_keyframe:";

/** The fingerprints for a Take that is made now. Any frame that it continues from is settled later. */
export function newTakeFingerprints(film: Film, shotId: ShotId): Fingerprints {
  const today = shotFingerprints(film, shotId);
  const end = today.search(`;(?:${OLD_KEYFRAME}|${STARTS_FROM})`);
  return end < 0 ? today : today.slice(0, end + 1);
}

/** The fingerprints of all but a Shot's locks and Keyframes. */
export function writtenFingerprints(film: Film, shotId: ShotId, recipe: Recipe): Fingerprints {
  return MEMOS.get(recipe)!.written(film, shotId).prints;
}

const MEMOS = new Map(RECIPES.map((recipe) => {
  // The costly part is kept apart, so that it outlives a lock.
  const written = memoized((film, shotId: ShotId) => writtenSources(film, shotId, recipe));
  const all = memoized((film, shotId: ShotId) => {
    const sources = written(film, shotId);
    return sources.prints + mediaSources(sources, recipe);
  });
  return [recipe, { written, all }];
}));

interface WrittenSources {
  readonly prints: Fingerprints;
  readonly context: SlotContext;
  /** What the Shot asks of each Reference set. */
  readonly wanted: ReadonlyMap<ReferenceSetId, readonly SlotSource[]>;
}

function mediaSources({ context, wanted }: WrittenSources, recipe: Recipe): Fingerprints {
  const { film, shot } = context;
  const from = continuedShot(film, shot);
  const media = new Map<string, string>();
  for (const [setId, sources] of wanted) {
    const lock = film.locks.get(film.reference_sets.get(setId)?.active_lock_id);
    const drawn = lock && recipe >= 2 ? drawnDigest(context, lock, sources) : undefined;
    media.set(`lock:${fingerprintedSetId(film, setId)}`, lock ? lockState(lock, drawn) : "");
  }
  for (const anchor of ANCHORS) {
    const keyframe = activeKeyframe(film, shot, anchor);
    if (keyframe && !(from && anchor === "start")) media.set(`keyframe:${anchor}`, keyframe.id);
  }
  for (const { anchor, sets } of recipe >= 2 ? outdatedKeyframes(film, shot) : []) {
    media.set(`${OLD_KEYFRAME}${anchor}`, sets.map((set) => set.active_lock_id).join());
  }
  if (from) media.set(STARTS_FROM, handoffState(handoffOf(film, from)));
  return packFingerprints(media);
}

function drawnDigest(context: SlotContext, lock: LockSnapshot, sources: readonly SlotSource[]): string {
  const versions = sources.flatMap((source) =>
    source.kind === "atlas"
      ? lock.tiles.map((tile) => tile.version_id)
      : fill(context, source).flatMap(({ media }) => "id" in media ? [media.id] : [])
  );
  return versionsDigest(context.film, versions);
}

function writtenSources(film: Film, shotId: ShotId, recipe: Recipe): WrittenSources {
  const shot = film.shots.require(shotId);
  const subjects = shotSubjects(film, shot);
  const { frames, slice } = shotTiming(film, shot);
  const { scene, setup, location } = subjects;
  const prints = new Map([
    ["length", String(frames)],
    ["aspect_ratio", shotAspectRatio(film, shot)],
  ]);
  const note = (key: string, text: string | undefined): void => {
    if (text) prints.set(key, digest(text));
  };

  for (const line of subjects.lines) prints.set(`line:${line.id}`, lineDigest(line));
  for (const { character, look, wardrobe } of subjects.players) {
    prints.set(`subject:${character.id}`, look.id);
    prints.set(`wardrobe:${character.id}`, wardrobe?.id ?? "");
    prints.set(`description:${look.id}`, digest(appearance(effectiveIdentity(film, look))));
    if (wardrobe) prints.set(`description:${wardrobe.id}`, digest(wardrobe.description));
  }
  for (const prop of subjects.props) {
    prints.set(`subject:${prop.id}`, "in");
    prints.set(`description:${prop.id}`, digest(prop.description));
  }
  for (const { character, look } of slice ? [] : subjects.speakers) {
    const { voice, gender, age } = effectiveIdentity(film, look);
    prints.set(`voice:${character.id}`, digest(voice ?? ""));
    if (!prints.has(`subject:${character.id}`)) {
      prints.set(`unseen:${character.id}`, digest(appearance({ gender, age })));
    }
  }
  if (location) {
    prints.set("location", location.id);
    prints.set(`description:${location.id}`, digest(location.description));
  }
  if (!slice && subjects.lines.some((line) => line.kind === "dialogue" && !line.language)) {
    prints.set("language:project", settingsOf(film).language);
  }
  if (!slice) prints.set("ambience:scene", digest(ambienceOf(film, scene)));
  note("style", settingsOf(film).style);
  note("lighting", `${scene.setting ?? ""}${scene.lighting_id ?? ""}${lightingPhrase(film, scene)}`);
  note("framing", setup.framing);
  for (const field of ["size", "looks", "height", "movement"] as const) {
    if (setup[field]) prints.set(field, setup[field]);
  }
  note("extras", setup.extras);
  note("seen", shot.seen);
  const from = continuedShot(film, shot);
  if (from) prints.set(CONTINUES, from.id);
  note("angle", setup.angle?.toLowerCase());
  if (setup.atlas_groups ?? setup.atlas_size) {
    prints.set("atlases", JSON.stringify([setup.atlas_groups, setup.atlas_size]));
  }
  note("action", shot.action);
  note("summary", shot.summary);
  note("override", shot.override?.text);
  if (shot.slots) prints.set("slots", JSON.stringify([shot.slots.pictures, shot.slots.audios, shot.slots.videos]));
  note("performance", slice?.pieces.map(({ file, from, at, frames }) => [file.sha256, from, at, frames]).join());

  const context: SlotContext = { film, shot, subjects, slice };
  const wanted = new Map<ReferenceSetId, SlotSource[]>();
  for (const source of [...wantedPictures(context), ...wantedAudios(context)]) {
    for (const setId of sourceSets(context, source)) {
      wanted.set(setId, [...wanted.get(setId) ?? [], source]);
    }
  }
  return { prints: recipeEntry(recipe) + packFingerprints(prints), context, wanted };
}

/** Whether a Line's words are no longer those that a Take was made from. */
export function hasLineChanged(made: Fingerprints, line: Line): boolean {
  const [words] = lineDigest(line).split(" ");
  return !made.includes(`line:${line.id}=${words}`);
}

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
    const heard = [line.spoken_text ?? line.text, line.language, line.parenthetical, line.unseen];
    if (line.dual) heard.push("dual");
    if (line.title_card) heard.push("title card");
    lineDigests.set(line, known = [digest(heard.join("\n")), ...line.character_ids].join(" "));
  }
  return known;
}
