import type { Film } from "../../model/film.ts";
import { StudioError } from "../../model/studio_error.ts";
import type { Transaction } from "../../model/transaction.ts";
import { speakerIds } from "../entities/appearances.ts";
import { updateEntity } from "../entities/edit_entity.ts";
import { findEntity } from "../entities/find_entity.ts";
import { characterNamed, nameKey } from "../entities/names.ts";
import type { DraftScene } from "./draft.ts";
import type { SceneChange } from "./import_draft.ts";
import { importNotices, type Renaming } from "./import_notices.ts";

/** By name. */
export interface SpeakerChanges {
  /** Characters that the draft makes. */
  readonly added: readonly string[];
  /** Those who had Lines, and have none in the draft. */
  readonly silenced: readonly string[];
  /** Where the one has taken over the other's Lines. */
  readonly likely_renamed: readonly Renaming[];
}

/** Renames Characters before a draft is read against them, so that it finds their Lines unchanged. */
export function renameSpeakers(tx: Transaction, draft: readonly DraftScene[], renamings: readonly Renaming[]): void {
  if (renamings.length === 0) return;
  const cues = [...new Set(draft.flatMap((scene) => scene.passages.flatMap((passage) => passage.speakers)))];
  for (const { from, to } of renamings) {
    const character = findEntity(tx.film, from, ["character"]);
    const name = cues.find((cue) => nameKey(cue) === nameKey(to));
    if (!name) throw new StudioError("invalid_input", importNotices.renamed_to_no_cue({ to, cues }), cues.slice(0, 12));
    const holder = characterNamed(tx.film, name);
    if (holder && holder.id !== character.id) {
      throw new StudioError("conflict", importNotices.renamed_to_another({ from: character.name, to: name }));
    }
    updateEntity(tx, character, { name });
  }
}

/**
 * @param spoke The ids of those who had Lines before the draft.
 * @param known The ids of the Characters that the film had.
 */
export function speakerChanges(
  film: Film,
  changes: readonly SceneChange[],
  spoke: ReadonlySet<string>,
  known: ReadonlySet<string>,
): SpeakerChanges {
  const speaks = speakerIds(film);
  const added = film.characters.all().filter(({ id }) => !known.has(id) && speaks.has(id));
  const silenced = film.characters.all().filter(({ id }) => spoke.has(id) && !speaks.has(id));
  const [newcomers, leavers] = [added, silenced].map((some) => new Map(some.map(({ id, name }) => [id, name])));

  const handovers = changes.flatMap(({ lines }) => lines?.changed ?? []).flatMap(({ was, now }) =>
    was.character_ids.flatMap((id) => leavers.get(id) ?? [])
      .flatMap((from) => now.character_ids.flatMap((id) => newcomers.get(id) ?? []).map((to) => ({ from, to })))
  );
  const commonestFirst = [...Map.groupBy(handovers, ({ from, to }) => `${from}\n${to}`).values()]
    .sort((a, b) => b.length - a.length);
  const likely_renamed: Renaming[] = [];
  for (const [pair] of commonestFirst) {
    if (!likely_renamed.some(({ from, to }) => from === pair.from || to === pair.to)) likely_renamed.push(pair);
  }
  return { added: [...newcomers.values()], silenced: [...leavers.values()], likely_renamed };
}
