import { resolve } from "node:path";
import { expect } from "expect";
import { probe } from "../../media/probe.ts";
import { startStudio } from "../support/studio.ts";
import { makeSampleInputs } from "./every_graph.ts";
import { BUILT_IN, ONE_SHOT, startHostedStudio } from "./hosted_studio.ts";
import { exportedWorkflow, workflowHost } from "./own_workflow.ts";

const SETTINGS = { fps: 16, min_frames: 17, max_frames: 81, frame_step: 4, canvas_step: 16 };

Deno.test("an own workflow at 16 fps renders a Take that lasts its Shot at the film's rate", async () => {
  await using studio = await startHostedStudio([workflowHost()], { script: ONE_SHOT });
  const exported = exportedWorkflow();
  exported["12"].inputs.fps = 16;
  delete exported["8"];
  delete exported["9:1"].inputs.reference;
  const asWindowsSavesIt = `\uFEFF${JSON.stringify(exported, null, 2).replaceAll("\n", "\r\n")}`;
  const workflow = await studio.folder.write("next.json", asWindowsSavesIt);

  const saved = await studio.call("save_generation_profile", {
    name: "next",
    workflow,
    workflow_settings: SETTINGS,
    draft: { width: 112, height: 64 },
    make_default: true,
  });
  expect(saved.profile.bound.toSorted()).toEqual(["height", "length", "prompt", "seed", "start keyframe", "width"]);
  expect(saved.warnings).toContainEqual(expect.stringContaining("end Keyframes are not used"));
  await Deno.remove(workflow);

  await studio.call("plan_coverage", { style: "standard" });
  await studio.call("update_shot", { shot: "1A.1", seconds: 2 });
  const { picture } = await makeSampleInputs(studio.folder.path);
  await studio.call("import_keyframe", { shot: "1A.1", anchor: "start", path: picture });
  await studio.call("queue_take", { shots: ["1A.1"], seed: 41 });
  expect((await studio.call("wait_for_jobs", { timeout_seconds: 120 })).outcome).toBe("finished");

  const [{ graph }] = studio.hosts[0].jobs;
  expect(graph).toMatchObject({
    "4": { inputs: { text: expect.stringContaining("Spray hits the glass") } },
    "6": { inputs: { image: expect.stringMatching(/^second-unit\//) } },
    "9:1": { inputs: { width: 112, height: 64, length: 33 } },
    "10": { inputs: { seed: 41 } },
  });
  expect(graph["4"].inputs?.text).not.toMatch(/\[Shot 1\]|<Picture/);

  const [take] = (await studio.call("get_takes", { shot: "1A.1" })).takes;
  const { video } = await probe(resolve(studio.projectFolder, take.renditions[0].master));
  expect(video).toMatchObject({ fps: 24, frames: 50 });
  expect(JSON.stringify(take.checks ?? [])).not.toContain("wrong_");

  expect((await studio.fail("promote_takes", { takes: [take.id] })).message).toMatch(/single_pass_final/);
  await studio.call("update_shot", { shot: "1A.1", seconds: 6 });
  expect((await studio.fail("queue_take", { shots: ["1A.1"] })).message).toMatch(/limit is 5/);
});

Deno.test("a file that is not a usable workflow is refused with the cause, and nothing is saved", async () => {
  await using studio = await startStudio();
  const good = JSON.stringify(exportedWorkflow());
  const refusal = async (content: string | Uint8Array, args: object = {}) => {
    const workflow = await studio.folder.write("workflow.json", content);
    const profile = { name: "next", workflow, workflow_settings: SETTINGS, ...args };
    const { kind, message } = await studio.fail("save_generation_profile", profile);
    expect(kind).toBe("invalid_input");
    return message;
  };

  expect(await refusal('{"nodes": [], "links": []}')).toMatch(/No node saves a video/);
  expect(await refusal(good.slice(0, 200))).toMatch(/not JSON/);
  expect(await refusal(new Uint8Array([0x89, 0x50, 0x4e, 0x47]))).toMatch(/not JSON.*Save or Export/);
  expect(await refusal("")).toMatch(/is empty/);
  expect(await refusal(good.padEnd(2_000_001))).toMatch(/limit is 2 MB/);
  expect(await refusal(good, { workflow_settings: { prompt_format: "sora" } })).toMatch(/plain, h3, ltx-2.5/);
  expect(await refusal(good, { bindings: { mood: ["4.text"] } })).toMatch(/Valid: prompt/);
  expect(await refusal(good, { bindings: { prompt: ["40.text"] } })).toMatch(/no node 40/);
  expect(await refusal(good, { bindings: { prompt: ["4.words"] } })).toMatch(/Its inputs: text, clip/);
  expect(await refusal(good, { bindings: { output: ["4"] } })).toMatch(/does not save a video/);
  expect(await refusal(good, { workflow_settings: { ...SETTINGS, max_frames: 80 } })).toMatch(/such as 77, not 80/);
  expect(await refusal(good, { draft: { steps: 4 } })).toMatch(/steps has no effect/);
  expect((await studio.call("get_project")).profiles).toEqual(BUILT_IN);
});
