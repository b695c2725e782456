import { join } from "node:path";
import { expect } from "expect";
import { connectHost } from "../../comfy/mod.ts";
import { FAST_HOST } from "../comfy/hosted_studio.ts";
import { everyGraph, makeSampleInputs, videoRequest } from "../comfy/every_graph.ts";
import { listenTo, NEVER, outcome, render, send, startRenderer } from "../comfy/rendering.ts";
import { API_KEY, startApiProxy } from "./api_proxy.ts";

Deno.test("the Comfy API v2, served by comfy-api-proxy in front of the rehearsal host", async (test) => {
  // The API lists no nodes, so a graph goes as its profile has it, faster attention and all.
  await using rig = await startRenderer(FAST_HOST);
  await using proxy = await startApiProxy(rig.host.url);
  const { host } = rig;
  const connect = (key: string | undefined, url = proxy.url) =>
    connectHost({ name: "cloud", url, api: "v2", concurrency: 3, environment: { get: () => key } });
  const renderer = connect(API_KEY);
  const inputs = await makeSampleInputs(rig.folder);

  await test.step("every graph renders, with each input uploaded once", async () => {
    await renderer.ping(NEVER);
    for (const request of Object.values(everyGraph(inputs))) {
      expect((await render(renderer, request)).extension).toBe(request.kind === "image" ? ".png" : ".mp4");
    }
    const { drafts, ...others } = inputs;
    expect(host.uploads).toHaveLength(Object.keys({ ...drafts, ...others }).length);
  });

  await test.step("a cut download arrives whole", async () => {
    const output = await render(renderer, videoRequest());
    const path = join(rig.folder, "take.mp4");
    host.cutNextDownload();
    await renderer.download(output, path, NEVER);
    const saved = join(host.folder, "output", `${host.jobs.at(-1)?.prefix}_00001_.mp4`);
    expect(await Deno.readFile(path)).toEqual(await Deno.readFile(saved));
  });

  await test.step("the event stream says when a render ends", async () => {
    using heard = listenTo(renderer);
    const held = host.hold();
    const { key } = await send(renderer, videoRequest());
    await held.reached;
    await host.until(() => heard.events.length > 0);
    held.release();
    await host.until(() => heard.events.some((event) => event.type === "ended" && event.key === key));
  });

  await test.step("a job whose submit was never answered is found again, and cannot be sent twice", async () => {
    const { key } = await send(renderer, videoRequest());
    await render(renderer, videoRequest());
    const sent = host.jobs.length;
    const restarted = connect(API_KEY);
    expect((await outcome(restarted, { key })).state).toBe("done");
    await expect(send(restarted, videoRequest(), key)).rejects.toMatchObject({ fault: "offline" });
    expect(host.jobs).toHaveLength(sent);
    expect(await restarted.status({ key: crypto.randomUUID() }, NEVER)).toEqual({ state: "unknown" });
  });

  await test.step("withdrawing spares a running job, and cancelling stops it", async () => {
    const held = host.hold();
    const running = await send(renderer, videoRequest());
    await held.reached;
    const waiting = await send(renderer, videoRequest());
    await Promise.all([running, waiting].map((ticket) => renderer.withdraw(ticket, NEVER)));
    expect(await renderer.status(waiting, NEVER)).toEqual({ state: "unknown" });
    expect((await renderer.status(running, NEVER)).state).toBe("running");
    await renderer.cancel(running, NEVER);
    expect(await outcome(renderer, running)).toMatchObject({ state: "failed", cause: "interrupted" });
  });

  await test.step("failures keep their causes", async () => {
    host.runOutOfMemory();
    expect(await outcome(renderer, await send(renderer, videoRequest()))).toMatchObject({ cause: "out_of_memory" });
    await expect(send(renderer, videoRequest({ frames: 4 }))).rejects.toMatchObject({
      fault: "rejected",
      message: expect.stringMatching(/MiniMaxH3ImageToVideo.*length/),
    });
  });

  await test.step("a wrong or missing key is denied, and no key shows in a message or a Renderer", async () => {
    for (const key of ["wrong-key", "broken\nkey", undefined]) {
      const error = await connect(key).ping(NEVER).catch((error) => error);
      expect(error).toMatchObject({ fault: "denied", message: expect.stringContaining("COMFY_API_KEY") });
      expect(Deno.inspect(error, { depth: 9 })).not.toMatch(/wrong-key|broken/);
    }
    expect(Deno.inspect(renderer, { depth: 9, showHidden: true })).not.toContain(API_KEY);
  });

  await test.step("a plain ComfyUI is not taken for the API, and a proxy that has lost its ComfyUI is offline", async () => {
    await expect(connect(API_KEY, host.url).ping(NEVER)).rejects.toMatchObject({ fault: "offline" });
    const ticket = await send(renderer, videoRequest());
    host.goOffline();
    await expect(renderer.ping(NEVER)).rejects.toMatchObject({ fault: "offline" });
    await expect(renderer.status(ticket, NEVER)).rejects.toMatchObject({ fault: "offline" });
  });
});
