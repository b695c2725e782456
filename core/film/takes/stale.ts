import type { Film } from "../../model/film.ts";
import type { ReferenceSetId } from "../../model/ids.ts";
import type { Fingerprints, Take } from "../../model/take.ts";
import { isHidden, playedRendition } from "./played_take.ts";
import { shotFingerprints } from "./stale_fingerprints.ts";
import { staleMessage } from "./stale_messages.ts";

/** One source that has moved since a Take was made. */
export interface StaleReason {
  /** The fingerprint's key, such as `lock:set_look_1`. */
  readonly input: string;
  readonly message: string;
}

export interface StaleOptions {
  /** A real host is in use, which makes what the rehearsal host made stale. */
  readonly realHost?: boolean;
}

/**
 * Sources that belong to another: a lock to its subject, the Ambience to a Shot with no track. One of these counts only
 * if it is there both then and now, since otherwise its owner's reason already says what happened.
 */
const DEPENDENT = /^(?:lock|description|wardrobe|voice|unseen|ambience|language):/;

const REHEARSAL: StaleReason = { input: "rehearsal", message: "Made in rehearsal, and a real host is in use" };

/** Why a Take no longer matches its Shot, less what has been accepted. Computed, never stored, so an undo clears it. */
export function staleReasons(film: Film, take: Take, { realHost }: StaleOptions = {}): StaleReason[] {
  if (isHidden(film, take)) return [];
  const today = shotFingerprints(film, take.shot_id);
  const made = take.fingerprints;
  const accepted = film.take_marks.get(take.id)?.accepted_stale;
  const reasons: StaleReason[] = [];

  function compare(input: string): void {
    if (made[input] === today[input] && !accepted) return;
    const dependent = DEPENDENT.test(input);
    const was = made[input] ?? (dependent ? accepted?.[input] : "");
    const now = today[input] ?? (dependent ? undefined : "");
    if (was === undefined || now === undefined || was === now || accepted?.[input] === now) return;
    reasons.push({ input, message: staleMessage(film, input, was, now) });
  }

  for (const input in today) compare(input);
  for (const input in made) if (today[input] === undefined) compare(input);
  if (realHost && !accepted?.rehearsal && playedRendition(film, take)?.rehearsal) reasons.push(REHEARSAL);
  return reasons;
}

/** What to store with a Take's marks so that today's reasons stay silent until their sources move again. */
export function acceptedStale(film: Film, take: Take, options: StaleOptions = {}): Fingerprints {
  const accepted: Record<string, string> = { ...film.take_marks.get(take.id)?.accepted_stale };
  if (isHidden(film, take)) return accepted;
  const today = shotFingerprints(film, take.shot_id);
  for (const input of new Set([...Object.keys(today), ...Object.keys(take.fingerprints)])) {
    if (today[input] !== take.fingerprints[input]) accepted[input] = today[input] ?? "";
  }
  if (staleReasons(film, take, options).includes(REHEARSAL)) accepted.rehearsal = "accepted";
  return accepted;
}

/** The Takes that are stale because a Reference set's active lock has moved. */
export function takesStaleFrom(film: Film, setId: ReferenceSetId): Take[] {
  const input = `lock:${setId}`;
  return film.takes.all().filter((take) =>
    (take.fingerprints[input] ?? film.take_marks.get(take.id)?.accepted_stale?.[input]) !== undefined &&
    staleReasons(film, take).some((reason) => reason.input === input)
  );
}
