import type { Film } from "../../model/film.ts";
import type { ReferenceSetId } from "../../model/ids.ts";
import type { Fingerprints, Take } from "../../model/take.ts";
import { isHidden, playedRendition } from "./played_take.ts";
import { type ShotState, shotState, WHOLE } from "./stale_fingerprints.ts";
import { afterMerges, formerIds } from "./stale_merges.ts";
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

/** A Shot's Takes mostly share their fingerprints, so each distinct set is compared once for each state of the Shot. */
const compared = new WeakMap<ShotState, Map<string, readonly StaleReason[]>>();

/** Why a Take no longer matches its Shot, less what has been accepted. Computed, never stored, so an undo clears it. */
export function staleReasons(film: Film, take: Take, { realHost }: StaleOptions = {}): StaleReason[] {
  if (isHidden(film, take)) return [];
  const accepted = film.take_marks.get(take.id)?.accepted_stale;
  const moved = movedSources(film, take, accepted);
  const standIn = realHost && !accepted?.rehearsal && playedRendition(film, take)?.rehearsal;
  return standIn ? [...moved, REHEARSAL] : [...moved];
}

function movedSources(film: Film, take: Take, accepted: Fingerprints | undefined): readonly StaleReason[] {
  const today = shotState(film, take.shot_id);
  const whole = take.fingerprints[WHOLE];
  if (whole === today.whole) return [];
  if (accepted || whole === undefined) return compare(film, take.fingerprints, today, accepted);

  if (!compared.has(today)) compared.set(today, new Map());
  const known = compared.get(today)!;
  if (!known.has(whole)) known.set(whole, compare(film, take.fingerprints, today));
  return known.get(whole)!;
}

function compare(film: Film, stored: Fingerprints, today: ShotState, silenced?: Fingerprints): StaleReason[] {
  const [made, accepted] = [afterMerges(film, stored), silenced && afterMerges(film, silenced)];
  return differences(made, today).flatMap((input) => {
    const dependent = DEPENDENT.test(input);
    const was = made[input] ?? (dependent ? accepted?.[input] : "");
    const now = today.prints.get(input) ?? (dependent ? undefined : "");
    if (was === undefined || now === undefined || was === now || accepted?.[input] === now) return [];
    return [{ input, message: staleMessage(film, input, was, now) }];
  });
}

function differences(made: Fingerprints, { prints }: ShotState): string[] {
  const inputs: string[] = [];
  prints.forEach((state, input) => made[input] !== state && inputs.push(input));
  for (const input in made) if (input !== WHOLE && !prints.has(input)) inputs.push(input);
  return inputs;
}

/** What to store with a Take's marks so that today's reasons stay silent until their sources move again. */
export function acceptedStale(film: Film, take: Take, options: StaleOptions = {}): Fingerprints {
  const accepted: Record<string, string> = { ...afterMerges(film, film.take_marks.get(take.id)?.accepted_stale ?? {}) };
  if (isHidden(film, take)) return accepted;
  const today = shotState(film, take.shot_id);
  for (const input of differences(afterMerges(film, take.fingerprints), today)) {
    accepted[input] = today.prints.get(input) ?? "";
  }
  if (staleReasons(film, take, options).includes(REHEARSAL)) accepted.rehearsal = "accepted";
  return accepted;
}

/** The Takes that are stale because a Reference set's active lock has moved. */
export function takesStaleFrom(film: Film, setId: ReferenceSetId): Take[] {
  const input = `lock:${setId}`;
  const inputs = [input, ...formerIds(film, setId).map((id) => `lock:${id}`)];
  const drewOnSet = (prints: Fingerprints = {}): boolean => inputs.some((key) => key in prints);
  return film.takes.all().filter((take) =>
    (drewOnSet(take.fingerprints) || drewOnSet(film.take_marks.get(take.id)?.accepted_stale)) &&
    staleReasons(film, take).some((reason) => reason.input === input)
  );
}
