import { basename } from "node:path";
import { z } from "zod";
import { findSpeech, importAudio, withPitch } from "../../../media/audio/mod.ts";
import { findScene } from "../../film/find.ts";
import { recordedLines, withRecording } from "../../film/performance/add_recording.ts";
import { isSpoken } from "../../film/performance/auto_place.ts";
import { sceneLines } from "../../film/script_order.ts";
import type { Recording } from "../../model/performance.ts";
import { keepRecording } from "../../render/performance/recording.ts";
import { idArgument, idsArgument, pathArgument } from "../arguments.ts";
import { CHANGES, defineCommand } from "../command.ts";
import { needsScript } from "../prerequisites.ts";
import { changePerformance } from "./change_performance.ts";
import { heardMarks } from "./heard_marks.ts";

export const importPerformance = defineCommand({
  name: "import_performance",
  title: "Import a Performance",
  description:
    "Imports a Scene's dialogue from an audio or video file and places its Lines on the speech. Shots over " +
    "them then take their length and sound from it, and the model does not speak. Replaces any earlier Performance.",
  input: z.strictObject({
    scene: idArgument,
    path: pathArgument,
    lines: idsArgument.optional().describe("It holds only these, in order; a pick-up replaces only them"),
  }),
  hints: { ...CHANGES, openWorldHint: true },
  paths: { path: "read" },
  unavailable: needsScript,
  async run(args, context) {
    const { project, signal } = context;
    const asked = findScene(context.film, args.scene);
    const named = recordedLines(context.film, asked, args.lines);
    const { file, frames, bursts, warnings } = await project.media.withScratch(".wav", async (track) => {
      const { frames, levels, warnings } = await importAudio(args.path, track, { speech: true, signal });
      const bursts = await withPitch(track, findSpeech(levels), { signal });
      return { file: await keepRecording(project, asked, track), frames, bursts, warnings };
    });

    const lines = sceneLines(context.film, asked).filter((line) =>
      isSpoken(line) && (named?.includes(line.id) ?? true)
    );
    const { heard, warnings: unheard } = await heardMarks(context, { file, frames }, lines);

    return context.edit((tx) => {
      const scene = findScene(tx.film, args.scene);
      const line_ids = recordedLines(tx.film, scene, args.lines);
      const recording: Recording = { name: basename(args.path), file, frames, ...(line_ids && { line_ids }) };
      const placed = withRecording(tx.film, scene, recording, bursts, heard);
      const isPickUp = placed.performance.recordings.length > 1;
      tx.label(`Import ${isPickUp ? "a pick-up for" : "the Performance of"} Scene ${scene.number}`);
      return changePerformance(context, tx, scene, placed.performance, [...warnings, ...unheard, ...placed.warnings]);
    });
  },
});
