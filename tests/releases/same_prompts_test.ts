import { expect } from "expect";
import type { Json } from "../support/mcp_client.ts";
import { startQuickStudio } from "../support/whole_film.ts";
import { readFixture, unpackRelease } from "./release.ts";

Deno.test("a Setup of format 1 composes the prompts that it did, until it is given a camera", async () => {
  await using studio = await startQuickStudio({ project: false });
  await studio.call("open_project", { path: unpackRelease("1.0.0-boathouse", studio.projectFolder) });
  const reads = readFixture("1.0.0-boathouse", "reads.json").filter(({ tool }: Json) => tool === "get_shot");
  expect(reads.length).toBeGreaterThan(0);
  for (const { arguments: args, result } of reads) {
    expect((await studio.call("get_shot", args)).prompt).toBe(result.prompt);
  }

  const { label, setup } = reads.map(({ result }: Json) => result).find((shot: Json) => !shot.override);
  await studio.call("update_setup", { setup, movement: "pan_left" });
  expect((await studio.call("get_shot", { shot: label })).prompt).toContain("The camera pans left.");
});
