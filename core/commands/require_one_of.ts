import { StudioError } from "../model/studio_error.ts";
import { callNotices } from "./call_notices.ts";

/** Refuses a call that gives none, or more than one, of some alternative arguments. */
export function requireOneOf(alternatives: Readonly<Record<string, unknown>>): void {
  const names = Object.keys(alternatives);
  const given = names.filter((name) => alternatives[name] !== undefined && alternatives[name] !== false);
  if (given.length === 1) return;
  throw new StudioError("invalid_input", callNotices.one_of({ names, given }), names);
}
