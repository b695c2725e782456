import type { GraphNode } from "../graphs/graph.ts";
import type { NodeSchemas } from "../preflight/node_schema.ts";
import { SAVES_FRAMES } from "./find/output.ts";
import { type Nodes, passOver, usesOf } from "./wiring.ts";

/** Nodes that only add a Keyframe to what passes through them, with the input behind each of their outputs. */
const GUIDES = new Map([
  ["LTXVAddGuide", ["positive", "negative", "latent"]],
  ["LTXVImgToVideoInplace", ["latent"]],
  ["LTXVImgToVideoConditionOnly", ["latent"]],
  ["MiniMaxH3AddGuide", ["positive"]],
]);

/** Removes a node, the optional inputs wired to it, and in turn every node that cannot run without it. */
export function cutOut(nodes: Nodes, id: string, schemas: NodeSchemas | undefined, mayPassOver = false): void {
  const gone = new Set([id]);
  for (const next of gone) {
    for (const { node, input } of usesOf(nodes, next)) {
      const { class_type, inputs } = nodes[node];
      delete inputs[input];
      const passed = mayPassOver && passedWithout(nodes[node], input);
      const [, counter, number] = /^(num_\w+)\.image_(\d+)$/.exec(input) ?? [];
      if (passed) passOver(nodes, node, passed);
      else if (counter && inputs[counter] !== "1") closeGap(inputs, counter, Number(number));
      else if (counter || (input === "images" && SAVES_FRAMES.test(class_type))) gone.add(node);
      else if (input in (schemas?.get(class_type)?.input.required ?? {})) gone.add(node);
    }
    delete nodes[next];
  }
}

/** The inputs to hand on in place of a node that has nothing left to add once it has lost a picture. */
function passedWithout({ class_type, inputs }: GraphNode, lost: string): string[] | undefined {
  const left = Object.keys(inputs);
  if (class_type === "ImageBatch") return left.length === 1 ? left : undefined;
  return lost === "image" && !inputs.audio ? GUIDES.get(class_type) : undefined;
}

/** Takes one of a node's numbered guides away, and moves the later ones down. */
function closeGap(inputs: Record<string, unknown>, counter: string, gone: number): void {
  const numbered = Object.entries(inputs).flatMap(([name, value]) => {
    const [, stem, number] = /^(.+_)(\d+)$/.exec(name) ?? [];
    return name.startsWith(`${counter}.`) && Number(number) >= gone
      ? [{ name, stem, number: Number(number), value }]
      : [];
  });
  for (const { name } of numbered) delete inputs[name];
  for (const { stem, number, value } of numbered) if (number > gone) inputs[`${stem}${number - 1}`] = value;
  inputs[counter] = String(Number(inputs[counter]) - 1);
}
