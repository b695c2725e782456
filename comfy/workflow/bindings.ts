import type { SlotList } from "../../core/film/coverage/brief.ts";
import type { OwnWorkflow } from "../../core/model/profile.ts";
import { type Graph, type GraphNode, isLink } from "../graphs/graph.ts";

/** For each title that a node can carry, the inputs that may take its value, the likeliest first. */
const INPUTS_BY_TITLE = new Map<string, readonly string[]>([
  ["prompt", ["text", "prompt", "positive_prompt", "value", "string"]],
  ["seed", ["seed", "noise_seed", "value"]],
  ["width", ["width", "value"]],
  ["height", ["height", "value"]],
  ["length", ["length", "num_frames", "frames_number", "frame_count", "frames", "value"]],
  ["picture", ["image"]],
  ["audio", ["audio"]],
  ["video", ["file", "video"]],
  ["start keyframe", ["image"]],
  ["end keyframe", ["image"]],
  ["performance", ["audio"]],
  ["output", ["filename_prefix"]],
]);

const SLOT_TITLE = /^(picture|audio|video) ?([1-9]\d?)$/;

/** The word in the titles of each Slot list's nodes. */
export const SLOT_WORDS: Readonly<Record<SlotList, string>> = { pictures: "picture", audios: "audio", videos: "video" };

/** One input of one node that the studio fills. */
export interface Binding {
  /** As the docs spell it: `seed`, `picture 2`. */
  readonly title: string;
  readonly node: string;
  readonly candidates: readonly string[];
  /** Absent when the node has no such input, or has it wired to another node. */
  readonly input?: string;
}

/** What the titles of a graph's nodes ask for. A title may hold several, as in `size, length`. */
export function bindingsOf(graph: Graph): Binding[] {
  return Object.entries(graph).flatMap(([id, node]) =>
    titlesOf(node).map((title) => {
      const candidates = INPUTS_BY_TITLE.get(title.replace(/ \d+$/, "")) ?? [];
      const input = candidates.find((name) => name in node.inputs && !isLink(node.inputs[name]));
      return { title, node: id, candidates, input };
    })
  );
}

function titlesOf(node: GraphNode): string[] {
  const parts = String(node._meta?.title ?? "").toLowerCase().split(/[,+&]| and /);
  return parts.map((part) => part.replaceAll(/[\s_]+/g, " ").trim()).flatMap((part) => {
    if (part === "size") return ["width", "height"];
    if (Object.values(SLOT_WORDS).includes(part)) return [`${part} 1`];
    const numbered = SLOT_TITLE.exec(part);
    if (numbered) return [`${numbered[1]} ${numbered[2]}`];
    return INPUTS_BY_TITLE.has(part) ? [part] : [];
  });
}

/** How many pictures, audios and videos a checked workflow takes. */
export function slotCounts(graph: OwnWorkflow["graph"]): Record<SlotList, number> {
  const titles = [...new Set(bindingsOf(graph as Graph).map(({ title }) => title))];
  const count = (list: SlotList): number => titles.filter((title) => title.startsWith(`${SLOT_WORDS[list]} `)).length;
  return { pictures: count("pictures"), audios: count("audios"), videos: count("videos") };
}

/** The nodes that could save the Take: those titled `output`, else all that save a video, else all that save. */
export function outputNodes(graph: Graph): string[] {
  const titled = bindingsOf(graph).filter(({ title }) => title === "output").map(({ node }) => node);
  if (titled.length > 0) return titled;
  const saving = Object.keys(graph).filter((id) => "filename_prefix" in graph[id].inputs);
  const savingVideo = saving.filter((id) => /video|webm/i.test(graph[id].class_type));
  return savingVideo.length > 0 ? savingVideo : saving;
}

/** A node and all that it draws on. */
export function upstreamOf(graph: Graph, id: string): Graph {
  const reached = new Set([id]);
  for (const next of reached) {
    for (const [source] of Object.values(graph[next].inputs).filter(isLink)) reached.add(source);
  }
  return Object.fromEntries(Object.entries(graph).filter(([node]) => reached.has(node)));
}
