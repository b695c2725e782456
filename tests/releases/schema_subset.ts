import { isDeepStrictEqual } from "node:util";
import type { Json } from "../support/mcp_client.ts";

const WORDING = ["description", "title", "examples"];
const FOLLOWED = ["type", "enum", "properties", "required", "additionalProperties", "items"];
const LOWER_BOUNDS = ["minimum", "exclusiveMinimum", "minLength", "minItems"];
const UPPER_BOUNDS = ["maximum", "exclusiveMaximum", "maxLength", "maxItems"];

/**
 * The ways in which `now` refuses, or gives another meaning to, a value that `was` allowed. It errs towards a complaint:
 * a keyword that it cannot reason about must be unchanged or gone.
 */
export function narrowings(was: Json, now: Json, path = "arguments"): string[] {
  if (was === false || now === true) return [];
  if (now === false) return [`${path} is no longer allowed`];
  if (was === true) return narrowings({}, now, path);
  if (was.anyOf) {
    return was.anyOf.flatMap((branch: Json) => narrowings({ ...without(was, "anyOf"), ...branch }, now, path));
  }
  if (Array.isArray(was.type)) return was.type.flatMap((type: string) => narrowings({ ...was, type }, now, path));
  if (now.anyOf) {
    const tried: string[][] = now.anyOf.map((branch: Json) =>
      narrowings(was, { ...without(now, "anyOf"), ...branch }, path)
    );
    return tried.some((problems) => problems.length === 0) ? [] : tried[0];
  }
  const keywords = Object.keys(now).filter((keyword) => ![...WORDING, ...FOLLOWED].includes(keyword));
  const moved = keywords.filter((keyword) => !isAsLoose(keyword, was, now));
  return [
    ...valueNarrowings(was, now, path),
    ...moved.map((keyword) => `${path}: ${keyword} went from ${was[keyword]} to ${now[keyword]}`),
    ...(was.type ?? "object") === "object" ? objectNarrowings(was, now, path) : [],
    ...(was.type ?? "array") === "array" && now.items ? narrowings(was.items ?? true, now.items, `${path}[]`) : [],
  ];
}

function isAsLoose(keyword: string, was: Json, now: Json): boolean {
  if (keyword === "default") return !("default" in was) || isDeepStrictEqual(was.default, now.default);
  if (was.type === "null" && [...LOWER_BOUNDS, ...UPPER_BOUNDS].includes(keyword)) return true;
  if (LOWER_BOUNDS.includes(keyword)) return now[keyword] <= (was[keyword] ?? -Infinity);
  if (UPPER_BOUNDS.includes(keyword)) return now[keyword] >= (was[keyword] ?? Infinity);
  return isDeepStrictEqual(was[keyword], now[keyword]);
}

function valueNarrowings(was: Json, now: Json, path: string): string[] {
  const types: string[] | undefined = now.type && [now.type].flat();
  if (types && !types.includes(was.type) && !(was.type === "integer" && types.includes("number"))) {
    return [`${path} no longer takes ${was.type ?? "every type"}`];
  }
  if (!now.enum) return [];
  const allowed: unknown[] | undefined = was.type === "null" ? [null] : was.enum;
  if (!allowed) return [`${path} now takes only ${now.enum}`];
  return allowed.filter((value) => !now.enum.includes(value)).map((value) => `${path} no longer takes ${value}`);
}

function objectNarrowings(was: Json, now: Json, path: string): string[] {
  const schemaOf = (schema: Json, name: string): Json =>
    schema.properties?.[name] ?? schema.additionalProperties ?? true;
  const names = Object.keys({ ...was.properties, ...now.properties });
  const required: string[] = (now.required ?? []).filter((name: string) => !was.required?.includes(name));
  return [
    ...required.map((name) => `${path}.${name} is now required`),
    ...names.flatMap((name) => narrowings(schemaOf(was, name), schemaOf(now, name), `${path}.${name}`)),
    ...narrowings(was.additionalProperties ?? true, now.additionalProperties ?? true, `${path}.*`),
  ];
}

function without(schema: Json, keyword: string): Json {
  const { [keyword]: _, ...rest } = schema;
  return rest;
}
