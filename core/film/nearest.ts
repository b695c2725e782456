import { distance } from "fastest-levenshtein";

/** Names compare in any letter case, however their accents, spaces and apostrophes were typed. */
export function foldName(name: string): string {
  return name.normalize("NFKC").replace(/[‘’ʼ]/g, "'").replace(/\s+/g, " ").trim().toLowerCase();
}

/** The candidates most like what was typed, best first. One that contains it comes before a mere likeness. */
export function nearest(typed: string, candidates: Iterable<string>, count: number): string[] {
  const wanted = foldName(typed).slice(0, 100);
  return [...new Set(candidates)]
    .map((candidate) => {
      const folded = foldName(candidate);
      return { candidate, score: distance(wanted, folded) / (folded.includes(wanted) ? 100 : 1) };
    })
    .sort((a, b) => a.score - b.score)
    .slice(0, count)
    .map(({ candidate }) => candidate);
}
