import { z } from "zod";
import { trackLevels } from "../../../media/audio/mod.ts";
import { toSeconds } from "../../../media/frame_time.ts";
import { findScene } from "../../film/find.ts";
import { requirePerformance, requireRecording } from "../../film/performance/find_performance.ts";
import { idArgument } from "../arguments.ts";
import { defineCommand, READS } from "../command.ts";

export interface Waveform {
  seconds: number;
  /** The largest sample, from 0 to 1, of each of so many equal parts of the recording. */
  peaks: number[];
}

const DEFAULT_POINTS = 4000;

export const getWaveform = defineCommand({
  name: "get_waveform",
  title: "Get a waveform",
  description: "The peaks of one recording of a Scene's Performance, for drawing it. At most 100 points a second.",
  input: z.strictObject({
    scene: idArgument,
    recording: z.int().min(0).optional(),
    points: z.int().min(1).max(200_000).optional(),
  }),
  hints: READS,
  filmmakerOnly: true,
  async run(args, { film, project, signal }): Promise<Waveform> {
    const recording = requireRecording(requirePerformance(film, findScene(film, args.scene)), args.recording ?? 0);
    const cached = await project.media.cached(`waveforms/${recording.file.sha256}.f32`, async (path) => {
      const { peaks } = await trackLevels(project.media.path(recording.file), { signal });
      await Deno.writeFile(path, new Uint8Array(peaks.buffer));
    });
    const steps = new Float32Array((await Deno.readFile(cached)).buffer);
    const peaks = new Array<number>(Math.min(args.points ?? DEFAULT_POINTS, steps.length)).fill(0);
    steps.forEach((peak, step) => {
      const point = Math.floor(step * peaks.length / steps.length);
      peaks[point] = Math.max(peaks[point], Math.round(peak * 1000) / 1000);
    });
    return { seconds: toSeconds(recording.frames), peaks };
  },
});
