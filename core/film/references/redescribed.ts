import type { Film } from "../../model/film.ts";
import type { ReferenceSet } from "../../model/reference_set.ts";
import type { ReferenceVersion } from "../../model/reference_version.ts";
import type { Take } from "../../model/take.ts";
import { movedSources } from "../takes/stale.ts";
import { setLock } from "./active_lock.ts";
import { ownerWords, sentences } from "./tile_prompt.ts";
import { currentVersion } from "./versions.ts";

// A picture outweighs words, so a Take of someone who is described anew shows the old face until they are drawn anew.

/** Whether a set's locked likeness was drawn from other words than its owner has now. */
export function isLockBehindWords(film: Film, set: ReferenceSet): boolean {
  return isFromOtherWords(film, set, film.versions.get(setLock(film, set.id)?.tiles[0]?.version_id));
}

/** The same for the likeness that its next lock would have. */
export function isPictureBehindWords(film: Film, set: ReferenceSet): boolean {
  return isFromOtherWords(film, set, set.tiles[0] && currentVersion(film, set.tiles[0]));
}

/** The sets that would give a re-roll of this Take the likeness of the description that made it stale. */
export function redescribedSets(film: Film, take: Take): ReferenceSet[] {
  const moved = movedSources(film, take);
  return moved.filter(({ input }) => input.startsWith("description:"))
    .flatMap(({ input }) => storedSetsOf(film, input.slice("description:".length)))
    .filter(({ id }) => take.fingerprints.includes(`lock:${id}=`) && !moved.some(({ input }) => input === `lock:${id}`))
    .filter((set) => isLockBehindWords(film, set));
}

/** Whether a re-roll of this Take should wait until someone in it has been drawn and locked anew. */
export function awaitsNewLikeness(film: Film, take: Take): boolean {
  return redescribedSets(film, take).length > 0;
}

/** Those of an Entity, or of a Character's Looks. */
export function storedSetsOf(film: Film, entityId: string): ReferenceSet[] {
  return film.reference_sets.all().filter(({ owner_id }) =>
    owner_id === entityId || film.looks.get(owner_id)?.character_id === entityId
  );
}

/** An imported or edited picture is someone's choice, which the words only support. */
function isFromOtherWords(film: Film, set: ReferenceSet, version: ReferenceVersion | undefined): boolean {
  const words = sentences(ownerWords(film, set));
  return words !== "" && version?.provenance.kind === "generated" && !version.provenance.prompt.includes(`. ${words}`);
}
