/** Flat test pictures never reach an encoder's rate control. A model's pictures do, and at these sizes. */
import { expect } from "expect";
import { fitCanvas } from "../../comfy/canvas.ts";
import { editFrame } from "../../media/edit/fit_frame.ts";
import { clipBytes, transcodeFootage, transcodeHold } from "../../media/edit/transcode.ts";
import { ffmpeg, ffprobe, fileArgument } from "../../media/ffmpeg.ts";
import { tempFolder } from "../support/temp_folder.ts";

const FRAMES = 2;
const DRAFT = { width: 864, height: 480 };
const FINAL = { width: 1344, height: 768 };
const CASES = [
  { picture: DRAFT, frame: FINAL },
  { picture: FINAL, frame: FINAL },
  { picture: FINAL, frame: { width: 1920, height: 1080 } },
  { picture: { width: 640, height: 640 }, frame: FINAL },
  { picture: { width: 500, height: 280 }, frame: editFrame({ width: 1001, height: 573 }) },
  ...["9:16", "21:9"].map((ratio) => ({ picture: fitCanvas(DRAFT, ratio, 32), frame: fitCanvas(FINAL, ratio, 32) })),
];

for (const { picture, frame } of CASES) {
  const size = `${picture.width}x${picture.height}`;
  Deno.test(`grainy ${size} footage makes ${frame.width}x${frame.height} clips in each editing codec`, async () => {
    await using folder = await tempFolder();
    const footage = { path: folder.join("take.mp4"), frames: FRAMES, ...picture, soundless: true };
    await ffmpeg([
      ...["-f", "lavfi", "-i", `testsrc2=s=${size}:r=24,noise=alls=12:allf=t`, "-frames:v", `${FRAMES}`],
      ...["-pix_fmt", "yuv420p", "-preset", "ultrafast", "-crf", "12", fileArgument(footage.path)],
    ]);

    for (const codec of ["dnxhr", "prores"] as const) {
      for (const quality of ["draft", "final"] as const) {
        const format = { codec, quality, frame, frames: FRAMES, timecode: 0 };
        const [whole, held] = ["whole", "held"].map((name) => folder.join(`${name} ${codec} ${quality}.mov`));
        await Promise.all([transcodeFootage(footage, format, whole), transcodeHold(footage, 1, format, held)]);

        for (const path of [whole, held]) {
          const { stdout, stderr } = await ffprobe(["-show_streams", "-count_frames", "-of", "json", path]);
          expect(stderr).toBe("");
          expect(JSON.parse(new TextDecoder().decode(stdout)).streams[0])
            .toMatchObject({ ...frame, nb_read_frames: `${FRAMES}` });
          expect((await Deno.stat(path)).size).toBeLessThan(clipBytes(format));
        }
      }
    }
  });
}
