import { createHash, randomInt } from "node:crypto";
import pLimit from "p-limit";
import { newTakeLabel } from "../../film/labels.ts";
import type { TakeId } from "../../model/ids.ts";
import type { Job, VideoWork } from "../../model/job.ts";
import type { MediaFile } from "../../model/media_file.ts";
import type { RenditionKind } from "../../model/rendition.ts";
import type { Fingerprints, Take, TakeKind } from "../../model/take.ts";
import type { Transaction } from "../../model/transaction.ts";
import type { Project } from "../../store/project.ts";
import { fileStem } from "../export/file_names.ts";
import type { FrozenInputs } from "../freeze.ts";
import { addJob } from "./add_job.ts";

const FILES_AT_ONCE = 32;

/** A Take that is about to be made. */
export interface TakePlan {
  readonly frozen: FrozenInputs;
  readonly fingerprints: Fingerprints;
  readonly kind: TakeKind;
  readonly seed: number;
  readonly allowUnlocked?: boolean;
  readonly rerollOf?: TakeId;
}

/** The file of each plan's frozen inputs. */
export type InputFiles = ReadonlyMap<FrozenInputs, MediaFile>;

/** Within 32 bits, which every sampler node takes. */
export function randomSeed(): number {
  return randomInt(2 ** 32);
}

export function renditionOf(kind: TakeKind): RenditionKind {
  return kind === "draft" ? "draft" : "final";
}

/** Takes with the same inputs share one file. */
export async function keepInputs(
  project: Project,
  plans: readonly TakePlan[],
  signal: AbortSignal,
): Promise<InputFiles> {
  const distinct = new Set(plans.map((plan) => plan.frozen));
  const kept = await pLimit(FILES_AT_ONCE).map(distinct, async (frozen) => {
    signal.throwIfAborted();
    const bytes = new TextEncoder().encode(JSON.stringify(frozen));
    return [frozen, await project.media.keepBytes(bytes, `inputs/${fileStem(frozen.shot.label)}.json`)] as const;
  });
  return new Map(kept);
}

export function addTake(
  tx: Transaction,
  plan: TakePlan,
  inputs: MediaFile,
  { realHost }: { realHost: boolean },
): { take: Take; job: Job } {
  const { frozen } = plan;
  const take = tx.put("takes", {
    id: tx.newId("take"),
    label: newTakeLabel(tx, frozen.setup),
    shot_id: frozen.shot.id,
    scene_id: frozen.shot.scene_id,
    kind: plan.kind,
    seed: plan.seed,
    profile: frozen.profile.name,
    frames: frozen.frames,
    inputs,
    fingerprints: plan.fingerprints,
    line_marks: frozen.line_marks,
    allow_unlocked: plan.allowUnlocked || undefined,
    reroll_of: plan.rerollOf,
    created_at: new Date().toISOString(),
  });
  const work = videoWork(take, frozen, { kind: "take", rendition: renditionOf(plan.kind), real: realHost });
  return { take, job: addJob(tx, work) };
}

/** `real` keeps the work from the rehearsal host. */
export function videoWork(
  take: Take,
  frozen: FrozenInputs,
  { kind, rendition, real }: Pick<VideoWork, "kind" | "rendition"> & { real: boolean },
): VideoWork {
  const { width, height } = frozen.canvases[rendition];
  return {
    kind,
    take: take.id,
    shot: take.shot_id,
    rendition,
    recipe: [kind, rendition, frozen.mode, profileDigest(frozen.profile)].join(" "),
    size: width * height * frozen.render_frames,
    rehearsal_only: frozen.rehearsal || undefined,
    real_only: real || undefined,
  };
}

const digests = new WeakMap<FrozenInputs["profile"], string>();

/** A profile can hold a whole graph, and a thousand Takes share one. */
function profileDigest(profile: FrozenInputs["profile"]): string {
  if (!digests.has(profile)) {
    digests.set(profile, createHash("sha256").update(JSON.stringify(profile)).digest("hex").slice(0, 12));
  }
  return digests.get(profile)!;
}
