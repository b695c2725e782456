import { Hono } from "hono/tiny";
import { Buffer } from "node:buffer";
import { join } from "node:path";
import { ImageResult } from "../../core/commands/command.ts";
import type { Dispatcher } from "../../core/commands/dispatcher.ts";
import { StudioError } from "../../core/model/studio_error.ts";
import { heldMediaPath, PREVIEW_SIDES, previewPath } from "../../core/render/held_media.ts";
import { errorReply } from "./error_reply.ts";
import { type OnProgress, replyStream } from "./reply_stream.ts";
import { newsStream } from "./news.ts";
import { sendFile } from "./send_file.ts";
import { serverNotices } from "./server_notices.ts";
import type { Uploads } from "./uploads.ts";

export interface UiParts {
  dispatcher: Dispatcher;
  subscribeToApp: (listener: () => void) => () => void;
  uploads: Uploads;
  /** The built UI. */
  folder: string;
}

/** The window's routes. Whoever mounts them guards them. */
export function uiRoutes({ dispatcher, subscribeToApp, uploads, folder }: UiParts): Hono {
  const { studio } = dispatcher;
  const logFor = ({ method, path }: { method: string; path: string }) => (message: string): void =>
    studio.log(`${method} ${path} failed: ${message}`);
  return new Hono()
    .post("/api/:name", async (c) => {
      const args = await c.req.json().catch(() => {
        throw new StudioError("invalid_input", serverNotices.body_not_json());
      });
      const run = async (onProgress?: OnProgress): Promise<object> =>
        asJson(
          await dispatcher.dispatch(c.req.param("name"), args, {
            caller: "filmmaker",
            reader: c.req.header("notices") === "window" ? "window" : "agent",
            signal: c.req.raw.signal,
            onProgress,
          }),
        );
      return c.req.query("progress") === undefined ? c.json(await run()) : replyStream(run, logFor(c.req));
    })
    .post("/news", () => newsStream(studio, subscribeToApp))
    .post("/upload", async (c) => c.json({ path: await uploads.receive(c.req.query("name") ?? "", c.req.raw) }))
    .get("/media/:id/:part?", async (c) => {
      const { project } = studio.requireProduction();
      const path = await heldMediaPath(project, c.req.param("id"), c.req.param("part"));
      if (!path) return c.text("There is no such media.", 404);
      const side = PREVIEW_SIDES.find((side) => String(side) === c.req.query("side"));
      return await sendFile(c.req.raw, side ? await previewPath(project, path, side) : path);
    })
    .get("/assets/:name{[\\w-]+\\.\\w+}", (c) => sendFile(c.req.raw, join(folder, c.req.param("name"))))
    .get("*", (c) => sendFile(c.req.raw, join(folder, "index.html")))
    .onError((error, c) => {
      const reply = errorReply(error, logFor(c.req));
      // Nobody reads the answer to a picture's or a video's request.
      const isUnheard = c.req.method === "GET" && !["internal", "no_project"].includes(reply.error.kind);
      if (isUnheard) logFor(c.req)(reply.error.message);
      // A refusal is an ordinary answer to a command, and a browser would log any other status as a fault.
      return c.json(reply, c.req.method === "GET" ? 404 : 200);
    });
}

function asJson(result: object): object {
  if (!(result instanceof ImageResult)) return result;
  const images = result.images.map(({ bytes, mimeType }) =>
    `data:${mimeType};base64,${Buffer.from(bytes).toString("base64")}`
  );
  return { ...result.facts, images };
}
