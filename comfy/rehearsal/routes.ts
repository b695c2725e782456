import { freemem, totalmem } from "node:os";
import { Hono } from "hono";
import { fileRoutes, MAX_UPLOAD_BYTES } from "./file_routes.ts";
import { historyEntry, jobDetail, jobSummary, queueItem } from "./host_job.ts";
import type { HostState } from "./host_state.ts";

/** The first release in which H3 has all that the studio's graphs rely on. */
const REPORTED_VERSION = "0.34.0";

/** ComfyUI's HTTP and WebSocket API. */
export function comfyRoutes(host: HostState): Hono {
  const api = new Hono().route("/", queueRoutes(host)).route("/", factRoutes(host)).route("/", fileRoutes(host));
  const app = new Hono();
  app.use(async (c, next) => {
    // There is no authentication, so a web page must not get in, by its own name or by one that it points here.
    const { hostname, origin } = new URL(c.req.url);
    const local = hostname === "127.0.0.1" || hostname === "localhost";
    if (!local || (c.req.header("origin") ?? origin) !== origin) return c.body(null, 403);
    await next();
  });
  app.onError((_error, c) => c.text("500 Internal Server Error\n\nServer got itself in trouble", 500));
  return app.route("/", api).route("/api", api).route("/api/jobs", jobRoutes(host));
}

function queueRoutes(host: HostState): Hono {
  const { queue, sockets } = host;
  const app = new Hono();
  app.get("/ws", (c) => sockets.accept(c.req.raw, (sid) => sockets.send("status", { status: queue.status, sid }, sid)));
  app.get("/prompt", (c) => c.json(queue.status));
  app.post("/prompt", async (c) => {
    const result = host.submit(await c.req.json());
    if ("error" in result) return c.json(result, 400);
    return c.json({ prompt_id: result.id, number: result.number, node_errors: {} });
  });
  app.get("/queue", (c) => {
    const queue_running = queue.running ? [queueItem(queue.running)] : [];
    return c.json({ queue_running, queue_pending: queue.pending.map(queueItem) });
  });
  app.post("/queue", async (c) => {
    const body = await c.req.json<{ clear?: boolean; delete?: string[] }>();
    for (const id of body.clear ? queue.pending.map((job) => job.id) : body.delete ?? []) queue.withdraw(id);
    return c.body(null);
  });
  app.post("/interrupt", async (c) => {
    const body = await c.req.json<{ prompt_id?: string }>().catch(() => undefined);
    queue.interrupt(body?.prompt_id);
    return c.body(null);
  });
  app.post("/free", async (c) => {
    if ((await c.req.json<{ free_memory?: boolean }>()).free_memory) host.cache = new Map();
    return c.body(null);
  });
  app.get("/history/:id?", (c) => {
    const id = c.req.param("id");
    const jobs = id ? [queue.history.get(id)] : [...queue.history.values()].slice(-Number(c.req.query("max_items")));
    return c.json(Object.fromEntries(jobs.flatMap((job) => job ? [[job.id, historyEntry(job)]] : [])));
  });
  return app;
}

function jobRoutes({ queue }: HostState): Hono {
  const app = new Hono();
  app.get("/", (c) => {
    const wanted = c.req.query("status")?.split(",");
    const offset = Number(c.req.query("offset") ?? 0);
    const limit = Number(c.req.query("limit")) || null;
    const all = [...queue.history.values(), ...(queue.running ? [queue.running] : []), ...queue.pending]
      .reverse().map(jobSummary).filter(({ status }) => wanted?.includes(status) ?? true);
    const jobs = all.slice(offset, offset + (limit ?? all.length));
    const pagination = { offset, limit, total: all.length, has_more: offset + jobs.length < all.length };
    return c.json({ jobs, pagination });
  });
  app.get("/:id", (c) => {
    const job = queue.find(c.req.param("id"));
    return job ? c.json(jobDetail(job)) : c.json({ error: "Job not found" }, 404);
  });
  app.post("/:id/cancel", (c) => {
    const id = c.req.param("id");
    return c.json({ cancelled: queue.interrupt(id) || queue.withdraw(id) });
  });
  return app;
}

function factRoutes(host: HostState): Hono {
  const app = new Hono();
  app.get("/system_stats", (c) => {
    const comfyui_version = host.settings.version ?? REPORTED_VERSION;
    const [total, free] = [totalmem(), freemem()];
    return c.json({
      system: { os: Deno.build.os, ram_total: total, ram_free: free, comfyui_version, argv: [] },
      devices: [{ name: "rehearsal", type: "cpu", index: null, vram_total: total, vram_free: free }],
    });
  });
  app.get("/features", (c) => c.json({ max_upload_size: MAX_UPLOAD_BYTES }));
  app.get("/models", (c) => c.json(Object.keys(host.models)));
  app.get("/models/:folder", (c) => {
    const folder = c.req.param("folder");
    return Object.hasOwn(host.models, folder) ? c.json(host.models[folder]) : c.body(null, 404);
  });
  app.get("/object_info/:name?", (c) => {
    const wanted = c.req.param("name");
    const entries = Object.entries(host.nodes)
      .filter(([name]) => name === (wanted ?? name))
      .map(([name, schema]) => [name, { name, output_name: schema.output, ...schema }]);
    return c.json(Object.fromEntries(entries));
  });
  return app;
}
