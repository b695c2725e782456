import { AUTOGROW, DYNAMIC_COMBO, type InputSchema, type NodeSchema } from "./node_schema.ts";

/** A bare type name stands for an input with no settings. */
export type Inputs = Record<string, string | InputSchema>;

export const words = (text: string): string[] => text.trim().split(/\s+/);
export const int = (min: number, max: number): InputSchema => ["INT", { min, max }];
export const float = (min: number, max?: number): InputSchema => ["FLOAT", { min, max }];
// A real server mixes both encodings of a choice, so a client has to read both.
export const oldCombo = (choices: readonly string[]): InputSchema => [choices];
export const combo = (options: readonly string[]): InputSchema => ["COMBO", { options }];

function spelledOut(inputs: Inputs): Record<string, InputSchema> {
  return Object.fromEntries(
    Object.entries(inputs).map(([name, input]) => [name, typeof input === "string" ? [input, {}] : input]),
  );
}

export function node(outputs: string, required: Inputs, optional?: Inputs): NodeSchema {
  const input = { required: spelledOut(required), optional: optional && spelledOut(optional) };
  return { input, output: outputs ? words(outputs) : [], output_node: false };
}

export function saver(outputs: string, required: Inputs): NodeSchema {
  return { ...node(outputs, { ...required, filename_prefix: "STRING" }), output_node: true };
}

export function slots(name: string, type: string, max: number): InputSchema {
  return [AUTOGROW, { template: { input: node("", { [name]: type }).input, prefix: `${name}_`, min: 0, max } }];
}

export function dynamic(choices: Record<string, [required?: Inputs, optional?: Inputs]>): InputSchema {
  const options = Object.entries(choices)
    .map(([key, [required = {}, optional]]) => ({ key, inputs: node("", required, optional).input }));
  return [DYNAMIC_COMBO, { options }];
}

export const size = (min: number): Inputs => ({ width: int(min, 16384), height: int(min, 16384) });
export const SEED = int(0, 2 ** 64);
export const BATCH = { batch_size: int(1, 4096) };
