import type { CallToolResult } from "@modelcontextprotocol/server";
import { Buffer } from "node:buffer";
import { ImageResult } from "../core/commands/command.ts";
import { errorView } from "../core/commands/command_error.ts";
import { withinLimit } from "../core/commands/result_limit.ts";
import type { StudioError } from "../core/model/studio_error.ts";

export function toolResult(result: object): CallToolResult {
  if (!(result instanceof ImageResult)) {
    const { value, text } = withinLimit(result);
    return { content: [{ type: "text", text }], structuredContent: { ...value } };
  }
  // Some clients show structured content in place of the pictures, so there is none.
  const images = result.images.map(({ bytes, mimeType }) => (
    { type: "image" as const, data: Buffer.from(bytes).toString("base64"), mimeType }
  ));
  return { content: [{ type: "text", text: withinLimit(result.facts).text }, ...images] };
}

/** The text stands alone, because some clients drop the structured part of an error. */
export function toolError(error: StudioError): CallToolResult {
  const { value } = withinLimit({ error: errorView(error) });
  return { isError: true, content: [{ type: "text", text: value.error.message }], structuredContent: value };
}
