import { userFileSize } from "../../../media/user_file.ts";
import type { Notice } from "../../../notices/notice.ts";
import type { ModelCatalogue, WorkflowCheck } from "../../film/profiles/model_catalogue.ts";
import { StudioError } from "../../model/studio_error.ts";
import { profileNotices } from "./profile_notices.ts";

const MAX_MEGABYTES = 2;

export type WorkflowFile = WorkflowCheck & { ok: true };

/** The checked graph in a file that ComfyUI saved. */
export async function readWorkflowFile(path: string, catalogue: ModelCatalogue): Promise<WorkflowFile> {
  const refusal = (problem: Notice): StudioError =>
    new StudioError("invalid_input", profileNotices.workflow_unusable({ path, problem }));
  if (await userFileSize(path) > MAX_MEGABYTES * 1_000_000) {
    throw refusal(profileNotices.workflow_too_large({ megabytes: MAX_MEGABYTES }));
  }

  const bytes = await Deno.readFile(path);
  let exported: unknown;
  try {
    exported = JSON.parse(new TextDecoder("utf-8", { fatal: true }).decode(bytes));
  } catch (error) {
    throw refusal(profileNotices.workflow_not_json({ cause: (error as Error).message }));
  }
  const checked = catalogue.checkWorkflow(exported);
  if (!checked.ok) throw refusal(checked.problem);
  return checked;
}
