import { basename } from "node:path";
import { defineNotices, type Notice } from "../../notices/notice.ts";

export const preflightNotices = defineNotices({
  node_missing: ({ node }: { node: string }) => ({
    both: `Node ${node} is missing. Update ComfyUI, or install the custom node that has it.`,
  }),
  node_input_missing: ({ node, input }: { node: string; input: string }) => ({
    both: `Node ${node} has no input ${input} on this host, and would render without it.`,
  }),
  model_file_missing: ({ file, node, folder }: { file: string; node: string; folder?: string }) => ({
    both: `File ${file} is missing from ${folder ?? `the folder ${node} reads`}.`,
  }),
  node_choice_missing: ({ node, input, value }: { node: string; input: string; value: string }) => ({
    agent: `${node} has no ${input} "${value}". Update ComfyUI, or see get_profile_choices.`,
    window: `Node ${node} does not offer “${value}”. Update ComfyUI, or choose another in the profile.`,
    remedy: { label: "Open Profiles", place: { screen: "settings", tab: "profiles" } },
  }),
  nodes_unlisted: () => ({
    both: "The Comfy API v2 does not list nodes or models, so a missing one shows only when a Job is sent.",
  }),
  host_cannot_render: ({ host, lacks }: { host: string; lacks: readonly Notice[] }) => ({
    agent: `${host} cannot render this. ${lacks.map(({ message }) => message).join(" ")}`,
    window: `${host} cannot render this. ${lacks.map(({ text }) => text).join(" ")}`,
    remedy: { label: "Check the hosts", place: { screen: "settings", tab: "hosts" } },
  }),
  unknown_image_model: ({ model, known }: { model: string; known: readonly string[] }) => ({
    agent: `There is no image model "${model}". Choose ${known.join(" or ")} with update_project.`,
    window: `There is no image model “${model}”. Choose another in the Project's settings.`,
    remedy: { label: "Choose one", place: { screen: "settings", tab: "project" } },
  }),
  input_file_missing: ({ path }: { path: string }) => ({
    agent: `${path} is missing. Put it back, or give the Shot another and re-roll.`,
    window: `Its input ${basename(path)} is missing. Put it back, or give the Shot another and re-roll.`,
  }),
});
