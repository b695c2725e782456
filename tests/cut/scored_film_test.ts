import { join } from "node:path";
import { expect } from "expect";
import { ffmpeg, ffprobe } from "../../media/ffmpeg.ts";
import { noShared, sharedPath } from "../support/shared.ts";
import { namesIn, numbers } from "./cut_studio.ts";
import { startScoredFilm } from "./scored_film.ts";

/** The grey of one part of each frame, from 0 to 255. */
async function greys(path: string, crop: string): Promise<number[]> {
  const filters = `crop=${crop},scale=1:1:flags=area,format=gray`;
  return [...(await ffmpeg(["-i", path, "-vf", filters, "-f", "rawvideo", "pipe:1"])).stdout];
}

/** The peak of each frame's sound. */
async function peaks(path: string): Promise<number[]> {
  const { stdout } = await ffmpeg(["-i", path, "-af", "pan=mono|c0=c0", "-f", "s16le", "pipe:1"]);
  const samples = new Int16Array(stdout.slice().buffer);
  return Array.from({ length: 168 }, (_, frame) => Math.max(...samples.subarray(frame * 2000, (frame + 1) * 2000)));
}

function expectNear(found: number[], wanted: number[], within: number): void {
  expect(found.map((value, index) => Math.abs(value - wanted[index]) <= within ? wanted[index] : value)).toEqual(
    wanted,
  );
}

Deno.test("the movie and the package hold the transitions, titles and score, to the frame", async (test) => {
  await using studio = await startScoredFilm({ soundless: true });
  const ramp = (length: number, at: (step: number) => number): number[] =>
    Array.from({ length }, (_, step) => Math.round(255 * at(step)));

  await test.step("the movie", async () => {
    const { path, seconds } = await studio.call("render_animatic", {});
    expect(seconds).toBe(7);
    // This column is white in 1A-1, numbered from 1000, while it is under 1024; the next one is white from then on.
    const [bit9, bit10] = await Promise.all([9, 10].map((bit) => greys(path, `10:20:${bit * 18 + 4}:0`)));
    expect(bit9).toHaveLength(168);
    expectNear(bit9.slice(0, 8), ramp(8, (step) => Math.min(1, step / 6)), 6);
    expectNear(bit9.slice(23, 32), [255, ...ramp(8, (step) => Math.min(1, step / 6))], 6);
    expectNear(bit10.slice(65, 80), [0, ...ramp(14, (step) => Math.min(1, step / 12))], 6);
    expectNear(bit10.slice(107, 122), [255, ...ramp(14, (step) => Math.max(0, 1 - (step + 1) / 12))], 6);

    // A Take's columns are the same from top to bottom, so only words can make one band differ from another.
    const [top, middle, low] = await Promise.all([0, 75, 105].map((y) => greys(path, `60:10:114:${y}`)));
    const worded = (band: number[]): number[] =>
      band.slice(0, 144).flatMap((grey, frame) => Math.abs(grey - top[frame]) > 4 ? frame : []);
    expect(worded(low)).toEqual(numbers(36, 24));
    expect(worded(middle)).toEqual(numbers(120, 24));

    const heard = await peaks(path);
    expectNear([heard[5], heard[36], heard[80], heard[150], heard[162]], [4010, 1007, 1007, 4010, 2005], 200);
  });

  await test.step("the package", async () => {
    const { folder, timelines } = await studio.call("export_edit_package", {});
    expect(namesIn(join(folder, "media"))).toEqual(
      ["1A-1.mov", "1B-1.mov", "1C-1.mov", "My_score.wav", "black_2.mov", "gap_2A_1.mov", "title_1.mov", "title_2.mov"],
    );
    const title = join(folder, "media", "title_1.mov");
    const probed = await ffprobe(["-show_streams", "-of", "json", title]);
    const [stream] = JSON.parse(new TextDecoder().decode(probed.stdout)).streams;
    expect([stream.pix_fmt.slice(0, 4), stream.nb_frames]).toEqual(["yuva", "24"]);

    const { tracks } = JSON.parse(await Deno.readTextFile(timelines.otio));
    expect(tracks.children.map(({ name }: { name: string }) => name)).toEqual(["Picture", "Titles", "Takes", "Music"]);
    const edl = await Deno.readTextFile(timelines.edl);
    expect(edl.match(/(?<= D {4})\d+/g)).toEqual(["006", "006", "012", "012"]);
    if (noShared) return;
    const dtd = sharedPath("samples", "timelines", "fcpxml-1.10.dtd");
    const checked = await new Deno.Command("xmllint", {
      args: ["--noout", "--nonet", "--dtdvalid", dtd, timelines.fcpxml],
    }).output();
    expect([checked.code, new TextDecoder().decode(checked.stderr)]).toEqual([0, ""]);
  });
});
