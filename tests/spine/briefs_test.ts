import { expect } from "expect";
import { type Rig, slated, startRig } from "../rendering/rig.ts";
import { finishJobs, lockFace, renderTakes, TWO_HANDER } from "../support/films.ts";
import type { Json } from "../support/mcp_client.ts";
import { beeps, startQuickStudio } from "../support/whole_film.ts";
import { follow, withoutWaits } from "./follow.ts";

const codes = (warnings: Json[] = []): string[] => warnings.map(({ code }) => code);
const labels = async (rig: Rig, filter: object): Promise<string[]> =>
  (await rig.call("get_takes", filter)).takes.map(({ label }: Json) => label);

Deno.test("a film on LTX is asked for Keyframes once they can be drawn, and a new face costs each Shot one Take", async (t) => {
  await using studio = await startQuickStudio({ script: TWO_HANDER });
  const { call } = studio;
  const draft = { width: 128, height: 64 };
  await call("save_generation_profile", { name: "tiny", based_on: "ltx-2.5", draft, make_default: true });
  await call("update_entity", { entity: "Ben", description: "A man of 45 with a beard" });
  await call("create_entity", { kind: "prop", name: "kettle", from_line: "line_1" });
  const shots = [
    { lines: ["line_1"], subjects: ["Ada", "Ben", "kettle"], size: "wide" },
    { lines: ["line_2"], subjects: ["Ada"], size: "close" },
    { lines: ["line_3"], subjects: ["Ben"], size: "close" },
  ];
  const all = ["1A.1", "1B.1", "1C.1"];

  await t.step("Keyframes are not asked for before a lock, and then by one warning", async () => {
    expect(codes((await call("direct_scene", { scene: "1", shots })).warnings)).not.toContain("no_start_keyframe");
    expect((await call("generate_keyframe", { shot: "1B.1", anchor: "start", dry_run: true })).warnings)
      .toEqual(["Drawn from words alone, having no locked picture: ADA, KITCHEN."]);
    await follow(studio, "generate_keyframe");
    expect(codes((await call("direct_scene", { scene: "1", shots })).warnings)).toContain("no_start_keyframe");

    const { warnings } = await call("queue_take", { in_cut: true, dry_run: true });
    expect(warnings).toMatchObject([{ shots: all, fix: { arguments: { shots: all } } }]);
    expect((await call(warnings[0].fix.tool, warnings[0].fix.arguments)).warnings)
      .toEqual(["Drawn from words alone, as the image model takes no more references: kettle."]);
    await finishJobs(studio);
  });

  await t.step("the Keyframes are offered on one sheet, and a Shot shows its own", async () => {
    const look = (await call("get_status")).optional.find(({ tool }: Json) => tool === "view_image");
    expect((await studio.view(look.tool, look.arguments)).facts.shows)
      .toEqual(all.map((shot) => expect.stringContaining(`${shot} start: keyframe_`)));
    expect((await studio.view("view_image", { image: "1b.1" })).facts.shows).toHaveLength(1);
    const many = await studio.view("view_image", { keyframes: Array(13).fill("1A.1"), max_side: 64 });
    expect(many.facts.next_cursor).toBe("12");
  });

  await t.step("the hours spent count pictures and Takes, and a look says why checks were not run", async () => {
    const { gpu_hours_spent: onPictures } = await call("get_queue");
    await renderTakes(studio, { shots: ["1B.1", "1C.1"] });
    expect(onPictures).toBeGreaterThan(0);
    expect((await call("get_queue")).gpu_hours_spent).toBeGreaterThan(onPictures);
    expect((await studio.view("view_take", { takes: ["1B-1", "1C-1"], frames: 1 })).facts.not_run_because).toHaveLength(
      1,
    );
  });

  await t.step("new words for a drawn face keep back its re-rolls, made or waiting", async () => {
    await call("control_queue", { action: "pause" });
    await call("queue_take", { shots: ["1A.1"] });
    expect((await call("update_entity", { entity: "Ben", identity: { voice: "Low" } })).warnings).toBeUndefined();
    const { warnings } = await call("update_entity", { entity: "Ben", description: "A man of 45" });
    await call("control_queue", { action: "resume" });

    const { next, blocked } = await call("get_status");
    expect(warnings).toEqual([expect.stringContaining("BEN is described anew")]);
    expect(next.map(({ tool }: Json) => tool)).not.toContain("reroll_takes");
    expect(blocked).toMatchObject([{ tool: "generate_tile" }, { arguments: { takes: ["1C-1", "1A-1"] } }]);
    expect((await call("reroll_takes", { takes: ["1C-1"], dry_run: true })).warnings.join()).toContain(
      "described anew",
    );

    const { tiles, job_ids } = await call(blocked[0].tool, blocked[0].arguments);
    expect(tiles).toMatchObject([{ tile: "face" }, { tile: "full", from: job_ids[0] }]);
  });

  await t.step("the call sheet then locks, renews the Keyframes together, and re-rolls", async () => {
    expect(withoutWaits(await follow(studio, "export_edit_package")))
      .toEqual(["lock_reference_set", "generate_keyframe", "reroll_takes", "reroll_takes"]);
    const { takes } = await call("get_takes", { status: "finished" });
    expect(takes.map(({ label, stale }: Json) => [label, stale.length > 0]))
      .toEqual([["1A-2", false], ["1B-1", false], ["1C-1", true], ["1C-2", false]]);
  });
});

Deno.test("a re-roll that fails a check behind a circled Take is offered again, and until_good retakes it", async () => {
  await using rig = await startRig();
  await renderTakes(rig, { shots: ["1B.1"] });
  await rig.call("mark_takes", { takes: ["1B-1"], circled: true });
  await lockFace(rig, "Ada");
  rig.host.spoil("black", slated("1B-2"));
  rig.host.spoil("black", slated("1B-3"));
  await finishJobs(rig, (await rig.call("reroll_takes", { scene: "1" })).job_ids);

  const again = (await rig.call("get_status")).optional.find(({ tool }: Json) => tool === "reroll_takes");
  expect(again.arguments).toEqual({ takes: ["1B-2"] });
  expect((await rig.fail("reroll_takes", { takes: ["1B-1", "1B-2"], until_good: 2 })).message).toContain(
    "one of each Shot",
  );
  await finishJobs(rig, (await rig.call("reroll_takes", { ...again.arguments, until_good: 3 })).job_ids);

  expect(await labels(rig, { failed_checks: true })).toEqual(["1B-2", "1B-3"]);
  expect((await rig.call("get_night_report")).report).toMatchObject({ good: 1, renders: 2, retakes: 1 });
  expect((await rig.call("get_status")).optional)
    .toContainEqual(expect.objectContaining({ tool: "view_take", arguments: { takes: ["1B-4"] } }));
});

Deno.test("on Wan, directing warns of a speech in a shared frame, and an editor's finals point to the pick-up", async () => {
  await using studio = await startQuickStudio({ script: TWO_HANDER });
  const { call } = studio;
  const size = { width: 128, height: 64 };
  await call("save_generation_profile", {
    name: "tiny",
    based_on: "wan-2.2",
    draft: size,
    final: size,
    make_default: true,
  });
  await call("import_performance", { scene: "1", path: await beeps(studio.folder) });
  const shots = [{ lines: ["line_1", "line_2", "line_3"], subjects: ["Ada", "Ben"] }];
  expect(codes((await call("direct_scene", { scene: "1", shots })).warnings)).toContain("speaker_unclear");

  await follow(studio, "export_edit_package");
  const { timelines } = await call("export_edit_package", { codec: "source" });
  expect((await call("promote_takes", { timeline: timelines.otio })).afterwards).toContain("only_takes");
});
