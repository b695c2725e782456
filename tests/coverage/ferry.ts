import { Buffer } from "node:buffer";
import { createHash } from "node:crypto";
import sharp from "sharp";
import type { Json } from "../support/mcp_client.ts";
import { startStudio, type StudioOptions, type TestStudio } from "../support/studio.ts";

export const FERRY = `INT. WHEELHOUSE - NIGHT

Ada wipes the glass with her sleeve.

ADA
Cut the engine. Now.

BEN
(whispering)
Did you see it too?

RADIO (V.O.)
Ferry four, hold your position.

Ben lifts the lantern.

EXT. QUAY - DAY

Gulls wheel over the empty quay.

ADA
Nobody came.
`;

/** The ferry script with a master on each Scene: Shots 1A.1 and 2A.1. */
export async function startFerry(options: StudioOptions = {}): Promise<TestStudio> {
  const studio = await startStudio({ script: FERRY, ...options });
  await studio.call("plan_coverage", { style: "master" });
  return studio;
}

export async function lineIds(studio: TestStudio, scene = "1"): Promise<string[]> {
  return (await studio.call("get_script", { scene })).lines.map((line: Json) => line.id);
}

/** The flat colour of the picture with this name. */
export function colourOf(name: string): number[] {
  return [...createHash("sha256").update(name).digest().subarray(0, 3)];
}

export async function picture(studio: TestStudio, name: string): Promise<string> {
  const [r, g, b] = colourOf(name);
  const bytes = await sharp({ create: { width: 128, height: 72, channels: 3, background: { r, g, b } } }).png()
    .toBuffer();
  return await studio.folder.write(`${crypto.randomUUID()}.png`, bytes);
}

/** Gives each Tile the picture called `<owner>/<tile><edition>` and locks the set. */
export async function lock(studio: TestStudio, owner: string, tiles = ["face", "full"], edition = ""): Promise<Json> {
  for (const tile of tiles) {
    await studio.call("import_tile_image", { owner, tile, path: await picture(studio, `${owner}/${tile}${edition}`) });
  }
  return await studio.call("lock_reference_set", { owner });
}

/** A 16-bit mono WAV of `seconds`, with a tone during each `[start, end]`. */
export function tones(studio: TestStudio, seconds: number, bursts: number[][]): Promise<string> {
  const rate = 48_000;
  const bytes = Buffer.alloc(44 + 2 * seconds * rate);
  bytes.write("RIFF....WAVEfmt ");
  bytes.write("data", 36);
  const header = {
    4: bytes.length - 8,
    16: 16,
    20: 0x10001,
    24: rate,
    28: 2 * rate,
    32: 0x100002,
    40: bytes.length - 44,
  };
  for (const [offset, value] of Object.entries(header)) bytes.writeUInt32LE(value, Number(offset));
  for (const [start, end] of bursts) {
    for (let at = start * rate; at < end * rate; at++) {
      bytes.writeInt16LE(Math.round(9000 * Math.sin(at / 30)), 44 + 2 * at);
    }
  }
  return studio.folder.write(`${crypto.randomUUID()}.wav`, bytes);
}

export async function lockVoice(studio: TestStudio, owner: string, seconds = 1): Promise<void> {
  const { lock } = await studio.call("import_voice_clip", {
    owner,
    path: await tones(studio, seconds, [[0, seconds]]),
  });
  await studio.call(lock.tool, lock.arguments);
}

/** Records Scene 1's three speeches, or the first few of them, at 0.5–2, 3–4.5 and 5–7 s. */
export async function perform(studio: TestStudio, speeches = 3): Promise<void> {
  const times = [[0.5, 2], [3, 4.5], [5, 7]].slice(0, speeches);
  const lines = (await lineIds(studio)).slice(1, 1 + speeches);
  await studio.call("import_performance", { scene: "1", path: await tones(studio, 8, times), lines });
  const marks = times.map(([start, end], index) => ({ line: lines[index], start, end }));
  await studio.call("update_performance", { scene: "1", marks });
}

export function names(slots: Json[]): string[] {
  return slots.map((slot) => slot.name);
}

export function codes(notices: Json[] = []): string[] {
  return notices.map((notice) => notice.code);
}
