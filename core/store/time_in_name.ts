import type { Timestamp } from "../model/media_file.ts";

/** A time with hyphens for the marks that a file's name cannot hold. */
export function nameForTime(at: Timestamp): string {
  return at.replaceAll(/[:.]/g, "-");
}

export function timeOfName(name: string): Timestamp | undefined {
  const [, hour, minute, second, ms] = name.match(/^(\d{4}-\d\d-\d\dT\d\d)-(\d\d)-(\d\d)-(\d{3})Z$/) ?? [];
  return hour && `${hour}:${minute}:${second}.${ms}Z`;
}
