import { existsSync } from "node:fs";
import { expect } from "expect";
import { fitTrack, importAudio, layTrack } from "../../media/audio/mod.ts";
import { probeUserFile } from "../../media/probe.ts";
import { flat, RED } from "../image/pictures.ts";
import { tempFolder } from "../support/temp_folder.ts";
import { generated, hummed, sameSamples, samplesOf } from "./recordings.ts";

const TONE = "sine=frequency=440:duration=1";

for (const name of ["take 1.mp3", "-y.m4a", "día 'uno' 100%d.flac", "field.ogg", "old.aiff"]) {
  Deno.test(`a mono recording named ${name} is imported at its own length and level`, async () => {
    await using folder = await tempFolder();
    const { frames, levels } = await importAudio(await generated(folder.join(name), [TONE]), folder.join("track.wav"));
    expect([24, 25]).toContain(frames);
    expect(levels.peaks[50]).toBeCloseTo(0.125, 1.7);
  });
}

Deno.test("a picture is refused for having no sound, and a vast one is not decoded", async () => {
  await using folder = await tempFolder();
  const photo = await folder.write("day.jpg", await flat(RED, 640, 480).jpeg().toBuffer());
  await expect(importAudio(photo, folder.join("track.wav"))).rejects.toThrow("day.jpg is a picture, and has no sound");

  const vast = await folder.write("vast.png", await flat(RED, 8000, 5001).png({ compressionLevel: 1 }).toBuffer());
  expect((await probeUserFile(vast)).video?.pixelFormat).toBe("unknown");
});

Deno.test("a playlist is refused under any name, though the file it points at is there", async () => {
  await using folder = await tempFolder();
  await generated(folder.join("real.mp3"), [TONE]);
  const playlists = {
    "concat.wav": "ffconcat version 1.0\nfile real.mp3\n",
    "stream.m3u8": "#EXTM3U\n#EXT-X-TARGETDURATION:1\n#EXTINF:1,\nreal.mp3\n#EXT-X-ENDLIST\n",
    "plain.m3u": "real.mp3\n",
  };
  for (const [name, text] of Object.entries(playlists)) {
    await expect(importAudio(await folder.write(name, text), folder.join("track.wav"))).rejects.toThrow("a playlist");
  }
});

Deno.test("what holds no usable sound is refused by its cause, and leaves no file", async () => {
  await using folder = await tempFolder();
  const refusals = [
    [await generated(folder.join("mute.mp4"), ["testsrc=size=32x32:duration=0.2"]), "has picture but no sound"],
    [await generated(folder.join("silent.wav"), ["anullsrc"], "-t", "1"), "is silent"],
    [await folder.write("notes.wav", "Scene 4, second reading"), "is not audio or video"],
    [await folder.write("empty.wav", ""), "is empty"],
    [folder.path, "is a folder"],
  ];
  for (const [path, cause] of refusals) {
    await expect(importAudio(path, folder.join("track.wav"))).rejects.toThrow(cause);
    expect(existsSync(folder.join("track.wav"))).toBe(false);
  }
});

Deno.test("a recording over two hours is refused with its length", async () => {
  await using folder = await tempFolder();
  const long = await generated(folder.join("long.wav"), ["anullsrc=r=10:cl=mono"], "-t", "9000");
  await expect(importAudio(long, folder.join("track.wav"))).rejects.toThrow("150 minutes and the limit is 2 hours");
});

Deno.test("a laid track holds its pieces sample for sample, with silence between", async () => {
  await using folder = await tempFolder();
  const source = hummed(12, [[0, 12]]);
  const path = await folder.write("source.wav", source);
  const pieces = [{ path, from: 24, at: 0, frames: 12 }, { path, from: 6, at: 24, frames: 264 }];
  await layTrack(pieces, 300, folder.join("laid.wav"));

  const laid = await Deno.readFile(folder.join("laid.wav"));
  expect(samplesOf(laid).length).toBe(12.5 * 48_000 * 2);
  expect(sameSamples(samplesOf(laid, 0, 0.5), samplesOf(source, 1, 1.5))).toBe(true);
  expect(samplesOf(laid, 0.5, 1).some(Boolean)).toBe(false);
  expect(sameSamples(samplesOf(laid, 1, 12), samplesOf(source, 0.25, 11.25))).toBe(true);
});

Deno.test("importing a WAV that is already a track changes no sample, and fitting pads it with silence", async () => {
  await using folder = await tempFolder();
  const source = hummed(1, [[0.2, 0.8]]);
  await importAudio(await folder.write("source.wav", source), folder.join("track.wav"));
  await fitTrack(folder.join("track.wav"), 48, folder.join("fitted.wav"));

  const fitted = await Deno.readFile(folder.join("fitted.wav"));
  expect(sameSamples(samplesOf(fitted, 0, 1), samplesOf(source))).toBe(true);
  expect(sameSamples(samplesOf(fitted, 1), new Int16Array(96_000))).toBe(true);
});

Deno.test("a short file whose length ffmpeg guesses at over two hours is imported", async () => {
  await using folder = await tempFolder();
  const path = folder.join("late.aac");
  await generated(path, ["sine=r=8000,adelay=19000"], "-t", "20");
  // Like a cover picture, the padding counts towards the guess and holds no sound.
  await Deno.writeFile(path, new Uint8Array(800_000), { append: true });
  expect((await probeUserFile(path)).seconds).toBeGreaterThan(7200);
  expect((await importAudio(path, folder.join("track.wav"))).frames).toBeLessThan(21 * 24);
});

Deno.test("sound streams that were not read, and clipping, are warned of", async () => {
  await using folder = await tempFolder();
  const camera = await generated(folder.join("camera.mov"), [`${TONE},volume=30`, TONE], "-map", "0", "-map", "1");
  expect((await importAudio(camera, folder.join("track.wav"))).warnings.map(({ message }) => message))
    .toEqual([expect.stringContaining("first of its 2 sound streams"), expect.stringContaining("clipped")]);
});
