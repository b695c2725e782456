import type { GraphNode } from "../../graphs/graph.ts";
import { LENGTH } from "../find/stages.ts";
import { heldInput } from "../values.ts";

/** A smaller number after two sides may be seconds or a rate. */
const FEWEST_FRAMES = 33;

/** Every pack has its own node for a number or a text. With one field and no wires, there is no order to get wrong. */
export function loneValue(node: GraphNode, [value, ...others]: readonly unknown[]): string[] | undefined {
  const isOfItsKind = /int(?!er)|float|number/i.test(node.class_type)
    ? value !== "" && Number.isFinite(Number(value))
    : /text|string|prompt/i.test(node.class_type) && !/load|file|list|select/i.test(node.class_type) &&
      typeof value === "string";
  const isLone = others.length === 0 && Object.keys(node.inputs).length === 0;
  return isLone && isOfItsKind && heldInput({ ...node, inputs: { value } }) ? ["value"] : undefined;
}

/**
 * The fields that an undescribed node's values give away, under core's names for them. They serve only to read it by:
 * a host's description replaces them before anything is sent.
 */
export function fieldsByShape(node: GraphNode, values: readonly unknown[]): GraphNode["inputs"] {
  return { ...encodedText(node, values), ...sizeAndLength(node, values) };
}

/** The prompt of a node that is given a text encoder. */
function encodedText({ class_type, inputs }: GraphNode, values: readonly unknown[]): GraphNode["inputs"] {
  const texts = values.filter((value) => typeof value === "string");
  const isEncoder = /Text.?Encode/i.test(class_type) && Object.keys(inputs).join() === "clip";
  if (isEncoder && texts.length === 1) return { text: texts[0] };
  // Packs copy H3's nodes, which take the encoder and begin with the prompt.
  const isMaker = /H3.*(To.?Video|Conditioning)/.test(class_type) && "clip" in inputs && !("prompt" in inputs);
  return isMaker && typeof values[0] === "string" && values[0].split(" ").length > 5 ? { prompt: values[0] } : {};
}

/** Packs copy core's order: two sides, then a count of frames that is one more than a multiple of four. */
function sizeAndLength({ class_type, inputs }: GraphNode, values: readonly unknown[]): GraphNode["inputs"] {
  const isMaker = /To.?Video|I2V|FLF|Empty.*(Latent|Embeds)/i.test(class_type);
  if (!isMaker || Object.keys(inputs).some((input) => LENGTH.test(input))) return {};
  const isSide = (value: unknown): boolean => typeof value === "number" && value >= 128 && value % 8 === 0;
  const found = values.flatMap((width, index) => {
    const [height, length] = values.slice(index + 1);
    const isLength = typeof length === "number" && length >= FEWEST_FRAMES && length % 4 === 1;
    return isSide(width) && isSide(height) && isLength ? [{ width, height, length }] : [];
  });
  return found.length === 1 ? found[0] : {};
}
