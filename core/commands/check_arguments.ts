import { z } from "zod";
import { nearest } from "../film/nearest.ts";
import { StudioError } from "../model/studio_error.ts";
import { type ArgumentProblem, callNotices } from "./call_notices.ts";
import type { Command } from "./command.ts";

const MAX_PROBLEMS = 6;

/** Checked first, because the schema would word a problem for each of a million wrong items. */
const MAX_VALUES = 50_000;

/** Refuses an argument that the command does not have, naming those that it has. */
export function refuseUnknownArguments(command: Command, args: unknown): void {
  if (typeof args !== "object" || args === null || Array.isArray(args)) {
    throw new StudioError("invalid_input", callNotices.arguments_not_object({ tool: command.name }));
  }
  const valid = Object.keys(command.input.shape);
  const unknown = Object.keys(args).filter((key) => !valid.includes(key));
  if (unknown.length === 0) return;
  const home = valid.find((name) => fieldsOf(command.input.shape[name]).includes(unknown[0]));
  const misplaced: [string, string] | undefined = home ? [unknown[0], home] : undefined;
  const notice = callNotices.unknown_argument({ tool: command.name, rule: noSuchKey(unknown, valid), misplaced });
  throw new StudioError("invalid_input", notice, valid);
}

/** The keys of an argument that is an object, or a list of objects. */
function fieldsOf(schema: unknown): string[] {
  if (schema instanceof z.ZodObject) return Object.keys(schema.shape);
  const wraps = schema instanceof z.ZodOptional || schema instanceof z.ZodNullable || schema instanceof z.ZodArray;
  return wraps ? fieldsOf(schema.unwrap()) : [];
}

export function parseArguments(command: Command, args: unknown): Record<string, unknown> {
  refuseTooManyValues(command, args);
  const parsed = command.input.safeParse(args, { error: wordIssue });
  if (parsed.success) return parsed.data;
  const { issues } = parsed.error;
  const problems = issues.slice(0, MAX_PROBLEMS).map(problemOf);
  const values = issues.find((issue) => issue.code === "invalid_value")?.values.map(String);
  throw new StudioError("invalid_input", callNotices.bad_arguments({ tool: command.name, problems }), values);
}

function problemOf(issue: z.core.$ZodIssue): ArgumentProblem {
  const problem = { path: issue.path, rule: issue.message };
  if (issue.code === "custom") return { ...problem, plainRule: issue.params?.plainRule };
  if (issue.code === "invalid_value") return { ...problem, plainRule: "must be one of the choices" };
  if (issue.code === "unrecognized_keys") return { ...problem, plainRule: "holds something that it cannot" };
  if (issue.code !== "invalid_type") return problem;
  const wanted = { int: "a whole number", number: "a number" }[issue.expected as string];
  return { ...problem, plainRule: wanted ? `must be ${wanted}` : "must be filled in" };
}

function refuseTooManyValues(command: Command, args: unknown): void {
  const values = [args];
  for (const value of values) {
    if (typeof value !== "object" || value === null) continue;
    for (const inner of Object.values(value)) {
      if (values.push(inner) <= MAX_VALUES) continue;
      throw new StudioError("invalid_input", callNotices.too_many_values({ tool: command.name, limit: MAX_VALUES }));
    }
  }
}

function noSuchKey(unknown: readonly string[], valid: readonly string[]): string {
  const named = unknown.slice(0, MAX_PROBLEMS).map(shown).join(", ");
  if (valid.length === 0) return `has no argument ${named}. It takes none.`;
  return `has no argument ${named}. Valid, nearest first: ${nearest(unknown[0], valid, valid.length).join(", ")}.`;
}

function wordIssue(issue: z.core.$ZodRawIssue): string | undefined {
  switch (issue.code) {
    case "invalid_type": {
      const expected = issue.expected === "int" ? "whole number" : issue.expected;
      if (issue.input === undefined) return `is required (${expected})`;
      return `must be ${/^[aeiou]/.test(expected) ? "an" : "a"} ${expected}, not ${shown(issue.input)}`;
    }
    case "invalid_value":
      return `must be one of ${issue.values.join(", ")}${
        issue.input === undefined ? "" : `, not ${shown(issue.input)}`
      }`;
    case "unrecognized_keys":
      return noSuchKey(issue.keys, issue.inst instanceof z.ZodObject ? Object.keys(issue.inst.shape) : []);
    case "too_small":
      return `must ${bound(issue.origin, issue.inclusive ? "at least" : "more than", issue.minimum)}`;
    case "too_big":
      return `must ${bound(issue.origin, issue.inclusive ? "at most" : "less than", issue.maximum)}`;
    default:
      return undefined;
  }
}

function bound(origin: string, relation: string, limit: number | bigint): string {
  const unit = { array: "item", string: "character" }[origin];
  return unit ? `have ${relation} ${limit} ${unit}${limit === 1 ? "" : "s"}` : `be ${relation} ${limit}`;
}

function shown(value: unknown): string {
  if (typeof value === "object" && value !== null) return Array.isArray(value) ? "an array" : "an object";
  return typeof value === "string" ? JSON.stringify(value.slice(0, 60)) : String(value);
}
