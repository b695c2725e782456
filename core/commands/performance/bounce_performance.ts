import { z } from "zod";
import { type Animatic, sceneAnimatic, sequenceOf } from "../../film/cut/mod.ts";
import { findScene } from "../../film/find.ts";
import { performanceMark } from "../../film/line_length.ts";
import type { Film } from "../../model/film.ts";
import type { PerformanceMark } from "../../model/performance.ts";
import { StudioError } from "../../model/studio_error.ts";
import { requirePlayable } from "../../export/sources.ts";
import { bounceRecording, playsTakeSound } from "../../render/performance/recording.ts";
import { idArgument } from "../arguments.ts";
import { CHANGES, defineCommand } from "../command.ts";
import { needsTakes } from "../prerequisites.ts";
import { changePerformance } from "./change_performance.ts";

export const bouncePerformance = defineCommand({
  name: "bounce_performance",
  title: "Bounce a Performance",
  description: "Mixes the sound of a Scene's Cut into a new Performance, marked from its Takes' Line marks, so that " +
    "every later Take of any Setup has the same voices and timing. Replaces any earlier Performance.",
  input: z.strictObject({ scene: idArgument, enabled: z.boolean().optional().describe("Default true") }),
  hints: CHANGES,
  unavailable: needsTakes,
  async run(args, context) {
    const { film, project, signal } = context;
    const animatic = sceneAnimatic(film, findScene(film, args.scene));
    const marks = heardMarks(film, animatic);
    if (!animatic.stretches.some(playsTakeSound) || marks.length === 0) throw nothingToBounce(animatic);
    // What a master has lost would be bounced as silence, and later Takes rendered to it.
    requirePlayable(project.media, sequenceOf(film, [animatic.scene]));
    const onProgress = (done: number, total: number): void => context.progress(done, total, "Mixing the Takes");
    const recording = await bounceRecording(project, animatic, { signal, onProgress });
    return context.edit((tx) => {
      const scene = findScene(tx.film, animatic.scene.id);
      tx.label(`Bounce Scene ${scene.number}`);
      const performance = { id: scene.id, enabled: args.enabled ?? true, recordings: [recording], marks };
      return changePerformance(context, tx, scene, performance);
    });
  },
});

/** The dialogue that the Animatic plays. A Line in a gap is silent there, and stays uncovered. */
function heardMarks(film: Film, { lines, stretches, frames }: Animatic): PerformanceMark[] {
  const inTakes = new Set(stretches.filter(playsTakeSound).flatMap((stretch) => stretch.lineIds));
  return lines.flatMap(({ line_id, start, end }) => {
    const line = film.lines.require(line_id);
    const isHeard = line.kind === "dialogue" && (inTakes.has(line_id) || performanceMark(film, line));
    const mark = { line_id, start: Math.max(0, start), end: Math.min(end, frames), recording: 0 };
    return isHeard && mark.end > mark.start ? [mark] : [];
  });
}

function nothingToBounce({ scene, performance }: Animatic): StudioError {
  const cause = performance.length > 0
    ? "already plays its Performance. To bounce the Takes' own sound, turn that off with update_performance first"
    : "plays no dialogue from a Take. Render its Shots with queue_take and in_cut, or give its Lines to a " +
      "rendered Shot with set_cut";
  return new StudioError("refused", `There is nothing to bounce: the Cut of Scene ${scene.number} ${cause}.`);
}
