import type { Client } from "@modelcontextprotocol/client";
import type { ErrorView } from "../../core/commands/command_error.ts";
import { StudioError } from "../../core/model/studio_error.ts";
import type { ReadyCall } from "../../notices/fix.ts";
import type { Notice } from "../../notices/notice.ts";
import { NO_TIMEOUT } from "../studio_client.ts";
import { cliNotices } from "./cli_notices.ts";

/** A result as an MCP client gets it, with a sentence in place of each notice. */
export type Sent<Value> = Value extends Notice ? string
  : Value extends object ? { [Key in keyof Value]: Sent<Value[Key]> }
  : Value;

export type Send = <Result>(call: ReadyCall) => Promise<Sent<Result>>;

const PROGRESS_GAP_MS = 2000;

/** Calls tools, printing the progress of slow ones. A refusal ends the demo. */
export function sender(client: Client, signal: AbortSignal): Send {
  let lastReport = 0;
  function onprogress({ progress, total = 1, message }: { progress: number; total?: number; message?: string }): void {
    if (performance.now() - lastReport < PROGRESS_GAP_MS) return;
    lastReport = performance.now();
    console.log(`  ${String(Math.floor(100 * progress / total)).padStart(3)}%  ${message ?? ""}`);
  }
  return async <Result>({ tool, arguments: args }: ReadyCall) => {
    const { structuredContent, isError } = await client
      .callTool({ name: tool, arguments: args }, { signal, onprogress, timeout: NO_TIMEOUT })
      .catch((error) => Promise.reject(signal.aborted ? new StudioError("refused", cliNotices.demo_stopped()) : error));
    if (!isError) return structuredContent as Sent<Result>;
    const { kind, message } = (structuredContent as { error: ErrorView }).error;
    throw new StudioError(kind, cliNotices.demo_cannot_go_on({ said: message }));
  };
}
