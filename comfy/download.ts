import { type Download, RenderError } from "../core/render/renderer.ts";
import { fileSize, firstByte, isFile } from "./file_response.ts";
import { hostNotices } from "./host_notices.ts";

/** A download that brings nothing for this long is cut and resumed. */
const SILENCE_MS = 30_000;

/** Requests in a row that get no further before the host is taken to be offline. */
const MAX_FRUITLESS = 3;

/** A file on a host. */
export interface OutputSource {
  readonly host: string;
  /** Its size, where the host has listed that. */
  readonly bytes?: number;
  /** Asks for the HTTP `range` of it. */
  open(range: string, signal: AbortSignal): Promise<Response>;
  /** Whether the host itself says that it has no such file. Asked after a 404, which may be a proxy's. */
  isGone(signal: AbortSignal): Promise<boolean>;
}

interface Transfer {
  readonly file: Deno.FsFile;
  received: number;
  /** The size in the host's own words. A proxy can put a Content-Length on whatever part it got. */
  stated?: number;
  /** What came in place of the file, the last time that anything did. */
  instead?: string;
}

/** Writes all of a host's file to `path`, resuming where a cut left off. Leaves no file when it rejects. */
export async function downloadWhole(source: OutputSource, path: string, signal: AbortSignal): Promise<Download> {
  try {
    using file = await Deno.open(path, { create: true, write: true, truncate: true });
    const transfer: Transfer = { file, received: 0, stated: source.bytes };
    let furthest = 0;
    let fruitless = 0;
    while (!await receive(source, transfer, signal)) {
      signal.throwIfAborted();
      fruitless = transfer.received > furthest ? 0 : fruitless + 1;
      furthest = Math.max(furthest, transfer.received);
      if (fruitless < MAX_FRUITLESS) continue;
      const facts = { host: source.host, instead: transfer.instead, bytes: furthest };
      throw new RenderError("offline", hostNotices.download_stopped(facts));
    }
    return { isExact: transfer.received === transfer.stated };
  } catch (error) {
    await Deno.remove(path).catch(() => {});
    throw error;
  }
}

/** One request. Says whether the file has ended; only the network's failures are swallowed, never the disk's. */
async function receive(source: OutputSource, transfer: Transfer, signal: AbortSignal): Promise<boolean> {
  const request = new AbortController();
  const unlessSilent = <Value>(waiting: Promise<Value>): Promise<Value | undefined> => {
    const timer = setTimeout(() => request.abort(), SILENCE_MS);
    return waiting.catch(() => undefined).finally(() => clearTimeout(timer));
  };

  try {
    // The answer to a range states the file's size even when a proxy has taken its Content-Length away.
    const range = `bytes=${transfer.received}-`;
    const response = await unlessSilent(source.open(range, AbortSignal.any([signal, request.signal])));
    if (!response) return false;
    if (!isFile(response) || !response.body) return await refuse(source, transfer, response, signal);

    const from = firstByte(response);
    if (from > transfer.received) return false;
    transfer.received = await transfer.file.seek(from, Deno.SeekMode.Start);
    await transfer.file.truncate(from);
    transfer.instead = undefined;
    if (response.status === 206) transfer.stated = fileSize(response) ?? transfer.stated;
    const size = transfer.stated ?? fileSize(response);

    const reader = response.body.getReader();
    while (true) {
      const chunk = await unlessSilent(reader.read());
      if (!chunk) return transfer.received === size;
      if (chunk.done) return transfer.received > 0 && transfer.received >= (size ?? 0);
      for (let written = 0; written < chunk.value.length;) {
        written += await transfer.file.write(chunk.value.subarray(written));
      }
      transfer.received += chunk.value.length;
    }
  } finally {
    request.abort();
  }
}

/** Only the host's own word costs a second render. Any other answer is worth another request. */
async function refuse(source: OutputSource, transfer: Transfer, answer: Response, signal: AbortSignal): Promise<false> {
  if (answer.status === 416 && transfer.received === 0) {
    throw new RenderError("no_output", hostNotices.empty_output(source.host));
  }
  if (answer.status === 404 && await source.isGone(signal).catch(() => false)) {
    throw new RenderError("no_output", hostNotices.output_gone(source.host));
  }
  transfer.instead = answer.ok ? "a web page" : `an error page (HTTP ${answer.status})`;
  return false;
}
