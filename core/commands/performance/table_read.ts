import { z } from "zod";
import { type Voice, VOICES } from "../../../media/speech/voices.ts";
import type { Notice } from "../../../notices/notice.ts";
import { findEntity } from "../../film/entities/find_entity.ts";
import { productionScenes } from "../../film/script_order.ts";
import { castOf } from "../../film/table_read/casting.ts";
import { isReadBehind, type Reading } from "../../film/table_read/reading.ts";
import {
  readingFor,
  readingJobs,
  recordingsKey,
  scenesOf,
  takesOutdatedBy,
} from "../../film/table_read/reading_order.ts";
import { tableReadNotices as notices } from "../../film/table_read/table_read_notices.ts";
import type { Film } from "../../model/film.ts";
import type { CharacterId, JobId } from "../../model/ids.ts";
import type { Scene } from "../../model/scene.ts";
import { StudioError } from "../../model/studio_error.ts";
import { addJob } from "../../render/queue/add_job.ts";
import { dryRunArgument, idArgument, idsArgument, requestKeyArgument } from "../arguments.ts";
import { chosenScenes } from "../chosen_scenes.ts";
import { CHANGES, defineCommand } from "../command.ts";
import { fitting } from "../paging.ts";
import { needsScript } from "../prerequisites.ts";

export interface TableReadView {
  dry_run?: true;
  job_ids: JobId[];
  /** The numbers of the Scenes that have anything to speak, and how many Lines that is. */
  scenes: string[];
  lines: number;
  /** Those who speak them. */
  voices: { character: string; voice: Voice }[];
  available_voices?: readonly Voice[];
  note?: Notice;
  warnings?: Notice[];
}

export const tableRead = defineCommand({
  name: "table_read",
  title: "Hold a table read",
  description: "Speaks the dialogue with local English voices, as a Job with no GPU. It becomes each Scene's " +
    "Performance, so Takes will carry these voices. Called again, it speaks only changed Lines. dry_run lists the voices.",
  input: z.strictObject({
    scenes: idsArgument.optional().describe("Default: all"),
    // The names are left out of the tool list, which every agent pays for.
    voices: z.array(z.strictObject({ character: idArgument, voice: z.string().pipe(z.enum(VOICES)) })).max(500)
      .optional(),
    replace: z.boolean().optional().describe("Also replace these scenes' real recordings"),
    dry_run: dryRunArgument,
    request_key: requestKeyArgument,
  }),
  hints: CHANGES,
  unavailable: needsScript,
  run(args, context): TableReadView {
    if (args.replace && !args.scenes) throw new StudioError("invalid_input", notices.replace_without_scenes());
    if (!args.dry_run) context.studio.app.models.require("voices");
    return context.edit((tx) => {
      const { film } = tx;
      const recast = (args.voices ?? []).map(({ character, voice }) =>
        tx.patch("characters", findEntity(film, character, ["character"]).id, {
          table_voice: { name: voice, chosen: true },
        })
      );
      tx.label(recast.length === 1 ? `Choose ${recast[0].name}'s table read voice` : "Choose the table read's voices");

      const asked = chosenScenes(film, args.scenes).map((scene) => {
        const replaces = args.replace ? recordingsKey(film, scene.id) : undefined;
        return { scene, replaces, reading: readingFor(film, scene, replaces) };
      });
      const recorded = asked.filter(({ reading }) => !reading).map(({ scene }) => scene);
      const foreign = asked.flatMap(({ reading }) => reading?.foreign ?? []);
      const due = asked.flatMap(({ reading, ...rest }) => reading?.turns.length ? { reading, ...rest } : []);
      if (due.length === 0 && recast.length === 0 && !args.dry_run) {
        if (recorded.length === asked.length) {
          throw new StudioError("refused", notices.recording_kept({ scenes: recorded }));
        }
        const isAnyRead = asked.some(({ scene }) => film.performances.get(scene.id));
        if (foreign.length > 0 && !isAnyRead) throw new StudioError("refused", notices.only_english());
      }

      const scenes = due.map(({ scene, replaces }) => ({ id: scene.id, replaces }));
      const job = due.length > 0 ? addJob(tx, { kind: "table_read", scenes, author: context.caller }) : undefined;
      const lines = due.flatMap(({ reading }) => reading.turns.flat(2)).map(({ line }) => line);
      const speakers = new Set([...recast.map(({ id }) => id), ...lines.flatMap((line) => line.character_ids)]);
      const cast = castOf(film);
      const voices = [...speakers].map((id) => ({ character: film.characters.require(id).name, voice: cast.get(id)! }));
      const warnings = [
        ...due.length > 0 ? [notices.takes_carry_voices()] : [],
        ...recorded.length > 0 ? [notices.recording_kept({ scenes: recorded })] : [],
        ...foreign.length > 0 ? [notices.not_english({ lines: foreign })] : [],
        ...costs(film, due),
        ...recast.length > 0 ? recastWarnings(film, recast.map(({ id }) => id)) : [],
      ];
      return {
        ...(args.dry_run && { dry_run: true as const, available_voices: VOICES }),
        job_ids: job && !args.dry_run ? [job.id] : [],
        scenes: fitting(due.map(({ scene }) => scene.number), context.budget / 4),
        lines: lines.length,
        voices: fitting(voices, context.budget / 4),
        note: job ? undefined : notices.nothing_to_read(),
        warnings: warnings.length > 0 ? warnings : undefined,
      };
    });
  },
});

function costs(film: Film, due: readonly { scene: Scene; reading: Reading }[]): Notice[] {
  const takes = due.flatMap(({ scene, reading }) => takesOutdatedBy(film, scene, reading));
  return takes.length > 0 ? [notices.reading_outdates_takes({ takes })] : [];
}

function recastWarnings(film: Film, recast: readonly CharacterId[]): Notice[] {
  const cast = castOf(film);
  const shared = [...new Set(recast.map((id) => cast.get(id)))]
    .map((voice) => [...cast].filter(([, theirs]) => theirs === voice).map(([id]) => film.characters.require(id).name))
    .filter((names) => names.length > 1).slice(0, 3).map((names) => notices.voice_shared({ names: names.slice(0, 4) }));
  const coming = scenesOf(readingJobs(film, "queued", "running"));
  const scenes = productionScenes(film).filter(({ id }) => !coming.has(id) && isReadBehind(film, id));
  return [...shared, ...scenes.length > 0 ? [notices.table_read_behind({ scenes })] : []];
}
