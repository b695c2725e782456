import type { Signal } from "@preact/signals";
import type { VNode } from "preact";
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import type { PerformanceView } from "../../../../core/commands/performance/performance_view.ts";
import type { LineView } from "../../../../core/commands/script/script_views.ts";
import type { LinedScene } from "../../../../core/commands/script/lined_scene.ts";
import { FPS } from "../../../../media/frame_time.ts";
import { lineOpening } from "../../parts/line_words.ts";
import { Refusal } from "../../parts/refusal.tsx";
import { useAction } from "../../studio/use_action.ts";
import { useQuery } from "../../studio/use_query.ts";
import { type Edge, type Mark, trimmed } from "./trim_marks.ts";
import type { Listener } from "./use_listener.ts";

export interface WaveformProps {
  scene: LinedScene;
  performance: PerformanceView;
  listener: Listener;
  selected: readonly LineView[];
  zoom: number;
  onSelect: (line: string) => void;
  onMark: (marks: Mark[]) => Promise<unknown>;
}

const EDGES = ["start", "end"] as const;
const LEAST_PIXELS_A_SECOND = 14;
const POINTS = 12_000;

/** One recording with its Line marks. An edge is dragged, or moved a frame at a time with the arrow keys. */
export function Waveform({ scene, performance, listener, selected, zoom, onSelect, onMark }: WaveformProps): VNode {
  const { recording } = listener;
  const { seconds } = performance.recordings[recording];
  const peaks = useQuery("get_waveform", { scene: scene.id, recording, points: POINTS }, { tables: [] }).data?.peaks;
  const outline = useMemo(() => outlineOf(peaks ?? []), [peaks]);
  const track = useRef<HTMLDivElement>(null);
  const action = useAction();
  // Marks being moved. They stay up after the drop until the stored ones arrive, so that nothing jumps back.
  const [moved, setMoved] = useState<Mark[]>([]);
  // A gesture starts from what is shown, since the last one may not have been read back yet.
  const gesture = useRef<{ from: Mark[]; changes: Mark[] }>(undefined);
  useLayoutEffect(() => void (gesture.current || action.busy || setMoved([])), [performance]);

  const lines = new Map<string, LineView>(scene.lines.map((line) => [line.id, line]));
  const stored = performance.marks.filter((mark) => (mark.recording ?? 0) === recording && lines.has(mark.line));
  const shown: Mark[] = stored.map((mark) => moved.find(({ line }) => line === mark.line) ?? mark);
  const percent = (time: number): string => `${100 * time / seconds}%`;

  function timeAt({ clientX }: PointerEvent): number {
    const { left, width } = track.current!.getBoundingClientRect();
    return Math.max(0, Math.min(1, (clientX - left) / width)) * seconds;
  }

  function move(line: string, edge: Edge, to: number): void {
    const from = gesture.current?.from ?? shown;
    const mark = from.find((mark) => mark.line === line)!;
    const others = from.filter((other) => other !== mark && !lines.get(other.line)?.dual && !lines.get(line)?.dual);
    const changes = trimmed(mark, edge, to, others, seconds);
    gesture.current = { from, changes };
    setMoved([...changes, ...from]);
  }

  async function save(): Promise<void> {
    const changes = gesture.current?.changes;
    gesture.current = undefined;
    if (changes && !await action.run(() => onMark(changes))) setMoved([]);
  }

  function handle(mark: Mark, edge: Edge): VNode {
    return (
      <span
        key={edge}
        class={`waveform-edge at-${edge}`}
        role="slider"
        tabIndex={selected.some(({ id }) => id === mark.line) ? 0 : -1}
        aria-label={`${edge === "start" ? "Start" : "End"} of ${lineOpening(lines.get(mark.line)!)}`}
        aria-valuemin={0}
        aria-valuemax={seconds}
        aria-valuenow={mark[edge]}
        onPointerDown={(event) => event.currentTarget.setPointerCapture(event.pointerId)}
        onPointerMove={(event) =>
          event.currentTarget.hasPointerCapture(event.pointerId) && move(mark.line, edge, timeAt(event))}
        onLostPointerCapture={save}
        onKeyDown={(event) => {
          const frames = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
          if (!frames) return;
          event.preventDefault();
          move(mark.line, edge, mark[edge] + frames * (event.shiftKey ? 6 : 1) / FPS);
        }}
        onKeyUp={save}
        onBlur={save}
      />
    );
  }

  return (
    <>
      <div
        class={performance.enabled ? "waveform" : "waveform off"}
        tabIndex={0}
        role="group"
        aria-label="Waveform"
        onPointerDownCapture={(event) => event.currentTarget.focus()}
      >
        <div
          ref={track}
          class="waveform-track"
          style={{ width: `calc(max(100%, ${seconds * LEAST_PIXELS_A_SECOND}px) * ${zoom})` }}
          onPointerDown={(event) => listener.seek(timeAt(event))}
        >
          <svg viewBox={`0 -1 ${peaks?.length ?? 1} 2`} preserveAspectRatio="none" aria-hidden="true">
            <path d={outline} />
          </svg>
          {shown.map((mark) => (
            <div
              key={mark.line}
              class={performance.unsure?.some((id) => id === mark.line) ? "waveform-mark unsure" : "waveform-mark"}
              aria-current={selected.some(({ id }) => id === mark.line)}
              style={{ left: percent(mark.start), width: percent(mark.end - mark.start) }}
              onPointerDown={() => onSelect(mark.line)}
              onDblClick={() => action.run(() => listener.play([{ ...mark, recording }]))}
            >
              <span class="clip">{lineOpening(lines.get(mark.line)!, 120)}</span>
              {EDGES.map((edge) => handle(mark, edge))}
            </div>
          ))}
          <Playhead time={listener.time} seconds={seconds} zoom={zoom} />
        </div>
      </div>
      <Refusal action={action} />
    </>
  );
}

/** Keeps itself in view. It alone renders again as the recording plays. */
function Playhead({ time, seconds, zoom }: { time: Signal<number>; seconds: number; zoom: number }): VNode {
  const head = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const [pane, x] = [head.current!.closest(".waveform")!, head.current!.offsetLeft];
    if (x < pane.scrollLeft || x > pane.scrollLeft + pane.clientWidth) pane.scrollLeft = x - pane.clientWidth / 8;
  }, [time.value, zoom]);
  return <div ref={head} class="waveform-head" style={{ left: `${100 * Math.min(1, time.value / seconds)}%` }} />;
}

/** The peaks and their mirror image as one shape, scaled so that a quiet recording still fills the height. */
function outlineOf(peaks: readonly number[]): string {
  const loudest = peaks.reduce((most, peak) => Math.max(most, peak), 0.05);
  const heights = peaks.map((peak) => Math.max(0.012, peak / loudest).toFixed(3));
  const top = heights.map((height, x) => `L${x + 0.5} -${height}`);
  const bottom = heights.map((height, x) => `L${x + 0.5} ${height}`).reverse();
  return `M0 0${top.join("")}${bottom.join("")}Z`;
}
