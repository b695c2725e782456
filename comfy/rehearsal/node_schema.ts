/** One input as `/object_info` encodes it: a type name or a list of choices, then its settings. */
export type InputSchema = readonly [type: string | readonly unknown[], settings?: InputSettings];

export interface InputSettings {
  default?: unknown;
  min?: number;
  max?: number;
  /** Plain choices for a `COMBO`; choices that bring inputs of their own for a dynamic one. */
  options?: readonly unknown[];
  template?: { input: InputGroups; prefix?: string; min?: number; max?: number; names?: readonly string[] };
  image_upload?: boolean;
  audio_upload?: boolean;
  video_upload?: boolean;
}

export interface InputGroups {
  required?: Record<string, InputSchema>;
  optional?: Record<string, InputSchema>;
}

/** One entry of `/object_info`. */
export interface NodeSchema {
  input: InputGroups;
  output: readonly string[];
  output_node?: boolean;
}

export type NodeSchemas = Record<string, NodeSchema>;

export const AUTOGROW = "COMFY_AUTOGROW_V3";
export const DYNAMIC_COMBO = "COMFY_DYNAMICCOMBO_V3";

export interface AcceptedInput {
  schema: InputSchema;
  required: boolean;
}

interface DynamicChoice {
  key: string;
  inputs: InputGroups;
}

/** Every key a node takes, with growing groups and the children of the chosen dynamic options spelled out. */
export function acceptedInputs(
  groups: InputGroups,
  values: Record<string, unknown>,
  path = "",
): Map<string, AcceptedInput> {
  const accepted = new Map<string, AcceptedInput>();
  for (const [name, schema] of Object.entries({ ...groups.required, ...groups.optional })) {
    const key = path + name;
    const required = name in (groups.required ?? {});
    const [type, { template, options = [] } = {}] = schema;
    if (type === AUTOGROW && template) {
      const [slotSchema] = Object.values({ ...template.input.required, ...template.input.optional });
      const slots = template.names ?? Array.from({ length: template.max ?? 0 }, (_, n) => `${template.prefix}${n}`);
      slots.forEach((slot, index) => {
        accepted.set(`${key}.${slot}`, { schema: slotSchema, required: required && index < (template.min ?? 0) });
      });
      continue;
    }
    accepted.set(key, { schema, required });
    if (type !== DYNAMIC_COMBO) continue;
    const chosen = (options as DynamicChoice[]).find((choice) => choice.key === values[key]);
    for (const child of acceptedInputs(chosen?.inputs ?? {}, values, `${key}.`)) accepted.set(...child);
  }
  return accepted;
}

/** The values an input may take, in any of the three encodings; nothing for an input that is not a choice. */
export function choicesOf([type, settings]: InputSchema): readonly unknown[] | undefined {
  if (typeof type !== "string") return type;
  if (type === "COMBO") return settings?.options ?? [];
  if (type === DYNAMIC_COMBO) return (settings?.options as DynamicChoice[]).map((choice) => choice.key);
  return undefined;
}

/** Whether the input names an uploaded file, which is valid although no list of choices has it. */
export function namesAFile(classType: string, [, settings]: InputSchema): boolean {
  return classType === "LoadLatent" ||
    Boolean(settings?.image_upload || settings?.audio_upload || settings?.video_upload);
}
