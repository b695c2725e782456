import { expect } from "expect";
import * as fc from "fast-check";
import { alignSpeeches, type Burst, findSpeech, importAudio, spokenLength, withPitch } from "../../media/audio/mod.ts";
import { tempFolder } from "../support/temp_folder.ts";
import { hummed } from "./recordings.ts";
import { SENTENCES } from "./sentences.ts";
import { hasEspeak, synthesiseDialogue } from "./synthetic_dialogue.ts";

const SPEECHES = [
  { speaker: "Ada", text: "The ferry doesn't run after nine." },
  { speaker: "Ben", text: "Wait. You should have thought of that before you sold the piano." },
  { speaker: "Ada", text: "I already signed." },
  { speaker: "Ben", text: "There's a man in the orchard with a measuring tape." },
];
/** The pause inside the second speech is longer than the one before it. */
const PHRASES: Burst[] = [[1, 2.8], [3.1, 3.5], [4.4, 7.3], [7.9, 9.1], [9.6, 12.4]]
  .map(([start, end]) => ({ start, end }));
const EDGES = [[1, 2.8], [3.1, 7.3], [7.9, 9.1], [9.6, 12.4]];

function edgesOf(bursts: readonly Burst[]) {
  return alignSpeeches(SPEECHES, bursts).map((placement) => placement && [placement.start, placement.end]);
}

Deno.test("speech is found above the room, with the pitch of each voice", async () => {
  await using folder = await tempFolder();
  const source = await folder.write("hums.wav", hummed(3, [[0.5, 1.2, 110], [2, 2.6, 220]]));
  const { levels } = await importAudio(source, folder.join("track.wav"));
  const [low, high, ...rest] = await withPitch(folder.join("track.wav"), findSpeech(levels));
  expect(rest).toEqual([]);
  expect([low.start, low.end, high.start, high.end]).toEqual([0.5, 1.2, 2, 2.6].map((time) => expect.closeTo(time, 1)));
  expect(high.pitch! - low.pitch!).toBeCloseTo(12, 0);
});

Deno.test("a long pause inside a speech is not taken for its end", () => {
  expect(edgesOf(PHRASES)).toEqual(EDGES);
});

Deno.test("talk after the last Line is left out", () => {
  expect(edgesOf([...PHRASES, { start: 15, end: 17.5 }, { start: 18, end: 19 }])).toEqual(EDGES);
});

Deno.test("Lines that the recording stops short of are not placed", () => {
  expect(edgesOf(PHRASES.slice(0, 3))).toEqual([EDGES[0], EDGES[1], undefined, undefined]);
});

Deno.test("confidence is high for the right recording and low for another Scene's", () => {
  const confidences = (bursts: Burst[]) => alignSpeeches(SPEECHES, bursts).map((found) => found?.confidence ?? 0);
  expect(Math.min(...confidences(PHRASES))).toBeGreaterThan(0.8);
  const other = [[1, 1.4], [2, 7], [8, 8.4], [9, 14], [15, 15.5]].map(([start, end]) => ({ start, end }));
  expect(Math.max(...confidences(other))).toBeLessThan(0.8);
});

Deno.test("words in any script take a plausible time", () => {
  for (const text of ["Паром не ходит после девяти.", "九時以降は船が出ません。", "العبارة لا تعمل بعد التاسعة"]) {
    expect(spokenLength(text)).toBeGreaterThan(1.2);
    expect(spokenLength(text)).toBeLessThan(3);
  }
});

Deno.test("whatever the words and the sound, placements are in order and confidences are probabilities", async () => {
  const speeches = fc.array(fc.record({ text: fc.string({ unit: "grapheme" }), speaker: fc.constantFrom("A", "B") }));
  const rhythm = fc.array(fc.tuple(fc.nat(300), fc.integer({ min: 4, max: 200 })), { maxLength: 30 });
  const holds = fc.property(speeches, rhythm, (speeches, rhythm) => {
    let time = 0;
    const bursts = rhythm.map(([gap, length]) => ({ start: time += gap / 100, end: time += length / 100 }));
    const placed = alignSpeeches(speeches, bursts).flatMap((placement) => placement ?? []);
    const edges = placed.flatMap(({ start, end }) => [start, end]);
    expect(edges).toEqual(edges.toSorted((a, b) => a - b));
    expect(placed.filter(({ confidence }) => !(confidence >= 0 && confidence <= 1))).toEqual([]);
  });
  await fc.assert(holds, { seed: 7, numRuns: 200 });
});

Deno.test("a minute of synthetic dialogue has 95% of its edges within 150 ms", { ignore: !hasEspeak() }, async () => {
  await using folder = await tempFolder();
  const truth = await synthesiseDialogue(folder.join("scene.wav"), { seed: 500, seconds: 60, sentences: SENTENCES });
  const { levels } = await importAudio(folder.join("scene.wav"), folder.join("track.wav"));
  const placed = alignSpeeches(truth, await withPitch(folder.join("track.wav"), findSpeech(levels)));
  const errors = truth.flatMap(({ start, end }, index) => [placed[index]!.start - start, placed[index]!.end - end]);
  expect(errors.filter((error) => Math.abs(error) <= 0.15).length / errors.length).toBeGreaterThanOrEqual(0.95);
});
