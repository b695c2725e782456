import { join } from "node:path";
import { examineFaces, type SeenFrame } from "../../core/film/checks/face_findings.ts";
import { examineCuts } from "../../core/film/checks/cut_findings.ts";
import type { Face } from "../../media/faces/face.ts";
import { loadSharp } from "../../media/image/sharp.ts";
import { findFaces } from "../../media/local/child/find_faces.ts";
import type { Rack } from "../../media/local/child/rack.ts";
import { findCuts } from "../../media/video/find_cuts.ts";
import { Dice } from "../../tests/soak/fuzz/dice.ts";
import type { Tally } from "./tally.ts";

/** A photograph as a locked face, and as three frames of a draft. */
export interface Portrait {
  readonly person: string;
  readonly path: string;
  readonly locked: Face[];
  readonly frames: SeenFrame[];
}

const PIECE = 36;

/** Each frame has its own size, tilt, light and blur. */
export async function portraitOf(
  rack: Rack,
  person: string,
  path: string,
  scratch: string,
  seed: number,
): Promise<Portrait> {
  const [sharp, dice] = [await loadSharp(), new Dice(seed)];
  const copies = [0, 1, 2].map((frame) => join(scratch, `frame-${frame}.jpg`));
  for (const copy of copies) {
    const tilted = await sharp(path).rotate().resize(860, dice.between(360, 476), { fit: "inside" }).toBuffer();
    await sharp(await sharp(tilted).rotate(dice.between(-8, 8)).toBuffer())
      .resize(864, 480, { fit: "contain", background: "#333" }).modulate({ brightness: dice.between(60, 115) / 100 })
      .blur(dice.between(3, 12) / 10).jpeg({ quality: 50 }).toFile(copy);
  }
  const { pictures: [locked, ...seen] } = await findFaces(rack, { pictures: [path, ...copies] });
  return { person, path, locked: locked.slice(0, 1), frames: seen.map((faces, frame) => ({ frame, faces })) };
}

/** Every photograph against each other one of the same person, and against four of other people. */
export function countFaces(tally: Tally, portraits: readonly Portrait[]): void {
  const dice = new Dice(1);
  for (const seen of portraits) {
    const { same = [], others = [] } = Object.groupBy(
      portraits.filter((each) => each !== seen && each.locked.length > 0),
      ({ person }) => person === seen.person ? "same" : "others",
    );
    for (const { person, path, locked } of [...same, ...[0, 1, 2, 3].map(() => dice.pick(others))]) {
      const isBad = person !== seen.person;
      const { findings } = examineFaces([{ character: person, faces: locked }], seen.frames, false);
      const name = isBad ? "someone else" : "another photograph of them";
      tally.add({ kind: "wrong_face", name, isBad, findings, about: `${path} ${seen.path}` });
    }
  }
}

/** `clips` are the thumbnails of real clips that have no cut. Pieces of them are left alone, lit by a flash, or spliced. */
export function countCuts(tally: Tally, clips: readonly (readonly Uint8Array[])[], rounds: number): void {
  const dice = new Dice(2);
  const pieceOf = (clip: readonly Uint8Array[], length: number): Uint8Array[] =>
    clip.slice(dice.between(0, clip.length - length)).slice(0, length);
  function trial(name: string, isBad: boolean, frames: Uint8Array[]): void {
    tally.add({ kind: "cut_inside", name, isBad, findings: examineCuts(findCuts(frames)).findings, about: name });
  }
  for (let round = 0; round < rounds; round++) {
    const clip = clips[round % clips.length];
    const [lasts, strength] = [dice.between(1, 8), dice.between(30, 100) / 100];
    const flashed = (frame: Uint8Array, index: number): Uint8Array => {
      const glare = index >= PIECE && index < PIECE + lasts ? strength * (1 - (index - PIECE) / lasts / 2) : 0;
      return frame.map((level) => level + (255 - level) * glare);
    };
    trial("one run of the camera", false, pieceOf(clip, 2 * PIECE));
    trial("a flash", false, pieceOf(clip, 2 * PIECE).map(flashed));
    const other = dice.pick(clips.filter((each) => each !== clip));
    trial("a cut to another scene", true, [...pieceOf(clip, PIECE), ...pieceOf(other, PIECE)]);
    const zoom = dice.between(15, 25) / 10;
    trial(
      "a cut to a closer view",
      true,
      pieceOf(clip, 2 * PIECE).map((frame, at) => at < PIECE ? frame : closer(frame, zoom)),
    );
  }
}

function closer(frame: Uint8Array, zoom: number): Uint8Array {
  const side = Math.sqrt(frame.length);
  const source = (place: number): number => Math.floor((place - side / 2) / zoom + side / 2);
  return frame.map((_, index) => frame[source(Math.floor(index / side)) * side + source(index % side)]);
}
