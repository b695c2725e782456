import { expect } from "expect";
import { unpackRelease } from "../releases/release.ts";
import type { Json } from "../support/mcp_client.ts";
import type { TestStudio } from "../support/studio.ts";
import { startQuickStudio } from "../support/whole_film.ts";
import { lock, startFerry } from "./ferry.ts";

const shot = "1A.1";

async function reasons({ call }: TestStudio): Promise<string[]> {
  return ((await call("get_takes", { shot })).takes.at(-1).stale ?? []).map((reason: Json) => reason.message);
}

async function rename({ call }: TestStudio, owner: string, tile: string, name: string): Promise<void> {
  await call("update_reference_set", { owner, rename_tiles: [{ tile, name }] });
  await call("lock_reference_set", { owner });
}

Deno.test("a lock makes a Take stale only if the Shot would be sent another picture", async (t) => {
  await using studio = await startFerry();
  const { call } = studio;
  await lock(studio, "Ben", ["face"]);
  await call("update_reference_set", { owner: "Wheelhouse", add_tiles: ["door"] });
  await lock(studio, "Wheelhouse", ["main", "door"]);
  await call("update_setup", { setup: "1A", angle: "door" });
  await call("update_shot", { shot, slots: { pictures: ["Ada", "Ben/face", "Wheelhouse"] } });
  await lock(studio, "Ada");
  await call("control_queue", { action: "pause" });
  await call("queue_take", { shots: [shot] });

  await t.step("the same pictures, locked again after an undo took the first lock away", async () => {
    await call("undo");
    await call("lock_reference_set", { owner: "Ada" });
    expect(await reasons(studio)).toEqual([]);
  });
  await t.step("another face, and then the first again", async () => {
    await lock(studio, "Ada", ["face"], " older");
    expect(await reasons(studio)).toEqual(["ADA's Look: Lock 1 → 3"]);
    await lock(studio, "Ada", ["face"]);
    expect(await reasons(studio)).toEqual([]);
  });
  await t.step("renamed Tiles, which the angle and the Slot list follow", async () => {
    await rename(studio, "Wheelhouse", "door", "hatch");
    await rename(studio, "Ben", "face", "head");
    expect(await reasons(studio)).toEqual([]);
    expect((await call("get_queue")).jobs[0].held).toBeUndefined();
  });
  await t.step("an angle that the Shot does not use, and then the one that it does", async () => {
    await lock(studio, "Wheelhouse", ["main"], " repainted");
    expect(await reasons(studio)).toEqual([]);
    await call("update_setup", { setup: "1A", angle: "main" });
    expect(await reasons(studio)).toContain("The location angle changed");
    await call("undo");
    await lock(studio, "Wheelhouse", ["hatch"], " repainted");
    expect(await reasons(studio)).toEqual(["WHEELHOUSE (Night): Lock 1 → 4"]);
  });
  await t.step("a reason that was accepted, when its pictures are locked once more", async () => {
    await call("mark_takes", { takes: ["1A-1"], accept_stale: true });
    await rename(studio, "Wheelhouse", "hatch", "door");
    expect(await reasons(studio)).toEqual([]);
  });
});

Deno.test("renaming a Tile makes no Take of format 1 stale", async () => {
  await using studio = await startQuickStudio({ project: false });
  await studio.call("open_project", { path: unpackRelease("1.0.0", studio.projectFolder) });
  await rename(studio, "Ben", "face", "head");
  expect((await studio.call("get_takes", { stale: true })).takes).toEqual([]);

  await lock(studio, "Ben", ["head"]);
  expect((await studio.call("get_takes", { stale: true })).takes).not.toEqual([]);
});
