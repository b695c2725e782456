import { type Graph, type GraphNode, isLink } from "../graphs/graph.ts";
import { type Binding, isNumbered, roleNamed, usualInputs } from "./roles.ts";

/** Without these, every Take would be the same clip, or one of the wrong length. */
const ESSENTIAL = ["prompt", "seed", "width", "height", "length"];

/** Authors call a node "Audio" or "Seconds" with no thought of the studio. */
const CHANCE_WORDS = /^(picture|audio|video|seconds|negative prompt)$/;

/**
 * What the titles of a graph's nodes ask for. A title may hold several roles, as in `size, length`. In a workflow that
 * was titled `forStudio`, a bare `picture` is the first.
 */
export function titledBindings(graph: Graph, { forStudio }: { forStudio: boolean }): Binding[] {
  return Object.entries(graph).flatMap(([id, node]) =>
    rolesOf(node, forStudio).flatMap((role) => {
      const input = usualInputs(role).find((name) => name in node.inputs && !isLink(node.inputs[name]));
      return input ? [{ role, node: id, input }] : [];
    })
  );
}

/** Whether titles alone say all that a render needs. */
export function isFullyTitled(graph: Graph): boolean {
  const roles = titledBindings(graph, { forStudio: true }).map(({ role }) => role);
  return ESSENTIAL.every((role) => roles.includes(role));
}

export function isTitledOutput(node: GraphNode): boolean {
  return rolesOf(node, true).includes("output");
}

function rolesOf(node: GraphNode, forStudio: boolean): string[] {
  const parts = String(node._meta?.title ?? "").toLowerCase().split(/[,+&]| and /).map((part) => part.trim());
  const isMeant = (part: string): boolean => !CHANCE_WORDS.test(part) || (forStudio && isNumbered(part));
  return parts.filter(isMeant).flatMap((part) => part === "size" ? ["width", "height"] : roleNamed(part) ?? []);
}
