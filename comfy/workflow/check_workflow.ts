import { z } from "zod";
import type { WorkflowCheck } from "../../core/film/profiles/model_catalogue.ts";
import { Notice } from "../../notices/notice.ts";
import type { Graph } from "../graphs/graph.ts";
import { EDITOR_FILE } from "./editor/editor_file.ts";
import { flatten } from "./editor/flatten.ts";
import { videoSavers } from "./find/output.ts";
import { nameOf } from "./node_names.ts";
import { isFullyTitled } from "./titles.ts";
import { linksOf, nodeInCycle, upstreamOf } from "./wiring.ts";
import { workflowNotices } from "./workflow_notices.ts";

/** The largest public workflows have a few hundred. */
const MAX_NODES = 2000;
const MAX_SAVERS = 40;

const API_NODE = z.object({
  class_type: z.string().min(1),
  inputs: z.record(z.string(), z.unknown()),
  _meta: z.object({ title: z.string().optional() }).optional().catch(undefined),
});

const OBJECT = z.record(z.string(), z.unknown());

/** Scripts often keep a graph inside the body of the request that sends it. */
const WRAPPERS = ["prompt", "workflow", "input"];

/**
 * The graph in a file of either of ComfyUI's formats, with only the nodes that lead to a video. It is refused only if no
 * host could ever render it.
 */
export function checkWorkflow(file: unknown): WorkflowCheck {
  const content = unwrapped(file);
  const isEditors = Array.isArray(content.nodes);
  const whole = isEditors ? editorGraph(content) : apiGraph(content);
  if (whole instanceof Notice) return { ok: false, problem: whole };

  const savers = videoSavers(whole);
  if (savers.length === 0) return { ok: false, problem: workflowNotices.no_video_output() };
  if (savers.length > MAX_SAVERS) return { ok: false, problem: workflowNotices.too_many_savers({ limit: MAX_SAVERS }) };
  // A branch that its author has left broken does not stop the others.
  const faults = savers.map((id) => faultOf(upstreamOf(whole, id)));
  const sound = savers.filter((_, index) => !faults[index]);
  if (sound.length === 0) return { ok: false, problem: faults[0]! };
  const graph = upstreamOf(whole, ...sound);
  return { ok: true, graph, titled: !isEditors && isFullyTitled(graph) };
}

function unwrapped(file: unknown): Record<string, unknown> {
  let content = OBJECT.safeParse(file).data ?? {};
  while (!content.nodes) {
    const inner = WRAPPERS.map((key) => OBJECT.safeParse(content[key]).data).find((each) => each && !each.class_type);
    if (!inner) break;
    content = inner;
  }
  return content;
}

function editorGraph(content: unknown): Graph | Notice {
  const file = EDITOR_FILE.safeParse(content).data;
  if (!file) return workflowNotices.not_a_workflow();
  const graph = flatten(file, MAX_NODES);
  return graph === "too_large" ? workflowNotices.too_many_nodes({ limit: MAX_NODES }) : graph;
}

/** What has no inputs is not a node, but a note that a script keeps beside them. */
function apiGraph(content: Record<string, unknown>): Graph | Notice {
  const entries = Object.entries(content).filter(([, node]) => OBJECT.safeParse(node).data?.inputs !== undefined);
  if (entries.length > MAX_NODES) return workflowNotices.too_many_nodes({ limit: MAX_NODES });
  const nodes = entries.map(([id, node]) => [id, API_NODE.safeParse(node).data] as const);
  const whole = Object.fromEntries(nodes.filter(([, node]) => node)) as Graph;
  if (Object.keys(whole).length === 0) return workflowNotices.not_a_workflow();
  const wired = new Set(Object.values(whole).flatMap(linksOf).map(([, [source]]) => source));
  const broken = nodes.find(([id, node]) => !node && wired.has(id));
  return broken ? workflowNotices.node_unreadable({ id: broken[0] }) : whole;
}

function faultOf(graph: Graph): Notice | undefined {
  for (const [id, node] of Object.entries(graph)) {
    const link = linksOf(node).find(([, [source]]) => !Object.hasOwn(graph, source));
    if (link) return workflowNotices.dangling_link({ node: nameOf(graph, id), source: link[1][0] });
  }
  const looped = nodeInCycle(graph);
  return looped === undefined ? undefined : workflowNotices.wired_in_circle({ node: nameOf(graph, looped) });
}
