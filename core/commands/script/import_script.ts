import { basename } from "node:path";
import { z } from "zod";
import { importScreenplay } from "../../film/script/import_screenplay.ts";
import { summariseRevision } from "../../film/script/revision_summary.ts";
import type { Transaction } from "../../model/transaction.ts";
import { workAhead } from "../../store/work_ahead.ts";
import { dryRunArgument, pathArgument } from "../arguments.ts";
import { defineCommand, SETS } from "../command.ts";
import { draftView, encodingArgument, readDraft, renamedSpeakersArgument } from "./read_draft.ts";
import { revisionView } from "./revision_view.ts";

const MAX_LISTED = 200;

export const importScript = defineCommand({
  name: "import_script",
  title: "Import a script",
  description: "Read a screenplay (Fountain, Final Draft, Fade In, PDF, Word, Markdown, text, Highland, Trelby) into " +
    "Scenes, Lines, Characters and Locations. " +
    "Importing again merges a revised draft: ids, coverage and Takes are kept, and revision says what changed. " +
    "Next: list_entities.",
  input: z.strictObject({
    path: pathArgument,
    renamed_speakers: renamedSpeakersArgument,
    encoding: encodingArgument,
    dry_run: dryRunArgument,
  }),
  hints: { ...SETS, openWorldHint: true },
  paths: { path: "read" },
  async run({ path, renamed_speakers, encoding, dry_run }, context) {
    const read = await readDraft(context, path, encoding);
    function* work(tx: Transaction) {
      const imported = yield* importScreenplay(tx, read, renamed_speakers);
      const { isRevision, changes, speakers, restoredTakes } = imported;
      yield;
      const draft = draftView(tx.film, read, imported);
      yield;
      return {
        ...draft,
        revision: isRevision ? revisionView(summariseRevision(tx.film, changes), context.budget / 2) : undefined,
        likely_renamed: listed(speakers.likely_renamed),
        restored_takes: listed(restoredTakes.map((take) => take.label)),
        dry_run: dry_run || undefined,
      };
    }
    const bringIn = await workAhead(context.project, work, context.signal);
    return context.edit((tx) => {
      const result = bringIn(tx);
      tx.label(`${result.revision ? "Revise the script from" : "Import"} ${basename(path)}`);
      return result;
    });
  },
});

function listed<Item>(items: readonly Item[]): Item[] | undefined {
  return items.length > 0 ? items.slice(0, MAX_LISTED) : undefined;
}
