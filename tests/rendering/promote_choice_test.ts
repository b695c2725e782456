import { expect } from "expect";
import { finishJobs } from "../support/films.ts";
import { startRig } from "./rig.ts";

Deno.test("asking for circled and in_cut promotes only the Takes that are both", async () => {
  await using rig = await startRig();
  await rig.call("queue_take", { shots: ["1B.1"], count: 2 });
  await rig.call("queue_take", { shots: ["1A.1", "1C.1"] });
  await finishJobs(rig);
  await rig.call("mark_takes", { takes: ["1B-1", "1B-2"], circled: true });
  const planned = async (args: object) => (await rig.call("promote_takes", { ...args, dry_run: true })).queued;

  expect(await planned({ circled: true })).toBe(2);
  expect(await planned({ in_cut: true })).toBe(3);
  expect(await planned({ circled: true, in_cut: true })).toBe(1);
  expect((await rig.fail("promote_takes", { scene: "1", circled: false })).kind).toBe("invalid_input");
});
