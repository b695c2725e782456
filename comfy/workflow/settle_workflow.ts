import type { SettledWorkflow, WorkflowDraft } from "../../core/film/profiles/model_catalogue.ts";
import type { WorkflowSettings } from "../../core/model/profile.ts";
import { StudioError } from "../../core/model/studio_error.ts";
import type { Graph } from "../graphs/graph.ts";
import type { NodeSchemas } from "../preflight/node_schema.ts";
import { namedByHost, namedRoughly, unnamedNodes } from "./editor/widgets.ts";
import { fileLoaders } from "./find/files.ts";
import { videoSavers } from "./find/output.ts";
import { isReshaped } from "./find/size.ts";
import { familyOf, foundSettings } from "./limits.ts";
import { nameOf } from "./node_names.ts";
import { readWorkflow } from "./reading.ts";
import { mediumOf, roleNamed, ROLES, usualInputs } from "./roles.ts";
import type { Place } from "./wiring.ts";
import { workflowNotices } from "./workflow_notices.ts";

/** What a workflow is planned with while its own are unknown. Nothing is rendered with them. */
const STAND_INS = { fps: 24, min_frames: 25, max_frames: 121, frame_step: 1 } as const;

/** A workflow ready to store: its fields named as far as a host can, the choices checked, and the settings filled in. */
export function settleWorkflow(draft: WorkflowDraft, nodeList?: unknown): SettledWorkflow {
  const schemas = nodeList as NodeSchemas | undefined ?? new Map();
  const graph = namedByHost(draft.graph as Graph, schemas);
  const bindings = withChoices(namedRoughly(graph), draft);
  const readable = { graph, ...draft.follows_wiring && { follows_wiring: true as const }, ...bindings && { bindings } };
  const reading = readWorkflow(readable);
  const found = draft.follows_wiring ? foundSettings(reading, schemas) : {};
  const settings = { canvas_step: 32, prompt_format: "plain", ...found, ...draft.settings };
  const unknown = (Object.keys(STAND_INS) as (keyof typeof STAND_INS)[]).filter((key) => settings[key] === undefined);
  return {
    workflow: {
      ...STAND_INS,
      ...settings,
      ...readable,
      ...draft.follows_wiring && { given: Object.keys(draft.settings) as (keyof WorkflowSettings)[] },
      ...unknown.length > 0 && { unknown },
      ...draft.follows_wiring && (isReshaped(reading) || !reading.bindings.some(({ role }) => role === "width")) &&
        { reshapes: true },
    },
    family: draft.follows_wiring && familyOf(reading)?.profiles[0],
  };
}

function withChoices(graph: Graph, { bindings = {}, choices = {} }: WorkflowDraft): WorkflowDraft["bindings"] {
  const all = new Map(Object.entries(bindings));
  for (const [typed, places] of Object.entries(choices)) {
    const role = roleNamed(typed);
    if (!role) {
      throw new StudioError("invalid_input", workflowNotices.unknown_role({ role: typed, valid: ROLES }), ROLES);
    }
    if (places === null || (role === "output" && places.length === 0)) all.delete(role);
    else all.set(role, places.map((place) => placeNamed(graph, role, place)));
  }
  return all.size > 0 ? Object.fromEntries(all) : undefined;
}

/** `6.text`, or `6` for the input that usually takes the role. */
function placeNamed(graph: Graph, role: string, typed: string): Place {
  const [node, ...rest] = typed.split(".");
  if (!Object.hasOwn(graph, node)) throw new StudioError("invalid_input", workflowNotices.no_such_node({ id: node }));
  if (role === "output") {
    if (videoSavers(graph).includes(node)) return { node, input: "filename_prefix" };
    throw new StudioError("invalid_input", workflowNotices.output_not_video({ node: nameOf(graph, node) }));
  }
  const inputs = Object.keys(graph[node].inputs);
  const input = rest.join(".") || (usualInputs(role).find((name) => inputs.includes(name)) ?? usualInputs(role)[0]);
  // A loader is replaced whatever its fields are, and a node that no host has described may have any.
  const medium = mediumOf(role);
  const isOpen = (medium && fileLoaders(graph, medium).includes(node)) ||
    (rest.length > 0 && unnamedNodes(graph).includes(node));
  if (inputs.includes(input) || isOpen) return { node, input };
  throw new StudioError(
    "invalid_input",
    workflowNotices.no_such_input({ node: nameOf(graph, node), input, inputs }),
    inputs,
  );
}
