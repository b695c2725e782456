import { expect } from "expect";
import { probe } from "../../media/probe.ts";
import { errorPage } from "../support/faulty_proxy.ts";
import { finishJobs } from "../support/films.ts";
import { startProxiedRig } from "./proxied_rig.ts";

Deno.test("one Job's trouble does not become the queue's", async (t) => {
  await using rig = await startProxiedRig(undefined, { askAgain: 60_000 });

  await t.step("a render whose job ComfyUI cannot describe is read from the history", async () => {
    rig.proxy.strike("poll", errorPage(500), Infinity, /\/jobs\/(?!0{8})/);
    const [job] = await rig.queue();
    await rig.host.until(async () => (await rig.job(job)).state === "finished");
    rig.proxy.mend();
  });
  await t.step("a clip of 113 by 65 is fetched once, and becomes a master that editors open", async () => {
    rig.host.spoil("odd");
    const before = rig.host.requests.length;
    const { jobs: [{ label }] } = await finishJobs(rig, await rig.queue());
    const [{ renditions: [rendition] }] = await rig.takes({ takes: [label] });
    expect((await probe(rendition.master)).video).toMatchObject({ width: 112, height: 64, pixelFormat: "yuv420p" });
    expect(rendition).toMatchObject({ width: 112, height: 64 });
    expect(rig.host.requests.slice(before).filter((request) => request.includes("type=output"))).toHaveLength(1);
  });
  await t.step("a Job that never gets through makes way for those behind it", async () => {
    await rig.control("pause");
    const [blocked, other] = await rig.queue(2);
    rig.proxy.strikeBy("submit", ({ body }) => body.includes("1A-3") ? errorPage(502) : undefined);
    await rig.control("resume");
    await finishJobs(rig, [other]);
    expect(await rig.wait([blocked])).toMatchObject({ outcome: "offline", counts: { queued: 1 } });
  });
});
