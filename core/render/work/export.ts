import type { ExportWork } from "../../model/job.ts";
import { jobFailure } from "../queue/faults.ts";
import type { WorkKind } from "./work_kind.ts";
import { workNotices } from "./work_notices.ts";

/** What to write is known only to the call that started it, so an export that is taken up from the records has failed. */
export const exportWork: WorkKind<ExportWork> = {
  label: (_film, work) => work.label,
  local: {
    lane: { atOnce: Infinity },
    stage: "exporting",
    run: () => Promise.resolve({ failure: jobFailure("interrupted", workNotices.export_interrupted()) }),
  },
};
