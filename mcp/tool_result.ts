import type { CallToolResult } from "@modelcontextprotocol/server";
import { Buffer } from "node:buffer";
import { ImageResult } from "../core/commands/command.ts";
import { errorView } from "../core/commands/command_error.ts";
import type { StudioError } from "../core/model/studio_error.ts";

export function toolResult(result: object): CallToolResult {
  if (!(result instanceof ImageResult)) {
    return { content: [{ type: "text", text: JSON.stringify(result) }], structuredContent: { ...result } };
  }
  // Some clients show structured content in place of the pictures, so there is none.
  const images = result.images.map(({ bytes, mimeType }) => (
    { type: "image" as const, data: Buffer.from(bytes).toString("base64"), mimeType }
  ));
  return { content: [{ type: "text", text: JSON.stringify(result.facts) }, ...images] };
}

/** The text stands alone, because some clients drop the structured part of an error. */
export function toolError(error: StudioError): CallToolResult {
  return {
    isError: true,
    content: [{ type: "text", text: error.message }],
    structuredContent: { error: errorView(error) },
  };
}
