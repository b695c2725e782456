import type { Graph, GraphNode } from "../../graphs/graph.ts";
import { type Binding, mediumOf, usualInputs } from "../roles.ts";
import { numberAt } from "../values.ts";
import { linksOf, nodesLike, type Place, sourcesOf } from "../wiring.ts";
import { savedLength } from "./length.ts";
import { SAMPLER, type Stages } from "./stages.ts";

const LOADERS = {
  image: /load.*image|image.*load/i,
  audio: /load.*audio(?!.*(vae|encoder|model))|RecordAudio/i,
  video: /^(VHS_)?Load.?Video(Path|FFmpeg|FFmpegPath|Upload)?$/i,
};

/** What the input of a model's node is for, by its name and then by its node's class. The first that fits counts. */
const PURPOSES: readonly (readonly [kind: string, input: RegExp, node?: RegExp])[] = [
  ["start keyframe", /^(start|first)_(image|frame)$|cond_images$/],
  ["start keyframe", /^anchor_samples$/],
  ["end keyframe", /^(end|last)_(image|frame)$|^end_samples$/],
  ["start keyframe", /^image$/, /Im(g|age)ToVideo|ImageClipEncode|I2V/i],
  // These take their one picture as the look of the whole Shot.
  ["start keyframe", /^ref(erence)?_image$/, /Sound|FunControl|Animate|SCAIL/],
  ["picture", /^ref(erence)?_images?\b|^vace_reference$/],
  ["picture", /^images$/, /Phantom/],
  ["video", /^ref_videos\.|^(control|pose)_(video|images)$|^pose_latents|^input_frames$/],
  ["video", /^image$/, /ICLoRAGuide/],
  ["audio", /^ref_audios\.|^reference_audio$/],
  ["performance", /^audio(_1)?$/, /Encode|Embeds|AddGuide/],
];

/** A picture does not come in by these, though another picture may decide them. */
const MEASURES = /width|height|size|length|count|mask|vae|model/;

/** The loaders of the pictures, sounds and clips that the model is given, by what it takes each for. */
export function findFiles(stages: Stages): Binding[] {
  const { graph, sampled } = stages;
  const kinds = new Map<string, Binding>();
  for (const [node, input, source] of wires(graph)) {
    const purpose = purposeOf(stages, { node, input });
    if (!purpose || sampled.has(source)) continue;
    const behind = sourcesOf(graph, [source], (name) => !MEASURES.test(name));
    const has = (medium: keyof typeof LOADERS): boolean =>
      behind.some((id) => LOADERS[medium].test(graph[id].class_type));
    // A guide takes a clip or a still by the same input.
    const isGuide = /Guide/.test(graph[node].class_type) && purpose !== "performance";
    const isReference = /ICLoRA/.test(graph[node].class_type) || "iclora_parameters" in graph[node].inputs;
    const kind = isGuide && has("video") ? "video" : isGuide && isReference ? "picture" : purpose;
    // The workflow draws its own first frame from words, and the Shot's Keyframe takes the place of that.
    if (kind.endsWith("keyframe") && behind.some((id) => SAMPLER.test(graph[id].class_type))) {
      kinds.set(`${node} ${input}`, { role: kind, node, input });
      continue;
    }
    const loaders = behind.filter((id) => LOADERS[mediumOf(kind)!].test(graph[id].class_type));
    // A guide made of stills holds the first and last frames, and only a person knows which is which.
    if (loaders.length > 1 && !["picture", "audio", "video"].includes(kind)) continue;
    for (const id of loaders) {
      const field = usualInputs(kind).find((name) => name in graph[id].inputs) ?? usualInputs(kind)[0];
      if (!kinds.has(id) || kind === "start keyframe") kinds.set(id, { role: kind, node: id, input: field });
    }
  }
  // Two recordings are two speakers, who would both say the whole Performance.
  const voices = [...kinds.values()].filter(({ role }) => role === "performance");
  return numbered([...kinds.values()].filter((each) => voices.length === 1 || !voices.includes(each)));
}

/** Every node that reads a picture, a sound or a clip from the host's disk. */
export function fileLoaders(graph: Graph, medium?: keyof typeof LOADERS): string[] {
  const kinds = medium ? [LOADERS[medium]] : Object.values(LOADERS);
  return [...new Set(kinds.flatMap((kind) => nodesLike(graph, kind)))];
}

/** The field by which a loader was saved switched off. It ignores its file until that is switched on. */
export function offSwitch({ inputs }: GraphNode): string | undefined {
  return ["enable", "enabled"].find((name) => inputs[name] === false);
}

/** The field that says which frame a guide's picture is for. One node may take several, numbered alike. */
export function frameField(graph: Graph, { node, input }: Place): Place | undefined {
  if (!/(^|\.)image(_\d+)?$/.test(input)) return undefined;
  const field = ["frame_idx", "index"].map((name) => input.replace(/image(?=(_\d+)?$)/, name))
    .find((name) => name in graph[node].inputs);
  return field && /Guide|ImgToVideo/.test(graph[node].class_type) ? { node, input: field } : undefined;
}

function purposeOf(stages: Stages, { node, input }: Place): string | undefined {
  const field = frameField(stages.graph, { node, input });
  const frame = field && numberAt(stages.graph, field);
  if (frame === 0) return "start keyframe";
  // Within one latent frame of the length that the workflow was saved with.
  if (frame && (frame < 0 || frame >= (savedLength(stages) ?? Infinity) - 9)) return "end keyframe";
  // Footage that is cut to the run's length and then encoded is what the model repaints.
  const isCut = (id: string): boolean => stages.lengths.some((length) => length.node === id);
  if (input === "pixels" && sourcesOf(stages.graph, [node]).some(isCut)) return "video";
  return PURPOSES.find(([, name, kind]) => name.test(input) && (kind?.test(stages.graph[node].class_type) ?? true))
    ?.[0];
}

/** In the order of each node's inputs' names, which is the order in which a prompt numbers them. */
function wires(graph: Graph): [node: string, input: string, source: string][] {
  return Object.entries(graph).flatMap(([id, node]) =>
    linksOf(node).sort(([a], [b]) => a.localeCompare(b, "en", { numeric: true }))
      .map(([input, [source]]): [string, string, string] => [id, input, source])
  );
}

function numbered(bindings: readonly Binding[]): Binding[] {
  return [...Map.groupBy(bindings, ({ role }) => role)].flatMap(([kind, all]) =>
    ["picture", "audio", "video"].includes(kind)
      ? all.map((each, index) => ({ ...each, role: `${kind} ${index + 1}` }))
      : all
  );
}
