import type { ScreenplayElement } from "../../../media/screenplay/screenplay.ts";
import { isTitleLabel, partedAtTitles } from "../../../media/screenplay/titles.ts";

/** A Scene's elements with each title as one paragraph of its own, label and words together, however it was typed. */
export function withTitlesApart(elements: readonly ScreenplayElement[]): ScreenplayElement[] {
  const apart: ScreenplayElement[] = [];
  for (const element of elements) {
    const last = apart.at(-1);
    const label = last?.kind === "action" && isTitleLabel(last.text) ? last.text : undefined;
    if (element.kind === "speech") {
      const words = [element.cue.replace(/：?$/, ":"), ...element.passages.map(({ text }) => text)];
      apart.push(element.labelled ? action(words.join(" ").trim()) : element);
    } else if (label && element.kind !== "transition") apart[apart.length - 1] = action(`${label} ${element.text}`);
    else if (element.kind === "action") apart.push(...partedAtTitles(element.text).map(action));
    else apart.push(element);
  }
  return apart;
}

function action(text: string): ScreenplayElement {
  return { kind: "action", text };
}
