import { shortened } from "../../film/wording.ts";
import type { ReadyCall } from "../../../notices/fix.ts";

export interface NextStep extends ReadyCall {
  readonly why: string;
  /** Arguments that only the caller can know. Without this, the call can be sent as it is. */
  readonly needs?: readonly string[];
}

/** A call sheet stays short however long the film, so a step names this many things at most. */
export const MAX_NAMED = 12;

const MAX_WHY = 260;

export function step(tool: string, args: ReadyCall["arguments"], why: string, needs?: string[]): NextStep {
  return { why: shortened(why, MAX_WHY), tool, arguments: args, ...(needs && { needs }) };
}
