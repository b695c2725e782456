import { fileStem } from "../../../media/file_stem.ts";
import { type Film, TABLE_NAMES, TABLES } from "../../model/film.ts";
import { isUnfinished } from "../../model/job.ts";
import type { Take } from "../../model/take.ts";
import type { Transaction } from "../../model/transaction.ts";

/**
 * Gives a film the facts of a later copy of itself: its Takes, Renditions and Jobs, the pictures that those Jobs made,
 * and its counters. The film is then as if the edits in between had been undone. Returns the rendered Takes it gained.
 */
export function takeBackFacts(tx: Transaction, later: Film): Take[] {
  const { film } = tx;
  const isOwnFuture =
    film.takes.all().every(({ id, created_at }) => (later.takes.get(id)?.created_at ?? created_at) === created_at) &&
    (film.counters.get("take")?.value ?? 0) <= (later.counters.get("take")?.value ?? 0);
  for (const { id, value } of later.counters.all()) raiseCounter(tx, id, value);
  // A copy that was worked on apart has other Takes under the same ids, and neither's may replace the other's.
  if (!isOwnFuture) return [];

  const isRendered = (film: Film, { id }: Take): boolean => film.renditions.by("take_id", id).length > 0;
  const gained = later.takes.all().filter((take) => isRendered(later, take) && !isRendered(film, take));
  const made = new Set(later.jobs.all().map((job) => job.result));
  for (const name of TABLE_NAMES) {
    if (TABLES[name] === "authored" || name === "counters") continue;
    for (const record of later[name].all()) {
      if (TABLES[name] === "fact" || made.has(record.id)) tx.put(name, record);
    }
    if (TABLES[name] === "either") continue;
    for (const { id } of film[name].all()) if (!later[name].get(id)) tx.remove(name, id);
  }

  // A ledger with lines missing can tell of a Take's work and not of the Take.
  for (const { id, take_id } of film.renditions.all()) if (!film.takes.get(take_id)) tx.remove("renditions", id);
  for (const { id, work } of film.jobs.all().filter(isUnfinished)) {
    if ("take" in work && !film.takes.get(work.take)) tx.remove("jobs", id);
  }
  return gained;
}

/** A master's file is named for its slate: `12A-3_draft.<hash>.mp4`. */
const MASTER = /^(.+)-(\d+)_(draft|final)\.[0-9a-f]{16}\.mp4$/;

export interface UnrecordedMaster {
  readonly slate: string;
  readonly setup: string;
  readonly number: number;
}

/**
 * The masters that were rendered after the film last heard: their slates were never given, or their Jobs have never been
 * sent. A master that merely has no Rendition is not one, since a Purge or a cancel that was cut short leaves those.
 */
export function unrecordedMasters(film: Film, fileNames: readonly string[]): UnrecordedMaster[] {
  const counters = film.counters.all().filter(({ id }) => id.startsWith("take:"));
  const given = Map.groupBy(counters, ({ id }) => fileStem(id.slice("take:".length)));
  const unsent = new Set(
    film.jobs.by("state", "queued").flatMap(({ work, attempts, setbacks, subject_id }) => {
      if (!("rendition" in work) || attempts.length > 0 || setbacks?.length) return [];
      const isFirst = !film.jobs.by("subject_id", subject_id!)
        .some((job) => job.work !== work && "rendition" in job.work && job.work.rendition === work.rendition);
      return isFirst ? `${fileStem(film.takes.get(work.take)?.label ?? "")}_${work.rendition}` : [];
    }),
  );
  return fileNames.flatMap((name) => {
    const [, setup, digits, kind] = name.match(MASTER) ?? [];
    const [slate, number] = [`${setup}-${digits}`, Number(digits)];
    if (!setup) return [];
    const wasGiven = given.get(fileStem(setup))?.some(({ value }) => value >= number);
    return !wasGiven || unsent.has(`${slate}_${kind}`) ? { slate, setup, number } : [];
  });
}

/** Keeps these slates from being given again. */
export function retireSlates(tx: Transaction, masters: readonly UnrecordedMaster[]): void {
  const labels = new Map(tx.film.setups.all().map(({ label }) => [fileStem(label), label]));
  for (const { setup, number } of masters) raiseCounter(tx, `take:${labels.get(setup) ?? setup}`, number);
}

function raiseCounter(tx: Transaction, id: string, value: number): void {
  if (value > (tx.film.counters.get(id)?.value ?? 0)) tx.put("counters", { id, value });
}
