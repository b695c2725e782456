import type { Tool } from "@modelcontextprotocol/server";
import { z } from "zod";
import type { Command } from "../core/commands/command.ts";

export function toTool({ name, title, description, input, hints }: Command): Tool {
  const { $schema: _, ...schema } = z.toJSONSchema(input, {
    io: "input",
    override: ({ jsonSchema }) => trim(jsonSchema),
  });
  return { name, title, description, inputSchema: schema as Tool["inputSchema"], annotations: hints };
}

/** Drops what says nothing to a model, and spells a nullable value without a union, which some clients lose. */
function trim(schema: z.core.JSONSchema.BaseSchema): void {
  if (schema.maximum === Number.MAX_SAFE_INTEGER) delete schema.maximum;
  if (schema.minimum === Number.MIN_SAFE_INTEGER) delete schema.minimum;
  const [value, nothing, ...others] = schema.anyOf ?? [];
  if (nothing?.type === "null" && others.length === 0 && typeof value.type === "string") {
    delete schema.anyOf;
    Object.assign(schema, { ...value, ...schema, type: [value.type, "null"] });
    if (value.enum) schema.enum = [...value.enum, null];
  }
}
