import { RenderError } from "../core/render/renderer.ts";
import { fileSize } from "./client/comfy_http.ts";

/** A download that brings nothing for this long is cut and resumed. */
const SILENCE_MS = 30_000;

/** Requests in a row that get no further before the host is taken to be offline. */
const MAX_FRUITLESS = 3;

/** Asks the host for its file, or for the HTTP `range` of it. */
export type OpenOutput = (range: string | undefined, signal: AbortSignal) => Promise<Response>;

interface Transfer {
  readonly file: Deno.FsFile;
  received: number;
  size?: number;
}

/** Writes all of a host's file to `path`, resuming where a cut left off. Leaves no file when it rejects. */
export async function downloadWhole(host: string, open: OpenOutput, path: string, signal: AbortSignal): Promise<void> {
  try {
    using file = await Deno.open(path, { create: true, write: true, truncate: true });
    const transfer: Transfer = { file, received: 0 };
    let furthest = 0;
    let fruitless = 0;
    while (!await receive(host, open, transfer, signal)) {
      signal.throwIfAborted();
      fruitless = transfer.received > furthest ? 0 : fruitless + 1;
      furthest = Math.max(furthest, transfer.received);
      if (fruitless < MAX_FRUITLESS) continue;
      throw new RenderError("offline", `The download from ${host} stopped after ${furthest} bytes.`);
    }
    if (transfer.received === 0) throw new RenderError("no_output", `${host} saved an empty file.`);
  } catch (error) {
    await Deno.remove(path).catch(() => {});
    throw error;
  }
}

/** One request. Says whether the file is now whole; only the network's failures are swallowed, never the disk's. */
async function receive(host: string, open: OpenOutput, transfer: Transfer, signal: AbortSignal): Promise<boolean> {
  const request = new AbortController();
  const unlessSilent = <Value>(waiting: Promise<Value>): Promise<Value | undefined> => {
    const timer = setTimeout(() => request.abort(), SILENCE_MS);
    return waiting.catch(() => undefined).finally(() => clearTimeout(timer));
  };

  try {
    const range = transfer.received > 0 ? `bytes=${transfer.received}-` : undefined;
    const response = await unlessSilent(open(range, AbortSignal.any([signal, request.signal])));
    if (response?.status === 404) throw new RenderError("no_output", `${host} no longer has the file that it saved.`);
    if (!response?.ok || !response.body) return false;

    if (response.status !== 206) {
      transfer.received = await transfer.file.seek(0, Deno.SeekMode.Start);
      await transfer.file.truncate();
    }
    transfer.size = fileSize(response);
    const reader = response.body.getReader();
    while (true) {
      const chunk = await unlessSilent(reader.read());
      if (!chunk) return transfer.received === transfer.size;
      if (chunk.done) return transfer.received === (transfer.size ?? transfer.received);
      for (let written = 0; written < chunk.value.length;) {
        written += await transfer.file.write(chunk.value.subarray(written));
      }
      transfer.received += chunk.value.length;
    }
  } finally {
    request.abort();
  }
}
