import { findSpeech, importAudio, withPitch } from "../../media/audio/mod.ts";
import { ffmpeg, fileArgument } from "../../media/ffmpeg.ts";
import { FPS } from "../../media/frame_time.ts";
import { readColours } from "../../media/video/colours.ts";
import { finishClip, PROXY_ENCODING } from "../../media/video/mod.ts";
import { autoPlace, UNSURE_BELOW } from "../../core/film/performance/auto_place.ts";
import type { Line } from "../../core/model/line.ts";
import type { PerformanceMark } from "../../core/model/performance.ts";
import { SENTENCES } from "../../tests/sound/sentences.ts";
import { hasEspeak, type SpokenLine, synthesiseDialogue } from "../../tests/sound/synthetic_dialogue.ts";
import { tempFolder } from "../../tests/support/temp_folder.ts";
import { type Figure, percentile, timed } from "./figure.ts";

interface Trial {
  readonly truth: readonly SpokenLine[];
  readonly marks: readonly (PerformanceMark | undefined)[];
  /** The baseline: the same Lines spread over the recording by the length of their words. */
  readonly spread: readonly PerformanceMark[];
  readonly milliseconds: number;
}

/** None of these was used while the aligner was tuned. */
const SEEDS = [1001, 1002, 1003, 1004, 1005, 1006, 1007, 1008, 1009, 1010];
const TOLERANCE_SECONDS = 0.15;

export async function run(): Promise<Figure[]> {
  if (!hasEspeak()) console.error("espeak-ng is not installed, so auto-placement is not measured.");
  return [...(hasEspeak() ? await autoPlacement() : []), await postSteps()];
}

async function autoPlacement(): Promise<Figure[]> {
  const long = await trial(1000, 600);
  const trials = [long];
  for (const seed of SEEDS) trials.push(await trial(seed, 45));

  const judged = trials.flatMap(({ truth, marks, spread }) =>
    truth.map((line, index) => ({
      right: rightEdges(line, marks[index]),
      rightBySpreading: rightEdges(line, spread[index]),
      isSure: (marks[index]?.confidence ?? 0) >= UNSURE_BELOW,
    }))
  );
  const percent = (edges: number[]): number => 50 * edges.reduce((sum, count) => sum + count, 0) / edges.length;
  const rightWhere = (isSure: boolean): number[] =>
    judged.filter((line) => line.isSure === isSure).map((line) => line.right);
  return [{
    name: `Auto-placement: Line edges within 150 ms (${judged.length} Lines of synthetic speech)`,
    value: percent(judged.map((line) => line.right)),
    unit: "%",
    target: { atLeast: 95 },
    baseline: `${percent(judged.map((line) => line.rightBySpreading)).toFixed(1)}% by length of text alone`,
  }, {
    name: "Auto-placement: the same, among the marks it is sure of",
    value: percent(rightWhere(true)),
    unit: "%",
    baseline: `${percent(rightWhere(false)).toFixed(1)}% among the ${rightWhere(false).length} it is unsure of`,
  }, {
    name: "Auto-placement: decoding and placing 10 minutes",
    value: long.milliseconds / 1000,
    unit: "s",
    target: { atMost: 3 },
  }];
}

async function trial(seed: number, seconds: number): Promise<Trial> {
  await using folder = await tempFolder();
  const [source, track] = [folder.join("dialogue.wav"), folder.join("track.wav")];
  const truth = await synthesiseDialogue(source, { seed, seconds, sentences: SENTENCES });
  const lines = truth.map(({ text, speaker }, index): Line => (
    { id: `line_${index}`, scene_id: "scene_1", kind: "dialogue", text, character_ids: [`character_${speaker}`] }
  ));

  const started = performance.now();
  const { frames, levels } = await importAudio(source, track);
  const recordings = [{ name: "dialogue.wav", file: { path: track, sha256: "", bytes: 0 }, frames }];
  const unplaced = { id: "scene_1", enabled: true, recordings, marks: [] } as const;
  const { marks } = autoPlace(unplaced, lines, 0, await withPitch(track, findSpeech(levels)));
  return {
    truth,
    milliseconds: performance.now() - started,
    marks: lines.map((line) => marks.find((mark) => mark.line_id === line.id)),
    spread: autoPlace(unplaced, lines, 0, []).marks,
  };
}

function rightEdges(line: SpokenLine, mark: PerformanceMark | undefined): number {
  if (!mark) return 0;
  const errors = [mark.start / FPS - line.start, mark.end / FPS - line.end];
  return errors.filter((error) => Math.abs(error) <= TOLERANCE_SECONDS).length;
}

async function postSteps(): Promise<Figure> {
  await using folder = await tempFolder();
  const [master, proxy, poster] = ["master.mp4", "proxy.mp4", "poster.jpg"].map((name) => folder.join(name));
  const expected = { width: 1344, height: 768, frames: 124 };
  await ffmpeg([
    ...["-f", "lavfi", "-i", "testsrc2=size=1344x768:rate=24,noise=alls=6:allf=t", "-f", "lavfi", "-i", "sine=r=32000"],
    ...["-frames:v", "124", "-shortest", "-c:v", "libx264", "-preset", "veryfast", "-ac", "2", fileArgument(master)],
  ]);
  // A Rendition's size and colours are recorded when it is downloaded.
  const known = { shape: expected, colours: await readColours(master), hasSound: true };
  const clip = { ...known, master, proxy, poster, expected, shotFrames: expected.frames };
  const plain: number[] = [];
  const ours: number[] = [];
  for (let round = 0; round < 3; round++) {
    plain.push(await timed(() => ffmpeg(["-y", "-i", fileArgument(master), ...PROXY_ENCODING, fileArgument(proxy)])));
    ours.push(await timed(() => finishClip(clip)));
  }
  return {
    name: "Post-steps of a 124-frame 1344×768 Rendition, against one plain proxy encode",
    value: percentile(ours, 50) / percentile(plain, 50),
    unit: "×",
    target: { atMost: 1.3 },
    baseline: `the plain encode takes ${percentile(plain, 50).toFixed()} ms`,
  };
}
