import { existsSync } from "node:fs";
import { join } from "node:path";
import { expect } from "expect";
import { ComfyRenderer } from "../../comfy/client/comfy_renderer.ts";
import { JobSockets } from "../../comfy/client/job_sockets.ts";
import { HostAccess } from "../../comfy/host_access.ts";
import { connectHost } from "../../comfy/mod.ts";
import { hostAddress } from "../../core/studio/host_address.ts";
import { imageRequest, makeSampleInputs, videoRequest } from "./every_graph.ts";
import { listenTo, NEVER, outcome, render, send, startRenderer } from "./rendering.ts";

Deno.test("an input is uploaded once, across Jobs at once and restarts, and again if the host loses it", async () => {
  await using rig = await startRenderer();
  const { picture } = await makeSampleInputs(rig.folder);
  const copy = join(rig.folder, "a copy #1.png");
  await Deno.copyFile(picture, copy);
  const request = videoRequest({ pictures: [picture, copy], startKeyframe: picture });

  await Promise.all([render(rig.renderer, request), render(rig.renderer, request)]);
  await render(rig.connect(), request);
  expect(rig.host.uploads).toHaveLength(1);

  await Deno.writeTextFile(join(rig.host.folder, "input", "second-unit", rig.host.uploads[0].filename), "cut short");
  await render(rig.renderer, request);
  await Deno.remove(join(rig.host.folder, "input", "second-unit"), { recursive: true });
  await render(rig.renderer, request);
  expect(rig.host.uploads).toHaveLength(3);
});

Deno.test("an input that is gone fails its Job before anything is sent", async () => {
  await using rig = await startRenderer();
  const request = videoRequest({ pictures: [join(rig.folder, "gone.png")] });
  await expect(send(rig.renderer, request)).rejects.toMatchObject({ fault: "missing_input" });
  expect(rig.host.jobs).toEqual([]);
});

Deno.test("events tell of the start, the steps and the end, by which time the result can be read", async () => {
  await using rig = await startRenderer();
  using heard = listenTo(rig.renderer);
  const ticket = await send(rig.renderer, videoRequest());
  await rig.host.until(() => heard.events.some(({ type }) => type === "ended"));

  expect(heard.events[0]).toEqual({ type: "started", key: ticket.key });
  expect(heard.events).toContainEqual({
    type: "progress",
    key: ticket.key,
    progress: { stage: "sample", step: 20, steps: 20 },
  });
  expect(await rig.renderer.status(ticket, NEVER)).toMatchObject({ state: "done", milliseconds: expect.any(Number) });
});

Deno.test("a restarted studio hears the progress of the render that kept running", async () => {
  await using rig = await startRenderer();
  const held = rig.host.hold();
  const ticket = await send(rig.renderer, videoRequest());
  await held.reached;

  // Nothing is replayed, so the render goes on only once the host has greeted the new socket.
  let isGreeted = false;
  class WatchedAccess extends HostAccess {
    override socket(path: string): WebSocket {
      const socket = super.socket(path);
      socket.addEventListener("message", () => isGreeted = true);
      return socket;
    }
  }
  const restarted = new ComfyRenderer(new WatchedAccess("gpu", rig.host.url), false);
  using heard = listenTo(restarted);
  expect((await restarted.status(ticket, NEVER)).state).toBe("running");
  await rig.host.until(() => isGreeted);
  held.release();
  await rig.host.until(() => heard.events.some(({ type }) => type === "ended"));
  expect(heard.events.map(({ type }) => type)).toContain("progress");
});

Deno.test("a render whose socket says nothing is still found done", async () => {
  await using rig = await startRenderer();
  using heard = listenTo(rig.renderer);
  rig.host.silenceSockets();
  expect((await render(rig.renderer, videoRequest())).extension).toBe(".mp4");
  expect(heard.events.map(({ type }) => type)).not.toContain("ended");
});

Deno.test("a running job's socket is replaced once it has been silent for too long", async () => {
  await using rig = await startRenderer();
  const sockets = new JobSockets(new HostAccess("gpu", rig.host.url), 0);
  const watching = new AbortController();
  sockets.watch(() => {}, watching.signal);
  const opened = () => rig.host.requests.filter((request) => request.includes("/ws?clientId=key")).length;

  await Promise.all([sockets.follow("key"), sockets.follow("key")]);
  await rig.host.until(() => opened() === 1);
  sockets.progressOf("key");
  await sockets.follow("key");
  await rig.host.until(() => opened() > 1);
  watching.abort();
  expect(opened()).toBe(2);
});

Deno.test("after a lost reply to a submit, the job is found under the key chosen beforehand", async () => {
  await using rig = await startRenderer();
  const key = crypto.randomUUID();
  rig.host.loseNextSubmitReply();
  await expect(send(rig.renderer, videoRequest(), key)).rejects.toMatchObject({ fault: "offline" });
  expect((await outcome(rig.renderer, { key })).state).toBe("done");
  expect(rig.host.jobs).toHaveLength(1);
});

Deno.test("the output of a render that a restarted host has forgotten is found under its key", async () => {
  await using rig = await startRenderer();
  for (const [media, request] of [["video", videoRequest()], ["image", imageRequest()]] as const) {
    const ticket = await send(rig.renderer, request);
    const done = await outcome(rig.renderer, ticket);
    rig.host.restart();
    await rig.renderer.ping(NEVER).catch(() => {});
    expect(await rig.renderer.status(ticket, NEVER)).toEqual({ state: "unknown" });
    expect(done).toMatchObject({ output: await rig.renderer.findOutput(ticket, media, NEVER) ?? "not found" });
  }
  expect(await rig.renderer.findOutput({ key: crypto.randomUUID() }, "video", NEVER)).toBeUndefined();
});

Deno.test("a cut download is resumed, and one that cannot finish leaves no file", async () => {
  await using rig = await startRenderer();
  const output = await render(rig.renderer, videoRequest());
  const path = join(rig.folder, "take.mp4");
  const saved = join(rig.host.folder, "output", "second-unit", `${rig.host.jobs[0].id}_00001_.mp4`);

  rig.host.cutNextDownload(2);
  await rig.renderer.download(output, path, NEVER);
  expect(await Deno.readFile(path)).toEqual(await Deno.readFile(saved));

  rig.host.goOffline();
  await expect(rig.renderer.download(output, path, NEVER)).rejects.toMatchObject({ fault: "offline" });
  expect(existsSync(path)).toBe(false);

  rig.host.goOnline();
  await Deno.remove(saved);
  await expect(rig.renderer.download(output, path, NEVER)).rejects.toMatchObject({ fault: "no_output" });
});

Deno.test("an error of the local disk is reported as itself, not as the host's fault", async () => {
  await using rig = await startRenderer();
  const output = await render(rig.renderer, videoRequest());
  const path = join(rig.folder, "no such folder", "take.mp4");
  await expect(rig.renderer.download(output, path, NEVER)).rejects.toBeInstanceOf(Deno.errors.NotFound);
});

Deno.test("withdrawing removes a waiting render and never stops a running one", async () => {
  await using rig = await startRenderer();
  const held = rig.host.hold();
  const running = await send(rig.renderer, videoRequest());
  await held.reached;
  const waiting = await send(rig.renderer, videoRequest());
  expect(await rig.renderer.status(waiting, NEVER)).toEqual({ state: "waiting" });

  await Promise.all([running, waiting].map((ticket) => rig.renderer.withdraw(ticket, NEVER)));
  held.release();
  expect((await outcome(rig.renderer, running)).state).toBe("done");
  expect(await outcome(rig.renderer, waiting)).toEqual({ state: "unknown" });
});

Deno.test("cancelling stops our render and never someone else's", async () => {
  await using rig = await startRenderer();
  const theirs = await rig.host.queueForeignJob();
  await theirs.reached;
  await rig.renderer.cancel(await send(rig.renderer, videoRequest()), NEVER);
  theirs.release();

  const held = rig.host.hold();
  const ours = await send(rig.renderer, videoRequest());
  await held.reached;
  await rig.renderer.cancel(ours, NEVER);
  expect(await outcome(rig.renderer, ours)).toMatchObject({ state: "failed", cause: "interrupted" });
  expect(rig.host.jobs.find(({ id }) => id === theirs.id)?.state).toBe("completed");
});

Deno.test("a node's exception is sorted by its cause and names the node", async () => {
  await using rig = await startRenderer();
  for (
    const [type, message, cause] of [
      ["torch.OutOfMemoryError", "Allocation on device", "out_of_memory"],
      ["RuntimeError", "MPS backend out of memory", "out_of_memory"],
      ["OSError", "[Errno 28] No space left on device", "disk_full"],
      ["ValueError", `Input contains NaN ${"0.0, ".repeat(5000)}`, "render_error"],
    ]
  ) {
    rig.host.failJobs(undefined, { type, message });
    expect(await outcome(rig.renderer, await send(rig.renderer, videoRequest()))).toEqual({
      state: "failed",
      cause,
      notice: expect.objectContaining({
        message: expect.stringMatching(new RegExp(`^SamplerCustomAdvanced failed: ${type}: .{1,500}$`)),
      }),
    });
  }
});

Deno.test("a model file that was cut short is said to need downloading again", async () => {
  await using rig = await startRenderer();
  rig.host.failJobs(undefined, { type: "SafetensorError", message: "Error while deserializing header: too small" });
  const status = await outcome(rig.renderer, await send(rig.renderer, videoRequest()));
  expect(JSON.stringify(status)).toContain("download it again");
});

Deno.test("a refused graph is reported with the node and the reason", async () => {
  await using rig = await startRenderer();
  await expect(send(rig.renderer, videoRequest({ frames: 4 }))).rejects.toMatchObject({
    fault: "rejected",
    message: expect.stringMatching(/MiniMaxH3ImageToVideo \(node shot\).*length/),
  });
});

Deno.test("a proxy's own pages mean that the host is offline, never that it lost the Job", async () => {
  let answer = { status: 404, body: "tunnel not found" };
  await using proxy = Deno.serve(
    { hostname: "127.0.0.1", port: 0, onListen() {} },
    () => new Response(answer.body, answer),
  );
  const renderer = connectHost({ name: "gpu", url: `127.0.0.1:${proxy.addr.port}` });
  const ticket = { key: crypto.randomUUID() };

  for (answer of [answer, { status: 502, body: "Bad Gateway" }, { status: 200, body: "<html>Sign in</html>" }]) {
    await expect(renderer.ping(NEVER)).rejects.toMatchObject({ fault: "offline" });
    await expect(renderer.status(ticket, NEVER)).rejects.toMatchObject({ fault: "offline" });
    await expect(renderer.findOutput(ticket, "video", NEVER)).rejects.toMatchObject({ fault: "offline" });
  }
  answer = { status: 401, body: "" };
  await expect(renderer.ping(NEVER)).rejects.toMatchObject({ fault: "denied" });
});

Deno.test("an address is taken as people paste it, and one with a password is refused without repeating it", () => {
  for (const typed of ["localhost:8188", " http://LOCALHOST:8188/ ", "http://localhost:8188/#a1b2"]) {
    expect(hostAddress(typed)).toBe("http://localhost:8188");
  }
  expect(hostAddress("https://gpu.example/comfy/")).toBe("https://gpu.example/comfy");
  for (const typed of ["", "ftp://gpu.example", "two words"]) expect(() => hostAddress(typed)).toThrow(/Write it like/);
  for (const typed of ["http://ada:hunter2@gpu.example", "gpu.example?token=hunter2"]) {
    expect(() => hostAddress(typed)).toThrow(/^(?!.*hunter2).*password/);
  }
});
