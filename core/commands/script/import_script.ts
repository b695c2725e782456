import { basename } from "node:path";
import { z } from "zod";
import { giveWay } from "../../../media/give_way.ts";
import { readScreenplay } from "../../../media/screenplay/read_screenplay.ts";
import type { Screenplay } from "../../../media/screenplay/screenplay.ts";
import { draftOf } from "../../film/script/draft.ts";
import { importDraft } from "../../film/script/import_draft.ts";
import { summariseRevision } from "../../film/script/revision_summary.ts";
import type { Shelf } from "../../film/script/shelf.ts";
import { isHidden } from "../../film/takes/played_take.ts";
import { emptyFilm, settingsOf } from "../../model/film.ts";
import type { Transaction } from "../../model/transaction.ts";
import type { Project } from "../../store/project.ts";
import { dryRunArgument, pathArgument } from "../arguments.ts";
import { defineCommand, SETS } from "../command.ts";
import { importWarnings } from "./import_warnings.ts";
import { revisionView } from "./revision_view.ts";

export const importScript = defineCommand({
  name: "import_script",
  title: "Import a script",
  description: "Read a Fountain, Final Draft or Fade In screenplay into Scenes, Lines, Characters and Locations. " +
    "Importing again merges a revised draft: ids, coverage and Takes are kept, and revision says what changed. " +
    "Next: list_entities.",
  input: z.strictObject({ path: pathArgument, dry_run: dryRunArgument }),
  hints: { ...SETS, openWorldHint: true },
  paths: { path: "read" },
  async run({ path, dry_run }, context) {
    const { signal, budget } = context;
    const screenplay = await readScreenplay(path, { signal });
    await giveWay(signal);
    const draft = draftOf(context.film, screenplay);
    await giveWay(signal);

    return context.edit((tx) => {
      const { film } = tx;
      const isRevision = film.scenes.size > 0;
      const known = new Set([...film.characters.all(), ...film.locations.all()].map(({ id }) => id));
      if (!isRevision) adoptTitlePage(tx, screenplay, basename(context.project.folder));
      const hidden = film.takes.all().filter((take) => isHidden(film, take));
      const changes = importDraft(tx, draft, shelfOf(context.project));
      const restored = hidden.filter((take) => !isHidden(film, take)).map((take) => take.label);
      tx.label(`${isRevision ? "Revise the script from" : "Import"} ${basename(path)}`);

      const scenes = changes.map(({ now }) => now).filter((scene) => !scene.dropped);
      return {
        format: screenplay.format,
        title: screenplay.title?.slice(0, MAX_TITLE),
        scenes: draft.length,
        speeches: screenplay.speeches,
        lines: scenes.reduce((sum, scene) => sum + scene.line_ids.length, 0),
        characters: film.characters.size,
        locations: film.locations.size,
        warnings: [...screenplay.warnings.slice(0, 5), ...importWarnings(film, changes, known)],
        revision: isRevision ? revisionView(summariseRevision(film, changes), budget / 2) : undefined,
        restored_takes: restored.length > 0 ? restored.slice(0, MAX_RESTORED) : undefined,
        dry_run: dry_run || undefined,
      };
    });
  },
});

const MAX_TITLE = 200;
const MAX_RESTORED = 200;

/** Only Takes make the shelf worth reading. */
function shelfOf({ film, history, media }: Project): Shelf {
  return { film: film.takes.size > 0 ? history.shelved() : emptyFilm(), holds: (file) => media.holds(file) };
}

/** The title page fills in what nobody has set. A Project made without a title is called after its folder. */
function adoptTitlePage(tx: Transaction, { title, author }: Screenplay, folderName: string): void {
  const settings = settingsOf(tx.film);
  const takesTitle = title && !/^untitled\b/i.test(title) && settings.title === folderName;
  tx.patch("settings", "project", {
    title: takesTitle ? title.slice(0, MAX_TITLE) : settings.title,
    author: settings.author || (author ?? "").slice(0, MAX_TITLE),
  });
}
