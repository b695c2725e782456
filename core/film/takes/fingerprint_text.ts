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
  const from = sharedStart(fingerprints, others);
  const delimited = `;${others.slice(from)}`;
  return new Map(
    entriesOf(fingerprints.slice(from)).filter((entry) => !delimited.includes(`;${entry};`)).map(unpackEntry),
  );
}

/** The length of the entries that both begin with. After a lock, that is nearly all of them. */
function sharedStart(a: Fingerprints, b: Fingerprints): number {
  let same = 0;
  while (same < a.length && a.charCodeAt(same) === b.charCodeAt(same)) same++;
  return a.slice(0, same).lastIndexOf(";") + 1;
}

function entriesOf(fingerprints: Fingerprints): string[] {
  return fingerprints.split(";").slice(0, -1);
}

function unpackEntry(entry: string): [key: string, state: string] {
  const at = entry.indexOf("=");
  return [entry.slice(0, at), decodeURIComponent(entry.slice(at + 1))];
}

const FNV_BASIS = 0x811c9dc5 | 0;
const FNV_PRIME = 0x01000193;

/** 32-bit FNV-1a. A digest is only ever compared with a few others, so a cryptographic one would be wasted time. */
export function digest(text: string): string {
  let hash = FNV_BASIS;
  for (let index = 0; index < text.length; index++) hash = Math.imul(hash ^ text.charCodeAt(index), FNV_PRIME);
  return (hash >>> 0).toString(36);
}
