import { userFileSize } from "../../../media/user_file.ts";
import type { ModelCatalogue } from "../../film/profiles/model_catalogue.ts";
import type { OwnWorkflow } from "../../model/profile.ts";
import { StudioError } from "../../model/studio_error.ts";

const MAX_MEGABYTES = 2;
const MAX_PROBLEMS = 10;

/** The checked graph in a file exported from ComfyUI. */
export async function readWorkflow(path: string, catalogue: ModelCatalogue): Promise<OwnWorkflow["graph"]> {
  const refusal = (cause: string): StudioError =>
    new StudioError("invalid_input", `${path} cannot be used as a workflow. ${cause}`);
  const fix = "Give the file that ComfyUI's Export (API) saves.";
  if (await userFileSize(path) > MAX_MEGABYTES * 1_000_000) throw refusal(`The limit is ${MAX_MEGABYTES} MB. ${fix}`);

  const bytes = await Deno.readFile(path);
  let exported: unknown;
  try {
    exported = JSON.parse(new TextDecoder("utf-8", { fatal: true }).decode(bytes));
  } catch (error) {
    throw refusal(`It is not JSON in UTF-8 (${(error as Error).message}). ${fix}`);
  }
  const checked = catalogue.checkWorkflow(exported);
  if (!checked.ok) throw refusal(checked.problems.slice(0, MAX_PROBLEMS).join(" "));
  return checked.graph;
}
