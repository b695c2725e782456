import { expect } from "expect";
import { join } from "node:path";
import { ffmpeg } from "../../media/ffmpeg.ts";
import { conformClip, writeAtModelRate } from "../../media/video/mod.ts";
import { tempFolder } from "../support/temp_folder.ts";

const [WIDTH, HEIGHT] = [160, 64];

/** How far a clip's one bright spot moves from each frame to the next, in pixels. */
async function movements(path: string): Promise<number[]> {
  const { stdout } = await ffmpeg(["-i", path, "-vf", "format=gray", "-f", "rawvideo", "pipe:1"]);
  const centres = Array.from({ length: stdout.length / (WIDTH * HEIGHT) }, (_, frame) => {
    const lit = [...stdout.subarray(frame * WIDTH * HEIGHT, (frame + 1) * WIDTH * HEIGHT).entries()]
      .filter(([, level]) => level > 128);
    return lit.reduce((sum, [index]) => sum + index % WIDTH, 0) / lit.length;
  });
  return centres.slice(1).map((centre, frame) => centre - centres[frame]);
}

Deno.test("a clip of 16 frames a second moves evenly at 24, and comes back to 16 at its own length", async () => {
  await using folder = await tempFolder();
  const [clip, back] = [join(folder.path, "clip.mp4"), join(folder.path, "back.mp4")];
  const spot = `color=s=${WIDTH}x${HEIGHT}:r=16,format=gray,geq='255*exp(-((X-24-6*N)^2+(Y-32)^2)/200)'`;
  await ffmpeg(["-f", "lavfi", "-i", spot, "-frames:v", "17", "-pix_fmt", "yuv420p", "-crf", "10", clip]);

  await conformClip(clip, 26);
  await writeAtModelRate(clip, { fps: 16, frames: 26 }, back);

  // Repeated frames would move 6, 0, 6, 6, 0. The last frame is held.
  const [at24, at16] = [await movements(clip), await movements(back)];
  expect([at24.length, at16.length]).toEqual([25, 16]);
  expect(Math.max(...at24.slice(0, -1).map((moved) => Math.abs(moved - 4)))).toBeLessThan(1.5);
  expect(Math.max(...at16.map((moved) => Math.abs(moved - 6)))).toBeLessThan(1.5);
});
