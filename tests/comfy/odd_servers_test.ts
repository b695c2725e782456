// Answers that the rehearsal host never gives, from small servers written to ComfyUI's and the API v2's contracts.
import { expect } from "expect";
import { Hono } from "hono";
import { connectHost } from "../../comfy/mod.ts";
import { tempFolder } from "../support/temp_folder.ts";
import { imageRequest, videoRequest } from "./every_graph.ts";
import { NEVER, send, startRenderer } from "./rendering.ts";

const KEY = "key-for-this-test";

function serve(routes: Hono, api: "comfyui" | "v2" = "comfyui") {
  const server = Deno.serve({ hostname: "127.0.0.1", port: 0, onListen() {} }, routes.fetch);
  const url = `http://127.0.0.1:${server.addr.port}`;
  const renderer = connectHost({ name: "host", url, api, environment: { get: () => KEY } });
  return { url, renderer, [Symbol.asyncDispose]: () => server.shutdown() };
}

/** Describes its nodes as the host at `url` does. */
function describedBy(url: string): Hono {
  return new Hono().get("/object_info/*", (c) => fetch(url + c.req.path));
}

const file = (content: string) => new Response(content, { headers: { "content-type": "video/mp4" } });

const apiError = (status: number, code: string) => Response.json({ error: { code, message: code } }, { status });

Deno.test("a graph that is accepted only in part is cancelled and reported as refused", async () => {
  await using rig = await startRenderer();
  const cancelled: string[] = [];
  const errors = [{ message: "Value not in list", details: "vae_name" }];
  await using server = serve(
    describedBy(rig.host.url)
      .post("/prompt", (c) => c.json({ prompt_id: "x", node_errors: { vae: { class_type: "VAELoader", errors } } }))
      .post("/api/jobs/:id/cancel", (c) => c.json({ cancelled: cancelled.push(c.req.param("id")) > 0 })),
  );
  const key = crypto.randomUUID();
  await expect(send(server.renderer, videoRequest(), key)).rejects.toThrow(/VAELoader.*Value not in list/);
  expect(cancelled).toEqual([key]);
});

Deno.test("an input over the host's upload limit names the flag that raises it", async () => {
  await using rig = await startRenderer();
  await using folder = await tempFolder();
  await using server = serve(describedBy(rig.host.url).post("/upload/image", (c) => c.text("Too large", 413)));
  const references = [await folder.write("a.png", "picture")];
  await expect(send(server.renderer, imageRequest({ references }))).rejects.toThrow(/--max-upload-size/);
});

Deno.test("success without our file is a failure, and a custom saver's video is told from its still", async () => {
  const key = crypto.randomUUID();
  const saved = (filename: string) => ({ filename, subfolder: "second-unit", type: "output" });
  let outputs = {};
  await using server = serve(new Hono().get("/api/jobs/:id", (c) => c.json({ status: "completed", outputs })));
  const status = () => server.renderer.status({ key }, NEVER);

  expect(await status()).toMatchObject({ state: "failed", cause: "no_output" });
  outputs = { preview: { images: [saved("ComfyUI_temp_00001_.png")], text: ["done"] } };
  expect(await status()).toMatchObject({ state: "failed", cause: "no_output" });
  outputs = { save: { gifs: [saved(`${key}_00001-audio.mp4`)], images: [saved(`${key}_00001.png`)] } };
  expect(await status()).toMatchObject({ state: "done", output: { extension: ".mp4" } });
});

Deno.test("a cut download starts again when the server ignores ranges", async () => {
  await using folder = await tempFolder();
  const ranges: (string | undefined)[] = [];
  await using server = serve(
    new Hono().get("/view", (c) => {
      if (ranges.push(c.req.header("range")) > 1) return file("the whole file");
      return c.text("the wh", 206, { "content-range": "bytes 0-5/14" });
    }),
  );
  await server.renderer.download({ extension: ".mp4", location: '{"filename":"a.mp4"}' }, folder.join("a"), NEVER);
  expect(ranges).toEqual(["bytes=0-", "bytes=6-"]);
  expect(await Deno.readTextFile(folder.join("a"))).toBe("the whole file");
});

Deno.test("the API v2's refusals are put down to the service or the Job, as fits", async () => {
  let refusal = apiError(500, "");
  await using server = serve(new Hono().post("/api/v2/jobs", () => refusal), "v2");
  for (
    const [status, code, fault] of [
      [429, "queue_full", "busy"],
      [429, "deployment_not_ready", "busy"],
      [402, "insufficient_credits", "denied"],
      [422, "deployment_stopped", "denied"],
      [422, "invalid_workflow", "rejected"],
      [500, "upstream_error", "offline"],
    ] as const
  ) {
    refusal = apiError(status, code);
    await expect(send(server.renderer, videoRequest())).rejects.toMatchObject({ fault });
  }
});

Deno.test("an asset that has expired is uploaded again", async () => {
  await using folder = await tempFolder();
  let uploads = 0;
  await using server = serve(
    new Hono()
      .post("/api/v2/assets", (c) => c.json({ id: `asset-${++uploads}` }, 201))
      .post("/api/v2/jobs", async (c) => {
        return (await c.req.text()).includes("asset-1") ? apiError(422, "missing_asset") : c.json({ id: "job" }, 201);
      }),
    "v2",
  );
  const request = imageRequest({ references: [await folder.write("a.png", "picture")] });
  expect((await send(server.renderer, request)).remoteId).toBe("job");
  await send(server.renderer, request);
  expect(uploads).toBe(2);
});

Deno.test("a job that is called expired once, as it ends, is not given up", async () => {
  const outputs = [{ id: "asset", name: "stored-elsewhere.mp4" }];
  const answers = [{ status: "expired" }, { status: "succeeded", outputs, metrics: { execution_ms: 900 } }];
  await using server = serve(new Hono().get("/api/v2/jobs/job", (c) => c.json(answers.shift())), "v2");
  expect(await server.renderer.status({ key: crypto.randomUUID(), remoteId: "job" }, NEVER)).toEqual({
    state: "done",
    output: { extension: ".mp4", location: "asset" },
    milliseconds: 900,
  });
});

Deno.test("the key goes to the service and not to the storage that it redirects to", async () => {
  await using folder = await tempFolder();
  await using storage = serve(new Hono().get("/signed", (c) => file(c.req.header("authorization") ?? "no key")));
  await using server = serve(
    new Hono().get("/api/v2/assets/asset/content", (c) => {
      return c.req.header("authorization") === `Bearer ${KEY}` ? c.redirect(`${storage.url}/signed`) : c.text("", 401);
    }),
    "v2",
  );
  await server.renderer.download({ extension: ".mp4", location: "asset" }, folder.join("a"), NEVER);
  expect(await Deno.readTextFile(folder.join("a"))).toBe("no key");
});
