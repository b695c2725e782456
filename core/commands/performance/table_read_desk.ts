import { z } from "zod";
import { PACKS } from "../../../media/local/catalogue.ts";
import { localModelNotices } from "../../../media/local/model_notices.ts";
import { type Voice, VOICES, voiceTitle } from "../../../media/speech/voices.ts";
import type { Notice } from "../../../notices/notice.ts";
import { findScene } from "../../film/find.ts";
import { isSpoken } from "../../film/performance/auto_place.ts";
import { sceneLines } from "../../film/script_order.ts";
import { castOf, isGuessed } from "../../film/table_read/casting.ts";
import { isReadBehind } from "../../film/table_read/reading.ts";
import { readingJobs, scenesOf } from "../../film/table_read/reading_order.ts";
import type { CharacterId, JobId } from "../../model/ids.ts";
import { spokenLine } from "../../render/performance/spoken_line.ts";
import { idArgument } from "../arguments.ts";
import { defineCommand, READS } from "../command.ts";

export interface TableReadDesk {
  /** Why there can be none. */
  missing?: Notice;
  /** The Scene's speakers, each with a Line to try a voice on. */
  cast: { id: CharacterId; name: string; voice: Voice; guess: boolean; line: string }[];
  voices: { value: Voice; label: string }[];
  behind: boolean;
  /** The Job that has the Scene among those to read. */
  job?: { id: JobId; step?: number; steps?: number };
}

const AUDITION_CHARACTERS = 120;

export const getTableRead = defineCommand({
  name: "get_table_read",
  title: "Read a Scene's table read",
  description: "Who speaks in a Scene and in which voice, and how its table read stands.",
  input: z.strictObject({ scene: idArgument }),
  hints: READS,
  filmmakerOnly: true,
  run(args, { film, queue, studio }): TableReadDesk {
    const scene = findScene(film, args.scene);
    const dialogue = sceneLines(film, scene).filter(isSpoken);
    const cast = [...new Set(dialogue.flatMap((line) => line.character_ids))].map((id) => {
      const texts = dialogue.filter((line) => line.character_ids.includes(id)).map(({ text }) => text);
      const line = texts.sort((a, b) => b.length - a.length).find(({ length }) => length <= AUDITION_CHARACTERS) ??
        texts[0].slice(0, AUDITION_CHARACTERS);
      const character = film.characters.require(id);
      const voice = castOf(film).get(id) ?? VOICES[0];
      return { id, name: character.name, voice, guess: isGuessed(film, character), line };
    });
    const job = readingJobs(film, "running", "queued").find((job) => scenesOf([job]).has(scene.id));
    return {
      missing: studio.app.models.has("voices") ? undefined : localModelNotices.models_missing(PACKS.voices),
      cast,
      voices: VOICES.map((value) => ({ value, label: voiceTitle(value) })),
      behind: isReadBehind(film, scene.id),
      job: job && { id: job.id, ...queue.progressOf(job.id) },
    };
  },
});

export const auditionVoice = defineCommand({
  name: "audition_voice",
  title: "Try a table read voice",
  description: "Speaks a few words in a voice, and gives the id of that sound among the media.",
  input: z.strictObject({ voice: z.enum(VOICES), text: z.string().max(AUDITION_CHARACTERS) }),
  hints: READS,
  filmmakerOnly: true,
  async run({ voice, text }, { project, signal, studio: { app: { models } } }): Promise<{ id: string }> {
    models.require("voices");
    return { id: (await spokenLine({ project, models, signal }, text, voice)).id };
  },
});
