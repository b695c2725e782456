import { expect } from "expect";
import { startFaultyHost } from "../support/faults.ts";
import { finishJobs, planFilm } from "../support/films.ts";
import type { Json } from "../support/mcp_client.ts";
import { startProcess } from "../support/studio_process.ts";
import { tempFolder } from "../support/temp_folder.ts";
import { pending } from "./rig.ts";

Deno.test("a studio killed in mid-render carries on by itself when it is started again", async () => {
  await using folder = await tempFolder();
  await using host = await startFaultyHost({ msPerJob: 0, readyMade: true });
  const serve = () => startProcess(folder.join("config"), ["--comfy", host.url]);
  await using first = await serve();
  await first.call("create_project", { path: folder.join("film") });
  await planFilm({ ...first, folder });
  const render = host.hold();
  await first.call("queue_take", { shots: ["1A.1"], count: 3, allow_unlocked: true });
  await host.until(() => pending(host).includes("1A-2"));
  await first.kill();

  await using second = await serve();
  render.release();
  await finishJobs(second);
  const { takes } = await second.call("get_takes", { scene: "1" });
  expect(takes.map((take: Json) => take.renditions.length)).toEqual([1, 1, 1]);
  expect(host.jobs.map((job) => job.title)).toEqual(["1A-1", "1A-2", "1A-3"]);
});
