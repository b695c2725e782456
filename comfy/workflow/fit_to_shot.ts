import { isBlank } from "./find/blanks.ts";
import { frameField } from "./find/files.ts";
import { RANGES } from "./find/length.ts";
import { KEEPS_SHAPE } from "./find/size.ts";
import type { Reading } from "./reading.ts";
import { mediumOf } from "./roles.ts";
import { numberAt } from "./values.ts";
import { downstreamOf, type Nodes, passOver, usesOf } from "./wiring.ts";

const FEW_FRAMES = 32;

/** Undoes what the author typed to suit one clip: its shape, its last frame, and the part of a file to use. */
export function fitToAnyShot(nodes: Nodes, reading: Reading, length: number, fps: number): void {
  for (const { role, node, input } of reading.bindings) {
    const { class_type, inputs } = nodes[node];
    if (role === "negative prompt" && reading.isTemplate && isBlank(inputs[input])) inputs[input] = "";
    if (role === "width" && KEEPS_SHAPE.test(class_type)) {
      const { image, width, height } = inputs;
      nodes[node] = {
        class_type: "ImageScale",
        inputs: { image, width, height, upscale_method: "lanczos", crop: "center" },
      };
    }
    if (mediumOf(role) !== "video") continue;
    const whole = { frame_load_cap: length, force_rate: fps, skip_first_frames: 0, start_time: 0, select_every_nth: 1 };
    Object.assign(inputs, Object.fromEntries(Object.entries(whole).filter(([name]) => name in inputs)));
  }
  const fedBy = (wanted: string): string[] => {
    const ids = reading.bindings.filter(({ role }) => role === wanted).map(({ node }) => node);
    return [...ids, ...downstreamOf(reading.graph, ids)];
  };
  const ends = fedBy("end keyframe").filter((id) => !reading.sampled.has(id) && !fedBy("start keyframe").includes(id));
  for (const use of ends.flatMap((id) => usesOf(nodes, id))) {
    const field = frameField(nodes, use);
    if (field) nodes[field.node].inputs[field.input] = -1;
  }
  for (const id of fedBy("video 1").filter((id) => !reading.sampled.has(id))) {
    const [start, count] = RANGES.get(nodes[id].class_type) ?? [];
    // A few frames are taken to be a still.
    if (start && (numberAt(reading.graph, { node: id, input: count }) ?? 0) > FEW_FRAMES) {
      Object.assign(nodes[id].inputs, { [start]: 0, [count]: length });
    }
  }
  for (const id of fedBy("performance")) {
    if (/TrimAudio|AudioCrop/.test(nodes[id].class_type) && !reading.sampled.has(id)) passOver(nodes, id, ["audio"]);
    if (nodes[id].class_type === "VHS_LoadAudioUpload") Object.assign(nodes[id].inputs, { start_time: 0, duration: 0 });
  }
}
