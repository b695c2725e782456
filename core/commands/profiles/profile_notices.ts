import { basename } from "node:path";
import { mendedBy } from "../../../notices/fix.ts";
import { defineNotices, type Notice } from "../../../notices/notice.ts";
import type { VideoModel } from "../../film/coverage/video_model.ts";
import { counted, listSome } from "../../film/wording.ts";
import type { GenerationProfile, WorkflowLimits } from "../../model/profile.ts";
import type { ChoiceList } from "../../render/renderer.ts";

const GIVE_AN_EXPORT = "Give the JSON file that ComfyUI's Save or Export writes.";
const TO_HOSTS = { label: "Check the hosts", place: { screen: "settings", tab: "hosts" } } as const;

const LIST_NAMES: Readonly<Record<ChoiceList, string>> = {
  samplers: "samplers",
  schedulers: "schedulers",
  models: "models",
  text_encoders: "text encoders",
  vaes: "VAEs",
  audio_encoders: "audio encoders",
  upsamplers: "upsamplers",
  loras: "LoRAs",
};

type Lengths = Pick<WorkflowLimits, "min_frames" | "max_frames" | "frame_step">;

export const profileNotices = defineNotices({
  profile_built_in: ({ name }: { name: string }) => ({
    agent: `"${name}" is a built-in profile, which cannot be changed. Save under another name with based_on, or ` +
      "choose it with update_project's default_profile.",
    window: `“${name}” is a built-in profile, which cannot be changed. Duplicate it under another name.`,
  }),
  profile_is_default: ({ name }: { name: string }) => ({
    agent: `Profile "${name}" is the Project's default. Choose another default_profile with update_project first.`,
    window: `“${name}” is the Project's default profile. Make another the default first.`,
  }),
  profile_in_use: ({ name, shots }: { name: string; shots: readonly string[] }) => ({
    agent: `Profile "${name}" is named by ${counted(shots.length, "Shot")}: ${listSome(shots)}. ` +
      "Give each another profile, or null, with update_shot first.",
    window: `“${name}” is the profile of ${counted(shots.length, "Shot")}: ${
      listSome(shots)
    }. Give each another first.`,
    fix: { tool: "update_shot", arguments: { shot: shots[0], profile: null } },
    remedy: { label: `Go to ${shots[0]}`, place: { screen: "shots", shot: shots[0] } },
  }),
  model_differs: ({ base, model }: { base: string; model: VideoModel }) => ({
    agent: `Profile "${base}" does not run ${model.name}. Give based_on or model, not both.`,
    window: `Profile “${base}” does not run ${model.name}.`,
  }),
  half_a_canvas: () => ({ both: "Give a canvas's width and height together." }),
  setting_unused: ({ setting, model }: { setting: string; model: VideoModel }) => ({
    agent: `${setting} has no effect on ${model.name}. Its settings: width, height, ${model.settings.join(", ")}.`,
    window: `${model.name} has no such setting.`,
  }),
  unknown_file_role: ({ role, model }: { role: string; model: VideoModel }) => ({
    agent: `${model.name} has no file "${role}". Its files: ${Object.keys(model.files).join(", ")}.`,
    window: `${model.name} has no such file.`,
  }),
  unknown_weights: ({ role, model, valid }: { role: string; model: VideoModel; valid: readonly string[] }) => ({
    agent: `only_on names the weights that a LoRA patches, and ${model.name} has no "${role}". Valid: ${
      valid.join(", ")
    }.`,
    window: `${model.name} has no such weights to put a LoRA on.`,
  }),
  setting_in_workflow: ({ setting }: { setting: string }) => ({
    agent: `An own workflow holds its own models and sampling, so ${setting} has no effect. ` +
      "Set it in ComfyUI and export the workflow again.",
    window: "An own workflow holds its own models and sampling. Set that in ComfyUI, and export the workflow again.",
  }),
  no_workflow: () => ({
    agent: "workflow_settings and bindings describe an own workflow. Give its file as workflow.",
    window: "Choose the workflow's file first.",
  }),
  unknown_prompt_format: ({ valid }: { valid: readonly string[] }) => ({
    agent: `prompt_format must be one of ${valid.join(", ")}.`,
    window: "The studio writes no prompts of that kind.",
  }),
  lengths_uneven: ({ min_frames, max_frames, frame_step, reachable }: Lengths & { reachable: number }) => ({
    agent: `max_frames must be min_frames (${min_frames}) plus a multiple of frame_step (${frame_step}), ` +
      `such as ${reachable}, not ${max_frames}.`,
    window:
      `Steps of ${frame_step} from ${min_frames} frames do not reach ${max_frames}. The longest could be ${reachable}.`,
  }),
  workflow_too_large: ({ megabytes }: { megabytes: number }) => ({
    both: `The limit is ${megabytes} MB. ${GIVE_AN_EXPORT}`,
  }),
  workflow_not_json: ({ cause }: { cause: string }) => ({
    agent: `It is not JSON in UTF-8 (${cause}). ${GIVE_AN_EXPORT}`,
    window: `It is not a JSON file. ${GIVE_AN_EXPORT}`,
  }),
  workflow_unusable: ({ path, problem }: { path: string; problem: Notice }) => ({
    agent: `${path} cannot be used as a workflow. ${problem.message}`,
    window: `${basename(path)} cannot be used as a workflow. ${problem.text}`,
  }),
  not_offered: ({ name, list, nearest }: { name: string; list: ChoiceList; nearest: readonly string[] }) => {
    const listing = nearest.length > 0 ? `Nearest: ${nearest.join(", ")}.` : "They have none.";
    return {
      agent: `No host has "${name}" among its ${list.replace("_", " ")}. ${listing} See get_profile_choices.`,
      window: `No host has “${name}” among its ${LIST_NAMES[list]}. ${listing}`,
    };
  },
  profile_unchecked: ({ host, reasons }: { host?: string; reasons: readonly Notice[] }) => ({
    agent: `The profile was not checked${host ? ` on ${host}` : ""}. ${
      reasons.map(({ message }) => message).join(" ")
    }`,
    window: `The profile was not checked${host ? ` on ${host}` : ""}. ${reasons.map(({ text }) => text).join(" ")}`,
    remedy: TO_HOSTS,
  }),
  host_lacks: ({ host, lack }: { host: string; lack: Notice }) => ({
    agent: `${host}: ${lack.message}`,
    window: `${host}: ${lack.text}`,
    remedy: TO_HOSTS,
  }),
  fast_attention_unoffered: () => ({
    both: "No host lists the faster attention, so the profile renders as it would without it.",
  }),
  fast_attention_offered: (
    { profile, change }: { profile: GenerationProfile; change?: Readonly<Record<string, unknown>> },
  ) => {
    const offer = "This host has ComfyUI's faster attention, which is reported to render H3 1.3 to 1.6 times as fast.";
    const label = change?.name === profile.name ? "Turn it on" : `Use it in a copy of ${profile.name}`;
    return {
      agent: `${offer} Turn it on with save_generation_profile's fast_attention.`,
      window: offer,
      ...change && mendedBy(label, "save_generation_profile", change),
    };
  },
});
