import type { Tool } from "@modelcontextprotocol/server";
import { z } from "zod";
import type { Command } from "../core/commands/command.ts";

type Schema = z.core.JSONSchema.BaseSchema;

export function toTool({ name, title, description, input, hints }: Command): Tool {
  const { $schema: _, ...schema } = z.toJSONSchema(input, { io: "input" });
  return { name, title, description, inputSchema: plain(schema) as Tool["inputSchema"], annotations: hints };
}

/** A schema without what says nothing to a model, and with one type for each value. */
function plain(full: Schema): Schema {
  const schema = withOneType(full);
  if (schema.maximum === Number.MAX_SAFE_INTEGER) delete schema.maximum;
  if (schema.minimum === Number.MIN_SAFE_INTEGER) delete schema.minimum;
  if (schema.items) schema.items = plain(schema.items as Schema);
  if (typeof schema.additionalProperties === "object") schema.additionalProperties = plain(schema.additionalProperties);
  schema.properties &&= Object.fromEntries(
    Object.entries(schema.properties).map(([name, inner]) => [name, plain(inner as Schema)]),
  );
  return schema;
}

/**
 * Some clients lose a union, and Gemini's refuse a list of types. So null is left to the description, and of a number
 * or text, text is listed, which can spell both. The command accepts them all.
 */
function withOneType({ anyOf, ...schema }: Schema): Schema {
  const choices = (anyOf as Schema[] | undefined) ?? [schema.type].flat().map((type) => ({ type }) as Schema);
  const values = choices.filter(({ type }) => type !== "null");
  const { type: _, ...shared } = schema;
  const listed: Schema = { ...values.find(({ type }) => type === "string") ?? values[0], ...shared };
  if (values.length === choices.length || /\bnull\b/.test(listed.description ?? "")) return listed;
  return { ...listed, description: listed.description ? `${listed.description}; null clears` : "null clears" };
}
