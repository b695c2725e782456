import type { Film } from "../../model/film.ts";
import type { SourceStates } from "../../model/take.ts";
import { lockState, readLockState } from "./lock_states.ts";

const ENTITY_ID = /(?:character|look|wardrobe|prop|location)_\d+/g;

/** Stored fingerprints in today's ids. A merge gives something another id, and that alone changes nothing in a Take. */
export function afterMerges(film: Film, stored: SourceStates): SourceStates {
  if (film.merges.size === 0) return stored;
  const renamed = (text: string): string => text.replace(ENTITY_ID, (id) => survivor(film, id));
  const prints: Record<string, string> = {};
  for (const [key, state] of Object.entries(stored)) {
    const today = renamed(key);
    // Two who were both in the Take and are now one: it does show somebody too many.
    const clashes = today !== key && (today in stored || today in prints);
    if (clashes) prints[key] = state;
    else prints[today] = key.startsWith("lock:") ? inheritedLock(film, state) : renamed(state);
  }
  return prints;
}

function survivor(film: Film, id: string): string {
  const merge = film.merges.get(id);
  return merge ? survivor(film, merge.into_id) : id;
}

function inheritedLock(film: Film, state: string): string {
  const { id, drawn } = readLockState(state);
  const lock = film.locks.get(survivor(film, id));
  return lock ? lockState(lock, drawn) : state;
}
