import type { Json } from "../support/mcp_client.ts";

/**
 * Calls that between them use all that a tool's listing allows: the required arguments alone, then each argument at each
 * of its types, choices and bounds. The names in them are made up, so they test what is accepted and not what is done.
 */
export function allowedArguments(schema: Json): Json[] {
  return [...new Map(valuesOf(schema).map((value) => [JSON.stringify(value), value])).values()];
}

/** The first is the plainest. */
function valuesOf(schema: Json): Json[] {
  if (schema.enum) return schema.enum;
  return [schema.type].flat().flatMap((type: string): Json[] => {
    if (type === "null") return [null];
    if (type === "boolean") return [false, true];
    if (type === "string") return ["x".repeat(schema.minLength ?? 1), "", "x".repeat(schema.maxLength ?? 1)];
    if (type === "array") return listsOf(schema);
    if (type === "object") return objectsOf(schema);
    const least = schema.minimum ?? 0;
    return [Math.max(least, 1), least, schema.maximum ?? least + 64, ...type === "number" ? [least + 1.5] : []];
  });
}

function listsOf({ items, minItems = 0, maxItems = 2 }: Json): Json[] {
  const values = valuesOf(items);
  const of = (length: number, value = values[0]): Json[] => Array(length).fill(value);
  return [...values.map((value) => of(Math.max(1, minItems), value)), of(minItems), of(maxItems)];
}

function objectsOf({ properties = {}, required = [] }: Json): Json[] {
  const plain = Object.fromEntries(required.map((name: string) => [name, valuesOf(properties[name])[0]]));
  const varied = Object.keys(properties).flatMap((name) =>
    valuesOf(properties[name]).map((value) => ({ ...plain, [name]: value }))
  );
  return [plain, ...varied];
}
