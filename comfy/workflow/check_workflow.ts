import { z } from "zod";
import type { WorkflowCheck } from "../../core/film/profiles/model_catalogue.ts";
import { Notice } from "../../notices/notice.ts";
import { type Graph, isLink } from "../graphs/graph.ts";
import { type Binding, bindingsOf, outputNodes, SLOT_WORDS, upstreamOf } from "./bindings.ts";
import { type NamedNode, workflowNotices } from "./workflow_notices.ts";

const API_NODE = z.object({
  class_type: z.string().min(1),
  inputs: z.record(z.string(), z.unknown()),
  _meta: z.object({ title: z.string().optional() }).optional().catch(undefined),
});

/** The body of a POST /prompt, which is how scripts often keep a graph. */
const REQUEST_BODY = z.object({ prompt: z.record(z.string(), z.looseObject({})) });

/** Savers of stills and of animations that no editor opens. */
const NOT_VIDEO = /^Save(Image|Animated|Latent|Audio)/;

/** Checks an exported workflow, and keeps only the nodes that its output needs: previews would cost GPU time. */
export function checkWorkflow(exported: unknown): WorkflowCheck {
  const whole = readGraph(REQUEST_BODY.safeParse(exported).data?.prompt ?? exported);
  if (whole instanceof Notice) return { ok: false, problems: [whole] };

  const problem = danglingLink(whole) ?? outputProblem(whole);
  if (problem) return { ok: false, problems: [problem] };

  const graph = upstreamOf(whole, outputNodes(whole)[0]);
  const bindings = bindingsOf(graph);
  const problems = [
    ...bindingsOf(whole).filter(({ node }) => !Object.hasOwn(graph, node)).map(({ node, title }) =>
      workflowNotices.title_unconnected({ node: nameOf(whole, node), title })
    ),
    ...bindings.filter(({ input }) => !input).map((binding) => unusableTitle(graph, binding)),
    ...missingTitles(new Set(bindings.map(({ title }) => title))),
  ];
  if (problems.length > 0) return { ok: false, problems };
  return { ok: true, graph, bound: [...new Set(bindings.map(({ title }) => title))] };
}

/** The graph, or why there is none. */
function readGraph(exported: unknown): Graph | Notice {
  const entries = z.record(z.string(), z.unknown()).safeParse(exported).data;
  if (!entries || Object.keys(entries).length === 0) return workflowNotices.not_a_workflow();
  if (Array.isArray(entries.nodes)) return workflowNotices.editor_format();

  const nodes = Object.entries(entries).map(([id, node]) => [id, API_NODE.safeParse(node).data] as const);
  const broken = nodes.filter(([, node]) => !node).map(([id]) => id);
  if (broken.length === nodes.length) return workflowNotices.not_a_workflow();
  if (broken.length === 0) return Object.fromEntries(nodes) as Graph;
  return workflowNotices.node_unreadable({ id: broken[0] });
}

function danglingLink(graph: Graph): Notice | undefined {
  for (const [id, node] of Object.entries(graph)) {
    const link = Object.values(node.inputs).filter(isLink).find(([source]) => !Object.hasOwn(graph, source));
    if (link) return workflowNotices.dangling_link({ node: nameOf(graph, id), source: link[0] });
  }
}

function outputProblem(graph: Graph): Notice | undefined {
  const outputs = outputNodes(graph);
  if (outputs.length === 0) return workflowNotices.no_video_output();
  if (outputs.length > 1) return workflowNotices.several_outputs({ nodes: outputs.map((id) => nameOf(graph, id)) });
  if (NOT_VIDEO.test(graph[outputs[0]].class_type)) {
    return workflowNotices.output_not_video({ node: nameOf(graph, outputs[0]) });
  }
}

function unusableTitle(graph: Graph, { node: id, title, candidates }: Binding): Notice {
  const node = nameOf(graph, id);
  const input = candidates.find((input) => input in graph[id].inputs);
  return input
    ? workflowNotices.title_on_wired_input({ node, title, input })
    : workflowNotices.title_without_input({ node, title, inputs: candidates });
}

/** Without these, every Take would be the same clip, or one of the wrong length. */
function missingTitles(titles: ReadonlySet<string>): Notice[] {
  const missing = ["prompt", "seed", "width", "height", "length"].filter((title) => !titles.has(title));
  const problems: Notice[] = missing.length === 0 ? [] : [workflowNotices.titles_missing({ titles: missing })];
  for (const word of Object.values(SLOT_WORDS)) {
    const count = [...titles].filter((title) => title.startsWith(`${word} `)).length;
    const gap = Array.from({ length: count }, (_, index) => `${word} ${index + 1}`).find((title) => !titles.has(title));
    if (gap) problems.push(workflowNotices.title_skipped({ title: gap }));
  }
  return problems;
}

function nameOf(graph: Graph, id: string): NamedNode {
  return { id, classType: graph[id].class_type };
}
