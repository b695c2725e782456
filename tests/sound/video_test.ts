import { Buffer } from "node:buffer";
import { expect } from "expect";
import { importAudio } from "../../media/audio/mod.ts";
import { ffmpeg } from "../../media/ffmpeg.ts";
import { probe } from "../../media/probe.ts";
import { extractFrames, finishClip, muxTrack } from "../../media/video/mod.ts";
import { ffmpegOn } from "../support/ffmpeg_on.ts";
import { tempFolder } from "../support/temp_folder.ts";
import { generated, hummed } from "./recordings.ts";

const MOVING = "testsrc2=size=96x64:rate=24:duration=3";
const TONE = "sine=duration=3";
const EXPECTED = { width: 96, height: 64, frames: 72 };

async function finished(sources: string[], shotFrames = 72) {
  await using folder = await tempFolder();
  const master = await generated(folder.join("master.mp4"), sources, "-preset", "ultrafast");
  const [proxy, poster] = [folder.join("proxy.mp4"), folder.join("poster.jpg")];
  const { video, audio } = await probe(master);
  const shape = { ...video!, frames: video!.frames * 24 / video!.fps };
  const clip = await finishClip({
    master,
    shape,
    hasSound: audio !== undefined,
    proxy,
    poster,
    expected: EXPECTED,
    shotFrames,
  });
  const kinds = clip.checks.map((check) => check.kind);
  return { ...clip, kinds, proxy: Buffer.from(await Deno.readFile(proxy)), poster: await Deno.readFile(poster) };
}

Deno.test("a sound clip passes every check, and gets a JPEG poster and a proxy that starts at once", async () => {
  const { checks, frames, proxy, poster } = await finished([MOVING, TONE]);
  expect(checks).toEqual([]);
  expect(frames).toBe(72);
  expect([...poster.subarray(0, 2)]).toEqual([0xff, 0xd8]);
  expect(proxy.indexOf("moov")).toBeLessThan(proxy.indexOf("mdat"));
  expect(proxy.includes("avc1") && proxy.includes("mp4a")).toBe(true);
});

const FAULTS: Record<string, [sources: string[], kinds: string[]]> = {
  "black and mute": [["color=black:size=96x64:rate=24:duration=3"], ["black", "silent"]],
  "frozen and silent": [["smptebars=size=96x64:rate=24:duration=3", `${TONE},volume=0`], ["frozen", "silent"]],
  "clipped": [[MOVING, `${TONE},volume=30,aformat=s16`], ["clipped"]],
  "clipped in stereo": [[MOVING, `${TONE},volume=30,aformat=s16:cl=stereo`], ["clipped"]],
  "short and of an odd size": [["testsrc=size=81x45:rate=24:duration=2", TONE], ["wrong_length", "wrong_size"]],
  "dark but lit": [[`${MOVING},lutyuv=y=16+(val-16)/6`, TONE], []],
  "at 16 frames a second": [["testsrc2=size=96x64:rate=16:duration=3", TONE], []],
};
for (const [fault, [sources, kinds]] of Object.entries(FAULTS)) {
  Deno.test(`a clip that is ${fault} fails ${kinds.join(" and ") || "no check"}`, async () => {
    expect((await finished(sources)).kinds).toEqual(kinds);
  });
}

Deno.test("black is reported with its times, but not in the tail handle", async () => {
  const sources = [`${MOVING},drawbox=color=black:t=fill:enable='gte(n,48)'`, TONE];
  expect((await finished(sources)).checks).toEqual([{
    kind: "black",
    message: "The picture is black from 2 s to 3 s.",
    at: { start: 48, end: 72 },
  }]);
  expect((await finished(sources, 48)).checks).toEqual([]);
});

Deno.test("frames come from their exact indexes in the order asked, and one past the end is refused", async () => {
  await using folder = await tempFolder();
  const counting = "nullsrc=size=16x16:rate=24:duration=2,geq=lum='16+N*219/51':cb=128:cr=128";
  const clip = await generated(folder.join("count.mp4"), [counting], "-qp", "1");
  const input = Buffer.concat(await extractFrames(clip, [47, 0, 13, 13]));
  const { stdout } = await ffmpegOn(input, [], ["-vf", "scale=1:1,format=gray", "-f", "rawvideo", "-"]);
  expect([...stdout].map((grey) => Math.round(grey / 5))).toEqual([47, 0, 13, 13]);
  await expect(extractFrames(clip, [48])).rejects.toThrow("ends before frame 48");
});

Deno.test("a track is put on a clip in sync, without touching the picture", async () => {
  await using folder = await tempFolder();
  const clip = await generated(folder.join("clip.mp4"), [MOVING, TONE], "-preset", "ultrafast");
  const master = folder.join("master.mp4");
  await muxTrack(clip, await folder.write("track.wav", hummed(2, [[1, 1.5]])), master);

  const picture = async (path: string) => (await ffmpeg(["-i", path, "-an", "-c", "copy", "-f", "md5", "-"])).stdout;
  expect(await picture(master)).toEqual(await picture(clip));
  expect((await probe(master)).seconds).toBeCloseTo(3, 1);
  const { peaks } = (await importAudio(master, folder.join("heard.wav"))).levels;
  expect([peaks.findIndex((peak) => peak > 0.1), peaks.findLastIndex((peak) => peak > 0.1)]).toEqual([100, 149]);
});
