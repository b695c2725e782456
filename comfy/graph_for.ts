import type { RenderRequest } from "../core/render/render_request.ts";
import { RenderError } from "../core/render/renderer.ts";
import type { Graph } from "./graphs/graph.ts";
import { imageGraph } from "./graphs/image_models.ts";
import { builtInModel } from "./models/mod.ts";
import type { NodeSchemas } from "./preflight/node_schema.ts";
import { bindWorkflow } from "./workflow/bind_workflow.ts";
import { workflowNotices } from "./workflow/workflow_notices.ts";

/** The graph that renders a request and saves it under `key`. It still names local files and stock models. */
export function graphFor(request: RenderRequest, key: string, schemas?: NodeSchemas): Graph {
  if (request.kind === "image") return imageGraph(request, key);
  const { workflow, name } = request.profile;
  if (!workflow) return builtInModel(request.profile).graph(request, key);
  if (request.kind === "promotion") {
    throw new RenderError("rejected", workflowNotices.workflow_cannot_refine({ profile: name }));
  }
  return bindWorkflow(workflow, request, key, schemas);
}
