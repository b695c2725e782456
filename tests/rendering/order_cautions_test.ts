import { expect } from "expect";
import { finishJobs, importFace, lockFace, renderTakes } from "../support/films.ts";
import type { Json } from "../support/mcp_client.ts";
import { type Rig, startRig } from "./rig.ts";

async function failedPicture(rig: Rig, owner: string, tile: string): Promise<string> {
  rig.host.failJobs();
  const { job_ids } = await rig.call("generate_tile", { owner, tile });
  expect((await rig.wait(job_ids)).outcome).toBe("job_failed");
  return job_ids[0];
}

Deno.test("an order says what is against it before GPU time is spent", async (t) => {
  await using rig = await startRig();
  await finishJobs(rig, (await rig.call("generate_keyframe", { shot: "1B.1", anchor: "start" })).job_ids);
  await renderTakes(rig, { shots: ["1B.1"] });
  const warnings = async (tool: string, args: object): Promise<string> =>
    ((await rig.call(tool, { ...args, dry_run: true })).warnings ?? []).join("\n");

  await t.step("renaming a Tile outdates no Keyframe", async () => {
    await rig.call("update_reference_set", { owner: "Ada", rename_tiles: [{ tile: "face", name: "head" }] });
    await rig.call("lock_reference_set", { owner: "Ada" });
    expect(await warnings("reroll_takes", { takes: ["1B-1"] })).not.toContain("Keyframe");
    for (const _ of ["lock", "rename"]) await rig.call("undo");
  });
  await t.step("a re-roll on an outdated Keyframe is warned of, rendered as asked, and stale", async () => {
    await lockFace(rig, "Ada");
    const rerolled = await rig.call("reroll_takes", { scene: "1" });
    expect(rerolled.warnings).toContainEqual(expect.stringMatching(/^1B\.1: The start Keyframe is older/));
    expect(rerolled.leaving_cut).toEqual(["1B-1"]);
    await finishJobs(rig);
    expect((await rig.takes())[1].stale).toMatchObject([{ input: "old_keyframe:start" }]);
    expect((await rig.fail("reroll_takes", { scene: "1" })).message).toContain("generate_keyframe");
  });
  await t.step("a promotion names what is stale, NG or not played", async () => {
    await rig.call("mark_takes", { takes: ["1B-1"], ng: true });
    expect(await warnings("promote_takes", { takes: ["1B-1"] }))
      .toMatch(/Stale.*1B-1.*\n.*marked NG.*1B-1.*\n.*1B-1 \(it plays 1B-2\)/);
    await rig.call("mark_takes", { takes: ["1B-2"], accept_stale: true });
    expect(await warnings("promote_takes", { takes: ["1B-2"] })).toBe("");
  });
  await t.step("a re-roll says that a draft will displace a final, and that its profile is gone", async () => {
    await finishJobs(rig, (await rig.call("promote_takes", { takes: ["1B-2"] })).job_ids);
    await rig.call("update_project", { default_profile: "h3" });
    await rig.call("save_generation_profile", { name: "tiny", delete: true });
    expect(await warnings("reroll_takes", { takes: ["1B-2"] })).toMatch(/final of 1B-2[^]*"tiny" has been deleted/);
    expect(await warnings("reroll_takes", { takes: ["1B-2"], profile: "h3" })).not.toContain("deleted");
  });
  await t.step("nothing is ordered for an omitted Scene, where it would only be held", async () => {
    await rig.call("update_scene", { scene: "1", omitted: true });
    expect((await rig.fail("promote_takes", { takes: ["1B-1"] })).message).toContain("omitted");
  });
});

Deno.test("failed pictures are retried with everything else, unless they have been replaced", async (t) => {
  await using rig = await startRig({ stage: "planned" });

  await t.step("a retry of all makes only the newest failed order of a Tile", async () => {
    await failedPicture(rig, "Kitchen", "main");
    await failedPicture(rig, "Kitchen", "main");
    expect((await rig.call("retry_takes", { scene: "1", dry_run: true })).queued).toBe(0);
    const { job_ids } = await rig.call("retry_takes");
    expect(job_ids).toHaveLength(1);
    await finishJobs(rig, job_ids);
  });
  await t.step("a picture imported since is not displaced, even by name", async () => {
    const job = await failedPicture(rig, "Ada", "face");
    await importFace(rig, "Ada");
    expect((await rig.call("retry_takes")).queued).toBe(0);
    expect((await rig.fail("retry_takes", { job_ids: [job] })).message).toContain("would displace");
  });
  await t.step("full is made from the face that was generated afresh", async () => {
    await rig.control("pause");
    rig.host.failJobs();
    const { job_ids: [, full] } = await rig.call("generate_tile", { owner: "Ben" });
    await rig.control("resume");
    await rig.wait([full]);
    expect((await rig.fail("retry_takes", { job_ids: [full] })).message).toContain("gave none");

    const made = async (answer: Json): Promise<string> => (await finishJobs(rig, answer.job_ids)).jobs[0].result;
    const face = await made(await rig.call("generate_tile", { owner: "Ben", tile: "face" }));
    const version = await made(await rig.call("retry_takes", { job_ids: [full] }));
    const { film } = rig.app.studio.requireProduction().project;
    expect(film.versions.require(version).provenance).toMatchObject({ references: [face] });
  });
  await t.step("the candidates of one order do not replace each other", async () => {
    rig.host.failJobs(undefined, { times: 2 });
    const { job_ids } = await rig.call("generate_tile", { owner: "Kitchen", tile: "main", count: 3 });
    for (const job of job_ids) await rig.wait([job]);
    for (const job of job_ids.slice(0, 2)) {
      await finishJobs(rig, (await rig.call("retry_takes", { job_ids: [job] })).job_ids);
    }
  });
});
