import { z } from "zod";
import { atOnce } from "../../../media/steps.ts";
import { type DraftLosses, draftLosses } from "../../film/script/draft_losses.ts";
import { importScreenplay } from "../../film/script/import_screenplay.ts";
import { type Reading, readingOf } from "../../film/script/reading.ts";
import { type SceneDiff, sceneDiffs } from "../../film/script/scene_diff.ts";
import type { SpeakerChanges } from "../../film/script/speaker_changes.ts";
import { isStale } from "../../film/takes/stale.ts";
import type { Transaction } from "../../model/transaction.ts";
import { pathArgument } from "../arguments.ts";
import { defineCommand, READS } from "../command.ts";
import { type DraftView, draftView, encodingArgument, readDraft, renamedSpeakersArgument } from "./read_draft.ts";

export interface DraftPreview extends DraftView {
  reading: Reading;
  /** Absent for a film's first script. */
  revision?: { speakers: SpeakerChanges; losses: DraftLosses; scenes: SceneDiff[] };
}

export const previewScript = defineCommand({
  name: "preview_script",
  title: "Preview a draft",
  description: "What importing a draft would do, whole: each change word by word, and the work that would go.",
  input: z.strictObject({ path: pathArgument, renamed_speakers: renamedSpeakersArgument, encoding: encodingArgument }),
  hints: { ...READS, openWorldHint: true },
  filmmakerOnly: true,
  paths: { path: "read" },
  async run({ path, renamed_speakers, encoding }, context): Promise<DraftPreview> {
    const read = await readDraft(context, path, encoding);
    function rehearse(tx: Transaction): DraftPreview {
      const { film } = tx;
      const fresh = film.takes.all().filter((take) => !isStale(film, take));
      const imported = atOnce(importScreenplay(tx, read, renamed_speakers));
      const { isRevision, changes, speakers } = imported;
      return {
        ...draftView(film, read, imported),
        reading: readingOf(film, read.screenplay),
        revision: isRevision
          ? { speakers, losses: draftLosses(film, changes, fresh), scenes: sceneDiffs(film, changes) }
          : undefined,
      };
    }
    return context.project.edit({ author: context.caller }, rehearse, { dryRun: true }).result;
  },
});
