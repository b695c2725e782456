import { expect } from "expect";
import { ffmpeg, fileArgument } from "../../media/ffmpeg.ts";
import { probe } from "../../media/probe.ts";
import { conformOutsideClip, inspectOutsideClip } from "../../media/video/mod.ts";
import { type BarsOptions, colourBars, colourTags, type Rgb, seenBars, worstError } from "../cut/colour_bars.ts";
import { frameNumbers, heardClicks, numberedFootage } from "../cut/numbered_footage.ts";
import { generated } from "../sound/recordings.ts";
import { noShared, sharedPath } from "../support/shared.ts";
import { tempFolder } from "../support/temp_folder.ts";

async function conformed(path: string, master = `${path}.master.mp4`) {
  const clip = await conformOutsideClip(await inspectOutsideClip(path), master);
  const { video, audio } = await probe(master);
  expect(video).toMatchObject({ width: clip.width, height: clip.height, fps: 24, rotation: 0, pixelShape: 1 });
  return { ...clip, master, audio, codes: clip.warnings.map(({ code }) => code) };
}

async function converted(source: string, path: string, ...output: string[]): Promise<string> {
  await ffmpeg(["-i", fileArgument(source), ...output, fileArgument(path)]);
  return path;
}

async function greys(path: string, filter: string): Promise<number[]> {
  const { stdout } = await ffmpeg(["-i", fileArgument(path), "-vf", `${filter},format=gray`, "-f", "rawvideo", "-"]);
  return [...stdout];
}

Deno.test("any frame rate, or a variable one, plays at the same speed to within a frame", async () => {
  await using folder = await tempFolder();
  const { path } = await numberedFootage(folder.join("numbers.mp4"), { frames: 60, soundless: true });
  const timings: Record<string, [string, (frame: number) => number]> = {
    "12.avi": ["N/12", (frame) => frame / 12],
    "25.webm": ["N/25", (frame) => frame / 25],
    "ntsc.ts": ["N*1001/30000", (frame) => frame * 1001 / 30000],
    "60.mov": ["N/60", (frame) => frame / 60],
    "variable.mp4": ["if(lt(N,40),N/60,2/3+(N-40)/15)", (frame) => frame < 40 ? frame / 60 : 2 / 3 + (frame - 40) / 15],
  };
  for (const [name, [expression, timeOf]] of Object.entries(timings)) {
    const rate = name.startsWith("variable")
      ? ["-fps_mode", "passthrough", "-enc_time_base", "1/60000"]
      : ["-r", `${1 / timeOf(1)}`];
    const retimed = ["-vf", `settb=1/60000,setpts='(${expression})/TB'`, ...rate, "-q:v", "2"];
    const source = await converted(path, folder.join(name), ...retimed);
    const shown = await frameNumbers((await conformed(source)).master);

    // The frame on show began no later than the middle of this one, and the next had not begun before it.
    const late = shown.filter((number, at) => timeOf(number) > (at + 1) / 24 || timeOf(number + 1) < (at - 0.5) / 24);
    expect({ name, late }).toEqual({ name, late: [] });
    expect(Math.abs(shown.length - 24 * timeOf(60))).toBeLessThanOrEqual(2);
  }
});

Deno.test("a turned, squeezed, odd or huge picture becomes upright with square pixels and even sides", async () => {
  await using folder = await tempFolder();
  const leftWhite = "color=black:s=96x48:d=1,drawbox=w=48:c=white:t=fill";
  const level = await generated(folder.join("level.mp4"), [leftWhite], "-pix_fmt", "yuv420p");
  // Versions of ffmpeg differ on how rotation is written, so a phone's matrix is put into the track header by hand.
  const bytes = await Deno.readFile(level);
  const matrix = new TextDecoder("latin1").decode(bytes).lastIndexOf("tkhd") + 44;
  [0, 1, 0, -1, 0].forEach((value, index) => new DataView(bytes.buffer).setInt32(matrix + 4 * index, value << 16));
  const upright = await conformed(await folder.write("phone.mp4", bytes));
  expect(upright).toMatchObject({ width: 48, height: 96 });
  const [top, bottom] = await greys(upright.master, "scale=1:2:flags=area");
  expect([top > 200, bottom < 50]).toEqual([true, true]);

  const sizeOf = async (name: string, source: string, ...output: string[]) =>
    await conformed(await generated(folder.join(name), [source], ...output));
  expect(await sizeOf("wide.mpg", "testsrc=s=720x576:d=0.6,setsar=64/45")).toMatchObject({ width: 1024, height: 576 });
  expect(await sizeOf("odd.mkv", "testsrc=s=113x65:d=1", "-c:v", "ffv1")).toMatchObject({ width: 112, height: 64 });
  expect(await sizeOf("loop.gif", "testsrc=s=65x33:d=1:r=10")).toMatchObject({
    width: 64,
    frames: 24,
    hasSound: false,
  });
  expect(await sizeOf("pano.mp4", "color=s=8192x64:d=0.6")).toMatchObject({
    width: 4096,
    height: 32,
    codes: ["clip_shrunk"],
  });
});

Deno.test("an interlaced clip loses its combing, and a transparent one lies over black", async () => {
  await using folder = await tempFolder();
  const moving =
    "color=black:s=128x64:r=50:d=1,format=yuv420p,geq=lum='if(lt(X,2*N+8),235,16)':cb=128:cr=128,tinterlace=4";
  const fields = await generated(folder.join("tape.mov"), [moving], "-flags", "+ilme+ildct", "-qp", "4");
  const combing = async (path: string): Promise<number> => {
    const rows = await greys(path, "trim=start_frame=10:end_frame=11,crop=128:2:0:30");
    return Math.max(...rows.slice(0, 128).map((level, x) => Math.abs(level - rows[128 + x])));
  };
  expect(await combing(fields)).toBeGreaterThan(150);
  expect(await combing((await conformed(fields)).master)).toBeLessThan(40);

  const veiled = "color=0xC83228@0.5:s=64x32:d=1,format=rgba";
  const { master } = await conformed(await generated(folder.join("alpha.mov"), [veiled], "-c:v", "png"));
  expect(worstError(await seenBars(master, 1), [[100, 25, 20]])).toBeLessThanOrEqual(3);
});

Deno.test("colours follow the tags, and without them BT.601 up to 576 lines and BT.709 above", async () => {
  await using folder = await tempFolder();
  const clips: BarsOptions[] = [
    { width: 768, height: 576, matrix: "bt601" },
    { width: 768, height: 578, matrix: "bt709" },
    { width: 384, height: 216, matrix: "bt709", output: ["-colorspace", "bt709"] },
    { width: 768, height: 720, matrix: "bt601", output: ["-colorspace", "smpte170m"] },
    {
      width: 384,
      height: 216,
      matrix: "bt709",
      fullRange: true,
      output: ["-colorspace", "bt709", "-color_range", "pc"],
    },
  ];
  for (const [index, options] of clips.entries()) {
    const { master } = await conformed(await colourBars(folder.join(`${index}.mp4`), { ...options, frames: 12 }));
    expect(worstError(await seenBars(master))).toBeLessThanOrEqual(3);
    expect(await colourTags(master)).toBe("bt709 bt709 bt709");
  }
});

Deno.test("HDR keeps its shadows and mid-tones, and its highlights stay apart", async () => {
  await using folder = await tempFolder();
  // BT.2100's curves, and BT.2087's matrix from BT.709's primaries to BT.2020's.
  const curves = {
    "smpte2084": (nits: number): number => {
      const power = (nits / 10_000) ** (2610 / 16384);
      return ((3424 / 4096 + 2413 / 128 * power) / (1 + 2392 / 128 * power)) ** (2523 / 32);
    },
    "arib-std-b67": (nits: number): number => {
      const light = (nits / 1000) ** (1 / 1.2);
      return light <= 1 / 12 ? Math.sqrt(3 * light) : 0.17883277 * Math.log(12 * light - 0.28466892) + 0.55991073;
    },
  };
  const wide = [[0.6274, 0.3293, 0.0433], [0.0691, 0.9195, 0.0114], [0.0164, 0.088, 0.8956]];
  const midTones: Rgb[] = [[30, 30, 30], [128, 128, 128], [180, 130, 110], [90, 140, 100]];
  const nits = [
    ...midTones.map((bar) =>
      wide.map((row) => row.reduce((sum, part, at) => sum + part * 203 * (bar[at] / 255) ** 2.4, 0))
    ),
    ...[203, 400, 1000].map((white) => [white, white, white]),
  ];
  for (const [transfer, curve] of Object.entries(curves)) {
    const bars = nits.map(([r, g, b]): Rgb => [255 * curve(r), 255 * curve(g), 255 * curve(b)]);
    const output = ["-colorspace", "bt2020nc", "-color_primaries", "bt2020", "-color_trc", transfer];
    const options = { width: 336, height: 64, matrix: "bt2020", frames: 12, bars, output } as const;
    const { master, codes } = await conformed(await colourBars(folder.join(`${transfer}.mp4`), options));
    const seen = await seenBars(master, bars.length);

    expect(codes).toEqual(["clip_tone_mapped"]);
    // The source's own 8 bits are worth up to 4 levels in PQ.
    expect(worstError(seen, midTones)).toBeLessThanOrEqual(6);
    const [paper, bright, brightest] = seen.slice(midTones.length).map(([, green]) => green);
    expect([paper > 215, bright > paper + 5, brightest > bright + 5]).toEqual([true, true, true]);
  }
});

Deno.test("any channels become stereo, and sound that starts late stays in step", async () => {
  await using folder = await tempFolder();
  const picture = "testsrc2=s=64x36:d=1:r=24";
  for (const [name, sound] of [["centre.mp4", "0|0|sin(2000*t)/2|0|0|0:c=5.1"], ["mono.mov", "sin(2000*t)/2:s=8000"]]) {
    const { master, audio } = await conformed(await generated(folder.join(name), [picture, `aevalsrc=${sound}:d=1`]));
    expect(audio).toMatchObject({ channels: 2, sampleRate: 48_000 });
    const { stdout } = await ffmpeg(["-i", fileArgument(master), "-t", "0.5", "-f", "f32le", "-"]);
    expect(new Float32Array(stdout.slice().buffer).some((sample) => sample > 0.1)).toBe(true);
  }
  const twelve = `aevalsrc=${Array(12).fill("sin(2000*t)/2").join("|")}:d=1`;
  const streams = ["-map", "0", "-map", "1", "-map", "1", "-c:a", "pcm_s16le"];
  expect(await conformed(await generated(folder.join("recorder.mkv"), [picture, twelve], ...streams)))
    .toMatchObject({ audio: { channels: 2 }, codes: ["clip_sound_streams"] });

  const { path } = await numberedFootage(folder.join("clicks.mp4"), { frames: 24 });
  const delayed = ["-itsoffset", "0.5", "-i", fileArgument(path), "-map", "0:v", "-map", "1:a", "-c:a", "pcm_s16le"];
  const { master } = await conformed(await converted(path, folder.join("late.mkv"), ...delayed));
  expect((await heardClicks(master)).frames.slice(0, 4)).toEqual([12, 15, 18, 21]);
});

Deno.test("a clip with damage in the middle is conformed whole, with a warning", async () => {
  await using folder = await tempFolder();
  const bytes = await Deno.readFile(
    await generated(folder.join("good.mp4"), ["testsrc2=s=128x72:d=3:r=24"], "-g", "12"),
  );
  const scratched = await folder.write("scratched.mp4", bytes.fill(0x55, bytes.length >> 1, (bytes.length >> 1) + 300));

  expect(await conformed(scratched)).toMatchObject({ frames: 72, codes: ["clip_has_errors"] });
});

Deno.test({
  name: "a real generator's clips come through whole, without a warning",
  ignore: noShared,
  async fn() {
    await using folder = await tempFolder();
    for (const name of ["fox-no-speech.mp4", "talking-head.mp4"]) {
      expect(await conformed(sharedPath("samples", "clips", name), folder.join(name)))
        .toMatchObject({ frames: 124, hasSound: true, codes: [] });
    }
  },
});
