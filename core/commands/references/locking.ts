import { z } from "zod";
import type { Notice } from "../../../notices/notice.ts";
import { unframedNotice } from "../../film/entities/framing.ts";
import { notFound } from "../../film/find.ts";
import { mismatches } from "../../film/references/likeness.ts";
import { lockNotices } from "../../film/references/lock_notices.ts";
import { isWorthLocking, lockableTiles, lockSet, rollBack } from "../../film/references/lock_snapshot.ts";
import { setTitle } from "../../film/references/sets.ts";
import { tileNotices } from "../../film/references/tile_notices.ts";
import { comingJobs } from "../../film/references/versions.ts";
import { takesStaleFrom } from "../../film/takes/stale.ts";
import type { Film } from "../../model/film.ts";
import type { LockSnapshot, ReferenceSet } from "../../model/reference_set.ts";
import { StudioError } from "../../model/studio_error.ts";
import { idArgument } from "../arguments.ts";
import { defineCommand, SETS } from "../command.ts";
import { page } from "../paging.ts";
import { needsLocks, needsVersions } from "../prerequisites.ts";
import { requireOneOf } from "../require_one_of.ts";
import { ownerArgument, placeArguments, severalSets } from "./arguments.ts";
import { findSet, findSeveralSets, otherHalfNotice } from "./find_set.ts";
import { snapshotView } from "./set_view.ts";
import { someWarnings } from "./some_warnings.ts";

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

      const changed = sets.filter((set) => isWorthLocking(film, set));
      const locks = changed.map((set) => lockView(film, set, lockSet(tx, set)));
      tx.label(changed.length === 1 ? `Lock ${locks[0].name}` : `Lock ${changed.length} Reference sets`);
      const stale = staleTakes(film, changed);
      const count = stale.stale_takes.length + (stale.more_stale_takes ?? 0);
      return {
        snapshot: named ? locks[0]?.snapshot ?? film.locks.get(sets[0].active_lock_id)?.number : undefined,
        locked: changed.length,
        unchanged: sets.length - empty.length - changed.length || undefined,
        locks: page(locks, (lock) => lock, { budget: context.budget / 2 }).items,
        ...stale,
        warnings: someWarnings([
          // An agent reads the list, and one set's page shows its own.
          context.caller === "filmmaker" && !named && count > 0 && lockNotices.locks_made_stale({ count }),
          ...lockWarnings(film, sets, empty),
          ...changed.flatMap((set) => mismatches(film, set)).map((facts) =>
            tileNotices.other_likeness({ film, ...facts })
          ),
          ...changed.flatMap((set) => film.props.get(set.owner_id) ?? [])
            .map((prop) => unframedNotice(film, { ...prop, kind: "prop" })),
          named !== undefined && otherHalfNotice(film, { owner: named, lighting, setting }),
        ]),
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
    throw new StudioError("refused", lockNotices.no_earlier_lock({ film, set }));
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

function lockWarnings(film: Film, sets: readonly ReferenceSet[], empty: readonly ReferenceSet[]): (Notice | false)[] {
  const waiting = sets.filter((set) => isWaiting(film, set));
  const idle = empty.filter((set) => !waiting.includes(set));
  return [
    waiting.length > 0 && lockNotices.locked_while_making({ film, sets: waiting }),
    idle.length > 0 && lockNotices.left_unlocked({ film, sets: idle }),
  ];
}

function nothingToLock(film: Film, sets: readonly ReferenceSet[]): StudioError {
  if (sets.length === 0) return new StudioError("refused", lockNotices.no_set_needed());
  const isComing = sets.some((set) => isWaiting(film, set));
  return new StudioError("refused", lockNotices[isComing ? "nothing_made_yet" : "nothing_to_lock"]({ film, sets }));
}

function isWaiting(film: Film, set: ReferenceSet): boolean {
  return set.tiles.some((tile) => comingJobs(film, tile).length > 0);
}
