import type { Fingerprints, SourceStates } from "../../model/take.ts";

/** Keys are ids and fixed words. A state may be a person's own text, such as a language. */
export function packFingerprints(states: Iterable<readonly [string, string]>): Fingerprints {
  return Array.from(states, ([key, state]) => `${key}=${state.replace(/[%;]/g, encodeURIComponent)};`).join("");
}

export function unpackFingerprints(fingerprints: Fingerprints): SourceStates {
  return Object.fromEntries(entriesOf(fingerprints).map(unpackEntry));
}

/** The sources that `fingerprints` has and `others` lacks or has in another state. */
export function statesNotIn(fingerprints: Fingerprints, others: Fingerprints): Map<string, string> {
  const delimited = `;${others}`;
  return new Map(entriesOf(fingerprints).filter((entry) => !delimited.includes(`;${entry};`)).map(unpackEntry));
}

function entriesOf(fingerprints: Fingerprints): string[] {
  return fingerprints.split(";").slice(0, -1);
}

function unpackEntry(entry: string): [key: string, state: string] {
  const at = entry.indexOf("=");
  return [entry.slice(0, at), decodeURIComponent(entry.slice(at + 1))];
}
