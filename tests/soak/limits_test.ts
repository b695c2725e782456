import { expect } from "expect";
import { startPastLimits } from "../hardening/past_limits.ts";

Deno.test("each stated limit is refused with its number under a memory cap, and changes nothing", async (test) => {
  await using studio = await startPastLimits();
  const before = await studio.call("get_history");

  for (const [tool, args, names] of studio.excesses) {
    await test.step(`${tool}: ${names.source}`, async () => {
      expect(await studio.fail(tool, args)).toEqual({ kind: "invalid_input", message: expect.stringMatching(names) });
    });
  }
  await expect(studio.raw("update_project", { style: "x".repeat(5_000_000) })).rejects.toThrow(/4 MiB/);
  expect(await studio.call("get_history")).toEqual(before);
});
