import type { SlotList } from "../../core/film/coverage/brief.ts";
import type { OwnWorkflow } from "../../core/model/profile.ts";
import type { VideoRequest } from "../../core/render/render_request.ts";
import { RenderError } from "../../core/render/renderer.ts";
import { type Graph, type GraphNode, isLink, LocalFile, outputPrefix } from "../graphs/graph.ts";
import { slateMeta } from "../graphs/slate_meta.ts";
import { latticeLength } from "../models/lattice.ts";
import { bindingsOf, outputNodes, SLOT_WORDS, upstreamOf } from "./bindings.ts";
import { workflowNotices } from "./workflow_notices.ts";

/** Whether a node class cannot run without an input. */
export type RequiresInput = (classType: string, input: string) => boolean;

type Nodes = Record<string, GraphNode & { inputs: Record<string, unknown> }>;

/** A checked workflow with one Shot's values in its titled nodes. Loaders that the Shot has no file for are cut out. */
export function bindWorkflow(
  workflow: OwnWorkflow,
  request: VideoRequest,
  key: string,
  requiresInput: RequiresInput = () => false,
): Graph {
  const nodes = structuredClone(workflow.graph) as Nodes;
  const [output] = outputNodes(nodes);
  const values = valuesByTitle(workflow, request);

  const bindings = bindingsOf(nodes).filter(({ title }) => title !== "output");
  for (const { node, input, title } of bindings) {
    if (input && values.has(title)) nodes[node].inputs[input] = values.get(title);
  }
  for (const { node, title } of bindings.filter(({ title }) => !values.has(title))) {
    cutOut(nodes, node, requiresInput);
    if (nodes[output]) continue;
    const facts = { profile: request.profile.name, title, slate: request.slate };
    throw new RenderError("rejected", workflowNotices.workflow_needs_input(facts));
  }

  nodes[output].inputs.filename_prefix = outputPrefix(key);
  nodes[output] = { ...nodes[output], _meta: slateMeta(request) };
  return upstreamOf(nodes, output);
}

function valuesByTitle(workflow: OwnWorkflow, request: VideoRequest): Map<string, unknown> {
  const { prompt, seed, width, height } = request;
  const length = latticeLength(workflow, request.shotFrames);
  const values = new Map<string, unknown>(Object.entries({ prompt, seed, width, height, length }));
  const addFile = (title: string, path: string | undefined): void => {
    if (path) values.set(title, new LocalFile(path));
  };

  addFile("start keyframe", request.startKeyframe);
  addFile("end keyframe", request.endKeyframe);
  addFile("performance", request.performance);
  for (const [list, word] of Object.entries(SLOT_WORDS)) {
    request[list as SlotList].forEach((path, index) => addFile(`${word} ${index + 1}`, path));
  }
  return values;
}

/** Removes a node, the optional inputs wired to it, and in turn every node that cannot run without it. */
function cutOut(nodes: Nodes, id: string, requiresInput: RequiresInput): void {
  delete nodes[id];
  for (const [consumer, node] of Object.entries(nodes)) {
    for (const [input, value] of Object.entries(node.inputs)) {
      if (!isLink(value) || value[0] !== id) continue;
      delete node.inputs[input];
      if (requiresInput(node.class_type, input)) cutOut(nodes, consumer, requiresInput);
    }
  }
}
