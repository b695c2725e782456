import { diff3Merge } from "node-diff3";
import { withConflict } from "./conflict_marks.ts";

export interface Reconciled {
  /** The merged text. Each conflict stands in it between conflict marks. */
  readonly text: string;
  readonly conflicts: readonly PromptConflict[];
}

export interface PromptConflict {
  readonly override: string;
  readonly composed: string;
}

/** After a stop and its spaces, after a speech, or after a line break. */
const SENTENCE_END = /(?<=(?:[.!?]|<\/d>) +|\n)(?! )/;

/**
 * Brings an override up to date with the composed prompt. It merges by sentence, because a prompt's paragraphs are
 * single long lines and a merge by line would make any two edits conflict, and then by word where sentences collide.
 */
export function reconcile(override: string, oldComposed: string, newComposed: string): Reconciled {
  const conflicts: PromptConflict[] = [];
  let text = "";
  for (const region of mergeBy(sentences, override, oldComposed, newComposed)) {
    if (!region.conflict) {
      text += region.ok!.join("");
      continue;
    }
    const [ours, base, theirs] = [region.conflict.a, region.conflict.o, region.conflict.b].map((run) => run.join(""));
    const merged = mergeWords(ours, base, theirs) ?? mergeWords(unbroken(ours, base), base, theirs);
    if (merged === undefined) conflicts.push({ override: ours.trim(), composed: theirs.trim() });
    text = merged === undefined ? withConflict(text, ours, theirs) : text + merged;
  }
  return { text, conflicts };
}

function mergeWords(ours: string, base: string, theirs: string): string | undefined {
  const parts = mergeBy(words, ours, base, theirs);
  return parts.every((part) => part.ok) ? parts.flatMap((part) => part.ok).join("") : undefined;
}

/** Deleting conflict marks by hand leaves line breaks around the passage, which are no edit worth a conflict. */
function unbroken(ours: string, base: string): string {
  if (base.trim().includes("\n")) return ours;
  return ours.trim().replace(/\s*\n\s*/g, " ") + base.slice(base.trimEnd().length);
}

function mergeBy(
  split: (text: string) => string[],
  ours: string,
  base: string,
  theirs: string,
): ReturnType<typeof diff3Merge<string>> {
  return diff3Merge(split(ours), split(base), split(theirs), { excludeFalseConflicts: true });
}

function sentences(text: string): string[] {
  return text.split(SENTENCE_END);
}

/** The spaces are tokens too, so that edits to neighbouring words have something unchanged between them. */
function words(text: string): string[] {
  return text.split(/(\s+)/);
}
