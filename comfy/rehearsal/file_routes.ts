import { posix } from "node:path";
import { Hono } from "hono";
import { getMimeType } from "hono/utils/mime";
import type { HostState } from "./host_state.ts";

export const MAX_UPLOAD_BYTES = 100 * 2 ** 20;

/** Uploads and downloads. */
export function fileRoutes({ files, uploads }: HostState): Hono {
  const app = new Hono();
  app.post("/upload/image", async (c) => {
    const form = await c.req.formData();
    const field = (name: string): string => String(form.get(name) ?? "");
    const image = form.get("image");
    if (!(image instanceof File)) return c.body(null, 400);
    if (image.size > MAX_UPLOAD_BYTES) return c.text(`Maximum request body size ${MAX_UPLOAD_BYTES} exceeded.`, 413);
    const wanted = { filename: image.name, subfolder: field("subfolder"), type: field("type") || "input" };
    if (!files.pathOf(wanted)) return c.body(null, 400);
    const overwrite = ["true", "1"].includes(field("overwrite"));
    const stored = await files.upload(wanted, await image.bytes(), { overwrite });
    uploads.push(stored);
    return c.json({ name: stored.filename, subfolder: stored.subfolder, type: stored.type });
  });
  app.get("/view", async (c) => {
    const { filename = "", subfolder = "", type = "output" } = c.req.query();
    if (!filename || filename.startsWith("/") || filename.includes("..")) return c.body(null, 400);
    const path = files.pathOf({ filename: posix.basename(filename) || "?", subfolder, type });
    if (!path) return c.body(null, 403);
    const bytes = await Deno.readFile(path).catch(() => undefined);
    if (!bytes) return c.body(null, 404);
    return download(bytes, getMimeType(filename) ?? "application/octet-stream", c.req.header("range"));
  });
  return app;
}

function download(bytes: Uint8Array<ArrayBuffer>, type: string, range = ""): Response {
  const headers = new Headers({ "content-type": type, "accept-ranges": "bytes", "x-content-type-options": "nosniff" });
  const [, from, to] = /^bytes=(\d+)-(\d*)$/.exec(range) ?? [];
  const start = Number(from ?? 0);
  if (from && start >= bytes.length) return new Response(null, { status: 416 });
  const part = bytes.subarray(start, to ? Number(to) + 1 : undefined);
  headers.set("content-length", String(part.length));
  if (from) headers.set("content-range", `bytes ${start}-${start + part.length - 1}/${bytes.length}`);
  return new Response(part, { status: from ? 206 : 200, headers });
}
