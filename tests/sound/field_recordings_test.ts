import { existsSync } from "node:fs";
import { expect } from "expect";
import * as fc from "fast-check";
import { importAudio } from "../../media/audio/mod.ts";
import { ffmpeg, fileArgument } from "../../media/ffmpeg.ts";
import { MediaError } from "../../media/media_error.ts";
import type { Json } from "../support/mcp_client.ts";
import { startStudio } from "../support/studio.ts";
import { tempFolder } from "../support/temp_folder.ts";
import { generated, hummed, sameSamples, samplesOf } from "./recordings.ts";

const codes = ({ warnings }: Json) => warnings.map(({ code }: Json) => code);

/** Each microphone sounds for a quarter of a second, in turn. */
const inTurn = (count: number, layout: string): string =>
  `aevalsrc='${Array.from({ length: count }, (_, at) => `eq(floor(4*t),${at})*sin(2000*t)/2`).join("|")}'` +
  `:c=${layout}:d=${count / 4}`;

Deno.test("every microphone of a field recording keeps its level, whatever speakers its tag names", async () => {
  await using folder = await tempFolder();
  const files = [["six.wav", 6, "5.1"], ["four.wav", 4, "3.1"], ["eight.flac", 8, "7.1"], [
    "sixteen.mka",
    16,
    "hexadecagonal",
  ]] as const;
  for (const [name, count, layout] of files) {
    const codec = name.endsWith("flac") ? "flac" : "pcm_s24le";
    const source = await generated(folder.join(name), [inTurn(count, layout)], "-c:a", codec);
    const imported = await importAudio(source, folder.join("track.wav"));
    for (let at = 0; at < count; at++) expect(imported.levels.peaks[25 * at + 12]).toBeCloseTo(0.5, 1.7);
    expect(codes(imported)).toEqual(["sound_tracks_mixed"]);
  }
});

Deno.test("microphones that all hear one loud voice do not add up to clipping", async () => {
  await using folder = await tempFolder();
  const source = await generated(folder.join("all.wav"), ["aevalsrc=0.8*sin(2000*t):c=5.1:d=1"]);
  const { levels } = await importAudio(source, folder.join("track.wav"));
  expect([levels.peak > 0.85, levels.clippedShare]).toEqual([true, 0]);
});

Deno.test("float sound above full scale is turned down whole, and an ordinary recording is not touched", async () => {
  await using folder = await tempFolder();
  const track = folder.join("track.wav");
  for (const rate of [48_000, 96_000]) {
    const shout = `aevalsrc='sin(2000*t)*if(lt(t,0.5),8,0.8)':s=${rate}:d=1`;
    const imported = await importAudio(
      await generated(folder.join(`${rate}.wav`), [shout], "-c:a", "pcm_f32le"),
      track,
    );
    const { peaks, clippedShare } = imported.levels;
    expect([codes(imported), clippedShare]).toEqual([["sound_turned_down"], 0]);
    expect(peaks[25] / peaks[75]).toBeCloseTo(10, 1);
  }
  const ordinary = hummed(1, [[0.2, 0.8]]);
  await importAudio(await folder.write("ordinary.wav", ordinary), track, { speech: true });
  expect(sameSamples(samplesOf(Deno.readFileSync(track)), samplesOf(ordinary))).toBe(true);
});

Deno.test("very quiet dialogue is placed as it is at full level, and is heard, with or without a slate's clap", async () => {
  const script = "INT. A - DAY\n\nADA\nThe boat is gone again.\n\nBEN\nI saw it go from the top of the hill.\n";
  await using studio = await startStudio({ script });
  const loud = await studio.folder.write("loud.wav", hummed(7, [[1.5, 3], [4, 6.5, 120]]));
  const marksOf = async (path: string) => {
    const { warnings } = await studio.call("import_performance", { scene: "1", path });
    const { marks } = await studio.call("get_performance", { scene: "1" });
    return { times: marks.flatMap(({ start, end }: Json) => [start, end]), warnings: String(warnings) };
  };
  const atLevel = async (decibels: number, clap: number) => {
    const path = studio.folder.join(`${decibels} ${clap}.wav`);
    const filter = `aformat=dblp,volume=${decibels}dB,aeval='val(ch)+between(t,0.5,0.52)*${clap}*sin(9000*t)':c=same`;
    await ffmpeg(["-y", "-i", fileArgument(loud), "-af", filter, "-c:a", "pcm_f32le", fileArgument(path)]);
    return path;
  };
  for (const [decibels, clap] of [[-72, 0], [-50, 0.5]]) {
    const { times } = await marksOf(await atLevel(0, clap));
    const path = await atLevel(decibels, clap);
    expect(await marksOf(path)).toEqual({
      times: times.map((time: number) => expect.closeTo(time, 0.8)),
      warnings: expect.stringContaining("turned up"),
    });
    const { levels } = await importAudio(path, studio.folder.join("track.wav"), { speech: true });
    expect([levels.peaks[200] > 0.2, levels.peak < 0.95]).toEqual([true, true]);
  }
});

Deno.test("faint hiss is still refused as silent, and a quiet sound that is not dialogue stays quiet", async () => {
  await using folder = await tempFolder();
  const hiss = (amplitude: number) =>
    generated(folder.join(`${amplitude}.wav`), [`anoisesrc=a=${amplitude}:d=2:seed=1`], "-c:a", "pcm_s24le");
  await expect(importAudio(await hiss(0.0001), folder.join("track.wav"), { speech: true })).rejects.toThrow(
    "is silent",
  );
  expect((await importAudio(await hiss(0.005), folder.join("track.wav"))).levels.peak).toBeCloseTo(0.005, 3);
});

Deno.test("a damaged field recording gives sound or a clear error, and leaves no half-made track", async () => {
  await using folder = await tempFolder();
  const whole = await Deno.readFile(
    await generated(folder.join("whole.wav"), [inTurn(4, "4.0")], "-ar", "8000", "-c:a", "pcm_f32le"),
  );
  const harm = fc.noBias(fc.tuple(fc.oneof(fc.nat(110), fc.nat(whole.length - 1)), fc.nat(255)));
  for (const harms of await fc.sample(fc.array(harm, { minLength: 2, maxLength: 4 }), { seed: 1, numRuns: 8 })) {
    const file = whole.slice();
    for (const [at, byte] of harms) file[at] = byte;
    const track = folder.join(`${crypto.randomUUID()}.wav`);
    const read = await importAudio(await folder.write("harmed.wav", file), track).catch((error) => error);
    if (read instanceof MediaError) expect([read.fault, existsSync(track)]).toEqual(["bad_input", false]);
    else expect(read.levels.peak).toBeGreaterThan(0.1);
  }
});
