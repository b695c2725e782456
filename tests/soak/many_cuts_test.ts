import { expect } from "expect";
import * as fc from "fast-check";
import { assembleMovie } from "../../media/edit/assemble_movie.ts";
import type { Segment } from "../../media/edit/reel.ts";
import { ffprobe } from "../../media/ffmpeg.ts";
import { tempFolder } from "../support/temp_folder.ts";
import { CLICK_EVERY, frameNumbers, heardClicks, numberedFootage } from "../cut/numbered_footage.ts";

const FRAME = { width: 64, height: 36 };

Deno.test("over 200 cuts every frame is the right one and no click drifts by a quarter of a millisecond", async () => {
  await using folder = await tempFolder();
  const firsts = [0, 1000, 2000];
  const sources = await Promise.all([
    numberedFootage(folder.join("a.mp4")),
    numberedFootage(folder.join("b.mp4"), { first: firsts[1], width: 128, height: 72 }),
    numberedFootage(folder.join("c.mp4"), { first: firsts[2] }),
  ]);
  const excerpt = fc.record({ source: fc.nat(2), in: fc.nat(40) });
  const cuts = await fc.sample(fc.record({ seen: excerpt, heard: excerpt, frames: fc.integer({ min: 1, max: 7 }) }), {
    seed: 24,
    numRuns: 201,
  });
  const segments = cuts.map(({ seen, frames }): Segment => ({
    frames,
    picture: { footage: sources[seen.source], in: seen.in },
  }));
  let end = 0;
  const sound = cuts.map(({ heard, frames }) => {
    end += frames;
    return { path: sources[heard.source].path, inFootage: true, from: heard.in, at: end - frames, frames };
  });

  const movie = folder.join("movie.mp4");
  await assembleMovie({ frame: FRAME, segments, sound }, folder.path, movie);

  const numbers = (side: "seen" | "heard"): number[] =>
    cuts.flatMap((cut) => Array.from({ length: cut.frames }, (_, n) => firsts[cut[side].source] + cut[side].in + n));
  expect(await frameNumbers(movie)).toEqual(numbers("seen"));
  const clicks = await heardClicks(movie);
  expect(clicks.frames).toEqual(numbers("heard").flatMap((number, at) => number % CLICK_EVERY === 0 ? [at] : []));
  expect(clicks.worstError).toBeLessThan(12);

  const listing = await ffprobe(["-select_streams", "v", "-show_entries", "packet=pts_time", "-of", "csv=p=0", movie]);
  const times = new TextDecoder().decode(listing.stdout).trim().split(/\s+/).map(parseFloat);
  expect(times.filter((time, frame) => Math.abs(time - frame / 24) > 1e-5)).toEqual([]);
});
