import type { ModelCatalogue, SettledWorkflow, WorkflowDraft } from "../../film/profiles/model_catalogue.ts";
import type { OwnWorkflow, WorkflowSettings } from "../../model/profile.ts";
import { StudioError } from "../../model/studio_error.ts";
import type { ProfileChanges } from "./profile_changes.ts";
import { profileNotices } from "./profile_notices.ts";
import type { WorkflowFile } from "./workflow_file.ts";

const LENGTHS = ["fps", "min_frames", "max_frames", "frame_step"] as const;
const SETTINGS = [...LENGTHS, "canvas_step", "prompt_format"] as const;

type WorkflowChanges = Pick<ProfileChanges, "workflow_settings" | "bindings"> & { readonly file?: WorkflowFile };

/** A profile's workflow with these changes, read afresh. There is none unless it had one or is given a file. */
export function changedWorkflow(
  catalogue: ModelCatalogue,
  held: OwnWorkflow | undefined,
  changes: WorkflowChanges,
  nodeList?: unknown,
): SettledWorkflow | undefined {
  const draft = draftOf(held, changes);
  if (!draft) return undefined;
  const valid = ["plain", ...catalogue.videoModels.map(({ id }) => id)];
  if (!valid.includes(draft.settings.prompt_format ?? "plain")) {
    throw new StudioError("invalid_input", profileNotices.unknown_prompt_format({ valid }), valid);
  }
  const settled = catalogue.settleWorkflow({ ...draft, choices: changes.bindings }, nodeList);
  return { ...settled, workflow: withEvenLengths(settled.workflow, draft.settings) };
}

export function settingsOfWorkflow(
  workflow: OwnWorkflow,
  isWanted: (key: keyof WorkflowSettings) => boolean,
): Partial<WorkflowSettings> {
  return Object.fromEntries(SETTINGS.filter(isWanted).map((key) => [key, workflow[key]]));
}

/**
 * Someone who titles every input and gives every length has said all there is to say, so nothing else in their workflow
 * is touched. Any other new file may be another model's, and what was said of the old one is not carried over.
 */
function draftOf(
  held: OwnWorkflow | undefined,
  { file, workflow_settings }: WorkflowChanges,
): WorkflowDraft | undefined {
  const kept = held && settingsOfWorkflow(held, (key) => held.given?.includes(key) ?? true);
  if (!file) return held && { ...held, settings: { ...kept, ...workflow_settings } };
  const settings = { ...!held?.follows_wiring && kept, ...workflow_settings };
  if (file.titled && LENGTHS.every((key) => key in settings)) return { graph: file.graph, settings };
  return { graph: file.graph, follows_wiring: true, settings: { ...workflow_settings } };
}

/** The longest length must be one of the steps. One that was not given gives way. */
function withEvenLengths(workflow: OwnWorkflow, given: Partial<WorkflowSettings>): OwnWorkflow {
  const { min_frames, max_frames, frame_step } = workflow;
  const reachable = min_frames + Math.max(0, Math.floor((max_frames - min_frames) / frame_step)) * frame_step;
  if (reachable === max_frames) return workflow;
  if (given.max_frames === undefined) return { ...workflow, max_frames: reachable };
  throw new StudioError(
    "invalid_input",
    profileNotices.lengths_uneven({ min_frames, max_frames, frame_step, reachable }),
  );
}
