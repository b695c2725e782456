import { Notice, type ShownNotice } from "./notice.ts";

/** Whose wording a caller is given. */
export type Reader = "agent" | "window";

/** A result's type once it has been worded for the window. */
export type Shown<Value> = Value extends string | number | boolean | null | undefined ? Value
  : Value extends Notice ? ShownNotice
  : Value extends object ? { [Key in keyof Value]: Shown<Value[Key]> }
  : Value;

export function show({ code, text, remedy, fix }: Notice): ShownNotice {
  return { code, text, ...remedy && { remedy }, ...fix && { mended_by: fix.tool } };
}

/** A result with each notice in it worded for its reader. Parts that hold no notice are shared, not copied. */
export function worded(value: unknown, reader: Reader): unknown {
  if (typeof value !== "object" || value === null) return value;
  if (value instanceof Notice) return reader === "window" ? show(value) : value.message;
  const isList = Array.isArray(value);
  if (!isList && Object.getPrototypeOf(value) !== Object.prototype) return value;
  const parts = value as Record<string, unknown>;
  let copy: Record<string, unknown> | undefined;
  for (const key of Object.keys(parts)) {
    if (typeof parts[key] !== "object") continue;
    const part = worded(parts[key], reader);
    if (part === parts[key]) continue;
    copy ??= isList ? Object.assign([], parts) : { ...parts };
    copy[key] = part;
  }
  return copy ?? value;
}
