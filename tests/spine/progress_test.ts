import { expect } from "expect";
import { connectHost } from "../../comfy/mod.ts";
import { type Progress, ProgressThrottle } from "../../mcp/progress.ts";
import { startFaultyHost, until } from "../support/faults.ts";
import { finishJobs, startFilm } from "../support/films.ts";
import { connectClient } from "../support/mcp_client.ts";

/** A studio with one Take held in its host's sampler, and a count of the waits that the studio is serving. */
async function startHeldRender(era: "modern" | "legacy") {
  const host = await startFaultyHost({ readyMade: true });
  const studio = await startFilm("locked", { era, renderers: [connectHost({ name: "gpu", url: host.url })] });
  const held = host.hold();
  const { job_ids } = await studio.call("queue_take", { shots: ["1A.1"] });
  await held.reached;

  const waits = { open: 0 };
  const { dispatcher } = studio.app;
  const dispatch = dispatcher.dispatch.bind(dispatcher);
  dispatcher.dispatch = (name, args, call) => {
    if (name !== "wait_for_jobs") return dispatch(name, args, call);
    waits.open++;
    return dispatch(name, args, call).finally(() => waits.open--);
  };
  async function stop() {
    await studio[Symbol.asyncDispose]();
    await host.stop();
  }
  return { studio, held, job_ids, waits, [Symbol.asyncDispose]: stop };
}

for (const era of ["modern", "legacy"] as const) {
  Deno.test(`a ${era} client hears progress that rises strictly and has a total`, async () => {
    await using render = await startHeldRender(era);
    const heard: { progress: number; total?: number }[] = [];

    const wait = render.studio.call("wait_for_jobs", { timeout_seconds: 300 }, {
      onprogress: (report) => heard.push(report),
    });
    await until(() => heard.length > 0);
    render.held.release();

    expect((await wait).outcome).toBe("finished");
    expect(heard.every(({ progress, total }, index) => total === 1 && progress > (heard[index - 1]?.progress ?? -1)))
      .toBe(true);
  });

  Deno.test(`a ${era} client's cancellation ends its own wait, and neither another's nor the render`, async () => {
    await using render = await startHeldRender(era);
    const { studio, waits } = render;
    await using first = await connectClient(studio.url, studio.token, { era });
    await using second = await connectClient(studio.url, studio.token, { era });
    const cancel = new AbortController();

    // Both are their client's first call, so they have the same request id.
    const cancelled = first.call("wait_for_jobs", { timeout_seconds: 300 }, { signal: cancel.signal }).catch(() =>
      "cancelled"
    );
    const kept = second.call("wait_for_jobs", { timeout_seconds: 300 });
    await until(() => waits.open === 2);
    cancel.abort();
    await until(() => waits.open === 1);
    render.held.release();

    expect(await cancelled).toBe("cancelled");
    expect((await kept).outcome).toBe("finished");
    await finishJobs(studio, render.job_ids);
  });

  Deno.test(`regenerating the token ends a ${era} client's open wait`, async () => {
    await using render = await startHeldRender(era);
    const giveUp = new AbortController();
    const wait = render.studio.call("wait_for_jobs", { timeout_seconds: 300 }, { signal: giveUp.signal }).catch(() =>
      "ended"
    );
    await until(() => render.waits.open === 1);

    await render.studio.filmmaker("regenerate_token");

    await until(() => render.waits.open === 0);
    await expect(render.studio.call("get_project")).rejects.toThrow();
    giveUp.abort();
    expect(await wait).toBe("ended");
  });
}

Deno.test("a burst of reports is thinned to its first and its last, and one that does not rise is dropped", async () => {
  const sent: Progress[] = [];
  using throttle = new ProgressThrottle((progress) => sent.push(progress));

  for (const done of [1, 2, 3, 9, 9, 4, NaN]) throttle.report(done, 10);
  expect(sent).toMatchObject([{ progress: 1, total: 10 }]);
  await until(() => sent.length === 2);

  expect(sent.map(({ progress }) => progress)).toEqual([1, 9]);
});
