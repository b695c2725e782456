import { graphFor } from "../../comfy/graph_for.ts";
import type { Graph } from "../../comfy/graphs/graph.ts";
import { comfyCatalogue } from "../../comfy/mod.ts";
import type { NodeSchemas } from "../../comfy/preflight/node_schema.ts";
import type { VideoRequest } from "../../core/render/render_request.ts";
import type { Json } from "../support/mcp_client.ts";
import { H3, videoRequest } from "./every_graph.ts";

/** The graph in a workflow's file. Throws the reason if the file is refused. */
export function graphIn(file: unknown): Graph {
  const checked = comfyCatalogue.checkWorkflow(file);
  if (!checked.ok) throw new Error(checked.problem.message);
  return checked.graph as Graph;
}

/** A workflow saved with nothing said about it but `choices`, and the graph that a 4 s Shot makes of it. */
export function read(file: Json, choices?: Record<string, string[]>, schemas?: NodeSchemas) {
  const draft = { graph: graphIn(file), follows_wiring: true, settings: {}, choices } as const;
  const { workflow } = comfyCatalogue.settleWorkflow(draft, schemas);
  const profile = { ...H3, name: "own", workflow };
  const shot = { profile, prompt: "Spray hits the glass.", width: 1280, height: 704, frames: 96 };
  return {
    workflow,
    model: comfyCatalogue.videoModel(profile),
    unsure: comfyCatalogue.reportOn(workflow).unsure.map(({ code }) => code),
    sent: (more: Partial<VideoRequest> = {}): Json => graphFor(videoRequest({ ...shot, ...more }), "key", schemas),
  };
}

export const KEYFRAMES = { startKeyframe: "start.png", endKeyframe: "end.png" };
