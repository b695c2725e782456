import { toSeconds } from "../../../media/frame_time.ts";
import type { Notice } from "../../../notices/notice.ts";
import type { Licence, VideoModel } from "../../film/coverage/video_model.ts";
import type { ModelCatalogue } from "../../film/profiles/model_catalogue.ts";
import { projectProfile } from "../../film/profiles/project_profile.ts";
import { type Film, settingsOf } from "../../model/film.ts";
import type { Canvas, GenerationProfile, OwnWorkflow, Sampling, WorkflowSettings } from "../../model/profile.ts";
import { settingsOfWorkflow } from "./workflow_changes.ts";

export interface PassView extends Canvas, Partial<Sampling> {
  /** The size that the Project's aspect ratio gets. */
  renders_at: string;
  without_references?: Partial<Sampling>;
  with_performance?: Partial<Sampling>;
}

/** A profile in the words that save_generation_profile takes. */
export interface ProfileView
  extends Partial<Pick<GenerationProfile, "model" | "promotion" | "files" | "fast_attention">> {
  name: string;
  built_in?: true;
  default?: true;
  /** That of its model's weights, which the user downloads. */
  licence?: Licence;
  draft: PassView;
  final: PassView;
  /** Those that are neither given nor found are left out. */
  workflow_settings?: Partial<WorkflowSettings>;
  /** What the studio fills in. */
  bound?: readonly string[];
  /** Where each goes, as `node.input`. A negative prompt is left as its author wrote it. */
  bindings?: Record<string, string[]>;
  /** The name in ComfyUI of each of those nodes. */
  nodes?: Record<string, string>;
  unsure?: readonly Notice[];
}

export function profileView(film: Film, catalogue: ModelCatalogue, profile: GenerationProfile): ProfileView {
  const { name, workflow, promotion, files, fast_attention } = profile;
  const { id: model, licence } = catalogue.videoModel(profile);
  const passView = (pass: "draft" | "final"): PassView => {
    const { canvas, loras, ...sampling } = profile[pass];
    const { width, height } = catalogue.canvas(profile, pass, settingsOf(film).aspect_ratio);
    const size = { ...canvas, renders_at: `${width}x${height}` };
    return workflow ? size : { ...size, ...sampling, ...loras.length > 0 && { loras } };
  };
  return {
    name,
    ...catalogue.builtInProfiles.includes(profile) && { built_in: true },
    ...projectProfile(film, catalogue).id === profile.id && { default: true },
    ...!workflow && { model },
    ...licence && { licence },
    draft: passView("draft"),
    final: passView("final"),
    ...workflow
      ? workflowView(catalogue, workflow)
      : { promotion, ...files && { files }, ...fast_attention && { fast_attention } },
  };
}

function workflowView(
  catalogue: ModelCatalogue,
  workflow: OwnWorkflow,
): Pick<ProfileView, "workflow_settings" | "bound" | "bindings" | "nodes" | "unsure"> {
  const { roles, unsure } = catalogue.reportOn(workflow);
  const bound = roles.filter(({ fields }) => fields.length > 0);
  return {
    workflow_settings: settingsOfWorkflow(workflow, (key) => !workflow.unknown?.some((each) => each === key)),
    bound: bound.map(({ role }) => role).filter((role) => role !== "output" && role !== "negative prompt"),
    bindings: Object.fromEntries(
      bound.map(({ role, fields }) => [role, fields.map(({ node, input }) => `${node}.${input}`)]),
    ),
    nodes: Object.fromEntries(bound.flatMap(({ fields }) => fields.map(({ node, name }) => [node, name]))),
    ...unsure.length > 0 && { unsure },
  };
}

/** What a built-in model can do, and what a profile of it can set. */
export interface VideoModelView extends Pick<VideoModel, "id" | "name" | "fps" | "likeness" | "settings"> {
  longest_seconds: number;
  longest_seconds_with_performance?: number;
  makes_sound: boolean;
  /** The stock file of each role. */
  files: Record<string, string>;
}

export function videoModelView(model: VideoModel): VideoModelView {
  const { id, name, fps, likeness, settings, withPerformance } = model;
  return {
    id,
    name,
    fps,
    longest_seconds: toSeconds(model.maxFrames),
    ...withPerformance && { longest_seconds_with_performance: toSeconds(withPerformance.maxFrames) },
    likeness,
    makes_sound: model.makesSound,
    settings,
    files: Object.fromEntries(Object.entries(model.files).map(([role, { stock }]) => [role, stock])),
  };
}
