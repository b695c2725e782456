import { expect } from "expect";
import { examineFaces } from "../../core/film/checks/face_findings.ts";
import { examineSpeech } from "../../core/film/checks/speech_findings.ts";
import { foreignWords } from "../../core/film/checks/spoken_language.ts";
import { autoPlace } from "../../core/film/performance/auto_place.ts";
import { findCuts, readThumbnails } from "../../media/video/mod.ts";
import { noShared, sharedPath } from "../support/shared.ts";
import { hearingOf } from "./made_up_hearing.ts";

async function found(lines: string[], said: string, written = said, clarity?: number) {
  const hearing = await hearingOf(said, { lines, names: ["Siobhan"] }, written, undefined, clarity);
  const expected = lines.map((text, at) => (
    { line_id: `line_${at}` as const, start: at, end: at + 1, text, foreign: foreignWords(text) }
  ));
  return examineSpeech({ lines: expected, hasOtherVoices: false }, hearing).findings
    .map(({ kind, unsure }) => unsure ? `${kind}?` : kind);
}

const BOAT = "The last boat leaves at midnight.";
const SPEECH: Record<string, [lines: string[], said: string, kinds: string[], written?: string, clarity?: number]> = {
  "the Line as written": [[BOAT], `${BOAT} _`, []],
  "a number in words": [
    ["It costs $1,250 in 1984."],
    "It costs twelve hundred and fifty dollars in nineteen eighty four _",
    [],
  ],
  "a number in digits": [
    ["Meet me at half past three."],
    "Meet me at half past three _",
    [],
    "Meet me at half past 3",
  ],
  "a name spelt otherwise": [["Siobhan, come here."], "Shivawn come here _", []],
  "contractions": [["I am not going to do it. You cannot."], "I'm not gonna do it. You can't. _", []],
  "a filler left out": [["Um, the last boat leaves."], "The last boat leaves _", []],
  "words that only the transcriber got wrong": [[BOAT], `${BOAT} _`, [], "The fast goat believes in sunlight"],
  "other words": [[BOAT], "Nobody told me about your sister _", ["wrong_words"]],
  "one word that turns the sense": [["I will always love you."], "I will never love you _", ["wrong_words"]],
  "a Line left out": [["Wait here for me.", BOAT], `${BOAT} _`, ["wrong_words"]],
  "no speech": [[BOAT], "_ _ _ _ _", ["wrong_words"]],
  "a sentence added": [[BOAT], `${BOAT} _ _ Nobody told me anything _`, ["wrong_words"]],
  "a Line that the clip cuts off": [[BOAT], "The last boat lea", ["unfinished_line"]],
  "the same, completed by the transcriber": [[BOAT], "_ The last boat leaves at mid", ["unfinished_line"], BOAT],
  "a short last word cut off": [["What do you mean, no?"], "What do you mean", ["unfinished_line"], undefined, 8],
  "only a filler cut off": [["The last boat leaves, ahhh."], "The last boat leaves", []],
  "a stop after an opening that was misheard": [
    ["Who said, and when did they say it?"],
    "Who said _ _",
    ["unfinished_line"],
    "Hussein",
  ],
  "a stop after a last word that was misheard": [
    ["I am not a lady of leisure anymore, Reggie."],
    "I am not a lady of leisure anymore _ _",
    ["unfinished_line"],
    "I am not a lady of leisure and a more",
  ],
  "other words where the Line has names": [
    ["This ain't no game, Miz Lampert."],
    "He's allergic to him _",
    ["wrong_words"],
  ],
  "a second Line that there was no time for": [["Wait here for me.", BOAT], "Wait here for me", ["unfinished_line"]],
  "speech in a Shot with none": [[], "Nobody told me _", ["unscripted_speech"]],
  "words invented over silence": [[], "_ _ _ _", [], "Thank you for watching"],
  "a Line in Spanish": [["¿Dónde está el barco?"], "Nobody told me anything _", ["wrong_words?"]],
  "a Line in Chinese": [["最后一班船"], "_ _", ["wrong_words?"]],
};
Deno.test("the speech checks tell a fault from another way of writing the same words", async () => {
  for (const [name, [lines, said, kinds, written, clarity]] of Object.entries(SPEECH)) {
    expect([name, await found(lines, said, written, clarity)]).toEqual([name, kinds]);
  }
});

Deno.test("a Line ends with its last word, however that is drawn out and whatever is heard later", async () => {
  const endOf = async (said: string) =>
    (await hearingOf(said, { lines: [BOAT], names: [] }, BOAT)).lines[0].heard?.end ?? NaN;
  const plain = await endOf(`${BOAT} _`);
  expect(await endOf(`${BOAT} ~ _`) - plain).toBeGreaterThanOrEqual(2);
  expect(await endOf("The last boat leaves at midnigh _ _ _ _ _ _ t _")).toBeLessThanOrEqual(plain);
  const overMusic = await hearingOf(`${BOAT} _ _`, { lines: [BOAT], names: [] }, `${BOAT} List is over`, 0.4);
  expect(overMusic.lines[0].heard).toMatchObject({ text: BOAT, end: plain });
});

const face = (place: number, more = {}) => ({
  width: 150,
  share: 0.4,
  score: 0.9,
  turn: 0.1,
  features: [place],
  ...more,
});
const [ADA, BEN] = [{ character: "Ada", faces: [face(0)] }, { character: "Ben", faces: [face(5)] }];

Deno.test("a face is wrong only when a clear stranger stands where a subject should", () => {
  const said = (cast: typeof ADA[], faces: ReturnType<typeof face>[][], others = false) => {
    const { findings, skipped } = examineFaces(cast, faces.map((faces, frame) => ({ frame, faces })), others);
    return skipped ?? findings.map(({ character, unsure }) => unsure ? `${character}?` : character).join();
  };
  const thrice = (...faces: ReturnType<typeof face>[]) => [faces, faces, faces];
  expect(said([ADA], thrice(face(0.4)))).toBe("");
  expect(said([ADA], thrice(face(0.9)))).toBe("Ada");
  expect(said([ADA], thrice(face(0.62)))).toBe("Ada?");
  expect(said([ADA], thrice(face(0.9, { width: 40 })))).toBe("Ada?");
  expect(said([ADA], thrice(face(0.9, { turn: 0.7 })))).toBe("Ada?");
  expect(said([ADA], thrice(face(0.9)), true)).toBe("Ada?");
  expect(said([ADA], thrice(face(0.3), face(0.9)))).toBe("");
  expect(said([ADA], [[face(0.3)], [face(0.3)], [face(0.9)]])).toBe("");
  expect(said([ADA], [[face(0.3)], [face(0.9)], [face(0.9)]])).toBe("Ada");
  expect(said([ADA, BEN], thrice(face(0.3)))).toBe("");
  expect(said([ADA, BEN], thrice(face(0.2), face(0.3)))).toBe("Ben");
  expect(said([ADA, BEN], thrice(face(2)))).toBe("Ada or Ben");
  expect(said([ADA], thrice())).toBe("no_face_seen");
});

Deno.test("Lines go where their words were heard, around the marks that were set by hand", () => {
  const lines = [0, 1, 2].map((at) => ({ id: `line_${at}`, kind: "dialogue", text: BOAT, character_ids: [] }));
  const byHand = { line_id: "line_1", start: 100, end: 150, recording: 0, explicit: true };
  const heard = [[40, 104], [110, 140], [200, 230]]
    .map(([start, end], at) => ({ line_id: `line_${at}`, start, end, confidence: 0.95 }));
  const performance = { recordings: [{ frames: 300 }], marks: [byHand] };
  expect(autoPlace(performance as never, lines as never, 0, [], heard as never).marks).toMatchObject([
    byHand,
    { line_id: "line_0", start: 40, end: 100 },
    { line_id: "line_2", start: 200, end: 230 },
  ]);
});

Deno.test("the cuts in real clips are found, and a flash is none", { ignore: noShared }, async () => {
  const { clips } = JSON.parse(await Deno.readTextFile(sharedPath("samples", "clips", "expected.json")));
  for (const name of ["one-cut-and-a-flash.mp4", "two-speakers-two-cuts.mp4", "fox-no-speech.mp4"]) {
    expect(findCuts(await readThumbnails(sharedPath("samples", "clips", name))))
      .toEqual(clips[name].cuts.map((seconds: number) => ({ frame: Math.round(seconds * 24), unsure: false })));
  }
});
