import { z } from "zod";

const id = z.union([z.number(), z.string()]).transform(String);
const type = z.unknown().optional().transform((given) => String(given ?? "*"));

const NODE = z.object({
  id,
  type: z.string(),
  title: z.string().optional().catch(undefined),
  mode: z.number().catch(0),
  inputs: z.array(z.object({ name: z.string(), type, link: id.nullish(), widget: z.unknown().optional() })).nullish()
    .transform((inputs) => inputs ?? []),
  outputs: z.array(z.object({ type })).catch([]),
  widgets_values: z.unknown().optional(),
  widgets_values_named: z.record(z.string(), z.unknown()).optional().catch(undefined),
  properties: z.object({ proxyWidgets: z.array(z.tuple([id, z.string()], z.unknown())).optional().catch(undefined) })
    .catch({}),
});

/** A list at the top of most files, and an object in subgraphs and in files of version 1. */
const LINK = z.union([
  z.object({ id, origin_id: id, origin_slot: z.number(), target_id: id, target_slot: z.unknown() }),
  z.tuple([id, id, z.number(), id, z.unknown()], z.unknown())
    .transform(([id, origin_id, origin_slot, target_id, target_slot]) => (
      { id, origin_id, origin_slot, target_id, target_slot }
    )),
]);

const SHEET = z.object({
  nodes: z.array(NODE),
  // Old editors leave a null where a link was deleted.
  links: z.array(LINK.nullable().catch(null)).catch([]).transform((links) => links.filter((link) => link !== null)),
  extra: z.object({
    ue_links: z.array(
      z.object({ downstream: id, downstream_slot: z.number(), upstream: id, upstream_slot: z.number() }),
    )
      .optional().catch(undefined),
  }).catch({}),
});

const SUBGRAPH = SHEET.extend({ id: z.string(), inputs: z.array(z.object({ name: z.string() })).catch([]) });

/** What ComfyUI's editor saves, as far as it bears on what runs. */
export const EDITOR_FILE = SHEET.extend({
  definitions: z.object({ subgraphs: z.array(SUBGRAPH).default([]) }).nullish(),
});

export type EditorFile = z.output<typeof EDITOR_FILE>;
/** The workflow's own nodes and links, or a subgraph's. */
export type Sheet = z.output<typeof SHEET>;
export type Subgraph = z.output<typeof SUBGRAPH>;
export type EditorNode = z.output<typeof NODE>;

export const MUTED = 2;
export const BYPASSED = 4;

/** The ids by which a subgraph's links name its own inputs and outputs. */
export const SUBGRAPH_INPUTS = "-10";
export const SUBGRAPH_OUTPUTS = "-20";
