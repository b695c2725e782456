import { type Graph, type GraphNode, isLink } from "../graphs/graph.ts";

/** Nodes that give each part of a clip its own prompt. With one part and an empty timeline, they encode that prompt. */
const TIMELINES = /^(PromptRelayEncode(Timeline)?|LTXDirector)$/;

/** Their field for the prompts of the parts. */
export const PARTS = "local_prompts";

/** Their other fields that tell the author's story, with the value that says nothing. */
const EMPTY = {
  global_prompt: "",
  timeline_data: "",
  segment_lengths: "",
  guide_strength: "",
  start_frame: 0,
  use_custom_audio: false,
  override_audio: false,
};

export function isTimeline({ class_type, inputs }: GraphNode): boolean {
  return TIMELINES.test(class_type) && PARTS in inputs;
}

/** The graph with the author's prompts, pictures and sounds taken off each timeline, so that a Shot can fill it. */
export function withTimelinesEmptied(graph: Graph): Graph {
  return Object.fromEntries(
    Object.entries(graph).map(([id, node]) => {
      const emptied = Object.entries(EMPTY).filter(([input]) => isTimeline(node) && input in node.inputs);
      return [id, { ...node, inputs: { ...node.inputs, ...Object.fromEntries(emptied) } }];
    }),
  );
}

/** Whether a node of another kind holds words for parts of the clip, which would act out the author's story. */
export function holdsStory(node: GraphNode, prompt: string): boolean {
  const tells = prompt === "global_prompt" ? /prompts?$|timeline/ : /timeline|^(local|segment|shot)_prompts$/;
  return !isTimeline(node) &&
    Object.entries(node.inputs).some(([name, given]) =>
      name !== prompt && tells.test(name) && !/neg/.test(name) &&
      (isLink(given) || (typeof given === "string" && /[^\s[\]{}]/.test(given)))
    );
}
