import { z } from "zod";
import { findSpeech, trackLevels, withPitch } from "../../../media/audio/mod.ts";
import type { Notice } from "../../../notices/notice.ts";
import { findScene } from "../../film/find.ts";
import { isSpoken, recordingOf } from "../../film/performance/auto_place.ts";
import { requirePerformance } from "../../film/performance/find_performance.ts";
import { performanceNotices } from "../../film/performance/performance_notices.ts";
import { type RecordedSpeech, remarked } from "../../film/performance/remark.ts";
import { sceneLines } from "../../film/script_order.ts";
import type { Performance } from "../../model/performance.ts";
import { StudioError } from "../../model/studio_error.ts";
import { idArgument, idsArgument, secondsArgument } from "../arguments.ts";
import { type Context, defineCommand, SETS } from "../command.ts";
import { changePerformance } from "./change_performance.ts";
import { heardMarks } from "./heard_marks.ts";

const markArgument = z.strictObject({
  line: idArgument,
  start: secondsArgument,
  end: secondsArgument,
  recording: z.number().optional().describe("Index, to move it to another"),
});

const input = z.strictObject({
  scene: idArgument,
  marks: z.array(markArgument).min(1).optional(),
  unmark: idsArgument.optional().describe("Lines to uncover"),
  auto_place: z.boolean().optional().describe("Place the Lines again, around the marks you set"),
  replace_explicit: z.boolean().optional().describe("With auto_place, move those too"),
  enabled: z.boolean().optional().describe("Off, the model speaks"),
  remove: z.boolean().optional(),
});

type Arguments = z.output<typeof input>;

export const updatePerformance = defineCommand({
  name: "update_performance",
  title: "Update a Performance",
  description: "Sets Line marks in seconds of the recording, reruns auto-placement, turns a Scene's Performance off " +
    "or on, or removes it. Only dual dialogue may overlap.",
  input,
  hints: SETS,
  unavailable: (film) =>
    film.performances.size === 0 ? "No Scene has a Performance. Use import_performance." : undefined,
  async run(args, context) {
    const asked = findScene(context.film, args.scene);
    const label = stepLabel(args, `the Performance of Scene ${asked.number}`);
    const before = requirePerformance(context.film, asked);
    const speech = args.auto_place ? await speechIn(context, before) : undefined;
    return context.edit((tx) => {
      const scene = findScene(tx.film, args.scene);
      const old = requirePerformance(tx.film, scene);
      if (speech && old.recordings !== before.recordings) {
        throw new StudioError("conflict", performanceNotices.recording_changed({ scene }));
      }
      tx.label(label);
      const performance = args.remove ? undefined : remarked(tx.film, scene, args, speech);
      return changePerformance(context, tx, scene, performance, speech?.flatMap(({ warnings }) => warnings));
    });
  },
});

function stepLabel(args: Arguments, performance: string): string {
  if (args.replace_explicit && !args.auto_place) {
    throw new StudioError("invalid_input", performanceNotices.replace_without_placing());
  }
  if (args.remove) return `Remove ${performance}`;
  if (args.auto_place) return `Auto-place ${performance}`;
  if (args.marks || args.unmark) return `Mark ${performance}`;
  if (args.enabled !== undefined) return `Turn ${args.enabled ? "on" : "off"} ${performance}`;
  throw new StudioError("invalid_input", performanceNotices.performance_unchanged());
}

async function speechIn(
  context: Context,
  performance: Performance,
): Promise<(RecordedSpeech & { warnings: Notice[] })[]> {
  const { film, project, signal } = context;
  const spoken = sceneLines(film, film.scenes.require(performance.id)).filter(isSpoken);
  const speech = [];
  for (const [index, recording] of performance.recordings.entries()) {
    const path = project.media.path(recording.file);
    const bursts = await withPitch(path, findSpeech(await trackLevels(path, { signal })), { signal });
    const lines = spoken.filter((line) => recordingOf(performance, line) === index);
    speech.push({ bursts, ...await heardMarks(context, recording, lines) });
  }
  return speech;
}
