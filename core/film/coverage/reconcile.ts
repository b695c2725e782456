import { diff3Merge } from "node-diff3";

export interface Reconciled {
  /** The merged text. Each conflict stands in it between conflict marks. */
  readonly text: string;
  readonly conflicts: readonly PromptConflict[];
}

export interface PromptConflict {
  readonly override: string;
  readonly composed: string;
}

const CONFLICT_MARK = /^(?:<{7}|={7}|>{7})(?: |\r?$)/m;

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
    const byWord = mergeBy(words, ours, base, theirs);
    if (byWord.every((part) => part.ok)) {
      text += byWord.flatMap((part) => part.ok).join("");
      continue;
    }
    conflicts.push({ override: ours.trim(), composed: theirs.trim() });
    const lineBreak = text === "" || text.endsWith("\n") ? "" : "\n";
    text += `${lineBreak}<<<<<<< override\n${ours.trimEnd()}\n=======\n${theirs.trimEnd()}\n>>>>>>> composed\n`;
  }
  return { text, conflicts };
}

export function hasConflictMarks(text: string): boolean {
  return CONFLICT_MARK.test(text);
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
