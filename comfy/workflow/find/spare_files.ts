import type { Graph } from "../../graphs/graph.ts";
import { type Binding, mediumOf } from "../roles.ts";
import { downstreamOf, sourcesOf } from "../wiring.ts";
import { fileInput, fileLoaders, loadedFor, MIDDLE } from "./files.ts";
import { SAMPLER, type Stages } from "./stages.ts";

/** What the only loader of each medium is taken for. */
const LIKELIEST = { image: "start keyframe", audio: "performance", video: "video 1" } as const;
const LOADS_MANY = /multi|batch|images|list|dir|folder|mask|split/i;
/** Footage that a run goes on from is no guide to it. */
const CONTINUES = /context|exten|SVI|bridge|FromBatch|AudioVideoMask|PusaNoise/i;

/** The loader that gives the model its only picture, sound or clip, by an input whose purpose is not known. */
export function soleFiles({ graph, samplers, sampled }: Stages, found: readonly Binding[]): Binding[] {
  const given = sourcesOf(graph, samplers, (input) => !/width|height|size|length|count|mask/.test(input));
  return (["image", "audio", "video"] as const).flatMap((medium) => {
    const [node, ...others] = fileLoaders(graph, medium).filter((id) => given.includes(id));
    if (!node || others.length > 0 || LOADS_MANY.test(graph[node].class_type)) return [];
    if (found.some(({ role, ...place }) => mediumOf(role) === medium || place.node === node)) return [];
    const isRemade = [...downstreamOf(graph, [node])].filter((id) => !sampled.has(id) && !samplers.includes(id))
      .some((id) => (medium === "video" ? CONTINUES : SAMPLER).test(graph[id].class_type));
    return isRemade ? [] : [{ role: LIKELIEST[medium], node, input: fileInput(graph[node], LIKELIEST[medium]) }];
  });
}

/** Of some loaders, those whose file no Shot has: a picture for the middle of the clip, or music laid over it. */
export function spareFiles(stages: Stages, graph: Graph, loaders: readonly string[]): string[] {
  const middles = loadedFor(stages).filter(({ role }) => role === MIDDLE).map(({ node }) => node);
  const isMusic = (id: string): boolean =>
    stages.samplers.length > 0 && fileLoaders(graph, "audio").includes(id) &&
    [...downstreamOf(graph, [id])].every((user) =>
      !stages.samplers.includes(user) &&
      (!stages.sampled.has(user) || user === stages.output || graph[user].class_type === "CreateVideo")
    );
  return loaders.filter((id) => middles.includes(id) || isMusic(id));
}
