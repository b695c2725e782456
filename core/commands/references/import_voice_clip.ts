import { basename } from "node:path";
import { z } from "zod";
import { importAudio } from "../../../media/audio/mod.ts";
import { FPS, type FrameRange, toFrames, toSeconds } from "../../../media/frame_time.ts";
import type { Notice } from "../../../notices/notice.ts";
import { playerOf } from "../../film/coverage/shot_subjects.ts";
import { findEntity } from "../../film/entities/find_entity.ts";
import { nameKey } from "../../film/entities/names.ts";
import { findLine, findTake } from "../../film/find.ts";
import { referenceSet } from "../../film/references/active_lock.ts";
import { importVersion } from "../../film/references/edit_tiles.ts";
import { type PlacedTile, setById, setKind, setTitle } from "../../film/references/sets.ts";
import { voiceNotices } from "../../film/references/voice_notices.ts";
import { lookVoice, lookVoiceId, speakerOf, spokenSetId } from "../../film/references/voices.ts";
import { takeLineMarks } from "../../film/takes/played_take.ts";
import type { Film } from "../../model/film.ts";
import type { CharacterId } from "../../model/ids.ts";
import type { ReferenceSet } from "../../model/reference_set.ts";
import type { Provenance } from "../../model/reference_version.ts";
import { StudioError } from "../../model/studio_error.ts";
import { idArgument, pathArgument, secondsArgument } from "../arguments.ts";
import { ADDS, type Context, defineCommand } from "../command.ts";
import type { ReadyCall } from "../../../notices/fix.ts";
import { needsOwners } from "../prerequisites.ts";
import { requireOneOf } from "../require_one_of.ts";
import { takeVideo } from "../review/take_video.ts";
import { findTile } from "./find_set.ts";

const input = z.strictObject({
  owner: idArgument.optional().describe("A Character, or a Look for a voice of its own. Default: the speaker"),
  path: pathArgument.optional(),
  start: secondsArgument.optional().describe("Seconds into the file"),
  end: secondsArgument.optional(),
  take: idArgument.optional(),
  line: idArgument.optional(),
  tile: idArgument.optional(),
});

type Arguments = z.output<typeof input>;

interface Clip {
  readonly source: string;
  readonly range?: FrameRange;
  readonly speaker?: CharacterId;
  readonly provenance: Provenance;
  readonly rehearsal?: boolean;
}

/** A clip in this range gives a model enough of a voice, and is sent whole. */
const USEFUL_SECONDS = { least: 2, most: 15 };

export const importVoiceClip = defineCommand({
  name: "import_voice_clip",
  title: "Import a voice",
  description:
    "Gives a Character a voice to keep from Take to Take: 2 to 15 s of clean speech from an audio or video " +
    "file, or one line of a take. Production uses it after the lock call in the result.",
  input,
  hints: { ...ADDS, openWorldHint: true },
  unavailable: needsOwners,
  paths: { path: "read" },
  async run(args, context) {
    requireOneOf({ path: args.path, take: args.take });
    const { source, range, speaker, provenance, rehearsal } = args.path ? fileClip(args) : takeClip(context, args);
    findVoiceTile(context.film, args, speaker);
    const { media } = context.project;
    const { file, frames } = await media.withScratch(".wav", async (scratch) => {
      const { frames } = await importAudio(source, scratch, { range, speech: true, signal: context.signal });
      return { frames, file: await media.keep(scratch, "voices/voice.wav") };
    });

    return context.edit((tx) => {
      const placed = findVoiceTile(tx.film, args, speaker);
      const version = importVersion(tx, placed, { file, frames, provenance, ...(rehearsal && { rehearsal }) });
      tx.label(`Import ${setTitle(tx.film, placed.set)}`);
      const lock: ReadyCall = { tool: "lock_reference_set", arguments: { reference_set: placed.set.id } };
      const seconds = toSeconds(frames);
      return { version: version.id, reference_set: placed.set.id, seconds, lock, warnings: lengthWarnings(seconds) };
    });
  },
});

function fileClip({ path, start, end, line }: Arguments): Clip {
  if (line !== undefined) throw new StudioError("invalid_input", voiceNotices.line_without_take());
  const clip = { source: path!, provenance: { kind: "imported", name: basename(path!) } } as const;
  if (start === undefined && end === undefined) return clip;
  const from = toFrames(start ?? 0);
  const range = { start: from, end: end === undefined ? from + USEFUL_SECONDS.most * FPS : toFrames(end) };
  if (range.end <= range.start) {
    throw new StudioError("invalid_input", voiceNotices.voice_range_backwards({ start: start ?? 0, end }));
  }
  return { ...clip, range };
}

function takeClip({ film, project }: Context, args: Arguments): Clip {
  if (args.start !== undefined || args.end !== undefined) {
    throw new StudioError("invalid_input", voiceNotices.range_without_file());
  }
  const { take, rendition, path } = takeVideo(project, findTake(project.film, args.take!));
  const speeches = takeLineMarks(film, take).filter((mark) => film.lines.get(mark.line_id)?.character_ids.length === 1);
  const line = args.line === undefined ? undefined : findLine(film, args.line);
  const mark = speeches.find((mark) => mark.line_id === line?.id);
  if (!line || !mark) {
    const valid = speeches.map((mark) => mark.line_id);
    throw new StudioError("invalid_input", voiceNotices.speech_needed({ take: take.label, lines: valid }), valid);
  }
  return {
    source: path,
    range: { start: mark.start, end: mark.end },
    speaker: line.character_ids[0],
    provenance: { kind: "take", take_id: take.id, line_id: line.id },
    rehearsal: rendition.rehearsal,
  };
}

/** A speech made in a Look that is meant to sound otherwise must not become the voice of every other Scene. */
function voiceHeard(film: Film, line: string, speaker: CharacterId): string {
  const { look, character } = playerOf(film, film.scenes.require(findLine(film, line).scene_id), speaker);
  const soundsOtherwise = look.id !== character.default_look_id && look.identity.voice !== undefined;
  return soundsOtherwise ? lookVoiceId(look.id) : spokenSetId(film, look);
}

function findVoiceTile(film: Film, { owner, tile, line }: Arguments, speaker: CharacterId | undefined): PlacedTile {
  const typed = owner ?? (speaker && voiceHeard(film, line!, speaker));
  if (!typed) throw new StudioError("invalid_input", voiceNotices.speaker_needed());
  const named = setById(film, typed);
  const set = named && setKind(named) === "voice" ? named : voiceOf(film, typed);
  if (speaker && speaker !== speakerOf(film, set)) {
    const { name } = film.characters.require(speaker);
    throw new StudioError("invalid_input", voiceNotices.other_speaker({ speaker: name, owner }));
  }
  return { set, tile: findTile(film, set, tile) };
}

function voiceOf(film: Film, typed: string): ReferenceSet {
  const owner = findEntity(film, typed, ["character", "look"]);
  if (owner.kind === "look") return lookVoice(film, owner.id);
  // After a merge, YOUNG ADA is one of Ada's aliases, and also the name of the Look that is meant.
  const look = film.looks.by("character_id", owner.id)
    .find(({ id, name }) =>
      id !== owner.default_look_id && nameKey(name) === nameKey(typed) && nameKey(name) !== nameKey(owner.name)
    );
  return look ? lookVoice(film, look.id) : referenceSet(film, owner.id);
}

function lengthWarnings(seconds: number): Notice[] | undefined {
  if (seconds > USEFUL_SECONDS.most) return [voiceNotices.voice_long(USEFUL_SECONDS)];
  return seconds < USEFUL_SECONDS.least ? [voiceNotices.voice_short(USEFUL_SECONDS)] : undefined;
}
