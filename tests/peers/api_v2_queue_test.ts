import { join } from "node:path";
import { expect } from "expect";
import { connectHost } from "../../comfy/mod.ts";
import { ONE_SHOT } from "../comfy/hosted_studio.ts";
import { startFaultyHost } from "../support/faults.ts";
import { startStudio } from "../support/studio.ts";
import { API_KEY, startApiProxy } from "./api_proxy.ts";

Deno.test("the Render queue keeps several Jobs on an API v2 service, and its key is written nowhere", async () => {
  await using host = await startFaultyHost({ readyMade: true });
  await using proxy = await startApiProxy(host.url);
  const environment = { get: () => API_KEY };
  const renderers = [connectHost({ name: "cloud", url: proxy.url, api: "v2", concurrency: 3, environment })];
  await using studio = await startStudio({ script: ONE_SHOT, renderers });

  const preflight = await studio.call("get_preflight");
  expect(preflight.hosts).toMatchObject([{ status: "ready", warnings: [expect.stringContaining("does not list")] }]);
  await studio.call("save_generation_profile", { name: "tiny", draft: { width: 128, height: 64 }, make_default: true });
  await studio.call("plan_coverage", { style: "standard" });

  const held = host.hold();
  await studio.call("queue_take", { scenes: ["1"], count: 6 });
  await host.until(() => host.jobs.length >= 3);
  held.release();
  expect((await studio.call("wait_for_jobs", { timeout_seconds: 120 })).outcome).toBe("finished");

  const { takes } = await studio.call("get_takes", { scene: "1" });
  expect(takes.map((take: { renditions: unknown[] }) => take.renditions.length)).toEqual([1, 1, 1, 1, 1, 1]);
  expect(host.jobs).toHaveLength(6);
  expect(JSON.stringify([preflight, studio.logs, await studio.call("get_queue")])).not.toContain(API_KEY);
  expect(await filesHolding(API_KEY, studio.folder.path)).toEqual([]);
});

async function filesHolding(text: string, folder: string): Promise<string[]> {
  const found = [];
  for await (const { name, isDirectory } of Deno.readDir(folder)) {
    const path = join(folder, name);
    if (isDirectory) found.push(...await filesHolding(text, path));
    else if ((await Deno.readTextFile(path)).includes(text)) found.push(path);
  }
  return found;
}
