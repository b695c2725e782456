import pLimit from "p-limit";
import { ffmpeg } from "../../media/ffmpeg.ts";
import { writeEdls } from "../../media/timeline/edl.ts";
import { writeFcpxml } from "../../media/timeline/fcpxml.ts";
import { writeOtio } from "../../media/timeline/otio.ts";
import type { FileClip, FileTimeline } from "../../media/timeline/timeline.ts";
import { FULL, layTracks } from "../../media/timeline/track.ts";
import { writeXmeml } from "../../media/timeline/xmeml.ts";
import { startCutStudio } from "../../tests/cut/cut_studio.ts";
import { tempFolder } from "../../tests/support/temp_folder.ts";
import { type Figure, timed } from "./figure.ts";

const TAKES = 24;
const FRAMES = 124;
const DRAFT = { width: 576, height: 320 };
const FINAL = { width: 864, height: 480 };

export async function run(): Promise<Figure[]> {
  return [...await exportFigures(), await timelineFigure(2000)];
}

async function exportFigures(): Promise<Figure[]> {
  await using studio = await startCutStudio();
  await studio.call("save_generation_profile", { name: "tiny", draft: DRAFT, final: FINAL });
  const file = studio.folder.join("source.mp4");
  await ffmpeg([
    ...["-f", "lavfi", "-i", `testsrc2=s=${DRAFT.width}x${DRAFT.height}:r=24,noise=alls=8:allf=t`],
    ...["-f", "lavfi", "-i", "sine=r=32000", "-t", String(FRAMES / 24), "-pix_fmt", "yuv420p", file],
  ]);
  const shots = ["1A.1", "1B.1", "1C.1", "2A.1"];
  for (let take = 0; take < TAKES; take++) {
    await studio.shoot(shots[take % shots.length], { file, frames: FRAMES, ...DRAFT });
  }

  const plain = await timed(() =>
    pLimit(navigator.hardwareConcurrency).map(Array(TAKES).keys(), (take) =>
      ffmpeg([
        ...["-i", file, "-vf", `scale=${FINAL.width}:${FINAL.height}`, "-c:v", "dnxhd", "-profile:v", "dnxhr_lb"],
        ...["-pix_fmt", "yuv422p", "-c:a", "pcm_s16le", "-ar", "48000", "-ac", "2", studio.folder.join(`${take}.mov`)],
      ]))
  );
  const first = await timed(() => studio.call("export_edit_package"));
  await studio.shoot("1B.1", { file, frames: FRAMES, ...DRAFT });
  let transcoded = 0;
  const second = await timed(async () => ({ transcoded } = await studio.call("export_edit_package")));

  const seconds = (milliseconds: number): string => `${(milliseconds / 1000).toFixed(2)} s`;
  return [
    {
      name: `First export of ${TAKES} Takes to DNxHR at ${FINAL.width}×${FINAL.height}, over plain ffmpeg`,
      value: first / plain,
      unit: "×",
      target: { atMost: 1.15 },
      baseline: `${seconds(first)}, against ${seconds(plain)} for the same transcodes on all cores`,
    },
    {
      name: "Export after one new Take, as a share of the first",
      value: 100 * second / first,
      unit: "%",
      target: { atMost: 10 },
      baseline: `${seconds(second)}, against ${seconds(first)}`,
    },
    { name: "Clips transcoded after one new Take", value: transcoded, unit: "clips", target: { atMost: 1 } },
  ];
}

async function timelineFigure(clips: number): Promise<Figure> {
  await using folder = await tempFolder();
  const picture = Array.from({ length: clips }, (_, index): FileClip => ({
    level: FULL,
    source: { name: `${index}A-1.mov`, frames: FRAMES, timecode: 86_400 + 480 * index, picture: FINAL },
    start: 100 * index,
    in: 7,
    frames: 100,
    markers: [{ at: 20, name: `${index}A-1`, note: "A little late on the turn.", colour: "yellow" }],
  }));
  const timeline: FileTimeline = {
    name: "Feature",
    frame: FINAL,
    ...layTracks({ picture }, { takes: picture.map((clip) => ({ ...clip })) }),
    markers: picture.filter((_, index) => index % 10 === 0)
      .map(({ start }) => ({ at: start, name: "Scene", note: "INT. HALL - DAY", colour: "blue" })),
  };
  const value = await timed(async () => {
    const texts = [writeXmeml, writeOtio, writeFcpxml].map((write) => write(timeline, folder.path));
    for (const [index, text] of [...texts, ...writeEdls(timeline)].entries()) await folder.write(String(index), text);
  });
  return { name: `Four timeline formats for ${clips} clips`, value, unit: "ms", target: { atMost: 1000 } };
}
