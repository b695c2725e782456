import type { JobWork } from "../../model/job.ts";
import { checksWork } from "./checks.ts";
import { exportWork } from "./export.ts";
import { keyframeWork, referenceVersionWork } from "./pictures.ts";
import { postStepsWork } from "./post_steps.ts";
import { tableReadWork } from "./table_read.ts";
import { videoWork } from "./video.ts";
import type { HostedWork, WorkKind } from "./work_kind.ts";

const KINDS: { readonly [Kind in JobWork["kind"]]: WorkKind<JobWork & { kind: Kind }> } = {
  take: videoWork,
  promotion: videoWork,
  reference_version: referenceVersionWork,
  keyframe: keyframeWork,
  post_steps: postStepsWork,
  checks: checksWork,
  export: exportWork,
  table_read: tableReadWork,
};

export function kindOf(work: JobWork): WorkKind {
  return KINDS[work.kind] as WorkKind;
}

/** For work that is known to need a host. */
export function hostedPart(work: JobWork): HostedWork {
  const { hosted } = kindOf(work);
  if (!hosted) throw new Error(`Work of the kind ${work.kind} needs no host.`);
  return hosted;
}
