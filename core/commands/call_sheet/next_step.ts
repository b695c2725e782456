import type { ReadyCall } from "../../../notices/fix.ts";
import { Notice } from "../../../notices/notice.ts";
import { shortened } from "../../film/wording.ts";

export interface NextStep extends ReadyCall {
  readonly why: Notice;
  /** Arguments that only the caller can know. Without this, the call can be sent as it is. */
  readonly needs?: readonly string[];
}

/** What one part of the film calls for. `blocked` waits on a decision, and the film can go on without it. */
export interface Steps {
  readonly next: NextStep[];
  readonly blocked: NextStep[];
}

/** A call sheet stays short however long the film, so a step names this many things at most. */
export const MAX_NAMED = 12;

/** The same, for a step that would otherwise come round too many times on a feature. */
export const MAX_IN_BULK = 60;

const MAX_WHY = 260;
const MAX_ARGUMENT = 300;

export function step(tool: string, args: ReadyCall["arguments"], why: Notice, needs?: string[]): NextStep {
  const words = () => ({ agent: shortened(why.message, MAX_WHY), window: why.text, remedy: why.remedy });
  return { why: new Notice(why.code, why.facts, words), tool, arguments: args, ...(needs && { needs }) };
}

/** A refusal's fix as a step, if it has one. */
export function fixStep(refusal: Notice): NextStep[] {
  if (!refusal.fix) return [];
  const given = Object.entries(refusal.fix.arguments).map(([name, value]) => ({
    name,
    value,
    text: JSON.stringify(value) ?? "",
  }));
  const needs = given.filter(({ text }) => text.includes("‹") || text.length > MAX_ARGUMENT).map(({ name }) => name);
  const brief = given.filter(({ text }) => text.length <= MAX_ARGUMENT).map(({ name, value }) => [name, value]);
  return [step(refusal.fix.tool, Object.fromEntries(brief), refusal, needs.length > 0 ? needs : undefined)];
}
