import { graphFor } from "../../comfy/graph_for.ts";
import { comfyCatalogue } from "../../comfy/mod.ts";
import type { NodeSchemas } from "../../comfy/preflight/node_schema.ts";
import type { VideoRequest } from "../../core/render/render_request.ts";
import type { Json } from "../support/mcp_client.ts";
import { H3, videoRequest } from "./every_graph.ts";

/** A workflow saved with nothing said about it but `choices`, and the graph that a 4 s Shot makes of it. */
export function read(file: Json, choices?: Record<string, string[]>, schemas?: NodeSchemas) {
  const checked = comfyCatalogue.checkWorkflow(file);
  if (!checked.ok) throw new Error(checked.problems[0].message);
  const { workflow } = comfyCatalogue.settleWorkflow({
    graph: checked.graph,
    follows_wiring: true,
    settings: {},
    choices,
  }, schemas);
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
