import type { Film } from "../../model/film.ts";
import type { ReferenceSetId, ShotId } from "../../model/ids.ts";
import { memoized } from "../../model/memo.ts";
import type { Fingerprints, SourceStates, Take } from "../../model/take.ts";
import { packFingerprints, statesNotIn, unpackFingerprints } from "./fingerprint_text.ts";
import { isHidden, playedRendition } from "./played_take.ts";
import { shotFingerprints } from "./stale_fingerprints.ts";
import { afterMerges } from "./stale_merges.ts";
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

/** A Shot's Takes mostly share their fingerprints, so each distinct set is compared once. */
const reasonsByFingerprints = memoized((film, shotId: ShotId) => {
  const distinct = new Set(film.takes.by("shot_id", shotId).map((take) => take.fingerprints));
  return new Map([...distinct].map((made) => [made, compare(film, made, shotFingerprints(film, shotId))]));
});

/** Why a Take no longer matches its Shot, less what has been accepted. Computed, never stored, so an undo clears it. */
export function staleReasons(film: Film, take: Take, { realHost }: StaleOptions = {}): StaleReason[] {
  if (isHidden(film, take)) return [];
  const accepted = film.take_marks.get(take.id)?.accepted_stale;
  const moved = movedSources(film, take, accepted);
  const standIn = realHost && !accepted?.rehearsal && playedRendition(film, take)?.rehearsal;
  return standIn ? [...moved, REHEARSAL] : [...moved];
}

function movedSources(film: Film, take: Take, accepted: SourceStates | undefined): readonly StaleReason[] {
  const today = shotFingerprints(film, take.shot_id);
  if (take.fingerprints === today) return [];
  const known = accepted ? undefined : reasonsByFingerprints(film, take.shot_id).get(take.fingerprints);
  return known ?? compare(film, take.fingerprints, today, accepted);
}

function compare(film: Film, made: Fingerprints, today: Fingerprints, silenced?: SourceStates): StaleReason[] {
  const accepted = silenced && afterMerges(film, silenced);
  return differences(film, made, today).flatMap(({ input, ...states }) => {
    const dependent = DEPENDENT.test(input);
    const was = states.was ?? (dependent ? accepted?.[input] : "");
    const now = states.now ?? (dependent ? undefined : "");
    if (was === undefined || now === undefined || was === now || accepted?.[input] === now) return [];
    return [{ input, message: staleMessage(film, input, was, now) }];
  });
}

function differences(
  film: Film,
  stored: Fingerprints,
  today: Fingerprints,
): { input: string; was?: string; now?: string }[] {
  const made = film.merges.size === 0
    ? stored
    : packFingerprints(Object.entries(afterMerges(film, unpackFingerprints(stored))));
  const [was, now] = [statesNotIn(made, today), statesNotIn(today, made)];
  const inputs = new Set([...now.keys(), ...was.keys()]);
  const changed = [...inputs].map((input) => ({ input, was: was.get(input), now: now.get(input) }));
  const order = { input: "order", was: lineOrder(made, today), now: lineOrder(today, made) };
  return order.was === order.now ? changed : [...changed, order];
}

/** The Lines that both have, in the order of the first. A revision can swap two and change neither. */
function lineOrder(fingerprints: Fingerprints, others: Fingerprints): string {
  return (fingerprints.match(/line:line_\d+=/g) ?? []).filter((key) => others.includes(key)).join("");
}

/** What to store with a Take's marks so that today's reasons stay silent until their sources move again. */
export function acceptedStale(film: Film, take: Take, options: StaleOptions = {}): SourceStates {
  const accepted: Record<string, string> = { ...afterMerges(film, film.take_marks.get(take.id)?.accepted_stale ?? {}) };
  if (isHidden(film, take)) return accepted;
  for (const { input, now = "" } of differences(film, take.fingerprints, shotFingerprints(film, take.shot_id))) {
    accepted[input] = now;
  }
  if (staleReasons(film, take, options).includes(REHEARSAL)) accepted.rehearsal = "accepted";
  return accepted;
}

/** The Takes that are stale because the active lock of one of these Reference sets has moved. */
export function takesStaleFrom(film: Film, setIds: readonly ReferenceSetId[]): Take[] {
  const inputs = new Set(setIds.map((id) => `lock:${id}`));
  if (inputs.size === 0) return [];
  return film.takes.all().filter((take) => staleReasons(film, take).some((reason) => inputs.has(reason.input)));
}
