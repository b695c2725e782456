import type { Graph } from "../../graphs/graph.ts";
import { isTitledOutput } from "../titles.ts";
import { linksOf, nodesLike, sourcesOf } from "../wiring.ts";
import { SAMPLER } from "./stages.ts";

/** Savers that are given frames and a rate. The studio saves a master in their place. */
export const SAVES_FRAMES = /^(VHS_VideoCombine|SaveWEBM|SaveAnimated(WEBP|PNG))$/;

const NOT_VIDEO = /^Save(Image|Latent|Audio)|SaveLatent/;
const SIDE_BY_SIDE = /concat(?!AV)(?!.*(latent|audio|string|cond))|concanate|stitch|compar/i;

/** The nodes that set pictures beside each other, between the decoding and a saver. */
export function sideBySide(graph: Graph, saver: string): string[] {
  return sourcesOf(graph, [saver], (input) => !/samples|latent/.test(input))
    .filter((id) => SIDE_BY_SIDE.test(graph[id].class_type));
}

/** The nodes that save a video. */
export function videoSavers(graph: Graph): string[] {
  return Object.keys(graph).filter((id) => {
    const { class_type, inputs } = graph[id];
    if (NOT_VIDEO.test(class_type) || linksOf(graph[id]).length === 0) return false;
    return SAVES_FRAMES.test(class_type) || /save.*video|video.*(save|combine)/i.test(class_type) ||
      ("filename_prefix" in inputs && (/video|webm/i.test(class_type) || isTitledOutput(graph[id])));
  });
}

/**
 * The savers of what a model made, the likeliest to be the finished clip first. Authors also save first passes, guides
 * and the clip beside its input.
 */
export function rankedOutputs(graph: Graph): string[] {
  const samplers = new Set(nodesLike(graph, SAMPLER));
  const merits = videoSavers(graph).map((id) => {
    const sources = sourcesOf(graph, [id]);
    const { class_type, inputs } = graph[id];
    const merit = [
      isTitledOutput(graph[id]),
      sources.some((source) => samplers.has(source)),
      sideBySide(graph, id).length === 0,
      sources.filter((source) => samplers.has(source)).length,
      inputs.save_output !== false,
      sources.length,
      !class_type.startsWith("SaveAnimated"),
    ];
    return { id, merit: merit.map(Number) };
  });
  const better = (a: number[], b: number[]): number => a.map((each, index) => b[index] - each).find(Boolean) ?? 0;
  const ranked = merits.sort((a, b) => better(a.merit, b.merit));
  return ranked.filter(({ merit }) => merit[0] === ranked[0].merit[0] && merit[1] === ranked[0].merit[1])
    .map(({ id }) => id);
}
