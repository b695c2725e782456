import { getMimeType } from "hono/utils/mime";
import { createReadStream } from "node:fs";
import { extname } from "node:path";
import { Readable } from "node:stream";

/** Audio that Hono's table lacks. */
const AUDIO_TYPES: Readonly<Record<string, string>> = { ".wav": "audio/wav", ".flac": "audio/flac" };

/** A file, or the one range of it that was asked for. Ids repeat between Projects, so a browser always revalidates. */
export async function sendFile(request: Request, path: string): Promise<Response> {
  const info = await Deno.stat(path).catch(() => undefined);
  if (!info?.isFile) return new Response("That file is not there.", { status: 404 });
  const headers = new Headers({
    "content-type": AUDIO_TYPES[extname(path)] ?? getMimeType(path) ?? "application/octet-stream",
    "accept-ranges": "bytes",
    "cache-control": "private, no-cache",
    etag: `"${encodeURIComponent(path.slice(-40))}-${info.size}"`,
  });
  if (request.headers.get("if-none-match") === headers.get("etag")) return new Response(null, { status: 304, headers });

  const range = askedRange(request.headers.get("range"), info.size);
  if (range && range.start > range.end) {
    return new Response(null, { status: 416, headers: { "content-range": `bytes */${info.size}` } });
  }
  if (range) headers.set("content-range", `bytes ${range.start}-${range.end}/${info.size}`);
  headers.set("content-length", String(range ? range.end - range.start + 1 : info.size));
  const body = Readable.toWeb(createReadStream(path, range)) as unknown as ReadableStream<Uint8Array>;
  return new Response(body, { status: range ? 206 : 200, headers });
}

/** `end` is included, as in HTTP. */
function askedRange(header: string | null, size: number): { start: number; end: number } | undefined {
  const [, first, last] = header?.match(/^bytes=(\d*)-(\d*)$/) ?? [];
  if (first) return { start: Number(first), end: Math.min(last ? Number(last) : Infinity, size - 1) };
  return last ? { start: Math.max(0, size - Number(last)), end: size - 1 } : undefined;
}
