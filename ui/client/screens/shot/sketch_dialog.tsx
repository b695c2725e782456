import { Undo2 } from "lucide-preact";
import type { VNode } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { DeskShot } from "../../../../core/commands/coverage/shot_desk.ts";
import { Button } from "../../parts/button.tsx";
import { Dialog } from "../../parts/dialog.tsx";
import { upload } from "../../studio/api.ts";
import { useDraft } from "../../studio/drafts.ts";
import { drawSketch, PENS, type Point, type Stroke, WIPE } from "./sketch.ts";

export interface SketchDialogProps {
  shot: DeskShot;
  onSave: (path: string, caption: string) => Promise<unknown>;
  onClose: () => void;
}

const LONG_SIDE = 1280;

/** A sheet of paper in the Shot's shape. */
export function SketchDialog({ shot, onSave, onClose }: SketchDialogProps): VNode {
  const canvas = useRef<HTMLCanvasElement>(null);
  const sketch = useDraft<readonly Stroke[]>(`sketch ${shot.id}`, []);
  const caption = useDraft(`sketch caption ${shot.id}`, "");
  // The stroke under the pen joins the draft when the pen lifts, so that the whole sketch is not stored at every move.
  const wet = useRef<Stroke>(undefined);
  const [pen, setPen] = useState(PENS[0]);
  const strokes = sketch.value;
  const shape = shot.aspect_ratio.split(":").map(Number);
  const [width, height] = shape.map((side) => Math.round(LONG_SIDE * side / Math.max(...shape)));
  const draw = (): void => drawSketch(canvas.current!, wet.current ? [...strokes, wet.current] : strokes);
  useLayoutEffect(draw, [strokes, width, height]);

  function pointOf({ clientX, clientY }: PointerEvent): Point {
    const box = canvas.current!.getBoundingClientRect();
    const [x, y] = [(clientX - box.left) * width / box.width, (clientY - box.top) * height / box.height];
    return { x: Math.round(x * 10) / 10, y: Math.round(y * 10) / 10 };
  }

  function begin(event: PointerEvent): void {
    if (event.button !== 0) return;
    canvas.current!.setPointerCapture(event.pointerId);
    wet.current = { pen, points: [pointOf(event)] };
    draw();
  }

  function extend(event: PointerEvent): void {
    if (!wet.current) return;
    wet.current.points.push(pointOf(event));
    draw();
  }

  function lift(): void {
    if (wet.current) sketch.set([...strokes, wet.current]);
    wet.current = undefined;
  }

  function close(): void {
    lift();
    onClose();
  }

  const undo = (): void => sketch.set(strokes.slice(0, -1));
  function onKeyDown(event: KeyboardEvent): void {
    if (event.key.toLowerCase() === "z" && (event.ctrlKey || event.metaKey) && !event.shiftKey) undo();
  }

  async function save(): Promise<void> {
    const png = await new Promise<Blob | null>((resolve) => canvas.current!.toBlob(resolve));
    await onSave(await upload(png!, "sketch.png"), caption.value);
  }

  const confirm = { label: "Add to the Board", disabled: strokes.length === 0, run: save };
  return (
    <Dialog
      wide
      title={`Sketch a Panel for ${shot.label}`}
      drafts={[sketch, caption]}
      onClose={close}
      confirm={confirm}
    >
      <div class="row" onKeyDown={onKeyDown}>
        {PENS.map((each) => (
          <Button key={each.name} pressed={each === pen} onClick={() => setPen(each)}>{each.name}</Button>
        ))}
        <span class="grow" />
        <Button look="quiet" icon={Undo2} title="Undo the last stroke" disabled={strokes.length === 0} onClick={undo} />
        <Button look="quiet" disabled={strokes.length === 0} onClick={() => sketch.set([...strokes, WIPE])}>
          Clear
        </Button>
      </div>
      <canvas
        ref={canvas}
        class="sketch-paper"
        role="img"
        aria-label="Sketch"
        tabIndex={-1}
        width={width}
        height={height}
        onPointerDown={begin}
        onPointerMove={extend}
        onLostPointerCapture={lift}
        onKeyDown={onKeyDown}
      />
      <input
        aria-label="Caption"
        placeholder="Caption"
        value={caption.value}
        onInput={(event) => caption.set(event.currentTarget.value)}
      />
    </Dialog>
  );
}
