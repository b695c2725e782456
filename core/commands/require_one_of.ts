import { StudioError } from "../model/studio_error.ts";

/** Refuses a call that gives none, or more than one, of some alternative arguments. */
export function requireOneOf(alternatives: Readonly<Record<string, unknown>>): void {
  const names = Object.keys(alternatives);
  const given = names.filter((name) => alternatives[name] !== undefined && alternatives[name] !== false);
  if (given.length === 1) return;
  const instead = given.length > 1 ? `, not ${given.join(" and ")} together` : "";
  throw new StudioError("invalid_input", `Give one of ${names.join(", ")}${instead}.`, names);
}
