import { z } from "zod";
import type { WorkflowCheck } from "../../core/film/profiles/model_catalogue.ts";
import { type Graph, isLink } from "../graphs/graph.ts";
import { type Binding, bindingsOf, outputNodes, SLOT_WORDS, upstreamOf } from "./bindings.ts";

const HOW_TO_EXPORT = "In ComfyUI choose File (or Workflow) > Export (API), and give the file that saves.";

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
  if (typeof whole === "string") return { ok: false, problems: [whole] };

  const problem = danglingLink(whole) ?? outputProblem(whole);
  if (problem) return { ok: false, problems: [problem] };

  const graph = upstreamOf(whole, outputNodes(whole)[0]);
  const bindings = bindingsOf(graph);
  const problems = [
    ...bindingsOf(whole).filter(({ node }) => !Object.hasOwn(graph, node)).map(({ node, title }) =>
      `${nameOf(whole, node)} is titled "${title}" but does not lead to the output. Connect it or change its title.`
    ),
    ...bindings.filter(({ input }) => !input).map((binding) => unusableTitle(graph, binding)),
    ...missingTitles(new Set(bindings.map(({ title }) => title))),
  ];
  if (problems.length > 0) return { ok: false, problems };
  return { ok: true, graph, bound: [...new Set(bindings.map(({ title }) => title))] };
}

/** The graph, or why there is none. */
function readGraph(exported: unknown): Graph | string {
  const entries = z.record(z.string(), z.unknown()).safeParse(exported).data;
  if (!entries || Object.keys(entries).length === 0) return `It is not a ComfyUI workflow. ${HOW_TO_EXPORT}`;
  if (Array.isArray(entries.nodes)) return `It is in the editor's format, which a server cannot run. ${HOW_TO_EXPORT}`;

  const nodes = Object.entries(entries).map(([id, node]) => [id, API_NODE.safeParse(node).data] as const);
  const broken = nodes.filter(([, node]) => !node).map(([id]) => id);
  if (broken.length === nodes.length) return `It is not a ComfyUI workflow. ${HOW_TO_EXPORT}`;
  if (broken.length === 0) return Object.fromEntries(nodes) as Graph;
  return `Node ${broken[0]} has no class_type or no inputs, as happens when its custom node was not installed. ` +
    `Install it and export again.`;
}

function danglingLink(graph: Graph): string | undefined {
  for (const [id, node] of Object.entries(graph)) {
    const link = Object.values(node.inputs).filter(isLink).find(([source]) => !Object.hasOwn(graph, source));
    if (link) return `${nameOf(graph, id)} is wired to node ${link[0]}, which is not in the file. Export it again.`;
  }
}

function outputProblem(graph: Graph): string | undefined {
  const outputs = outputNodes(graph);
  if (outputs.length === 0) return "No node saves a video. End the workflow with a Save Video node.";
  if (outputs.length > 1) {
    const names = outputs.map((id) => nameOf(graph, id)).join(", ");
    return `Several nodes could save the Take: ${names}. Give exactly one the title "output".`;
  }
  if (NOT_VIDEO.test(graph[outputs[0]].class_type)) {
    return `${nameOf(graph, outputs[0])} does not save a video. End the workflow with Create Video and Save Video.`;
  }
}

function unusableTitle(graph: Graph, { node, title, candidates }: Binding): string {
  const wired = candidates.find((input) => input in graph[node].inputs);
  const cause = wired
    ? `its "${wired}" is wired to another node. Move the title to that node`
    : `it has no input named ${candidates.join(" or ")}. Move the title to a node that has`;
  return `${nameOf(graph, node)} is titled "${title}" but ${cause}.`;
}

/** Without these, every Take would be the same clip, or one of the wrong length. */
function missingTitles(titles: ReadonlySet<string>): string[] {
  const missing = ["prompt", "seed", "width", "height", "length"].filter((title) => !titles.has(title));
  const problems = missing.length === 0 ? [] : [
    `No node is titled ${missing.map((title) => `"${title}"`).join(" or ")}. Double-click a node's title in ComfyUI ` +
    `to change it; one node can take several, as in "width, height, length".`,
  ];
  for (const word of Object.values(SLOT_WORDS)) {
    const count = [...titles].filter((title) => title.startsWith(`${word} `)).length;
    const gap = Array.from({ length: count }, (_, index) => `${word} ${index + 1}`).find((title) => !titles.has(title));
    if (gap) problems.push(`No node is titled "${gap}", though a later one is. Number them from 1 with no gaps.`);
  }
  return problems;
}

function nameOf(graph: Graph, id: string): string {
  return `Node ${id} (${graph[id].class_type})`;
}
