import { existsSync } from "node:fs";
import { readdir } from "node:fs/promises";
import { join, resolve } from "node:path";
import { expect } from "expect";
import { startShoot } from "./shoot.ts";

const reasons = (plan: { kept: { id: string; reason: string }[] }) => plan.kept.map(({ reason }) => reason);

Deno.test("a Purge moves NG Takes to _Removed/, from where they can be restored until it is emptied", async () => {
  await using studio = await startShoot();
  const [first, second] = await studio.render(2);
  await studio.call("mark_takes", { takes: [first.id], ng: true });

  const plan = await studio.filmmaker("plan_purge", { kinds: ["ng_takes"] });
  expect(plan).toMatchObject({ count: 1, items: [{ id: first.id, bytes: plan.bytes }], kept: [] });
  expect(existsSync(first.master)).toBe(true);
  expect(await studio.purge({ kinds: ["ng_takes"] })).toMatchObject({ count: 1, bytes: plan.bytes });
  expect([existsSync(first.master), existsSync(second.master)]).toEqual([false, true]);
  expect((await studio.takes())[0]).toMatchObject({ label: first.label, ng: true, master: undefined });
  expect((await studio.filmmaker("check_media")).problems).toEqual([]);
  expect((await studio.filmmaker("get_storage")).bytes.removed).toBeGreaterThan(plan.bytes);

  expect(await studio.filmmaker("restore_purge")).toMatchObject({ restored: 1, left_out: 0 });
  expect((await studio.takes())[0].master).toBe(first.master);
  expect((await studio.filmmaker("check_media")).problems).toEqual([]);

  await studio.purge({ items: [first.label] });
  const doomed = await studio.filmmaker("empty_removed", { dry_run: true });
  expect(await studio.filmmaker("empty_removed")).toEqual(doomed);
  expect([...Deno.readDirSync(join(studio.projectFolder, "_Removed"))]).toEqual([]);
  await expect(studio.filmmaker("restore_purge")).rejects.toThrow("holds no Purge");

  await studio.call("retry_takes", { takes: [first.id], rebuild: true });
  await studio.settle();
  expect(existsSync((await studio.takes())[0].master)).toBe(true);
});

Deno.test("a Take that had lost its proxy is still restored, and one rebuilt since is not doubled", async () => {
  await using studio = await startShoot();
  const [bare, rebuilt] = await studio.render(2);
  await Deno.remove(resolve(studio.projectFolder, bare.renditions[0].proxy));
  await studio.purge({ items: [bare.id, rebuilt.id] });
  await studio.call("retry_takes", { takes: [rebuilt.id], rebuild: true });
  await studio.settle();

  expect(await studio.filmmaker("restore_purge")).toMatchObject({ restored: 1, left_out: 1 });
  expect((await studio.takes()).map((take) => take.renditions.length)).toEqual([1, 1]);
  expect(existsSync(bare.master)).toBe(true);
});

Deno.test("a Purge keeps circled and pinned Takes, and what went into them however far back", async () => {
  await using studio = await startShoot();
  const [source, pinned] = await studio.render(2);
  const anchor = { shot: studio.shot, anchor: "start" };
  await studio.call("import_keyframe", { ...anchor, take: source.id });
  const [circled] = await studio.render(1);
  await studio.call("import_keyframe", { ...anchor, path: await studio.picture("#ff0000") });
  await studio.call("mark_takes", { takes: [pinned.id], pinned: true });
  const everything = { kinds: ["rehearsal_takes", "old_keyframes"] };
  const before = await studio.filmmaker("plan_purge", everything);
  expect(before.count).toBe(3);

  await studio.call("mark_takes", { takes: [circled.id], circled: true });
  await expect(studio.filmmaker("purge", { ...everything, plan: before.plan })).rejects.toThrow("Plan it again");
  const plan = await studio.filmmaker("plan_purge", everything);
  expect(plan).toMatchObject({ count: 0, bytes: 0 });
  expect(reasons(plan)).toEqual([
    "it is an input of keyframe_1, which is kept",
    "it is pinned",
    "it is circled",
    `it is an input of ${circled.label}, which is kept`,
  ]);
  expect(await studio.purge(everything)).toEqual({ count: 0, bytes: 0 });
});

Deno.test("a version stays while a lock holds it, even one that only redo can bring back", async () => {
  await using studio = await startShoot();
  const locked = await studio.importTile("#ff0000");
  await studio.call("lock_reference_set", { owner: "Ada" });
  await studio.importTile("#00ff00");
  expect(reasons(await studio.filmmaker("plan_purge", { kinds: ["old_versions"] }))).toEqual(["it is locked"]);

  await studio.call("undo");
  await studio.call("undo");
  expect(reasons(await studio.filmmaker("plan_purge", { items: [locked] }))).toEqual([expect.stringContaining("redo")]);
});

Deno.test("undo and redo never bring back a purged version, and a file that two versions share stays", async () => {
  await using studio = await startShoot();
  const [red] = [await studio.importTile("#ff0000"), await studio.importTile("#00ff00")];
  await studio.importTile("#00ff00", "full");
  await studio.importTile("#0000ff");
  expect((await studio.filmmaker("plan_purge", { items: [red] })).items[0].title).toBe("A version of ADA: face");
  expect(await studio.purge({ kinds: ["old_versions"] })).toMatchObject({ count: 2 });

  for (const direction of ["undo", "redo"]) {
    for (let step = 0; step < 4; step++) {
      await studio.call(direction);
      expect((await studio.filmmaker("check_media")).problems).toEqual([]);
    }
  }
  expect((await studio.fail("view_image", { image: red })).kind).toBe("not_found");
});

Deno.test("only files that nothing holds, and that are not new, count as unused", async () => {
  await using studio = await startShoot();
  await studio.render(1);
  await studio.importTile("#ff0000");
  await studio.call("undo");
  const media = join(studio.projectFolder, "media");
  await Deno.writeTextFile(join(media, "stray.bin"), "stray");
  for (const name of await readdir(media, { recursive: true })) await Deno.utime(join(media, name), 0, 0);
  await Deno.writeTextFile(join(media, "arriving.bin"), "new");

  const plan = await studio.filmmaker("plan_purge", { kinds: ["unused_files"] });
  expect(plan.items).toEqual([{ id: "media/stray.bin", label: "media/stray.bin", title: "media/stray.bin", bytes: 5 }]);
});

Deno.test("a Take that a Job is working on is kept", async () => {
  await using studio = await startShoot();
  const [take] = await studio.render(1);
  await studio.call("control_queue", { action: "pause" });
  await studio.call("promote_takes", { takes: [take.id] });
  const plan = await studio.filmmaker("plan_purge", { items: [take.label] });
  expect(reasons(plan)).toEqual([expect.stringContaining("is working on it")]);
});

Deno.test("one purged Take comes back alone, in place of the rebuild that was waiting for it", async () => {
  await using studio = await startShoot();
  const [first, second] = await studio.render(2);
  await studio.purge({ items: [first.id, second.id] });
  await studio.call("control_queue", { action: "pause" });
  await studio.call("retry_takes", { takes: [first.id], rebuild: true });

  await studio.filmmaker("restore_purged_takes", { takes: [first.label] });
  await expect(studio.window("restore_purged_takes", { takes: [first.id] })).rejects.toThrow("holds no video");
  await studio.call("control_queue", { action: "resume" });
  await studio.settle();

  expect((await studio.takes()).map(({ master }) => master)).toEqual([first.master, undefined]);
  expect([studio.host.jobs.length, (await studio.filmmaker("check_media")).problems]).toEqual([2, []]);
  await studio.filmmaker("restore_purged_takes", { takes: [second.id] });
  expect(await studio.filmmaker("get_storage")).toMatchObject({ purges: [], bytes: { removed: 0 } });
});
