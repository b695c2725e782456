import { expect } from "expect";
import { Buffer } from "node:buffer";
import { join } from "node:path";
import sharp from "sharp";
import { connectHost } from "../../comfy/mod.ts";
import { startRehearsalHost } from "../../comfy/rehearsal/mod.ts";
import { finishJobs, renderTakes, useTinyCanvas } from "../support/films.ts";
import type { Json } from "../support/mcp_client.ts";
import { startStudio } from "../support/studio.ts";
import { colourOf, FERRY, lineIds, lock, lockVoice, perform, startFerry } from "./ferry.ts";

/** The stretches of a 48 kHz stereo WAV that hold sound, to the nearest tenth of a second, and its length. */
function soundIn(wav: Uint8Array): { bursts: number[][]; seconds: number } {
  const data = Buffer.from(wav).subarray(Buffer.from(wav).indexOf("data") + 8);
  const bursts: number[][] = [];
  for (let at = 0; at < data.length; at += 4) {
    if (Math.abs(data.readInt16LE(at)) < 1000) continue;
    const time = Math.round(at / 4 / 4800) / 10;
    if (bursts.length > 0 && time - bursts.at(-1)![1] < 0.15) bursts.at(-1)![1] = time;
    else bursts.push([time, time]);
  }
  return { bursts, seconds: data.length / 4 / 48_000 };
}

Deno.test("a Scene goes from cast to queued Takes, and the host gets the right pictures, slice and prompt", async () => {
  await using host = await startRehearsalHost();
  await using studio = await startStudio({ script: FERRY, renderers: [connectHost({ name: "gpu", url: host.url })] });
  await useTinyCanvas(studio);
  await studio.call("create_entity", { kind: "wardrobe_item", name: "Oilskin", parent: "Ada" });
  await studio.call("set_cast", {
    scene: "1",
    cast: [{ character: "Ada", wardrobe_item: "Oilskin" }, { character: "Ben" }],
  });
  for (const owner of ["Ada", "Ben"]) await lock(studio, owner, ["face"]);
  for (const owner of ["Oilskin", "Wheelhouse"]) await lock(studio, owner, ["main"]);
  await perform(studio);
  await studio.call("plan_coverage", { scenes: ["1"], style: "master" });
  const lines = await lineIds(studio);
  await studio.call("split_shot", { shot: "1A.1", at_line: lines[2] });
  await studio.call("update_shot", { shot: "1A.2", last_line: lines[3] });

  await renderTakes(studio, { shots: ["1A.1"] });
  for (const [anchor, frame] of [["start", "last"], ["end", "first"]]) {
    await studio.call("import_keyframe", { shot: "1A.2", anchor, take: "1A-1", frame });
  }
  const { prompt, keyframes, seconds } = await studio.call("get_shot", { shot: "1A.2" });
  await renderTakes(studio, { shots: ["1A.2"] });

  const graph: Json = host.jobs.at(-1)!.graph;
  const nodes = (type: string): Json[] =>
    Object.values<Json>(graph).filter((node) => node.class_type === type).map((node) => node.inputs);
  const fileOf = ([node]: [string]): string =>
    join(host.folder, "input", graph[node].inputs.image ?? graph[node].inputs.audio);
  const pixels = (image: string | Uint8Array): Promise<Buffer> => sharp(image).removeAlpha().raw().toBuffer();
  const [sent] = nodes("MiniMaxH3ReferenceToVideo");
  const pictures = [0, 1, 2, 3, 4, 5].map((index) => fileOf(sent[`ref_images.ref_image_${index}`]));

  expect(seconds).toBe(4);
  expect(sent).toMatchObject({ prompt, length: 124 });
  expect(prompt).toContain("<Subject 2> is Ben, the character in <Picture 3>");
  expect(prompt).toContain("<Picture 5> is the first frame");
  for (const [index, name] of ["Ada/face", "Oilskin/main", "Ben/face", "Wheelhouse/main"].entries()) {
    expect([...(await pixels(pictures[index])).subarray(0, 3)]).toEqual(colourOf(name));
  }
  const start = studio.folder.join("start.png");
  await studio.call("view_image", { image: keyframes[0].id, save_to: start });
  expect((await pixels(pictures[4])).equals(await pixels(start))).toBe(true);
  expect(nodes("MiniMaxH3AddGuide").map((guide) => [guide.frame_idx, fileOf(guide.image)]))
    .toEqual([[0, pictures[4]], [95, pictures[5]]]);
  for (const link of [sent["ref_audios.ref_audio_0"], nodes("VAEEncodeAudio")[0].audio]) {
    expect(soundIn(await Deno.readFile(fileOf(link)))).toEqual({ bursts: [[0, 1.5], [2, 4]], seconds: 124 / 24 });
  }
});

Deno.test("a waiting Take's Atlas and fitted voice reach the host though all that made them is undone", async () => {
  await using host = await startRehearsalHost({ readyMade: true });
  await using studio = await startFerry({ renderers: [connectHost({ name: "gpu", url: host.url })] });
  await useTinyCanvas(studio);
  await studio.call("update_setup", { setup: "2A", atlas_groups: [["Ada"]], atlas_size: 256 });
  await lock(studio, "Ada", ["face"]);
  await lockVoice(studio, "Ada", 1);
  await studio.call("control_queue", { action: "pause" });
  const { job_ids } = await studio.call("queue_take", { shots: ["2A.1"] });
  for (let step = 0; step < 4; step++) await studio.call("undo");
  await studio.call("control_queue", { action: "release", job_ids });
  await studio.call("control_queue", { action: "resume" });
  await finishJobs(studio, job_ids);

  const inputs = Object.values<Json>(host.jobs[0].graph).map((node) => node.inputs);
  const sent = (input: string): string =>
    join(host.folder, "input", inputs.find((node) => typeof node[input] === "string")[input]);
  expect((await sharp(sent("image")).metadata()).height).toBe(256);
  expect(soundIn(await Deno.readFile(sent("audio")))).toEqual({ bursts: [[0, 1]], seconds: 2 });
});

Deno.test("a Take can be another Shot's reference video, named by a slot tag", async () => {
  await using host = await startRehearsalHost({ readyMade: true });
  await using studio = await startFerry({ renderers: [connectHost({ name: "gpu", url: host.url })] });
  await useTinyCanvas(studio);
  await renderTakes(studio, { shots: ["2A.1"], allow_unlocked: true });
  await studio.call("update_shot", { shot: "2A.1", slots: { videos: ["2a-1"] }, action: "Move as in @{2A-1}." });
  await renderTakes(studio, { shots: ["2A.1"], allow_unlocked: true });

  const { inputs } = Object.values<Json>(host.jobs[1].graph).find((node) =>
    node.class_type === "MiniMaxH3ReferenceToVideo"
  );
  expect(Object.keys(inputs).filter((key) => key.includes("."))).toEqual(["ref_videos.ref_video_0"]);
  expect(inputs.prompt).toContain("Move as in <Video 1>.");
});
