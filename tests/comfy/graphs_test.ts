import { join } from "node:path";
import { expect } from "expect";
import * as fc from "fast-check";
import { graphFor } from "../../comfy/graph_for.ts";
import { isLink, LocalFile, withUploads } from "../../comfy/graphs/graph.ts";
import { comfyCatalogue } from "../../comfy/mod.ts";
import type { Graph } from "../../comfy/rehearsal/mod.ts";
import { validateGraph } from "../../comfy/rehearsal/validate_graph.ts";
import { upstreamOf } from "../../comfy/workflow/wiring.ts";
import { ASPECT_RATIOS } from "../../core/model/project_settings.ts";
import { ffprobe } from "../../media/ffmpeg.ts";
import { noShared, sharedPath } from "../support/shared.ts";
import { everyGraph, H3, H3_TURBO, imageRequest, makeSampleInputs, videoRequest } from "./every_graph.ts";
import { NEVER, render, startRenderer } from "./rendering.ts";

const NAMES = {
  picture: "a.png",
  otherPicture: "b.png",
  audio: "voice.wav",
  speech: "speech.wav",
  clip: "clip.mp4",
  drafts: {},
};

Deno.test("every graph passes the node schemas recorded from a real ComfyUI", { ignore: noShared }, async () => {
  const nodes = JSON.parse(await Deno.readTextFile(sharedPath("reference", "comfyui", "object_info-0.33.0.json")));
  for (const [name, request] of Object.entries(everyGraph(NAMES))) {
    // The recording has H3 and the image models. The rest are held to a running server by the contract tests.
    if (request.kind !== "image" && (request.profile.model || request.profile.fast_attention)) continue;
    const graph = await withUploads(graphFor(request, "key"), (path) => Promise.resolve(path));
    expect({ name, refusal: validateGraph(graph as Graph, { nodes, hasFile: () => true }) }).toEqual({ name });
  }
});

Deno.test("every graph renders a file of the size and length asked for", async () => {
  await using rig = await startRenderer();
  for (const [name, request] of Object.entries(everyGraph(await makeSampleInputs(rig.folder)))) {
    const output = await render(rig.renderer, request);
    expect({ name, extension: output.extension }).toEqual({
      name,
      extension: request.kind === "image" ? ".png" : ".mp4",
    });
    if (!/Performance|both|1 references/.test(name)) continue;

    const path = join(rig.folder, `output${output.extension}`);
    await rig.renderer.download(output, path, NEVER);
    const entries = ["-select_streams", "v", "-count_packets", "-show_entries", "stream=width,height,nb_read_packets"];
    const { stdout } = await ffprobe([...entries, "-of", "csv=p=0", path]);
    const frames = request.kind === "image"
      ? 1
      : Math.round(request.frames * comfyCatalogue.videoModel(request.profile).fps / 24);
    expect([name, new TextDecoder().decode(stdout).trim()]).toEqual([
      name,
      `${request.width},${request.height},${frames}`,
    ]);
  }
});

Deno.test("no graph has a node that its output does not use", () => {
  for (const request of Object.values(everyGraph(NAMES))) {
    const graph = graphFor(request, "key");
    expect(Object.keys(upstreamOf(graph, "save"))).toEqual(Object.keys(graph));
  }
});

Deno.test("slots are wired in the order the prompt numbers them, and no soundtrack takes an audio's number", () => {
  const graph = graphFor(
    videoRequest({ pictures: ["ben.png", "ada.png"], audios: ["a.wav"], videos: ["v.mp4"] }),
    "key",
  );
  const wired = Object.entries(graph.shot.inputs).filter(([key, value]) => key.includes(".") && isLink(value));
  expect(wired.map(([key]) => key)).toEqual([
    "ref_images.ref_image_0",
    "ref_images.ref_image_1",
    "ref_audios.ref_audio_0",
    "ref_videos.ref_video_0",
  ]);
  expect(wired[1][1]).toEqual(["picture_2", 0]);
  expect(graph.picture_2.inputs.image).toEqual(new LocalFile("ada.png"));
});

Deno.test("the end Keyframe is pinned to the Shot's last frame and not the handle's", () => {
  for (const mode of ["reference", "base"] as const) {
    const graph = graphFor(
      videoRequest({ mode, pictures: ["end.png"], endKeyframe: "end.png", shotFrames: 60 }),
      "key",
    );
    expect(graph.end_guide.inputs.frame_idx).toBe(59);
    expect(graph.guider.inputs.conditioning).toEqual(["end_guide", 0]);
  }
});

Deno.test("in base mode the text encoder is shown the end Keyframe, and no frame is pinned twice", () => {
  const ending = { mode: "base", pictures: ["end.png"], endKeyframe: "end.png", frames: 124 } as const;
  const withHandle = graphFor(videoRequest({ ...ending, shotFrames: 60 }), "key");
  const without = graphFor(videoRequest({ ...ending, shotFrames: 124 }), "key");

  expect([withHandle.shot.inputs.last_frame, without.shot.inputs.last_frame]).toEqual([["end", 0], ["end", 0]]);
  expect([withHandle.end_guide.inputs.frame_idx, without.end_guide]).toEqual([59, undefined]);
});

Deno.test("a Performance is frozen in the latent and is the sound of the clip", () => {
  const graph = graphFor(videoRequest({ pictures: ["a.png"], performance: "slice.wav" }), "key");
  expect(upstreamOf(graph, "sample")).toMatchObject({ no_noise: { inputs: { value: 0 } }, performance: {} });
  expect(graph.video.inputs.audio).toEqual(["performance", 0]);
});

Deno.test("a promotion refines the draft at the final size, with its seed and its sound", () => {
  const final = videoRequest({ pictures: ["a.png"], rendition: "final", width: 1344, height: 768, profile: H3_TURBO });
  const graph = graphFor({ ...final, kind: "promotion", draft: "draft.mp4" }, "key");
  expect(upstreamOf(graph, "sample")).toMatchObject({
    shot: { inputs: { width: 1344, height: 768 } },
    enlarge: { inputs: { image: ["draft_parts", 0], width: 1344, height: 768 } },
    sigmas: { inputs: { steps: 8, denoise: 0.25, model: ["model", 0] } },
    noise: { inputs: { noise_seed: 7 } },
  });
  expect(graph.video.inputs.audio).toEqual(["draft_parts", 1]);
});

Deno.test("each of H3's two models gets its own turbo LoRA, and the shift reaches scheduler and guider", () => {
  const summary = (pictures: string[]) => {
    const { model, lora_1, sigmas, guider } = graphFor(videoRequest({ profile: H3_TURBO, pictures }), "key");
    expect([sigmas.inputs.model, guider.inputs.model]).toEqual([["shift", 0], ["shift", 0]]);
    return `${model.inputs.unet_name} ${lora_1.inputs.lora_name} ${sigmas.inputs.steps}`;
  };
  expect(summary(["a.png"])).toMatch(/ref2va.* .*ref2v_turbo_4step.* 4$/);
  expect(summary([])).toMatch(/fl2va.* .*fl2v_turbo_8step.* 8$/);
});

Deno.test("the save node carries the slate and the speeches in seconds", () => {
  expect(graphFor(videoRequest(), "key").save._meta).toEqual({
    title: "1A-1",
    speeches: [{ speaker: "Ada", text: "Cut the engine.", start: 0.5, end: 2 }],
  });
});

Deno.test("an unknown image model is refused with the ones there are", () => {
  expect(() => graphFor(imageRequest({ model: "sdxl" }), "key")).toThrow(/qwen-image or flux2-klein/);
});

Deno.test("finals use H3's native canvas for each aspect ratio", () => {
  const sizes = ASPECT_RATIOS.map((ratio) => Object.values(comfyCatalogue.canvas(H3, "final", ratio)).join("x"));
  expect(sizes).toEqual(["1344x768", "768x1344", "1024x768", "768x1024", "768x768", "1536x672"]);
  expect(comfyCatalogue.canvas(H3, "draft", "16:9")).toEqual({ width: 864, height: 480 });
});

Deno.test("any canvas, however small, stays on H3's grid and within the profile's area", async () => {
  const side = fc.integer({ min: 1, max: 64 }).map((steps) => steps * 32);
  await fc.assert(
    fc.property(side, side, fc.constantFrom(...ASPECT_RATIOS), (width, height, ratio) => {
      const canvas = comfyCatalogue.canvas(
        { ...H3, draft: { ...H3.draft, canvas: { width, height } } },
        "draft",
        ratio,
      );
      expect([canvas.width % 32, canvas.height % 32]).toEqual([0, 0]);
      expect(Math.min(canvas.width, canvas.height)).toBeGreaterThanOrEqual(32);
      expect(canvas.width * canvas.height).toBeLessThanOrEqual(width * height);
    }),
    { seed: 5, numRuns: 500 },
  );
});

Deno.test("a Shot renders at the next length H3 takes, and at least 124 frames", () => {
  const { renderFrames, maxFrames } = comfyCatalogue.videoModel(H3);
  expect([1, 124, 125, 192, maxFrames].map(renderFrames)).toEqual([124, 124, 141, 192, 362]);
});
