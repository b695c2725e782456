import { z } from "zod";
import { pictureOf } from "../../../media/timeline/track.ts";
import { bounceRecording } from "../../export/bounce.ts";
import { actedTimeline, bounceMarks, heardClips, takesIn, type Timeline } from "../../film/cut/mod.ts";
import { findScene } from "../../film/find.ts";
import { performanceNotices } from "../../film/performance/performance_notices.ts";
import type { Scene } from "../../model/scene.ts";
import { acceptBounce } from "../../film/takes/bounced_takes.ts";
import { StudioError } from "../../model/studio_error.ts";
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
    const bounced = findScene(film, args.scene);
    const timeline = actedTimeline(film, bounced);
    const marks = bounceMarks(film, timeline);
    if (heardClips(timeline, ["takes"]).length === 0 || marks.length === 0) throw nothingToBounce(bounced, timeline);
    const onProgress = (done: number, total: number): void => context.progress(done, total, "Mixing the Takes");
    const recording = await bounceRecording(project, timeline, { signal, onProgress });
    return context.edit((tx) => {
      const scene = findScene(tx.film, bounced.id);
      tx.label(`Bounce Scene ${scene.number}`);
      const performance = { id: scene.id, enabled: args.enabled ?? true, recordings: [recording], marks };
      acceptBounce(tx, takesIn(pictureOf(timeline)).map(({ take }) => take), performance);
      return changePerformance(context, tx, scene, performance);
    });
  },
});

function nothingToBounce(scene: Scene, timeline: Timeline): StudioError {
  const isPerformed = heardClips(timeline, ["performance"]).length > 0;
  const { bounce_of_performance, bounce_without_takes } = performanceNotices;
  return new StudioError("refused", (isPerformed ? bounce_of_performance : bounce_without_takes)({ scene }));
}
