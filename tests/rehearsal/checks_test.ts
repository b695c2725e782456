import { expect } from "expect";
import { startShoot } from "../storage/shoot.ts";

Deno.test("a rehearsal clip passes every check, and each way of spoiling it fails its own", async () => {
  await using studio = await startShoot();
  const spoilers = ["black", "frozen", "silent", "clipped", "short", "small"] as const;
  spoilers.forEach((how, index) => studio.host.spoil(how, (job) => job.title === `1A-${index + 1}`));
  const takes = await studio.render(spoilers.length + 1);
  expect(takes.map((take) => (take.checks ?? []).map((check: { kind: string }) => check.kind).join()))
    .toEqual(["black", "frozen", "silent", "clipped", "wrong_length", "wrong_size", ""]);
});
