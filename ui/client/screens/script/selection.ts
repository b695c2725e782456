import type { LineView } from "../../../../core/commands/script/script_views.ts";

/** A run of Lines, held by id so that it stays put while the Scene changes around it. */
export interface Selection {
  anchor: string;
  focus: string;
  /** Words selected within one Line, and where in its text they start. */
  words?: { text: string; at: number };
}

export function oneLine(id: string): Selection {
  return { anchor: id, focus: id };
}

export function selectedLines(lines: readonly LineView[], selection: Selection | undefined): LineView[] {
  const ends = [selection?.anchor, selection?.focus].map((id) => lines.findIndex((line) => line.id === id));
  return ends.includes(-1) ? [] : lines.slice(Math.min(...ends), Math.max(...ends) + 1);
}

/** The whole words that the browser's selection touches inside a Line's text. */
export function selectedWords(element: Element | null): Selection["words"] {
  const selection = getSelection();
  if (!element?.firstChild || !selection || selection.isCollapsed) return undefined;
  const { startContainer, endContainer, startOffset, endOffset } = selection.getRangeAt(0);
  if (startContainer !== element.firstChild) return undefined;
  const whole = element.textContent ?? "";
  const end = endContainer === startContainer ? endOffset : whole.length;
  const touched = [...new Intl.Segmenter(undefined, { granularity: "word" }).segment(whole)]
    .filter(({ index, segment, isWordLike }) => isWordLike && index < end && index + segment.length > startOffset);
  if (touched.length === 0) return undefined;
  const [first, last] = [touched[0], touched.at(-1)!];
  return { text: whole.slice(first.index, last.index + last.segment.length), at: first.index };
}
