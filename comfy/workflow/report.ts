import type { WorkflowField, WorkflowReport } from "../../core/film/profiles/model_catalogue.ts";
import type { OwnWorkflow } from "../../core/model/profile.ts";
import type { Notice } from "../../notices/notice.ts";
import { type Graph, isLink } from "../graphs/graph.ts";
import { isModelFile } from "../preflight/model_names.ts";
import { doubtNotices } from "./doubt_notices.ts";
import { namedRoughly, unnamedNodes } from "./editor/widgets.ts";
import { fileInput, fileLoaders } from "./find/files.ts";
import { isToldRate } from "./find/rate.ts";
import { videoSavers } from "./find/output.ts";
import { familyOf } from "./limits.ts";
import { nameOf } from "./node_names.ts";
import { type Reading, readWorkflow } from "./reading.ts";
import { kindOf, mediumOf, ROLES, SLOT_WORDS, slotCount, usualInputs } from "./roles.ts";
import { valueAt } from "./values.ts";
import { nodesLike, type Place } from "./wiring.ts";

const MAX_SHOWN = 40;
/** What the editor had before subgraphs, or the id of a subgraph that the file leaves out. No host has such a node. */
const GROUP_NODE = /^workflow[>/]|^[\da-f]{8}(-[\da-f]{4}){3}-[\da-f]{12}$/;

/** What was bound to what, what is unsure, and what else each role could be given. */
export function reportOn(workflow: OwnWorkflow): WorkflowReport {
  const reading = readWorkflow(workflow);
  const whole = namedRoughly(workflow.graph as Graph);
  const bindings = [...reading.bindings, { role: "output", node: reading.output, input: "filename_prefix" }];
  const slots = (Object.keys(SLOT_WORDS) as (keyof typeof SLOT_WORDS)[])
    .map((list) => `${SLOT_WORDS[list]} ${slotCount(bindings, list) + 1}`);
  const order = ROLES.map(kindOf);
  const roles = [...new Set([...ROLES, ...bindings.map(({ role }) => role), ...slots])]
    .sort((a, b) => order.indexOf(kindOf(a)) - order.indexOf(kindOf(b)) || a.localeCompare(b, "en", { numeric: true }));
  const family = workflow.follows_wiring && familyOf(reading);
  const unknowns = unknownsOf(workflow, reading);
  const groups = nodesLike(reading.graph, GROUP_NODE);
  const unread = unnamedNodes(reading.graph).filter((id) => !groups.includes(id)).map((id) => nameOf(whole, id));
  return {
    roles: roles.map((role) => ({
      role,
      fields: bindings.filter((each) => each.role === role).map((place) => fieldOf(whole, place)),
      chosen: role in (workflow.bindings ?? {}),
      options: optionsFor(role === "output" ? whole : reading.graph, role).map((place) => fieldOf(whole, place)),
    })),
    unsure: [
      ...groups.length > 0 ? [doubtNotices.group_nodes({ nodes: groups.map((id) => nameOf(whole, id)) })] : [],
      ...unknowns,
      ...reading.doubts,
      ...family && workflow.fps >= 2 * family.fps && !workflow.given?.includes("fps") && !isToldRate(reading)
        ? [doubtNotices.rate_unusual({ fps: workflow.fps, model: family.name, usual: family.fps })]
        : [],
      ...workflow.min_frames === workflow.max_frames && !workflow.given?.includes("max_frames") &&
          workflow.follows_wiring
        ? [doubtNotices.one_length({ frames: workflow.max_frames })]
        : [],
      ...unread.length > 0 && [...unknowns, ...reading.doubts].some(({ code }) => code.endsWith("_unknown"))
        ? [doubtNotices.nodes_unread({ nodes: unread })]
        : [],
    ],
  };
}

/** All that keeps a workflow from being sent. */
export function unknownsOf({ unknown }: OwnWorkflow, reading: Reading): Notice[] {
  return [...reading.unknowns, ...unknown ? [doubtNotices.settings_unknown({ settings: unknown })] : []];
}

function optionsFor(graph: Graph, role: string): Place[] {
  if (role === "output") return videoSavers(graph).map((node) => ({ node, input: "filename_prefix" }));
  if (role === "negative prompt") return [];
  const medium = mediumOf(role);
  if (medium) {
    return fileLoaders(graph, medium).map((node) => ({ node, input: fileInput(graph[node], role) }));
  }
  const type = role === "prompt" ? "string" : "number";
  const places = Object.entries(graph).flatMap(([node, { inputs }]) =>
    Object.entries(inputs).filter(([input, value]) =>
      isLink(value)
        ? usualInputs(role).includes(input) && input !== "value"
        : typeof value === type && !isModelFile(String(value))
    ).map(([input]) => ({ node, input }))
  );
  const isUsual = ({ input }: Place): number => Number(usualInputs(role).includes(input));
  return places.sort((a, b) => isUsual(b) - isUsual(a));
}

function fieldOf(graph: Graph, { node, input }: Place): WorkflowField {
  const { classType, title } = nameOf(graph, node);
  const value = valueAt(graph, { node, input })?.value;
  const text = typeof value === "string" || typeof value === "number" ? String(value).replaceAll(/\s+/g, " ") : "";
  const saved = text.length > MAX_SHOWN ? `${text.slice(0, MAX_SHOWN).toWellFormed()}…` : text;
  return { node, input, name: title ?? classType, ...saved && { saved } };
}
