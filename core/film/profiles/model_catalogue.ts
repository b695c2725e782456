import type { Notice } from "../../../notices/notice.ts";
import type { Canvas, GenerationProfile, OwnWorkflow } from "../../model/profile.ts";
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

/** A user's graph once checked: ready to store, with the titles it binds, or else all that is wrong with it. */
export type WorkflowCheck =
  | { readonly ok: true; readonly graph: OwnWorkflow["graph"]; readonly bound: readonly string[] }
  | { readonly ok: false; readonly problems: readonly Notice[] };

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
  /** Whether a profile can refine a draft into a final. */
  canPromote(profile: GenerationProfile): boolean;
  /** What is allowed in a profile but may not do what its author expects. */
  cautions(profile: GenerationProfile): Notice[];
  /** Checks the parsed JSON of an exported workflow. */
  checkWorkflow(exported: unknown): WorkflowCheck;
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
