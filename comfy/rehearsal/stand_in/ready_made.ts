import { Buffer } from "node:buffer";
import { type ClipOrder, standInClip } from "./clip.ts";

/** Shared by all the hosts of a process. */
const clips = new Map<string, Promise<Uint8Array>>();

/** One plain clip for each size and length. `mark` goes in a box that players skip, so no two files are the same. */
export async function readyMadeClip(
  { width, height, frames, fps, mute, flaw }: ClipOrder,
  mark: string,
): Promise<Uint8Array> {
  const order = { width, height, frames, fps, mute, flaw, title: "Ready-made", speeches: [], tag: "{}" };
  const key = JSON.stringify(order);
  const making = clips.get(key) ?? standInClip(order);
  clips.set(key, making);
  making.catch(() => clips.delete(key));
  const box = Buffer.from(`....free${mark}`);
  box.writeUInt32BE(box.length);
  return Buffer.concat([await making, box]);
}
