import { z } from "zod";
import { notFound } from "../../film/find.ts";
import { changedSinceLock, lockableTiles, lockSet, rollBack } from "../../film/references/lock_snapshot.ts";
import { setKind, setTitle } from "../../film/references/sets.ts";
import { takesStaleFrom } from "../../film/takes/stale.ts";
import { pendingJobs } from "../../film/takes/take_status.ts";
import { listSome } from "../../film/wording.ts";
import type { Film } from "../../model/film.ts";
import type { LockSnapshot, ReferenceSet } from "../../model/reference_set.ts";
import { StudioError } from "../../model/studio_error.ts";
import { idArgument } from "../arguments.ts";
import { defineCommand, SETS } from "../command.ts";
import { page } from "../paging.ts";
import { needsLocks, needsVersions } from "../prerequisites.ts";
import { requireOneOf } from "../require_one_of.ts";
import { ownerArgument, placeArguments, severalSets } from "./arguments.ts";
import { findSet, findSeveralSets } from "./find_set.ts";
import { snapshotView } from "./set_view.ts";

const MAX_LISTED_TAKES = 200;

const oneSet = { owner: ownerArgument.optional(), ...placeArguments, reference_set: idArgument.optional() };

export interface LockView {
  reference_set: string;
  name: string;
  snapshot: number;
  tiles: Record<string, string>;
  /** Empty, so not in the snapshot. */
  skipped_tiles?: string[];
}

export interface StaleTakes {
  /** Labels of the Takes that were made under another lock. */
  stale_takes: string[];
  more_stale_takes?: number;
}

export const lockReferenceSet = defineCommand({
  name: "lock_reference_set",
  title: "Lock references",
  description: "Freezes the current versions of one Reference set, or of many, as a numbered Lock snapshot. Only " +
    "locks feed production. An unchanged set keeps its snapshot. Lists the Takes this makes stale.",
  input: z.strictObject({ ...oneSet, ...severalSets }),
  hints: SETS,
  unavailable: needsVersions,
  run: (args, context) =>
    context.edit((tx) => {
      const { film } = tx;
      const { owner, reference_set, owners, scenes, all, lighting, setting } = args;
      requireOneOf({ owner, reference_set, owners, scenes, all });
      const named = owner ?? reference_set;
      const sets = named
        ? [findSet(film, { owner: named, lighting, setting })]
        : findSeveralSets(film, args, { voices: true });
      const empty = sets.filter((set) => lockableTiles(film, set).length === 0);
      if (empty.length === sets.length) throw nothingToLock(film, sets);

      const changed = sets.filter((set) => !empty.includes(set) && changedSinceLock(film, set));
      const locks = changed.map((set) => lockView(film, set, lockSet(tx, set)));
      tx.label(changed.length === 1 ? `Lock ${locks[0].name}` : `Lock ${changed.length} Reference sets`);
      const warnings = lockWarnings(film, sets, empty);
      return {
        snapshot: named ? locks[0]?.snapshot ?? film.locks.get(sets[0].active_lock_id)?.number : undefined,
        locked: changed.length,
        unchanged: sets.length - empty.length - changed.length || undefined,
        locks: page(locks, (lock) => lock, { budget: context.budget / 2 }).items,
        ...staleTakes(film, changed),
        warnings: warnings.length > 0 ? warnings : undefined,
      };
    }),
});

export const rollBackReferenceSet = defineCommand({
  name: "roll_back_reference_set",
  title: "Roll back a lock",
  description: "Makes another Lock snapshot of a Reference set the one production uses, and its versions " +
    "current. Nothing is deleted. Lists the Takes this makes stale.",
  input: z.strictObject({
    ...oneSet,
    snapshot: z.union([z.int(), idArgument]).optional().describe("Its number or id. Default: the one before"),
  }),
  hints: { ...SETS, idempotentHint: false },
  unavailable: needsLocks,
  run: ({ owner, reference_set, lighting, setting, snapshot }, context) =>
    context.edit((tx) => {
      requireOneOf({ owner, reference_set });
      const set = findSet(tx.film, { owner: (owner ?? reference_set)!, lighting, setting });
      const lock = findSnapshot(tx.film, set, snapshot);
      rollBack(tx, set, lock);
      tx.label(`Roll ${setTitle(tx.film, set)} back to Lock ${lock.number}`);
      return { ...lockView(tx.film, set, lock), skipped_tiles: undefined, ...staleTakes(tx.film, [set]) };
    }),
});

function findSnapshot(film: Film, set: ReferenceSet, typed: number | string | undefined): LockSnapshot {
  const locks = film.locks.by("set_id", set.id);
  const title = setTitle(film, set);
  if (typed === undefined) {
    const earlier = locks[locks.findIndex((lock) => lock.id === set.active_lock_id) - 1];
    if (earlier) return earlier;
    throw new StudioError("refused", `${title} has no earlier Lock snapshot to roll back to. See get_reference_sets.`);
  }
  const text = String(typed).trim().toLowerCase();
  const lock = locks.find(({ id, number }) => [id, `${number}`, `lock ${number}`].includes(text));
  if (lock) return lock;
  throw notFound(`${title} Lock snapshot`, text, locks.map(({ number }) => `${number}`), "get_reference_sets");
}

function lockView(film: Film, set: ReferenceSet, lock: LockSnapshot): LockView {
  const skipped = set.tiles.filter((tile) => !lock.tiles.some(({ tile_id }) => tile_id === tile.id));
  return {
    reference_set: set.id,
    name: setTitle(film, set),
    snapshot: lock.number,
    tiles: snapshotView(lock).tiles,
    skipped_tiles: skipped.length > 0 ? skipped.map((tile) => tile.name) : undefined,
  };
}

function staleTakes(film: Film, sets: readonly ReferenceSet[]): StaleTakes {
  const labels = takesStaleFrom(film, sets.map((set) => set.id)).map((take) => take.label);
  const more = labels.length - MAX_LISTED_TAKES;
  return { stale_takes: labels.slice(0, MAX_LISTED_TAKES), more_stale_takes: more > 0 ? more : undefined };
}

function lockWarnings(film: Film, sets: readonly ReferenceSet[], empty: readonly ReferenceSet[]): string[] {
  const titles = (some: readonly ReferenceSet[]): string => listSome(some.map((set) => setTitle(film, set)));
  const waiting = sets.filter((set) => isWaiting(film, set));
  const idle = empty.filter((set) => !waiting.includes(set));
  return [
    ...waiting.length > 0
      ? [`Pictures are still being made for ${titles(waiting)}. Lock again after wait_for_jobs.`]
      : [],
    ...idle.length > 0
      ? [`Not locked, having no version: ${titles(idle)}. Use generate_tile or import_tile_image.`]
      : [],
  ];
}

function nothingToLock(film: Film, sets: readonly ReferenceSet[]): StudioError {
  if (sets.length === 0) return new StudioError("refused", "No Scene needs a Reference set yet. See import_script.");
  const fix = sets.some((set) => isWaiting(film, set))
    ? "Pictures are still being made: call wait_for_jobs first"
    : setKind(sets[0]) === "voice"
    ? "Add a clip with import_voice_clip"
    : "Make one with generate_tile or import_tile_image";
  const titles = listSome(sets.map((set) => setTitle(film, set)));
  return new StudioError("refused", `There is no version to lock for ${titles}. ${fix}.`);
}

function isWaiting(film: Film, set: ReferenceSet): boolean {
  return set.tiles.some((tile) => pendingJobs(film, tile.id).length > 0);
}
