import type { Notice } from "../../../notices/notice.ts";
import type { Canvas, GenerationProfile, OwnWorkflow, WorkflowSettings } from "../../model/profile.ts";
import type { VideoModel } from "../coverage/video_model.ts";
import { foldName } from "../nearest.ts";

/** A model that makes and edits still images. */
export interface ImageModel {
  /** What a Project's `image_model` holds. */
  readonly name: string;
  readonly title: string;
  /** The most references one edit can take. */
  readonly maxReferences: number;
  /** The size it works best at, for an aspect ratio such as `16:9`. */
  canvas(aspectRatio: string): Canvas;
}

/** The graph in a user's file, and whether its titles alone say how to fill it in, or else why it can never render. */
export type WorkflowCheck =
  | { readonly ok: true; readonly graph: OwnWorkflow["graph"]; readonly titled: boolean }
  | { readonly ok: false; readonly problem: Notice };

/** A workflow on its way into a profile. */
export interface WorkflowDraft extends Pick<OwnWorkflow, "graph" | "follows_wiring" | "bindings"> {
  /** Those that were given. The rest are read from the nodes. */
  readonly settings: Partial<WorkflowSettings>;
  /** New bindings as they were typed. `null` leaves a role to be found again. */
  readonly choices?: Readonly<Record<string, readonly string[] | null>>;
}

export interface SettledWorkflow {
  readonly workflow: OwnWorkflow;
  /** The built-in profile of the model that it is built around, if that is known. */
  readonly family?: GenerationProfile;
}

/** One input of one of a workflow's nodes, with the node's name in ComfyUI and the start of what its author typed. */
export interface WorkflowField {
  readonly node: string;
  readonly input: string;
  readonly name: string;
  readonly saved?: string;
}

export interface WorkflowRole {
  readonly role: string;
  readonly fields: readonly WorkflowField[];
  /** The filmmaker chose them. */
  readonly chosen: boolean;
  readonly options: readonly WorkflowField[];
}

export interface WorkflowReport {
  readonly roles: readonly WorkflowRole[];
  readonly unsure: readonly Notice[];
}

/** What core needs to know about models, supplied by whatever renders them. */
export interface ModelCatalogue {
  /** Never stored. The first is the default of a new Project. */
  readonly builtInProfiles: readonly GenerationProfile[];
  /** The built-in ones. The first is run by a profile that names none. */
  readonly videoModels: readonly VideoModel[];
  /** The first is the default of a new Project. */
  readonly imageModels: readonly ImageModel[];
  /** The model that a profile runs. */
  videoModel(profile: GenerationProfile): VideoModel;
  /** The size a profile renders at, for an aspect ratio such as `16:9`. */
  canvas(profile: GenerationProfile, pass: "draft" | "final", aspectRatio: string): Canvas;
  /** What is allowed in a profile but may not do what its author expects. */
  cautions(profile: GenerationProfile): Notice[];
  /** Checks the parsed JSON of a workflow's file. */
  checkWorkflow(file: unknown): WorkflowCheck;
  /** Reads a checked workflow's settings from its nodes, with the help of a host's `nodeList` if there is one. */
  settleWorkflow(draft: WorkflowDraft, nodeList?: unknown): SettledWorkflow;
  reportOn(workflow: OwnWorkflow): WorkflowReport;
}

/**
 * Every profile a Project can use: the built-in ones, then its own. One of its own keeps its name when a later release
 * gives that name to a built-in one.
 */
export function allProfiles(catalogue: ModelCatalogue, own: Iterable<GenerationProfile>): GenerationProfile[] {
  const held = [...own];
  return [...catalogue.builtInProfiles.filter(({ name }) => !findProfile(held, name)), ...held];
}

/** The profile with this id, or with this name in any letter case. */
export function findProfile(profiles: readonly GenerationProfile[], name: string): GenerationProfile | undefined {
  const wanted = foldName(name);
  return profiles.find((profile) => profile.id === wanted || foldName(profile.name) === wanted);
}
