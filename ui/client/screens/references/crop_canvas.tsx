import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { SourceSheetView } from "../../../../core/commands/references/source_sheets.ts";
import type { Crop } from "../../../../core/model/reference_version.ts";
import { Picture } from "../../parts/picture.tsx";
import { moved, type Point, resized, spanning } from "./crop_geometry.ts";

export interface CropBox {
  key: number;
  crop: Crop;
  label: string;
}

export interface CropCanvasProps {
  sheet: SourceSheetView;
  boxes: readonly CropBox[];
  selected?: number;
  onSelect: (key: number) => void;
  /** Gives the new box's key. */
  onAdd: (crop: Crop) => number;
  onChange: (key: number, crop: Crop) => void;
  onRemove: (key: number) => void;
}

const CORNERS = [["top", "left"], ["top", "right"], ["bottom", "left"], ["bottom", "right"]] as const;
const ARROWS: Readonly<Record<string, Point | undefined>> = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
};

/** A drag across less of the sheet than this was a click. */
const LEAST_DRAG = 0.01;

/** A sheet with its crops, which are measured in the pixels of the original. */
export function CropCanvas({ sheet, boxes, selected, onSelect, onAdd, onChange, onRemove }: CropCanvasProps): VNode {
  const canvas = useRef<HTMLDivElement>(null);
  const follow = useRef<(point: Point) => void>(undefined);
  const longerSide = Math.max(sheet.width, sheet.height);
  // A crop just added takes the keys, and when one is removed they pass to the next.
  useLayoutEffect(() => canvas.current!.querySelector<HTMLElement>(".selected")?.focus(), [boxes.length]);

  function pointOf({ clientX, clientY }: PointerEvent): Point {
    const { left, top, width, height } = canvas.current!.getBoundingClientRect();
    return { x: (clientX - left) / width * sheet.width, y: (clientY - top) / height * sheet.height };
  }

  function drag(event: PointerEvent, onMove: (point: Point, start: Point) => void): void {
    if (event.button !== 0) return;
    event.stopPropagation();
    canvas.current!.setPointerCapture(event.pointerId);
    const start = pointOf(event);
    follow.current = (point) => onMove(point, start);
  }

  function draw(event: PointerEvent): void {
    let key: number | undefined;
    drag(event, (point, start) => {
      const crop = spanning(start, point, sheet);
      if (key !== undefined) onChange(key, crop);
      else if (Math.max(crop.width, crop.height) > longerSide * LEAST_DRAG) key = onAdd(crop);
    });
  }

  function press(event: KeyboardEvent, { key, crop }: CropBox): void {
    const arrow = ARROWS[event.key];
    if (arrow) {
      const step = event.altKey ? 1 : Math.ceil(longerSide / 100);
      onChange(key, (event.shiftKey ? resized : moved)(crop, { x: arrow.x * step, y: arrow.y * step }, sheet));
    } else if (event.key === "Delete" || event.key === "Backspace") onRemove(key);
    else return;
    event.preventDefault();
  }

  const share = (part: number, whole: number): string => `${part / whole * 100}%`;
  return (
    <div
      ref={canvas}
      class="crop-canvas"
      style={{ "--shape": sheet.width / sheet.height }}
      onPointerDown={draw}
      onPointerMove={(event) => follow.current?.(pointOf(event))}
      onLostPointerCapture={() => follow.current = undefined}
    >
      <Picture id={sheet.id} alt={sheet.name} side={1280} />
      {boxes.map((box) => {
        const { key, crop, label } = box;
        const edges = { left: crop.x, right: crop.x + crop.width, top: crop.y, bottom: crop.y + crop.height };
        return (
          <div
            key={key}
            class={key === selected ? "crop-box selected" : "crop-box"}
            role="application"
            aria-label={`Crop for ${label}`}
            tabIndex={0}
            style={{
              left: share(crop.x, sheet.width),
              top: share(crop.y, sheet.height),
              width: share(crop.width, sheet.width),
              height: share(crop.height, sheet.height),
            }}
            onFocus={() => onSelect(key)}
            onKeyDown={(event) => press(event, box)}
            onPointerDown={(event) =>
              drag(
                event,
                (point, start) => onChange(key, moved(crop, { x: point.x - start.x, y: point.y - start.y }, sheet)),
              )}
          >
            <span class="crop-label">{label}</span>
            {CORNERS.map(([level, side]) => {
              const fixed = {
                x: side === "left" ? edges.right : edges.left,
                y: level === "top" ? edges.bottom : edges.top,
              };
              return (
                <span
                  key={level + side}
                  class={`crop-corner ${level} ${side}`}
                  onPointerDown={(event) => drag(event, (point) => onChange(key, spanning(fixed, point, sheet)))}
                />
              );
            })}
          </div>
        );
      })}
    </div>
  );
}
