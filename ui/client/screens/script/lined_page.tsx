import type { VNode } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { LinedScene, LinedShot } from "../../../../core/commands/script/lined_scene.ts";
import { useKeys } from "../../parts/use_keys.ts";
import { Lining } from "./lining.tsx";
import { ScriptLine } from "./script_line.tsx";
import { oneLine, selectedLines, selectedWords, type Selection } from "./selection.ts";

export interface LinedPageProps {
  scene: LinedScene;
  selection?: Selection;
  onSelect: (selection: Selection | undefined) => void;
  onAddShot: () => void;
}

/**
 * The screenplay with its Shots ruled beside it. A drag that stays in one Line's text selects words; one that crosses
 * Lines, or is made in the margin, asks for a Shot.
 */
export function LinedPage({ scene, selection, onSelect, onAddShot }: LinedPageProps): VNode {
  const list = useRef<HTMLDivElement>(null);
  const drag = useRef<{ anchor: string; inMargin: boolean; fromY: number; done: AbortController }>(undefined);
  const [pointedAt, pointAt] = useState<LinedShot>();
  const { lines } = scene;
  const selected = selectedLines(lines, selection);
  const [inSelection, inShot, uncovered] = [selected.map(({ id }) => id), pointedAt?.line_ids, scene.uncovered]
    .map((ids) => new Set<string>(ids));

  useLayoutEffect(() => {
    if (selection && !drag.current) document.getElementById(selection.focus)?.scrollIntoView({ block: "nearest" });
  }, [selection?.focus]);
  useLayoutEffect(() => () => drag.current?.done.abort(), []);

  function lineAt({ clientY }: MouseEvent): string {
    const rows = [...list.current!.children];
    return (rows.find((row) => clientY < row.getBoundingClientRect().bottom) ?? rows.at(-1)!).id;
  }

  function startDrag(event: MouseEvent): void {
    const target = event.target as Element;
    if (event.button !== 0 || lines.length === 0 || target.closest("a")) return;
    const anchor = event.shiftKey && selection ? selection.anchor : lineAt(event);
    const inMargin = !target.closest(".script-lines");
    // Taking the focus first lets a field save what was typed before its Line is deselected.
    list.current!.focus({ preventScroll: true });
    onSelect({ anchor, focus: lineAt(event) });
    if (event.shiftKey || inMargin) event.preventDefault();
    if (event.shiftKey) return;
    const done = new AbortController();
    drag.current = { anchor, inMargin, fromY: event.clientY, done };
    addEventListener("mousemove", moveDrag, { signal: done.signal });
    addEventListener("mouseup", endDrag, { signal: done.signal });
  }

  function moveDrag(event: MouseEvent): void {
    const [{ anchor, inMargin }, focus] = [drag.current!, lineAt(event)];
    if (focus !== anchor) getSelection()?.removeAllRanges();
    if (focus !== anchor || inMargin) followPointer(list.current!.closest(".script-scroll")!, event);
    onSelect({ anchor, focus });
  }

  function endDrag(event: MouseEvent): void {
    const [{ anchor, inMargin, fromY, done }, focus] = [drag.current!, lineAt(event)];
    done.abort();
    drag.current = undefined;
    const isRuled = focus !== anchor || (inMargin && Math.abs(event.clientY - fromY) > 6);
    const words = isRuled ? undefined : selectedWords(document.querySelector(`#${anchor} .line-text`));
    onSelect({ anchor, focus, words });
    if (isRuled) onAddShot();
  }

  const at = lines.findIndex((line) => line.id === selection?.focus);
  const goTo = (index: number) => ({ shiftKey }: KeyboardEvent): void => {
    const focus = lines[Math.max(0, Math.min(index, lines.length - 1))]?.id;
    if (focus) onSelect(shiftKey && at >= 0 ? { anchor: selection!.anchor, focus } : oneLine(focus));
  };
  // These are the screen's, not the list's, so that they go on working after a click on the waveform or the panel.
  const moves = Object.entries({ ArrowUp: at - 1, ArrowDown: at + 1, Home: 0, End: lines.length - 1 });
  useKeys({
    ...Object.fromEntries(moves.flatMap(([key, index]) => [[key, goTo(index)], [`Shift+${key}`, goTo(index)]])),
    Enter: at >= 0 ? onAddShot : undefined,
    Escape: at >= 0 ? () => onSelect(undefined) : undefined,
  });

  return (
    <div class="script-scroll">
      <article class={scene.omitted ? "script-page omitted" : "script-page"}>
        <h2 class="script-heading">
          <span>{scene.script_number ?? scene.number}</span>
          {scene.heading}
        </h2>
        <div class="script-rows" style={{ "--rows": Math.max(1, lines.length) }} onMouseDown={startDrag}>
          <div
            ref={list}
            class="script-lines"
            role="listbox"
            tabIndex={0}
            aria-label="Lines"
            aria-multiselectable
            aria-activedescendant={selected.length > 0 ? selection!.focus : undefined}
          >
            {lines.map((line) => (
              <ScriptLine
                key={line.id}
                line={line}
                selected={inSelection.has(line.id)}
                lit={inShot.has(line.id)}
                uncovered={scene.setups.length > 0 && uncovered.has(line.id)}
              />
            ))}
          </div>
          <Lining scene={scene} selected={selected} onPoint={pointAt} />
        </div>
      </article>
    </div>
  );
}

/** Lets a drag carry on past what is in view. */
function followPointer(pane: Element, { clientY }: MouseEvent): void {
  const { top, bottom } = pane.getBoundingClientRect();
  pane.scrollTop += (Math.max(0, clientY - bottom) + Math.min(0, clientY - top)) / 2;
}
