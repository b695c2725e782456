import { expect } from "expect";
import { untilStopped } from "../support/waiting.ts";
import { startRig } from "./rig.ts";

Deno.test("an export runs while the queue is paused, stops when cancelled, and fails if the studio stops", async () => {
  await using rig = await startRig({ stage: "planned" });
  const { queue } = rig.app.studio.requireProduction();
  await rig.control("pause");

  const done = queue.runLocal("Edit package", () => Promise.resolve("exports/a"));
  const result = rig.folder.join("film", "exports", "a");
  expect(await rig.wait([done.id])).toMatchObject({ outcome: "finished", jobs: [{ result }] });

  const signals: AbortSignal[] = [];
  const cancelled = queue.runLocal("Edit package", (signal) => (signals.push(signal), untilStopped(signal)));
  await rig.control("cancel", { job_ids: [cancelled.id] });
  expect(signals[0].aborted).toBe(true);

  const cutOff = queue.runLocal("Edit package", untilStopped);
  await rig.reopen();
  expect((await rig.wait([cancelled.id, cutOff.id])).jobs).toMatchObject([
    { state: "cancelled" },
    { state: "failed", failure: { cause: "interrupted" } },
  ]);
});
