import { Undo2 } from "lucide-preact";
import type { VNode } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { DeskShot } from "../../../../core/commands/window/shot_desk.ts";
import { Button } from "../../parts/button.tsx";
import { Dialog } from "../../parts/dialog.tsx";
import { upload } from "../../studio/api.ts";
import { useWindow } from "../../studio/window_state.ts";
import { drawSketch, PENS, type Point, type Stroke, WIPE } from "./sketch.ts";

export interface SketchDialogProps {
  shot: DeskShot;
  onSave: (path: string, caption: string) => Promise<unknown>;
  onClose: () => void;
}

const LONG_SIDE = 1280;

/** Sketches that were closed unsaved, by Shot, so that a stray Escape loses no drawing. */
const unfinished = new Map<string, Stroke[]>();

/** A sheet of paper in the Shot's shape. */
export function SketchDialog({ shot, onSave, onClose }: SketchDialogProps): VNode {
  const key = `${useWindow().project?.path} ${shot.id}`;
  const canvas = useRef<HTMLCanvasElement>(null);
  const [strokes, setStrokes] = useState(unfinished.get(key) ?? []);
  const [pen, setPen] = useState(PENS[0]);
  const [caption, setCaption] = useState("");
  const shape = shot.aspect_ratio.split(":").map(Number);
  const [width, height] = shape.map((side) => Math.round(LONG_SIDE * side / Math.max(...shape)));
  useLayoutEffect(() => {
    unfinished.set(key, strokes);
    drawSketch(canvas.current!, strokes);
  }, [strokes, width, height]);

  function pointOf({ clientX, clientY }: PointerEvent): Point {
    const box = canvas.current!.getBoundingClientRect();
    return { x: (clientX - box.left) * width / box.width, y: (clientY - box.top) * height / box.height };
  }

  function begin(event: PointerEvent): void {
    if (event.button !== 0) return;
    canvas.current!.setPointerCapture(event.pointerId);
    setStrokes((strokes) => [...strokes, { pen, points: [pointOf(event)] }]);
  }

  function extend(event: PointerEvent): void {
    if (!canvas.current!.hasPointerCapture(event.pointerId)) return;
    setStrokes((strokes) => {
      const last = strokes.at(-1);
      return last ? strokes.with(-1, { ...last, points: [...last.points, pointOf(event)] }) : strokes;
    });
  }

  const undo = (): void => setStrokes(strokes.slice(0, -1));
  function onKeyDown(event: KeyboardEvent): void {
    if (event.key.toLowerCase() === "z" && (event.ctrlKey || event.metaKey) && !event.shiftKey) undo();
  }

  async function save(): Promise<void> {
    const png = await new Promise<Blob | null>((resolve) => canvas.current!.toBlob(resolve));
    await onSave(await upload(png!, "sketch.png"), caption);
    unfinished.delete(key);
  }

  const confirm = { label: "Add to the Board", disabled: strokes.length === 0, run: save };
  return (
    <Dialog wide title={`Sketch a Panel for ${shot.label}`} onClose={onClose} confirm={confirm}>
      <div class="row" onKeyDown={onKeyDown}>
        {PENS.map((each) => (
          <Button key={each.name} pressed={each === pen} onClick={() => setPen(each)}>{each.name}</Button>
        ))}
        <span class="grow" />
        <Button look="quiet" icon={Undo2} title="Undo the last stroke" disabled={strokes.length === 0} onClick={undo} />
        <Button look="quiet" disabled={strokes.length === 0} onClick={() => setStrokes([...strokes, WIPE])}>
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
        onKeyDown={onKeyDown}
      />
      <input
        aria-label="Caption"
        placeholder="Caption"
        value={caption}
        onInput={(event) => setCaption(event.currentTarget.value)}
      />
    </Dialog>
  );
}
