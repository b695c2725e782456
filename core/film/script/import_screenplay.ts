import type { Screenplay } from "../../../media/screenplay/screenplay.ts";
import type { Steps } from "../../../media/steps.ts";
import { settingsOf } from "../../model/film.ts";
import type { Take } from "../../model/take.ts";
import type { Transaction } from "../../model/transaction.ts";
import { speakerIds } from "../entities/appearances.ts";
import { isHidden } from "../takes/played_take.ts";
import type { DraftScene } from "./draft.ts";
import { importDraft, type SceneChange } from "./import_draft.ts";
import type { Renaming } from "./import_notices.ts";
import type { Shelf } from "./shelf.ts";
import { renameSpeakers, type SpeakerChanges, speakerChanges } from "./speaker_changes.ts";

export const MAX_TITLE = 200;

/** What an import did to the film. */
export interface Imported {
  /** The film had a script already. */
  readonly isRevision: boolean;
  /** Every Scene, in order. */
  readonly changes: readonly SceneChange[];
  readonly speakers: SpeakerChanges;
  /** The ids of the Characters and Locations that the film had before. */
  readonly known: ReadonlySet<string>;
  /** Those that were hidden, and have their Shots again. */
  readonly restoredTakes: readonly Take[];
}

export interface ImportSources {
  readonly screenplay: Screenplay;
  readonly draft: readonly DraftScene[];
  readonly shelf: Shelf;
  /** A Project made without a title is called after its folder. */
  readonly folderName: string;
}

export function* importScreenplay(
  tx: Transaction,
  sources: ImportSources,
  renamings: readonly Renaming[] = [],
): Steps<Imported> {
  const { film } = tx;
  const isRevision = film.scenes.size > 0;
  const known = new Set([...film.characters.all(), ...film.locations.all()].map(({ id }) => id));
  const spoke = speakerIds(film);
  const hidden = film.takes.all().filter((take) => isHidden(film, take));

  if (!isRevision) adoptTitlePage(tx, sources);
  renameSpeakers(tx, sources.draft, renamings);
  const changes = yield* importDraft(tx, sources.draft, sources.shelf);
  return {
    isRevision,
    changes,
    speakers: speakerChanges(film, changes, spoke, known),
    known,
    restoredTakes: hidden.filter((take) => !isHidden(film, take)),
  };
}

/** The title page fills in what nobody has set. */
function adoptTitlePage(tx: Transaction, { screenplay: { title, author }, folderName }: ImportSources): void {
  const settings = settingsOf(tx.film);
  const takesTitle = title && !/^untitled\b/i.test(title) && settings.title === folderName;
  tx.patch("settings", "project", {
    title: takesTitle ? title.slice(0, MAX_TITLE) : settings.title,
    author: settings.author || (author ?? "").slice(0, MAX_TITLE),
  });
}
