import { defineNotices } from "../../notices/notice.ts";
import { listed, named, type NamedNode } from "./node_names.ts";

/** A fact, and for each reader how to give a role its place. */
function bind(fact: string, role: string, what: string): { agent: string; window: string } {
  return {
    agent: `${fact} Name ${what} in save_generation_profile's bindings: {"${role}": ["node.input"]}.`,
    window: `${fact} Choose ${what} in the profile, under “What the studio fills in”.`,
  };
}

/** What the studio is unsure of in a workflow, and what to supply. */
export const doubtNotices = defineNotices({
  prompt_unknown: ({ rivals }: { rivals: readonly NamedNode[] }) =>
    bind(
      rivals.length > 0
        ? `The model is given different prompts by ${listed(rivals)}.`
        : "No field was found that holds the model's prompt.",
      "prompt",
      "where the Shot's prompt goes",
    ),
  length_unknown({ join, cut, footage }: { join?: NamedNode; cut?: NamedNode; footage?: NamedNode }) {
    const fact = join
      ? `Node ${named(join)} joins clips end to end, so no one run's length is the Take's. Save one run of the model ` +
        "alone in ComfyUI, if no field sets the whole length."
      : cut
      ? `Node ${named(cut)} keeps only some of the frames, so the model's length is not the Take's. Bypass it in ` +
        "ComfyUI, if no field sets the whole length."
      : footage
      ? `The Take would be as long as the clip that node ${named(footage)} loads, unless a field limits its frames.`
      : "No field was found that holds the clip's length.";
    const words = bind(fact, "length", "the field that takes it in frames");
    return { ...words, agent: `${words.agent} For one that takes seconds, use "seconds".` };
  },
  blanks_left: ({ fields }: { fields: readonly string[] }) => ({
    both: `These fields seem to hold blanks for a script to fill in, and are sent as they are: ${fields.join(", ")}. ` +
      "Put values in the file, and give it again.",
  }),
  side_by_side: ({ node }: { node: NamedNode }) => ({
    both: `Node ${named(node)} seems to set the clip beside or into another picture, which every Take would show. ` +
      "For the clip alone, wire the decoded frames to the saver in ComfyUI, and give the file again.",
  }),
  comparison_dropped: ({ nodes }: { nodes: readonly NamedNode[] }) => ({
    both: `The Take is the clip alone, without what is set beside it by ${listed(nodes)}.`,
  }),
  timeline_emptied: ({ node }: { node: NamedNode }) => ({
    both: `The Shot's prompt takes the place of the whole timeline of node ${named(node)}. ` +
      "The prompts, pictures and sounds on that timeline are not sent.",
  }),
  loaders_dropped: ({ nodes }: { nodes: readonly NamedNode[] }) => ({
    both: `A Shot has no picture for its middle and no music of its own, so Takes are made without ${listed(nodes)}.`,
  }),
  loader_assumed({ node, role }: { node: NamedNode; role: string }) {
    const fact =
      `Node ${named(node)} loads the only file of its kind that the model is given, so it is taken for the ` +
      `Shot's ${role}.`;
    return {
      agent: `${fact} To keep its own file, give bindings: {"${role}": []}.`,
      window: `${fact} You can change that in the profile, under “What the studio fills in”.`,
    };
  },
  group_nodes: ({ nodes }: { nodes: readonly NamedNode[] }) => ({
    both: `The file does not say plainly what is inside ${listed(nodes)}. ` +
      "Open it in ComfyUI, and give the file that Export (API) writes.",
  }),
  first_run_alone: ({ samplers }: { samplers: readonly NamedNode[] }) => ({
    both: `It joins several runs of its model. A Shot is rendered by the first alone, in ${listed(samplers)}, ` +
      "so it can be as long as one run. The later runs and their prompts are not sent.",
  }),
  settings_unknown({ settings }: { settings: readonly string[] }) {
    const what = [settings.includes("fps") && "frame rate", settings.some((key) => key !== "fps") && "lengths"];
    const fact = `The nodes do not state the model's ${what.filter(Boolean).join(" or ")}.`;
    return {
      agent: `${fact} Give ${settings.join(", ")} in save_generation_profile's workflow_settings.`,
      window: `${fact} Give what is missing in the profile, under “Lengths”.`,
    };
  },
  one_length({ frames }: { frames: number }) {
    const fact =
      `The lengths that this model takes are unknown, so every Shot renders the ${frames} frames that it was saved with.`;
    return {
      agent: `${fact} Give min_frames, max_frames and frame_step in workflow_settings.`,
      window: `${fact} Give them in the profile, under “Lengths”.`,
    };
  },
  rate_unusual({ fps, model, usual }: { fps: number; model: string; usual: number }) {
    const fact =
      `It saves ${fps} frames a second where ${model} makes ${usual}, and no node was found that adds frames.`;
    return {
      agent: `${fact} If one does, give the model's own rate as fps in workflow_settings.`,
      window: `${fact} If one does, give the model's own rate in the profile, under “Lengths”.`,
    };
  },
  seed_unknown: () => bind("No seed was found, so every Take of a Shot may be the same.", "seed", "its field"),
  size_unknown: () =>
    bind("No width and height were found, so Takes will have the workflow's own size.", "width", "their fields"),
  output_chosen: ({ chosen, others }: { chosen: NamedNode; others: readonly NamedNode[] }) => {
    const fact = `The Take is what node ${named(chosen)} saves, and not the video of ${listed(others)}.`;
    return {
      agent: `${fact} To change that, give bindings: {"output": ["${others[0].id}"]}.`,
      window: `${fact} You can choose another in the profile, under “What the studio fills in”.`,
    };
  },
  prompt_replaces: ({ node }: { node: NamedNode }) =>
    bind(
      `The Shot's prompt replaces all that node ${named(node)} puts together, trigger words included.`,
      "prompt",
      "one part to replace instead",
    ),
  loader_unbound: ({ node }: { node: NamedNode }) => {
    const role = /video/i.test(node.classType)
      ? "video 1"
      : /audio/i.test(node.classType)
      ? "performance"
      : "start keyframe";
    const fact = `It is unclear what node ${
      named(node)
    } is for, so every Take loads the file that it names, which the host must have.`;
    return {
      agent: `${fact} To fill it from the Shot, bind it, as in bindings: {"${role}": ["${node.id}"]}.`,
      window: `${fact} To fill it from the Shot, choose it in the profile, under “What the studio fills in”.`,
    };
  },
  nodes_unread: ({ nodes }: { nodes: readonly NamedNode[] }) => ({
    both: `No host has yet described ${
      listed(nodes)
    }. Preflight reads them on a host that has them, which may settle this.`,
  }),
});
