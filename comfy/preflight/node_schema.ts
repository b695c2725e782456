import { z } from "zod";

/** `[type, settings]`. An old-style combo has its options in place of the type. */
const INPUT = z.array(z.unknown());
const NAMES = z.array(z.string()).catch([]);
const INPUTS = z.record(z.string(), INPUT.catch([])).catch({});

/** One class as `/object_info` describes it. */
export const NODE_SCHEMA = z.object({
  input: z.object({ required: INPUTS, optional: INPUTS }),
  input_order: z.object({ required: NAMES, optional: NAMES }).optional().catch(undefined),
});
export type NodeSchema = z.infer<typeof NODE_SCHEMA>;

/** The classes a host has, of those it was asked about. */
export type NodeSchemas = ReadonlyMap<string, NodeSchema>;

const COMBO = z.object({ options: z.array(z.unknown()) });
const AUTOGROW = z.object({
  template: z.object({
    prefix: z.string().default(""),
    max: z.number().default(0),
    names: z.string().array().optional(),
  }),
});

/** The values that a combo input offers, in either of its encodings. */
export function optionsOf(schema: NodeSchema | undefined, input: string): string[] | undefined {
  const [type, settings] = schema?.input.required[input] ?? schema?.input.optional[input] ?? [];
  const options = type === "COMBO" ? COMBO.safeParse(settings).data?.options : type;
  return Array.isArray(options) ? options.map(String) : undefined;
}

/** Every key that a node reads, with its autogrow groups spelled out. */
export function inputKeys({ input }: NodeSchema): string[] {
  return Object.entries({ ...input.required, ...input.optional }).flatMap(([name, [type, settings]]) => {
    const template = type === "COMFY_AUTOGROW_V3" ? AUTOGROW.safeParse(settings).data?.template : undefined;
    if (!template) return [name];
    const members = template.names ?? Array.from({ length: template.max }, (_, index) => template.prefix + index);
    return members.map((member) => `${name}.${member}`);
  });
}
