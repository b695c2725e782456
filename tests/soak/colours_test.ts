import { expect } from "expect";
import sharp from "sharp";
import { assembleMovie } from "../../media/edit/assemble_movie.ts";
import { transcodeFootage, transcodeHold, transcodeStills } from "../../media/edit/transcode.ts";
import { conformClip, extractFrames, finishClip } from "../../media/video/mod.ts";
import { tempFolder } from "../support/temp_folder.ts";
import { BARS, type BarsOptions, colourBars, colourTags, type Rgb, seenBars, worstError } from "../cut/colour_bars.ts";

const FILM_TAGS = "bt709 bt709 bt709";
const FRAME = { width: 384, height: 216 };

const MASTERS: Record<string, BarsOptions> = {
  "an untagged master of more than 576 lines, as ComfyUI saves it,": { width: 1056, height: 594, matrix: "bt601" },
  "a master tagged as BT.709": { ...FRAME, matrix: "bt709", output: ["-colorspace", "bt709"] },
  "a master at full range": {
    ...FRAME,
    matrix: "bt601",
    fullRange: true,
    output: ["-colorspace", "bt470bg", "-color_range", "pc"],
  },
};

async function pictureBars(picture: Uint8Array | string): Promise<Rgb[]> {
  const { data, info: { width } } = await sharp(picture).removeAlpha().raw().toBuffer({ resolveWithObject: true });
  return BARS.map((_, bar) => 3 * Math.floor((bar + 0.5) * width / BARS.length))
    .map((at) => [data[at], data[at + 1], data[at + 2]]);
}

for (const [name, options] of Object.entries(MASTERS)) {
  Deno.test(`${name} keeps its colours to 3 levels in everything that is made from it`, async () => {
    await using folder = await tempFolder();
    const path = await colourBars(folder.join("master.mp4"), options);
    const footage = { path, width: options.width, height: options.height, frames: 6, soundless: true };
    const [proxy, poster, movie] = ["proxy.mp4", "poster.jpg", "movie.mp4"].map((file) => folder.join(file));
    await finishClip({
      master: path,
      shape: footage,
      expected: footage,
      hasSound: false,
      proxy,
      poster,
      shotFrames: 6,
    });
    await assembleMovie(
      { frame: FRAME, segments: [{ frames: 6, picture: { footage, in: 0 } }], sound: [] },
      folder.path,
      movie,
    );
    const clips = [proxy, movie];
    for (const codec of ["dnxhr", "prores", "source"] as const) {
      const format = { codec, quality: "draft", frame: FRAME, frames: 6, timecode: 0 } as const;
      const [whole, held] = [folder.join(`${codec}.mov`), folder.join(`${codec}_hold.mov`)];
      await Promise.all([transcodeFootage(footage, format, whole), transcodeHold(footage, 2, format, held)]);
      clips.push(held, ...codec === "source" ? [] : [whole]);
    }
    const [frame] = await extractFrames(path, [1], { maxSide: 256 });
    await conformClip(path, 6);

    for (const clip of [...clips, path]) {
      const error = worstError(await seenBars(clip));
      expect({ clip, error, tags: await colourTags(clip) }).toEqual({
        clip,
        error: Math.min(error, 3),
        tags: FILM_TAGS,
      });
    }
    expect(worstError(await pictureBars(poster))).toBeLessThanOrEqual(3);
    expect(worstError(await pictureBars(frame))).toBeLessThanOrEqual(3);
    expect(await colourTags(folder.join("source.mov"))).toMatch(
      options.matrix === "bt601" ? /^(smpte170m|bt470bg)/ : /^bt709/,
    );
  });
}

Deno.test("a card is BT.709 like the clips around it", async () => {
  await using folder = await tempFolder();
  const path = folder.join("card.png");
  await sharp(Uint8Array.from(BARS.flat()), { raw: { width: BARS.length, height: 1, channels: 3 } })
    .resize({ ...FRAME, fit: "fill", kernel: "nearest" }).toFile(path);
  const clip = folder.join("card.mov");
  await transcodeStills(
    [{ ...FRAME, path, frames: 2 }],
    { codec: "dnxhr", quality: "draft", frame: FRAME, frames: 2, timecode: 0 },
    folder.path,
    clip,
  );

  expect(worstError(await seenBars(clip))).toBeLessThanOrEqual(3);
  expect(await colourTags(clip)).toBe(FILM_TAGS);
});

Deno.test("a clip with odd sides is conformed, a pixel smaller", async () => {
  await using folder = await tempFolder();
  const bars = BARS.slice(0, 2);
  const path = await colourBars(folder.join("odd.mkv"), { width: 113, height: 65, matrix: "bt601", bars });

  expect(await conformClip(path, 6)).toMatchObject({ width: 112, height: 64 });
  expect(worstError(await seenBars(path, 2), bars)).toBeLessThanOrEqual(3);
});
