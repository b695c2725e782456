import type { Graph, GraphNode } from "../../graphs/graph.ts";
import { type Binding, isNumbered, mediumOf, usualInputs } from "../roles.ts";
import { numberAt } from "../values.ts";
import { linksOf, nodesLike, type Place, sourcesOf } from "../wiring.ts";
import { savedLength } from "./length.ts";
import { SAMPLER, type Stages } from "./stages.ts";

/** Nodes that speak the author's words. They are replaced as a loader of that speech would be. */
const SPEAKS = /^(?!.*(load|engine|option)).*(TTS(?![a-z])|TTS.?Voice|TextToSpeech)/i;

const LOADERS = {
  image: /load.*image|image.*load/i,
  audio: new RegExp(`load.*audio(?!.*(vae|encoder|model))|RecordAudio|${SPEAKS.source}`, "i"),
  video: /^(VHS_)?Load.?Video(Path|FFmpeg|FFmpegPath|Upload)?$/i,
};

/** A picture for a frame between the first and the last, which no Shot has. */
export const MIDDLE = "middle keyframe";

/** What the input of a model's node is for, by its name and then by its node's class. The first that fits counts. */
const PURPOSES: readonly (readonly [kind: string, input: RegExp, node?: RegExp])[] = [
  ["start keyframe", /^(start|first)_(image|frame)$|cond_images$/],
  ["start keyframe", /^anchor_samples$/],
  ["start keyframe", /^extra_latents$/, /EmptyEmbeds/],
  [MIDDLE, /^mid(dle)?_(image|frame)(_\d)?$/],
  ["end keyframe", /^(end|last)_(image|frame)$|^end_samples$/],
  ["start keyframe", /^image$/, /Im(g|age)ToVideo|ImageClipEncode|I2V|FirstFrame/i],
  // These take their one picture as the look of the whole Shot.
  ["start keyframe", /^ref(erence)?_image$/, /Sound|FunControl|Animate|SCAIL/],
  ["picture", /^ref(erence)?_images?(\b|_\d)|^vace_reference$|^phantom_(images|latent_\d)$|^ip_image_latent$/],
  ["picture", /^images$/, /Phantom/],
  ["video", /^ref_videos\.|^(control|pose|source|reference)_(video|images)$|^pose_latents|^input_frames$/],
  ["video", /^latents$/, /ControlEmbeds/],
  ["video", /^samples$/, /^WanVideoSampler/],
  ["video", /^image$/, /ICLoRAGuide/],
  ["audio", /^ref_audios\.|^reference_audio$/],
  ["performance", /^audio(_1)?$/, /Encode|Embeds|AddGuide/],
];

/** A picture does not come in by these, though another picture may decide them. */
const MEASURES = /width|height|size|length|count|mask|vae|model/;

/** The loaders of the pictures, sounds and clips that the model is given, by what it takes each for. */
export function findFiles(stages: Stages): Binding[] {
  const files = loadedFor(stages).filter(({ role }) => role !== MIDDLE);
  // Two recordings are two speakers, who would both say the whole Performance.
  const voices = files.filter(({ role }) => role === "performance");
  return numbered(files.filter((each) => voices.length === 1 || !voices.includes(each)));
}

/** Each loader whose purpose is known, with that purpose for its role. */
export function loadedFor(stages: Stages): Binding[] {
  const { graph, sampled } = stages;
  const kinds = new Map<string, Binding>();
  for (const [node, input, source] of wires(graph)) {
    const purpose = purposeOf(stages, { node, input });
    if (!purpose || sampled.has(source) || SPEAKS.test(graph[node].class_type)) continue;
    const behind = sourcesOf(graph, [source], (name) => !MEASURES.test(name));
    const has = (medium: keyof typeof LOADERS): boolean =>
      behind.some((id) => LOADERS[medium].test(graph[id].class_type));
    // A guide takes a clip or a still by the same input.
    const isGuide = /Guide/.test(graph[node].class_type) && purpose !== "performance";
    const isReference = /ICLoRA/.test(graph[node].class_type) || "iclora_parameters" in graph[node].inputs;
    const kind = isGuide && has("video") ? "video" : isGuide && isReference ? "picture" : purpose;
    // The workflow draws its own first frame from words, and the Shot's Keyframe takes the place of that.
    if (/^(start|end)/.test(kind) && behind.some((id) => SAMPLER.test(graph[id].class_type))) {
      kinds.set(`${node} ${input}`, { role: kind, node, input });
      continue;
    }
    const all = behind.filter((id) => LOADERS[mediumOf(kind) ?? "image"].test(graph[id].class_type));
    const speaker = all.find((id) => SPEAKS.test(graph[id].class_type));
    const loaders = speaker ? [speaker] : all;
    // A guide made of stills holds the first and last frames, and only a person knows which is which.
    if (loaders.length > 1 && !isNumbered(kind)) continue;
    for (const id of loaders) {
      if ((kinds.get(id)?.role ?? MIDDLE) !== MIDDLE && kind !== "start keyframe") continue;
      kinds.set(id, { role: kind, node: id, input: fileInput(graph[id], kind) });
    }
  }
  return [...kinds.values()];
}

/** The field of a loader that names its file. */
export function fileInput({ inputs }: GraphNode, role: string): string {
  return usualInputs(role).find((name) => name in inputs) ?? usualInputs(role)[0];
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
  const last = frame ? savedLength(stages) : undefined;
  if (frame && (frame < 0 || frame >= (last ?? Infinity) - 9)) return "end keyframe";
  if (frame && frame > 9 && last) return MIDDLE;
  // One wire may give a guide its frame and the run its length.
  const wire = field && String(stages.graph[node].inputs[field.input]);
  if (wire?.includes(",") && stages.lengths.some((at) => String(stages.graph[at.node].inputs[at.input]) === wire)) {
    return "end keyframe";
  }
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
    isNumbered(kind) ? all.map((each, index) => ({ ...each, role: `${kind} ${index + 1}` })) : all
  );
}
