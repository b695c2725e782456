import { basename } from "node:path";
import { z } from "zod";
import { findSpeech, importAudio, withPitch } from "../../../media/audio/mod.ts";
import { findScene } from "../../film/find.ts";
import { autoPlace, isSpoken } from "../../film/performance/auto_place.ts";
import { withPickUp } from "../../film/performance/pick_up.ts";
import { sceneLines } from "../../film/script_order.ts";
import type { Film } from "../../model/film.ts";
import type { LineId } from "../../model/ids.ts";
import type { Performance, Recording } from "../../model/performance.ts";
import type { Scene } from "../../model/scene.ts";
import { StudioError } from "../../model/studio_error.ts";
import { keepRecording } from "../../render/performance/recording.ts";
import { idArgument, idsArgument, pathArgument } from "../arguments.ts";
import { CHANGES, defineCommand } from "../command.ts";
import { needsScript } from "../prerequisites.ts";
import { changePerformance, findSceneLine } from "./change_performance.ts";

const NO_SPEECH = "No speech stands out from the background, so the Lines were only spread over it by length.";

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
    recordedLines(context.film, asked, args.lines);
    const { file, frames, bursts, warnings } = await project.media.withScratch(".wav", async (track) => {
      const { frames, levels, warnings } = await importAudio(args.path, track, { signal });
      const bursts = await withPitch(track, findSpeech(levels), { signal });
      if (bursts.length === 0) warnings.push(NO_SPEECH);
      return { file: await keepRecording(project, asked, track), frames, bursts, warnings };
    });

    return context.edit((tx) => {
      const scene = findScene(tx.film, args.scene);
      const line_ids = recordedLines(tx.film, scene, args.lines);
      const recording: Recording = { name: basename(args.path), file, frames, ...(line_ids && { line_ids }) };
      const lines = sceneLines(tx.film, scene);
      const old = tx.film.performances.get(scene.id);
      const isPickUp = old !== undefined && line_ids !== undefined;
      tx.label(`Import ${isPickUp ? "a pick-up for" : "the Performance of"} Scene ${scene.number}`);
      const performance = isPickUp
        ? withPickUp(old, lines, recording, bursts)
        : autoPlace({ id: scene.id, enabled: true, recordings: [recording], marks: [] }, lines, 0, bursts);
      return changePerformance(context, tx, scene, performance, [...warnings, ...warningsOf(old, performance)]);
    });
  },
});

/** The Lines named for a recording, checked; undefined when it is of the whole Scene. */
function recordedLines(film: Film, scene: Scene, typed: readonly string[] | undefined): LineId[] | undefined {
  if (!sceneLines(film, scene).some(isSpoken)) {
    throw new StudioError("refused", `Scene ${scene.number} has no dialogue for a Performance to cover.`);
  }
  const lines = typed?.map((text) => findSceneLine(film, scene, text));
  lines?.forEach((line, index) => {
    if (!isSpoken(line)) {
      const why = line.skipped ? "is skipped" : `is not dialogue but ${line.kind}`;
      throw new StudioError("invalid_input", `${line.id} ${why}. Name only the Lines that are spoken in the file.`);
    }
    const before = lines[index - 1];
    if (!before || scene.line_ids.indexOf(before.id) < scene.line_ids.indexOf(line.id)) return;
    throw new StudioError(
      "invalid_input",
      `${line.id} is named after ${before.id}, out of script order. Name each Line once and in order; if they were ` +
        `recorded in another order, set their marks afterwards with update_performance.`,
    );
  });
  return lines?.map((line) => line.id);
}

function warningsOf(old: Performance | undefined, now: Performance): string[] {
  const newest = now.recordings.length - 1;
  if (newest === 0) return old ? ["This replaced the earlier Performance and its marks; undo brings them back."] : [];
  const warnings = now.enabled ? [] : ["The Performance is off. Turn it on with update_performance and enabled."];
  const { line_ids = [] } = now.recordings[newest];
  const unheard = line_ids.filter((id) => !now.marks.some((mark) => mark.line_id === id && mark.recording === newest));
  if (unheard.length === 0) return warnings;
  return [
    ...warnings,
    `${unheard.length} of the Lines, from ${unheard[0]}, could not be found in the pick-up and are unchanged. Mark ` +
    `them with update_performance, giving recording ${newest}.`,
  ];
}
