import { defineNotices } from "../../notices/notice.ts";

const HOW_TO_EXPORT = "In ComfyUI choose File (or Workflow) > Export (API), and give the file that saves.";

/** A node of a workflow, as ComfyUI shows it. */
export interface NamedNode {
  readonly id: string;
  readonly classType: string;
}

function named({ id, classType }: NamedNode): string {
  return `Node ${id} (${classType})`;
}

export const workflowNotices = defineNotices({
  not_a_workflow: () => ({ both: `It is not a ComfyUI workflow. ${HOW_TO_EXPORT}` }),
  editor_format: () => ({ both: `It is in the editor's format, which a server cannot run. ${HOW_TO_EXPORT}` }),
  node_unreadable: ({ id }: { id: string }) => ({
    agent: `Node ${id} has no class_type or no inputs, as happens when its custom node was not installed. ` +
      "Install it and export again.",
    window: `Node ${id} is incomplete, as happens when its custom node was not installed. Install it and export again.`,
  }),
  dangling_link: ({ node, source }: { node: NamedNode; source: string }) => ({
    both: `${named(node)} is wired to node ${source}, which is not in the file. Export it again.`,
  }),
  no_video_output: () => ({ both: "No node saves a video. End the workflow with a Save Video node." }),
  several_outputs: ({ nodes }: { nodes: readonly NamedNode[] }) => ({
    both: `Several nodes could save the Take: ${nodes.map(named).join(", ")}. Give exactly one the title "output".`,
  }),
  output_not_video: ({ node }: { node: NamedNode }) => ({
    both: `${named(node)} does not save a video. End the workflow with Create Video and Save Video.`,
  }),
  title_unconnected: ({ node, title }: { node: NamedNode; title: string }) => ({
    both: `${named(node)} is titled "${title}" but does not lead to the output. Connect it or change its title.`,
  }),
  title_on_wired_input: ({ node, title, input }: { node: NamedNode; title: string; input: string }) => ({
    both: `${
      named(node)
    } is titled "${title}" but its "${input}" is wired to another node. Move the title to that node.`,
  }),
  title_without_input: ({ node, title, inputs }: { node: NamedNode; title: string; inputs: readonly string[] }) => ({
    agent: `${named(node)} is titled "${title}" but it has no input named ${inputs.join(" or ")}. ` +
      "Move the title to a node that has.",
    window: `${named(node)} is titled “${title}” but has no field to put that in. Move the title to a node that has.`,
  }),
  titles_missing: ({ titles }: { titles: readonly string[] }) => ({
    both: `No node is titled ${titles.map((title) => `"${title}"`).join(" or ")}. Double-click a node's title in ` +
      `ComfyUI to change it; one node can take several, as in "width, height, length".`,
  }),
  title_skipped: ({ title }: { title: string }) => ({
    both: `No node is titled "${title}", though a later one is. Number them from 1 with no gaps.`,
  }),
  input_unbound: ({ title, effect }: { title: string; effect: string }) => ({
    both: `No node is titled "${title}", so ${effect}.`,
  }),
  workflow_needs_input: ({ profile, title, slate }: { profile: string; title: string; slate: string }) => ({
    both: `The workflow of profile "${profile}" cannot run without its "${title}", and ${slate} has none. ` +
      "Give the Shot one and queue it again, or use another profile.",
  }),
  workflow_cannot_refine: ({ profile }: { profile: string }) => ({
    agent: `Profile "${profile}" is an own workflow, which cannot refine a draft. ` +
      "Use queue_take with kind single_pass_final.",
    window: `Profile “${profile}” is an own workflow, which cannot refine a draft. Queue a single-pass final instead.`,
  }),
});
