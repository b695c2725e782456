import { mendedBy } from "../../notices/fix.ts";
import { defineNotices } from "../../notices/notice.ts";
import { capitalised } from "../film/prompting/capitals.ts";

/** One thing wrong with an argument. */
export interface ArgumentProblem {
  readonly path: readonly PropertyKey[];
  /** What follows the argument's name: "must be at least 2". */
  readonly rule: string;
  /** The same for the filmmaker, where that differs. */
  readonly plainRule?: string;
}

interface StepFacts {
  action: "undo" | "redo";
  label: string;
}

const OUT_OF_STEP = "The window and the studio are of different versions. Reload the page.";

/** What any call can meet: its name, its arguments, what they name, and the undo history. */
export const callNotices = defineNotices({
  no_such_tool: ({ name, nearest }: { name: string; nearest: readonly string[] }) => ({
    agent: `There is no tool "${name}". Nearest: ${nearest.join(", ")}.`,
    window: OUT_OF_STEP,
  }),
  arguments_not_object: ({ tool }: { tool: string }) => ({
    agent: `The arguments of ${tool} must be a JSON object.`,
    window: OUT_OF_STEP,
  }),
  unknown_argument: ({ tool, rule, misplaced }: { tool: string; rule: string; misplaced?: [string, string] }) => ({
    agent: `${tool} ${rule}${misplaced ? ` ${misplaced[0]} goes inside ${misplaced[1]}.` : ""}`,
    window: OUT_OF_STEP,
  }),
  bad_arguments: ({ tool, problems }: { tool: string; problems: readonly ArgumentProblem[] }) => ({
    agent: `${tool}: ${problems.map(({ path, rule }) => sentence(`${dotted(path)} ${rule}`)).join(" ")}`,
    window: [...new Set(problems.map(({ path, rule, plainRule }) => sentence(`${spoken(path)} ${plainRule ?? rule}`)))]
      .join(" "),
  }),
  too_many_values: ({ tool, limit }: { tool: string; limit: number }) => ({
    agent: `${tool}: one call has a limit of ${limit} values in all. Send it in parts.`,
    window: "That is too much at once. Do it in parts.",
  }),
  one_of: ({ names, given }: { names: readonly string[]; given: readonly string[] }) => ({
    agent: `Give one of ${names.join(", ")}${given.length > 1 ? `, not ${given.join(" and ")} together` : ""}.`,
    window: given.length > 1 ? "Choose only one of these." : "Nothing is chosen yet.",
  }),
  foreign_cursor: () => ({
    agent: "That cursor was not given by this tool. Pass next_cursor as it came.",
    window: OUT_OF_STEP,
  }),
  request_key_reused: ({ key, tool, sameTool }: { key: string; tool: string; sameTool: boolean }) => ({
    agent: `The request_key "${key}" was used for ${tool}${sameTool ? " with other arguments" : ""}, so nothing was ` +
      `done. Use a new one.`,
    window: "This was already sent once with other choices, so nothing was done. Close it and begin again.",
  }),
  call_cancelled: () => ({ agent: "The call was cancelled.", window: "It was cancelled." }),
  nested_batch: () => ({ both: "A batch cannot hold a batch. Put its steps in this one." }),
  other_project_open: ({ meant, open }: { meant: string; open?: string }) => ({
    agent: `This call is for the Project at ${meant}, and ${open ? `the one at ${open}` : "none"} is open, so it ` +
      `stopped here. Call open_project, then send the steps that did not run.`,
    window: `Another Project was opened meanwhile, so the work on ${meant} stopped part of the way.`,
  }),

  chosen_scene_omitted: ({ scene, number }: { scene: string; number: string }) => ({
    agent: `Scene ${number} is omitted. Restore it with update_scene.`,
    window: `Scene ${number} is omitted.`,
    ...mendedBy("Restore the Scene", "update_scene", { scene, omitted: false }),
  }),
  no_such_image_model: ({ typed, names }: { typed: string; names: readonly string[] }) => ({
    agent: `image_model must be one of ${names.join(", ")}, not "${typed}".`,
    window: `There is no image model “${typed}”.`,
  }),

  no_step: ({ action }: Pick<StepFacts, "action">) => ({ both: `There is nothing to ${action}.` }),
  other_step_next: ({ action, label, named }: StepFacts & { named: string }) => ({
    agent: `The step to ${action} is "${label}", not "${named}". See get_history.`,
    window: `The film changed meanwhile, and the step to ${action} is “${label}”. Nothing was changed.`,
  }),
  step_not_for_agents: ({ action, label }: StepFacts) => ({ both: `Only the filmmaker can ${action} "${label}".` }),
  step_is_filmmakers: ({ action, label }: StepFacts) => ({
    agent: `"${label}" is the filmmaker's step. If they want that, call ${action} with ${JSON.stringify({ label })}.`,
    window: `“${label}” is the filmmaker's step.`,
    fix: { tool: action, arguments: { label } },
  }),
  question_settled: () => ({ both: "That question is no longer waiting." }),
});

function sentence(text: string): string {
  return text.endsWith(".") ? text.trim() : `${text.trim()}.`;
}

function dotted(path: readonly PropertyKey[]): string {
  return path.map((key, index) => typeof key === "number" ? `[${key}]` : `${index > 0 ? "." : ""}${String(key)}`)
    .join("");
}

/** The window shows a refusal beside its field, so the last name of the path is enough. */
function spoken(path: readonly PropertyKey[]): string {
  const name = path.findLast((key) => typeof key === "string")?.replaceAll("_", " ") ?? "this";
  return capitalised(name);
}
