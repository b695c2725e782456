import type { SlotList } from "../../core/film/coverage/brief.ts";
import type { OwnWorkflow } from "../../core/model/profile.ts";
import type { VideoRequest } from "../../core/render/render_request.ts";
import { RenderError } from "../../core/render/renderer.ts";
import { type Graph, GraphBuilder, isLink, type Link, LocalFile, outputPrefix } from "../graphs/graph.ts";
import { slateMeta } from "../graphs/slate_meta.ts";
import { saveMaster } from "../models/graph_parts.ts";
import { latticeLength } from "../models/lattice.ts";
import type { NodeSchemas } from "../preflight/node_schema.ts";
import { cutOut } from "./cut_out.ts";
import { namedByCore, namedByHost, unnamedNodes } from "./editor/widgets.ts";
import { blankRates } from "./find/blanks.ts";
import { fileLoaders, MIDDLE, offSwitch } from "./find/files.ts";
import { SAVES_FRAMES } from "./find/output.ts";
import { fitToAnyShot } from "./fit_to_shot.ts";
import { readWorkflow } from "./reading.ts";
import { unknownsOf } from "./report.ts";
import { type Binding, mediumOf, SLOT_WORDS } from "./roles.ts";
import { copyOf, type Nodes, upstreamOf, usesOf } from "./wiring.ts";
import { workflowNotices } from "./workflow_notices.ts";

/** The nodes that binding may add to a graph. */
export const ADDED_NODES = ["LoadImage", "LoadAudio", "ImageScale", "CreateVideo", "SaveVideo"];

/** A workflow with one Shot's values in it, for a host with these nodes. Loaders that the Shot has no file for are cut out. */
export function bindWorkflow(workflow: OwnWorkflow, request: VideoRequest, key: string, schemas?: NodeSchemas): Graph {
  const profile = request.profile.name;
  const reading = readWorkflow(workflow, schemas);
  const unknowns = unknownsOf(workflow, reading);
  if (unknowns.length > 0) {
    const unread = unnamedNodes(namedByCore(workflow.graph as Graph)).filter((id) => id in reading.graph);
    const isReadable = reading.unknowns.length === 0 && unread.some((id) => schemas?.has(reading.graph[id].class_type));
    throw new RenderError("rejected", workflowNotices.workflow_unsure({ profile, unknowns, isReadable }));
  }

  const nodes = copyOf(reading.graph);
  const files = filesByRole(request);
  const [loaders, fields] = [true, false].map((isFile) =>
    reading.bindings.filter(({ role }) => !!mediumOf(role) === isFile)
  );
  for (const binding of fields.filter(({ role }) => role !== "negative prompt")) {
    nodes[binding.node].inputs[binding.input] = valueFor(binding, nodes, workflow, request);
  }
  if (workflow.follows_wiring) fitToAnyShot(nodes, reading, latticeLength(workflow, request.frames), workflow.fps);
  if (reading.rate) {
    for (const { node, input } of blankRates(nodes)) nodes[node].inputs[input] = workflow.fps;
  }
  for (const binding of [...loaders, ...reading.spare.map((node) => ({ role: MIDDLE, node, input: "" }))]) {
    const path = files.get(binding.role);
    // Its author has wired what happens while it is off.
    if (!path && workflow.follows_wiring && nodes[binding.node] && offSwitch(nodes[binding.node])) continue;
    const loader = binding.role === MIDDLE ? binding.node : loaderFor(nodes, binding, new LocalFile(path ?? ""));
    if (path && workflow.follows_wiring) openGates(nodes, loader);
    if (!path) cutOut(nodes, loader, schemas, workflow.follows_wiring);
    if (nodes[reading.output]) continue;
    const facts = { profile, role: binding.role, slate: request.slate };
    throw new RenderError("rejected", workflowNotices.workflow_needs_input(facts));
  }

  const graph = savedAsTake(nodes, reading.output, request, key, workflow.follows_wiring);
  // A node that the host lacks is reported as missing, which says more.
  const unread = unnamedNodes(namedByCore(namedByHost(workflow.graph as Graph, schemas ?? new Map())))
    .filter((id) => graph[id] && graph[id].class_type === reading.graph[id]?.class_type)
    .map((id) => graph[id].class_type)
    .find((classType) => schemas?.has(classType) ?? true);
  if (unread === undefined) return graph;
  throw new RenderError("rejected", workflowNotices.host_names_no_fields({ profile, node: unread }));
}

function valueFor(
  { role, node, scale = 1 }: Binding,
  nodes: Nodes,
  workflow: OwnWorkflow,
  request: VideoRequest,
): unknown {
  if (role === "width" || role === "height") return Math.round(request[role] / scale);
  if (role === "prompt" || role === "seed") return request[role];
  const length = latticeLength(workflow, request.frames);
  if (role === "length") return length;
  const seconds = (length - 1) / workflow.fps;
  return /float/i.test(nodes[node].class_type) ? seconds : Math.ceil(seconds);
}

function filesByRole(request: VideoRequest): Map<string, string | undefined> {
  return new Map([
    ["start keyframe", request.startKeyframe],
    ["end keyframe", request.endKeyframe],
    ["performance", request.performance],
    ...Object.entries(SLOT_WORDS).flatMap(([list, word]) =>
      request[list as SlotList].map((path, index) => [`${word} ${index + 1}`, path] as const)
    ),
  ]);
}

/** Has a file loaded at a place, and gives the loader's id. One is added for a wired input, or in place of an odd one. */
function loaderFor(nodes: Nodes, { role, node, input }: Binding, file: LocalFile): string {
  if (!nodes[node]) return node;
  const medium = mediumOf(role)!;
  const given = nodes[node].inputs[input];
  const isLoader = fileLoaders({ [node]: nodes[node] }, medium).length > 0;
  if (
    medium === "video" || (given !== undefined && !isLink(given) && !/base64|url|path/i.test(nodes[node].class_type))
  ) {
    const off = offSwitch(nodes[node]);
    Object.assign(nodes[node].inputs, { [input]: file }, off && { [off]: true });
    return node;
  }
  const id = isLoader ? node : `${node} ${input}`;
  if (!isLoader) nodes[node].inputs[input] = [id, 0];
  nodes[id] = { class_type: medium === "image" ? "LoadImage" : "LoadAudio", inputs: { [medium]: file } };
  return id;
}

/** Switches on the nodes that were saved holding a loader's file back. */
function openGates(nodes: Nodes, loader: string): void {
  for (const { node } of usesOf(nodes, loader)) {
    const off = /optional|gate|toggle|switch/i.test(nodes[node].class_type) && offSwitch(nodes[node]);
    if (off) nodes[node].inputs[off] = true;
  }
}

/** Savers of loose frames write GIFs, loops, previews and WebM, so core's saver takes their place. */
function savedAsTake(nodes: Nodes, output: string, request: VideoRequest, key: string, mayReplace = false): Graph {
  const { class_type, inputs } = nodes[output];
  if (!mayReplace || !SAVES_FRAMES.test(class_type) || inputs.vae) {
    const saver = { class_type, inputs: { ...inputs, filename_prefix: outputPrefix(key) }, _meta: slateMeta(request) };
    return upstreamOf({ ...nodes, [output]: saver }, output);
  }
  const clip = {
    images: inputs.images as Link,
    audio: inputs.audio as Link,
    fps: (inputs.fps ?? inputs.frame_rate) as number,
  };
  const { video, save } = saveMaster(new GraphBuilder(), request, key, clip);
  const saver = { ...save, inputs: { ...save.inputs, video: [`${output} video`, 0] } };
  return upstreamOf({ ...nodes, [`${output} video`]: video, [output]: saver }, output);
}
