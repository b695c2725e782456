import { toSeconds } from "../../../media/frame_time.ts";
import type { FoundCut } from "../../../media/video/find_cuts.ts";
import type { Examination } from "../../model/finding.ts";

/** A Shot is one run of the camera, so every cut in its clip is a fault. */
export function examineCuts(cuts: readonly FoundCut[]): Examination {
  return {
    findings: cuts.map(({ frame, unsure }) => ({
      kind: "cut_inside",
      message: `The picture ${unsure ? "may cut" : "cuts"} at ${toSeconds(frame)} s.`,
      at: { start: frame, end: frame },
      ...unsure && { unsure },
    })),
  };
}
