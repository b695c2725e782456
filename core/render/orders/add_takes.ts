import { newTakeLabel } from "../../film/labels.ts";
import type { Job, VideoWork } from "../../model/job.ts";
import type { MediaFile } from "../../model/media_file.ts";
import type { RenditionKind } from "../../model/rendition.ts";
import type { Take, TakeKind } from "../../model/take.ts";
import type { Transaction } from "../../model/transaction.ts";
import { shortDigest } from "../../store/short_digest.ts";
import type { FrozenInputs } from "../inputs/freeze.ts";
import { addJob } from "../queue/add_job.ts";
import type { TakePlan } from "./new_take.ts";

function renditionOf(kind: TakeKind): RenditionKind {
  return kind === "draft" ? "draft" : "final";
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
    gives_way: true,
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
    cost: frozen.costs?.[kind === "promotion" ? kind : rendition],
    rehearsal_only: frozen.rehearsal || undefined,
    real_only: real || undefined,
  };
}

const digests = new WeakMap<FrozenInputs["profile"], string>();

/** A profile can hold a whole graph, and a thousand Takes share one. */
function profileDigest(profile: FrozenInputs["profile"]): string {
  if (!digests.has(profile)) {
    digests.set(profile, shortDigest(JSON.stringify(profile), 12));
  }
  return digests.get(profile)!;
}
