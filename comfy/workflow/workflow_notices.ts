import { mendedBy, type Remedy } from "../../notices/fix.ts";
import { defineNotices, type Notice } from "../../notices/notice.ts";
import { named, type NamedNode } from "./node_names.ts";

function toProfile(profile: string): Remedy {
  return { label: "Open the profile", place: { screen: "settings", tab: "profiles", profile } };
}

export const workflowNotices = defineNotices({
  not_a_workflow: () => ({ both: "It is not a ComfyUI workflow. Give the file that ComfyUI's Save or Export writes." }),
  too_many_nodes: ({ limit }: { limit: number }) => ({
    both: `It has more than ${limit} nodes, counting those inside its subgraphs.`,
  }),
  too_many_savers: ({ limit }: { limit: number }) => ({
    both: `More than ${limit} of its nodes save a video. Mute those that are not the Take.`,
  }),
  node_unreadable: ({ id }: { id: string }) => ({
    agent:
      `Node ${id} has no class_type, as happens when its custom node was not installed. Install it and export again.`,
    window: `Node ${id} is incomplete, as happens when its custom node was not installed. Install it and export again.`,
  }),
  dangling_link: ({ node, source }: { node: NamedNode; source: string }) => ({
    both: `Node ${
      named(node)
    } is wired to node ${source}, which is not in the file. Mend it in ComfyUI and save again.`,
  }),
  wired_in_circle: ({ node }: { node: NamedNode }) => ({
    both: `Node ${named(node)} is wired in a circle, so it can never run. Mend it in ComfyUI and save again.`,
  }),
  no_video_output: () => ({
    both:
      "No node saves a video. End the workflow with a Save Video node that is wired up, and neither muted nor bypassed.",
  }),
  output_not_video: ({ node }: { node: NamedNode }) => ({ both: `Node ${named(node)} does not save a video.` }),
  unknown_role: ({ role, valid }: { role: string; valid: readonly string[] }) => ({
    agent: `Nothing called "${role}" can be bound. Valid: ${valid.join(", ")}.`,
    window: `The studio fills in nothing called “${role}”.`,
  }),
  no_such_node: ({ id }: { id: string }) => ({
    agent: `The workflow has no node ${id} that leads to a video. A node in a subgraph is named as in 105:6.`,
    window: `The workflow has no node ${id} that leads to a video.`,
  }),
  no_such_input: ({ node, input, inputs }: { node: NamedNode; input: string; inputs: readonly string[] }) => ({
    agent: `Node ${named(node)} has no input "${input}". Its inputs: ${
      inputs.join(", ") || "unknown until a host describes it"
    }.`,
    window: `Node ${named(node)} has no such field.`,
  }),
  inputs_unbound: ({ effects }: { effects: readonly string[] }) => ({
    both: `With the inputs that this workflow has, ${new Intl.ListFormat("en-GB").format(effects)}.`,
  }),
  workflow_unsure(
    { profile, unknowns, isReadable }: { profile: string; unknowns: readonly Notice[]; isReadable: boolean },
  ) {
    const supplied = unknowns[0].code === "settings_unknown"
      ? { workflow_settings: "‹those named›" }
      : { bindings: { "‹role›": ["‹node.input›"] } };
    const lead = `Nothing is sent for profile "${profile}" until it is clear how to fill its workflow in.`;
    const again = isReadable
      ? " It was saved with no host to describe its nodes, so saving it again may settle that."
      : "";
    return {
      agent: `${lead}${again} ${unknowns.map(({ message }) => message).join(" ")}`,
      window: `${lead}${again} ${unknowns.map(({ text }) => text).join(" ")}`,
      ...isReadable ? mendedBy("Read it again", "save_generation_profile", { name: profile }) : {
        remedy: toProfile(profile),
        fix: { tool: "save_generation_profile", arguments: { name: profile, ...supplied } },
      },
    };
  },
  host_names_no_fields: ({ profile, node }: { profile: string; node: string }) => ({
    both: `The workflow of profile "${profile}" is in the editor's format, and this host does not say in what order ` +
      `${node} keeps its fields, or has another version of it. Give the profile the file that ComfyUI's Export (API) writes.`,
    remedy: toProfile(profile),
  }),
  workflow_needs_input: ({ profile, role, slate }: { profile: string; role: string; slate: string }) => ({
    both: `The workflow of profile "${profile}" cannot run without its "${role}", and ${slate} has none. ` +
      "Give the Shot one and queue it again, or use another profile.",
  }),
  workflow_cannot_refine: ({ profile }: { profile: string }) => ({
    agent: `Profile "${profile}" is an own workflow, which cannot refine a draft. ` +
      "Use queue_take with kind single_pass_final.",
    window: `Profile “${profile}” is an own workflow, which cannot refine a draft. Queue a single-pass final instead.`,
  }),
});
