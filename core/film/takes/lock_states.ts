import type { Film } from "../../model/film.ts";
import type { LockSnapshot } from "../../model/reference_set.ts";
import type { SlotSource } from "../../model/shot.ts";
import type { SourceStates } from "../../model/take.ts";
import { digest } from "./fingerprint_text.ts";

/** A lock as a fingerprint: its number for the message, its id, and from recipe 2 a digest of what the Shot draws. */
export function lockState(lock: LockSnapshot, drawn?: string): string {
  return `${lock.number} ${lock.id}${drawn === undefined ? "" : ` ${drawn}`}`;
}

export function readLockState(state: string): { number: string; id: string; drawn?: string } {
  const [number, id = "", drawn] = state.split(" ");
  return { number, id, drawn };
}

/** By content, so that a picture imported twice is one picture. */
export function versionsDigest(film: Film, ids: readonly string[]): string {
  return digest(ids.map((id) => film.versions.get(id)?.file.sha256.slice(0, 16) ?? id).join());
}

/** Whether two states of a lock send a Shot the same files. Within one lock, only its angle or Slot lists can differ. */
export function drawsTheSame(film: Film, was: string, now: string): boolean {
  const [before, after] = [readLockState(was), readLockState(now)];
  if (before.id === after.id) return true;
  if (before.drawn && after.drawn) return before.drawn === after.drawn;
  const [first, second] = [before, after].map(({ id }) => {
    const lock = film.locks.get(id);
    return lock && versionsDigest(film, lock.tiles.map((tile) => tile.version_id));
  });
  return first !== undefined && first === second;
}

/** Whether an angle or Slot lists differ only by following Tiles that were renamed between a Take's locks and today's. */
export function onlyFollowsRenames(
  film: Film,
  { input, was, now }: { input: "angle" | "slots"; was: string; now: string },
  made: SourceStates,
): boolean {
  const renames = renamesSince(film, made);
  if (input === "angle") return renames.some(([from, to]) => digest(from) === was && digest(to) === now);
  if (was === "" || now === "") return false;
  const [before, after] = [was, now].map(splitTiles);
  return before.rest === after.rest &&
    before.tiles.every((tile, at) =>
      tile === after.tiles[at] || renames.some(([from, to]) => from === tile && to === after.tiles[at])
    );
}

function renamesSince(film: Film, made: SourceStates): (readonly [from: string, to: string])[] {
  return Object.entries(made).flatMap(([key, state]) => {
    const then = key.startsWith("lock:") ? film.locks.get(readLockState(state).id) : undefined;
    const today = film.locks.get(film.reference_sets.get(then?.set_id)?.active_lock_id);
    return then?.tiles.flatMap(({ tile_id, name }) => {
      const renamed = today?.tiles.find((tile) => tile.tile_id === tile_id)?.name;
      return renamed ? [[name.toLowerCase(), renamed.toLowerCase()] as const] : [];
    }) ?? [];
  });
}

/** The Tile names in a `slots` fingerprint, and all else that it says. */
function splitTiles(state: string): { tiles: string[]; rest: string } {
  const lists: (SlotSource[] | null)[] = JSON.parse(state);
  const tiles = lists.flatMap((list) => list ?? []).map((source) => "tile" in source ? source.tile ?? "" : "");
  return {
    tiles: tiles.map((tile) => tile.toLowerCase()),
    rest: JSON.stringify(lists, (key, value) => key === "tile" ? undefined : value),
  };
}
