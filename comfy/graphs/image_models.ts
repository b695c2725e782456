import type { ImageModel } from "../../core/film/profiles/model_catalogue.ts";
import type { Canvas } from "../../core/model/profile.ts";
import type { ImageRequest } from "../../core/render/render_request.ts";
import { RenderError } from "../../core/render/renderer.ts";
import { fitCanvas } from "../canvas.ts";
import { preflightNotices } from "../preflight/preflight_notices.ts";
import { fluxKlein } from "./flux_klein.ts";
import { type Graph, GraphBuilder, type Link, outputPrefix } from "./graph.ts";
import { qwenImage } from "./qwen_image.ts";

interface ComfyImageModel extends ImageModel {
  draw(graph: GraphBuilder, request: ImageRequest): Link;
}

/** Both models read references at one megapixel, and H3 shrinks its own to about that, so more would be thrown away. */
function megapixel(aspectRatio: string): Canvas {
  return fitCanvas({ width: 1024, height: 1024 }, aspectRatio, 16);
}

export const IMAGE_MODELS: readonly ComfyImageModel[] = [
  { name: "qwen-image", title: "Qwen-Image", maxReferences: 3, canvas: megapixel, draw: qwenImage },
  { name: "flux2-klein", title: "FLUX.2 klein 4B", maxReferences: 4, canvas: megapixel, draw: fluxKlein },
];

/** The graph for a Reference version or a Keyframe. */
export function imageGraph(request: ImageRequest, key: string): Graph {
  const model = IMAGE_MODELS.find(({ name }) => name === request.model);
  if (!model) {
    const known = IMAGE_MODELS.map(({ name }) => name);
    throw new RenderError("rejected", preflightNotices.unknown_image_model({ model: request.model, known }));
  }
  const graph = new GraphBuilder();
  const images = model.draw(graph, request);
  graph.add("save", "SaveImage", { images, filename_prefix: outputPrefix(key) }, { title: request.slate });
  return graph.nodes;
}
