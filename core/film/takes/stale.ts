import type { Notice } from "../../../notices/notice.ts";
import type { Film } from "../../model/film.ts";
import type { ReferenceSetId, ShotId } from "../../model/ids.ts";
import { memoized } from "../../model/memo.ts";
import type { Fingerprints, MovedSource, SourceStates, Take } from "../../model/take.ts";
import { fingerprintedSetId } from "../references/voices.ts";
import { packFingerprints, statesNotIn, unpackFingerprints } from "./fingerprint_text.ts";
import { drawsTheSame, onlyFollowsRenames } from "./lock_states.ts";
import { isHidden, playedRendition } from "./played_take.ts";
import { recipeBehind } from "./recipe.ts";
import { OLD_KEYFRAME, shotFingerprints } from "./stale_fingerprints.ts";
import { afterMerges } from "./stale_merges.ts";
import { staleNotices } from "./stale_notices.ts";

/** One source that has moved since a Take was made, in words. */
export interface StaleReason {
  /** The fingerprint's key, such as `lock:set_look_1`. */
  readonly input: string;
  readonly message: Notice;
}

export interface StaleOptions {
  /** A real host is in use, which makes what the rehearsal host made stale. */
  readonly realHost?: boolean;
}

/**
 * Sources that belong to another: a lock to its subject, the Ambience to a Shot with no track. One of these counts only
 * if it is there both then and now, since otherwise its owner's reason already says what happened.
 */
const DEPENDENT = /^(?:lock|description|wardrobe|voice|unseen|ambience|language|starts_from):/;

const REHEARSAL: StaleReason = { input: "rehearsal", message: staleNotices.made_in_rehearsal() };

const LOCATION_LOCK = "lock:set_location_";

/** A Shot's Takes mostly share their fingerprints, so each distinct set is compared once. */
const movedByFingerprints = memoized((film, shotId: ShotId) => {
  const distinct = new Set(film.takes.by("shot_id", shotId).map((take) => take.fingerprints));
  return new Map([...distinct].map((made) => [made, compare(film, made, todayLike(film, shotId, made))]));
});

/** Why a Take no longer matches its Shot, less what has been accepted. Computed, never stored, so an undo clears it. */
export function staleReasons(film: Film, take: Take, options: StaleOptions = {}): StaleReason[] {
  const moved = movedSources(film, take).map((source) => ({
    input: source.input,
    message: staleNotices.source_moved({ film, take, source }),
  }));
  return isStandIn(film, take, options) ? [...moved, REHEARSAL] : moved;
}

/** Whether it has any Stale reason, without the cost of wording them. */
export function isStale(film: Film, take: Take, options: StaleOptions = {}): boolean {
  return movedSources(film, take).length > 0 || isStandIn(film, take, options);
}

function isStandIn(film: Film, take: Take, { realHost }: StaleOptions): boolean {
  if (!realHost || isHidden(film, take) || film.take_marks.get(take.id)?.accepted_stale?.rehearsal) return false;
  return playedRendition(film, take)?.rehearsal ?? false;
}

/** The sources that have moved since a Take was made, less what has been accepted. */
export function movedSources(film: Film, take: Take): readonly MovedSource[] {
  // An imported Take was made from none of them.
  if (take.imported || isHidden(film, take)) return [];
  const today = todayLike(film, take.shot_id, take.fingerprints);
  if (take.fingerprints === today) return [];
  const accepted = film.take_marks.get(take.id)?.accepted_stale;
  const known = accepted ? undefined : movedByFingerprints(film, take.shot_id).get(take.fingerprints);
  return known ?? compare(film, take.fingerprints, today, accepted);
}

/** Whether two states of one source would give the same render. */
export function isSameState(film: Film, input: string, was: string, now: string): boolean {
  return was === now || (input.startsWith("lock:") && drawsTheSame(film, was, now));
}

function todayLike(film: Film, shotId: ShotId, made: Fingerprints): Fingerprints {
  return shotFingerprints(film, shotId, recipeBehind(made));
}

function compare(film: Film, made: Fingerprints, today: Fingerprints, silenced?: SourceStates): MovedSource[] {
  const accepted = silenced && afterMerges(film, silenced);
  const moved = differences(film, made, today).flatMap(({ input, ...states }) => {
    const dependent = DEPENDENT.test(input);
    const was = states.was ?? (dependent ? accepted?.[input] : "");
    const now = states.now ?? (dependent ? undefined : "");
    if (was === undefined || now === undefined) return [];
    const isAsNow = (state: string | undefined): boolean => {
      if (state === undefined) return false;
      if (isSameState(film, input, state, now)) return true;
      return (input === "angle" || input === "slots") &&
        onlyFollowsRenames(film, { input, was: state, now }, afterMerges(film, unpackFingerprints(made)));
    };
    return isAsNow(was) || isAsNow(accepted?.[input]) ? [] : [{ input, was, now }];
  });
  // A lock that has moved since the Take was made is also what outdated its Keyframe.
  if (!moved.some(({ input }) => input.startsWith("lock:"))) return moved;
  return moved.filter(({ input }) => !input.startsWith(OLD_KEYFRAME));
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
  followLocationSet(was, now);
  const inputs = new Set([...now.keys(), ...was.keys()]);
  const changed = [...inputs].map((input) => ({ input, was: was.get(input), now: now.get(input) }));
  const order = { input: "order", was: lineOrder(made, today), now: lineOrder(today, made) };
  return order.was === order.now ? changed : [...changed, order];
}

/** The same place in the same light can come to draw on another of its Reference sets, which no other source tells. */
function followLocationSet(was: Map<string, string>, now: ReadonlyMap<string, string>): void {
  if (["location", "lighting"].some((key) => was.has(key) || now.has(key))) return;
  const [from, to] = [was, now].map((states) => states.keys().find((key) => key.startsWith(LOCATION_LOCK)));
  if (!from || !to || from === to) return;
  was.set(to, was.get(from)!);
  was.delete(from);
}

/** The Lines that both have, in the order of the first. A revision can swap two and change neither. */
function lineOrder(fingerprints: Fingerprints, others: Fingerprints): string {
  return (fingerprints.match(/line:line_\d+=/g) ?? []).filter((key) => others.includes(key)).join("");
}

/** What to store with a Take's marks so that today's reasons stay silent until their sources move again. */
export function acceptedStale(film: Film, take: Take, options: StaleOptions = {}): SourceStates {
  const accepted: Record<string, string> = { ...afterMerges(film, film.take_marks.get(take.id)?.accepted_stale ?? {}) };
  if (isHidden(film, take)) return accepted;
  const today = todayLike(film, take.shot_id, take.fingerprints);
  for (const { input, now = "" } of differences(film, take.fingerprints, today)) accepted[input] = now;
  if (isStandIn(film, take, options)) accepted.rehearsal = "accepted";
  return accepted;
}

/** The Takes that are stale because the active lock of one of these Reference sets has moved. */
export function takesStaleFrom(film: Film, setIds: readonly ReferenceSetId[]): Take[] {
  const inputs = new Set(setIds.map((id) => `lock:${fingerprintedSetId(film, id)}`));
  if (inputs.size === 0) return [];
  return film.takes.all().filter((take) => movedSources(film, take).some(({ input }) => inputs.has(input)));
}
