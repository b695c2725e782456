import { z } from "zod";
import { type Burst, findSpeech, trackLevels, withPitch } from "../../../media/audio/mod.ts";
import { findScene } from "../../film/find.ts";
import { autoPlace, isSpoken, recordingOf } from "../../film/performance/auto_place.ts";
import { markRange, refuseOverlaps, refuseRepeats } from "../../film/performance/mark_rules.ts";
import { inPlaceOf } from "../../film/performance/pick_up.ts";
import { sceneLines } from "../../film/script_order.ts";
import type { Film } from "../../model/film.ts";
import type { Performance, PerformanceMark } from "../../model/performance.ts";
import type { Scene } from "../../model/scene.ts";
import { StudioError } from "../../model/studio_error.ts";
import { idArgument, idsArgument, secondsArgument } from "../arguments.ts";
import { type Context, defineCommand, SETS } from "../command.ts";
import { changePerformance, findSceneLine, requirePerformance } from "./change_performance.ts";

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
        throw new StudioError("conflict", `Scene ${scene.number} got another recording meanwhile. Call again.`);
      }
      tx.label(label);
      return changePerformance(context, tx, scene, args.remove ? undefined : updated(tx.film, scene, args, speech));
    });
  },
});

function stepLabel(args: Arguments, performance: string): string {
  if (args.replace_explicit && !args.auto_place) {
    throw new StudioError("invalid_input", "replace_explicit belongs to auto-placement. Give auto_place too.");
  }
  if (args.remove) return `Remove ${performance}`;
  if (args.auto_place) return `Auto-place ${performance}`;
  if (args.marks || args.unmark) return `Mark ${performance}`;
  if (args.enabled !== undefined) return `Turn ${args.enabled ? "on" : "off"} ${performance}`;
  throw new StudioError("invalid_input", "Nothing to change. Give marks, unmark, auto_place, enabled or remove.");
}

async function speechIn({ project, signal }: Context, { recordings }: Performance): Promise<Burst[][]> {
  const speech: Burst[][] = [];
  for (const { file } of recordings) {
    const path = project.media.path(file);
    speech.push(await withPitch(path, findSpeech(await trackLevels(path, { signal })), { signal }));
  }
  return speech;
}

function updated(film: Film, scene: Scene, args: Arguments, speech: readonly Burst[][] = []): Performance {
  const old = requirePerformance(film, scene);
  const lines = sceneLines(film, scene);
  const given = (args.marks ?? []).map((mark) => explicitMark(film, scene, mark));
  const givenIds = given.map((mark) => mark.line_id);
  refuseRepeats(givenIds);

  const marks = new Map(old.marks.map((mark) => [mark.line_id, mark]));
  for (const { id } of args.replace_explicit ? lines.filter(isSpoken) : []) {
    if (marks.has(id)) marks.set(id, { ...marks.get(id)!, explicit: undefined });
  }
  for (const mark of given) marks.set(mark.line_id, mark);
  let performance: Performance = { ...old, enabled: args.enabled ?? old.enabled, marks: [...marks.values()] };
  speech.forEach((bursts, recording) => performance = autoPlace(performance, lines, recording, bursts));

  const unmarked = new Set(args.unmark?.map((typed) => findSceneLine(film, scene, typed).id));
  const kept = performance.marks.filter((mark) => !unmarked.has(mark.line_id));
  refuseOverlaps(lines, kept, givenIds);
  return { ...performance, marks: kept };
}

function explicitMark(film: Film, scene: Scene, given: z.output<typeof markArgument>): PerformanceMark {
  const performance = requirePerformance(film, scene);
  const line = findSceneLine(film, scene, given.line);
  const recording = given.recording ?? recordingOf(performance, line) ?? 0;
  if (!performance.recordings[recording]) {
    const valid = performance.recordings.map((_, index) => String(index));
    throw new StudioError("invalid_input", `There is no recording ${recording}. Valid: ${valid.join(", ")}.`, valid);
  }
  const range = markRange(line, given, performance.recordings[recording]);
  const old = performance.marks.find((mark) => mark.line_id === line.id);
  return inPlaceOf(old, { line_id: line.id, ...range, recording, explicit: true });
}
