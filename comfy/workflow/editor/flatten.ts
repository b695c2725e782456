import type { Graph, GraphNode } from "../../graphs/graph.ts";
import {
  BYPASSED,
  type EditorFile,
  type EditorNode,
  MUTED,
  type Sheet,
  type Subgraph,
  SUBGRAPH_INPUTS,
  SUBGRAPH_OUTPUTS,
} from "./editor_file.ts";
import { asInput, borrowedField, savedWidgets } from "./widgets.ts";

/** One use of a sheet: the workflow itself, or a subgraph inside the node that stands for it. */
interface Scope {
  readonly sheet: Sheet;
  /** What the ids of its nodes begin with, as in the editor's own export: `105:`. */
  readonly prefix: string;
  readonly nodes: ReadonlyMap<string, EditorNode>;
  readonly links: ReadonlyMap<string, Sheet["links"][number]>;
  readonly outer?: { readonly scope: Scope; readonly node: EditorNode; readonly subgraph: Subgraph };
  readonly inner: Map<string, Scope>;
}

/** Nodes that exist only in the editor, and pass on their first input. */
const REROUTE = /^(Reroute|Reroute \(rgthree\)|(Kay)?SetNode|easy setNode)$/;
const SET = /^((Kay)?SetNode|easy setNode)$/;
const GET = /^((Kay)?GetNode|easy getNode)$/;
const BROADCAST = /^Anything Everywhere3?$/;

/** No real wire passes through more reroutes, bypassed nodes and subgraphs than this. */
const MAX_HOPS = 200;

/**
 * An editor's file as the graph that it runs: subgraphs opened out, and everything that only routes a wire followed.
 * A wire that goes round in circles comes out as a link from its node to itself.
 */
export function flatten(file: EditorFile, maxNodes: number): Graph | "too_large" {
  const subgraphs = new Map(file.definitions?.subgraphs.map((subgraph) => [subgraph.id, subgraph]));
  const scopes = [scopeOf(file, "")];
  const running: [Scope, EditorNode][] = [];
  let seen = 0;
  for (const scope of scopes) {
    for (const node of scope.sheet.nodes) {
      if (++seen > maxNodes) return "too_large";
      if (node.mode === MUTED || node.mode === BYPASSED) continue;
      const subgraph = subgraphs.get(node.type);
      if (!subgraph) running.push([scope, node]);
      else {
        scope.inner.set(node.id, scopeOf(subgraph, `${scope.prefix}${node.id}:`, { scope, node, subgraph }));
        scopes.push(scope.inner.get(node.id)!);
      }
    }
  }
  return Object.fromEntries(running.map(([scope, node]) => [scope.prefix + node.id, graphNode(scope, node)]));
}

function scopeOf(sheet: Sheet, prefix: string, outer?: Scope["outer"]): Scope {
  const byId = <Item extends { id: string }>(items: readonly Item[]) => new Map(items.map((item) => [item.id, item]));
  return { sheet, prefix, outer, nodes: byId(sheet.nodes), links: byId(sheet.links), inner: new Map() };
}

function graphNode(scope: Scope, node: EditorNode): GraphNode {
  const { named, widgets } = savedWidgets(node);
  const wired = node.inputs.flatMap(({ name }, index) => {
    const source = new Wire([scope.prefix + node.id, 0]).toNode(scope, node, index);
    return source === undefined ? [] : [[name, source]];
  });
  return {
    class_type: node.type,
    inputs: { ...named, ...Object.fromEntries(wired) },
    _meta: { ...node.title && { title: node.title }, widgets },
  };
}

/** Follows one wire back to a link or a value. `undefined` leaves the input as the node's own field has it. */
class Wire {
  #hops = 0;

  constructor(private readonly endless: unknown) {}

  /** As `into`, for a node that runs. A socket that shares a subgraph's input with a field gets that field's value. */
  toNode(scope: Scope, node: EditorNode, index: number): unknown {
    const source = this.into(scope, node, index);
    const link = scope.links.get(node.inputs[index].link ?? "");
    if (source !== undefined || link?.origin_id !== SUBGRAPH_INPUTS) return source;
    const field = fieldFedBy(scope, link.origin_slot);
    return field && field.node !== node ? borrowedField(field.node, field.name) : undefined;
  }

  into(scope: Scope, node: EditorNode, index: number): unknown {
    const link = scope.links.get(node.inputs[index]?.link ?? "");
    if (link) return this.#from(scope, link.origin_id, link.origin_slot, node.inputs[index].type);
    const sent = node.inputs[index] && broadcastTo(scope, node, index);
    return sent && this.#from(scope, ...sent, node.inputs[index].type);
  }

  #from(scope: Scope, id: string, slot: number, type: string): unknown {
    if (++this.#hops > MAX_HOPS) return this.endless;
    if (id === SUBGRAPH_INPUTS && scope.outer) return this.#fromOutside(scope, scope.outer, slot);
    const node = scope.nodes.get(id);
    if (!node) return [scope.prefix + id, slot];
    if (node.type === "PrimitiveNode") return asInput(firstValue(node));
    if (node.mode === MUTED) return undefined;
    if (REROUTE.test(node.type)) return this.into(scope, node, 0);
    if (GET.test(node.type)) return this.#fromSet(scope, firstValue(node));
    if (node.mode === BYPASSED) return this.into(scope, node, bypassedInput(node, slot, type));

    const inner = scope.inner.get(id);
    if (!inner) return [scope.prefix + id, slot];
    // The editor leaves behind the links that an output had before.
    const link = inner.sheet.links.findLast((link) => link.target_id === SUBGRAPH_OUTPUTS && link.target_slot === slot);
    return link && this.#from(inner, link.origin_id, link.origin_slot, type);
  }

  /** The node that stands for a subgraph lists only some of its inputs, so they are matched by name. */
  #fromOutside(inner: Scope, { scope, node, subgraph }: NonNullable<Scope["outer"]>, slot: number): unknown {
    const name = subgraph.inputs[slot]?.name;
    return this.into(scope, node, node.inputs.findIndex((input) => input.name === name)) ??
      asInput(promotedValue(inner, name));
  }

  #fromSet(scope: Scope, name: unknown): unknown {
    const set = scope.sheet.nodes.filter((node) => SET.test(node.type) && firstValue(node) === name)
      .sort((a, b) => a.mode - b.mode)[0];
    if (set) return set.mode === MUTED ? undefined : this.into(scope, set, 0);
    return scope.outer && this.#fromSet(scope.outer.scope, name);
  }
}

function firstValue({ widgets_values: values }: EditorNode): unknown {
  return Array.isArray(values) ? values[0] : undefined;
}

/** A bypassed node passes on the input beside the output if that is of the right type, else the first that is. */
function bypassedInput({ inputs, outputs }: EditorNode, slot: number, wanted: string): number {
  const given = outputs[slot]?.type ?? wanted;
  const suits = (index: number): boolean => [given, wanted].every((type) => canWire(inputs[index].type, type));
  if (inputs[slot] && suits(slot)) return slot;
  const same = inputs.findIndex(({ type }) => type === wanted);
  return same >= 0 ? same : inputs.findIndex((_, index) => suits(index));
}

function canWire(from: string, to: string): boolean {
  return from === "*" || to === "*" || from.split(",").some((type) => to.split(",").includes(type));
}

/** What is typed on a subgraph's node for one of its inputs. It overrides the stale value on the node inside. */
function promotedValue(inner: Scope, name: string): unknown {
  const { node, subgraph } = inner.outer!;
  if (node.widgets_values_named && Object.hasOwn(node.widgets_values_named, name)) {
    return node.widgets_values_named[name];
  }
  // Older editors list the fields, with -1 for the subgraph's own inputs. Newer ones keep those inputs' order.
  const position = node.properties.proxyWidgets?.length
    ? node.properties.proxyWidgets.findIndex(([owner, field]) => owner === "-1" && field === name)
    : subgraph.inputs.filter((_, slot) => fieldFedBy(inner, slot)).findIndex((input) => input.name === name);
  return Array.isArray(node.widgets_values) ? node.widgets_values[position] : undefined;
}

/** The first field inside a subgraph that one of its inputs is wired to. */
function fieldFedBy({ sheet, nodes }: Scope, slot: number): { node: EditorNode; name: string } | undefined {
  return sheet.links.filter((link) => link.origin_id === SUBGRAPH_INPUTS && link.origin_slot === slot).flatMap(
    (link) => {
      const node = nodes.get(link.target_id);
      const input = node?.inputs.find((each) => each.link === link.id && each.widget);
      return node && input ? [{ node, name: input.name }] : [];
    },
  )[0];
}

/** Anything Everywhere nodes feed each empty socket of their type. Newer files record where, and that is believed. */
function broadcastTo({ sheet, links, nodes }: Scope, node: EditorNode, index: number): [string, number] | undefined {
  const recorded = sheet.extra.ue_links;
  if (recorded?.length) {
    const sent = recorded.find(({ downstream, downstream_slot }) =>
      downstream === node.id && downstream_slot === index
    );
    return sent && nodes.has(sent.upstream) ? [sent.upstream, sent.upstream_slot] : undefined;
  }
  if (node.inputs[index].widget) return undefined;
  const offered = sheet.nodes.filter(({ type, mode }) => BROADCAST.test(type) && mode !== MUTED && mode !== BYPASSED)
    .flatMap(({ inputs }) => inputs.flatMap(({ link }) => links.get(link ?? "") ?? []))
    .filter(({ origin_id, origin_slot }) =>
      origin_id !== node.id && nodes.get(origin_id)?.outputs[origin_slot]?.type === node.inputs[index].type
    );
  return offered.length === 1 ? [offered[0].origin_id, offered[0].origin_slot] : undefined;
}
