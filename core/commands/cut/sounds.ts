import { basename } from "node:path";
import { z } from "zod";
import { importAudio } from "../../../media/audio/mod.ts";
import { fileStem } from "../../../media/file_stem.ts";
import { toFrames } from "../../../media/frame_time.ts";
import type { Notice } from "../../../notices/notice.ts";
import { putSound } from "../../film/cut/edit_sounds.ts";
import { soundNotices } from "../../film/cut/sound_notices.ts";
import { findLine, findPlace, findScene, findSound } from "../../film/find.ts";
import type { Film } from "../../model/film.ts";
import { type ScriptPlace, type Sound, SOUND_TRACKS } from "../../model/sound.ts";
import { StudioError } from "../../model/studio_error.ts";
import type { Transaction } from "../../model/transaction.ts";
import { idArgument, pathArgument, requestKeyArgument, secondsArgument } from "../arguments.ts";
import { inProduction } from "../chosen_scenes.ts";
import { ADDS, defineCommand, SETS } from "../command.ts";
import { needsScript } from "../prerequisites.ts";
import { type SoundView, soundView } from "./sound_view.ts";

const track = z.enum(SOUND_TRACKS);

const settings = z.strictObject({
  scene: idArgument.optional(),
  line: idArgument.optional(),
  offset: secondsArgument.optional(),
  in: secondsArgument.optional(),
  seconds: secondsArgument.nullable().optional(),
  until: idArgument.nullable().optional(),
  level_db: z.number().min(-60).max(12).optional(),
  fade_in: secondsArgument.optional(),
  fade_out: secondsArgument.optional(),
  duck: z.boolean().optional(),
});

type Settings = z.output<typeof settings>;

export interface SoundChange extends SoundView {
  warnings?: Notice[];
}

export const addSound = defineCommand({
  name: "add_sound",
  title: "Add music, an effect or ambience",
  description: "Lay a sound file from the start of a scene or a line, plus offset; it moves with them. It plays from " +
    "its in point across Scenes to its end, or for seconds, or until the end of that Scene or Line. Times are in " +
    "seconds. duck (default for music) lowers it under dialogue.",
  input: z.strictObject({ path: pathArgument, track, ...settings.shape, request_key: requestKeyArgument }),
  hints: { ...ADDS, openWorldHint: true },
  paths: { path: "read" },
  unavailable: needsScript,
  async run(args, { film, project: { media }, signal, edit }): Promise<SoundChange> {
    if (!startOf(film, args)) throw new StudioError("invalid_input", soundNotices.sound_without_place());
    const name = basename(args.path);
    const { file, frames, warnings } = await media.withScratch(".wav", async (scratch) => {
      const { frames, warnings } = await importAudio(args.path, scratch, { signal });
      return { file: await media.keep(scratch, `sounds/${fileStem(name) || "sound"}.wav`), frames, warnings };
    });
    return edit((tx) => {
      const plain = { offset: 0, in: 0, level_db: 0, fade_in: 0, fade_out: 0, duck: args.track === "music" };
      const sound = { id: tx.newId("sound"), name, file, file_frames: frames, track: args.track, ...plain };
      tx.label(`Add ${name}`);
      return changed(tx, { ...sound, ...startOf(tx.film, args)! }, args, warnings);
    });
  },
});

export const updateSound = defineCommand({
  name: "update_sound",
  title: "Change or remove a sound",
  description: "Change what add_sound set, or remove the sound. get_animatic lists them.",
  input: z.strictObject({
    sound: idArgument,
    track: track.optional(),
    ...settings.shape,
    remove: z.boolean().optional(),
  }),
  hints: SETS,
  unavailable: needsScript,
  run: (args, { edit }) =>
    edit((tx): SoundChange | { removed: Sound["id"] } => {
      const sound = findSound(tx.film, args.sound);
      tx.label(`${args.remove ? "Remove" : "Change"} ${sound.name}`);
      if (!args.remove) {
        return changed(tx, { ...sound, track: args.track ?? sound.track, ...startOf(tx.film, args) }, args);
      }
      tx.remove("sounds", sound.id);
      return { removed: sound.id };
    }),
});

function changed(tx: Transaction, sound: Sound, args: Settings, earlier: readonly Notice[] = []): SoundChange {
  const timed = (seconds: number | undefined, otherwise: number): number =>
    seconds === undefined ? otherwise : toFrames(seconds);
  const now: Sound = {
    ...sound,
    offset: timed(args.offset, sound.offset),
    in: timed(args.in, sound.in),
    ...args.seconds !== undefined && { frames: args.seconds === null ? undefined : toFrames(args.seconds) },
    ...args.until !== undefined && { until: args.until === null ? undefined : findPlace(tx.film, args.until) },
    level_db: args.level_db ?? sound.level_db,
    fade_in: timed(args.fade_in, sound.fade_in),
    fade_out: timed(args.fade_out, sound.fade_out),
    duck: args.duck ?? sound.duck,
  };
  const warnings = [...earlier, ...putSound(tx, now)];
  return { ...soundView(tx.film, now), ...warnings.length > 0 && { warnings } };
}

function startOf(film: Film, args: Settings): ScriptPlace | undefined {
  const line = args.line === undefined ? undefined : findLine(film, args.line);
  const named = args.scene === undefined ? undefined : findScene(film, args.scene);
  const scene = line ? film.scenes.require(line.scene_id) : named;
  if (scene && named && named !== scene) {
    const misfit = soundNotices.sound_line_elsewhere({ scene: named.number, lineScene: scene.number });
    throw new StudioError("invalid_input", misfit);
  }
  return scene && { scene_id: inProduction(scene).id, line_id: line?.id };
}
