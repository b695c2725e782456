import type { CSSProperties, VNode } from "preact";
import { FPS, type Frames, toTimecode } from "../../../media/frame_time.ts";
import type { Player } from "./player.ts";

/** Where a range lies along a track that is `total` frames long. */
export function along(total: Frames, start: Frames, frames?: Frames): CSSProperties {
  const share = (part: Frames): string => `${100 * part / Math.max(1, total)}%`;
  return { left: share(start), width: frames === undefined ? undefined : share(frames) };
}

/** Follows a drag along `track`, in frames, until the pointer is let go. */
export function dragAlong(
  event: PointerEvent,
  { track, total }: { track: Element; total: Frames },
  onMove: (frame: number) => void,
  onDrop?: (cancelled: boolean) => void,
): void {
  if (event.button !== 0) return;
  event.stopPropagation();
  const handle = event.currentTarget as HTMLElement;
  const drag = new AbortController();
  function move({ clientX }: PointerEvent): void {
    const { left, width } = track.getBoundingClientRect();
    onMove(Math.max(0, Math.min(1, (clientX - left) / width)) * total);
  }
  function drop({ type }: Event): void {
    drag.abort();
    onDrop?.(type === "pointercancel");
  }
  handle.setPointerCapture(event.pointerId);
  handle.addEventListener("pointermove", move, drag);
  handle.addEventListener("pointerup", drop, drag);
  handle.addEventListener("pointercancel", drop, drag);
  if (handle === track) move(event);
}

/** The ruler that the playhead is dragged along, with a numbered tick each `every` seconds. */
export function Ruler({ player, total, every = 1 }: { player: Player; total: Frames; every?: number }): VNode {
  const ticks = Array.from({ length: Math.round(total / FPS / every) }, (_, index) => index * every);
  const nameOf = (seconds: number): string =>
    every === 1 ? `${seconds}s` : `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
  return (
    <div class="ruler">
      {ticks.map((seconds) => (
        <span key={seconds} class="tick mono" aria-hidden style={along(total, seconds * FPS)}>{nameOf(seconds)}</span>
      ))}
      <Slider player={player} total={total} />
    </div>
  );
}

function Slider({ player, total }: { player: Player; total: Frames }): VNode {
  const frame = player.frame.value;
  function scrub(event: PointerEvent): void {
    const wasPlaying = player.rate.peek() > 0;
    player.pause();
    const resume = (): unknown => wasPlaying && player.frame.peek() < total - 1 && player.play();
    dragAlong(event, { track: event.currentTarget as Element, total }, (to) => player.seek(to), resume);
  }
  return (
    <div
      class="ruler-slider"
      role="slider"
      tabIndex={0}
      aria-label="Playhead"
      aria-valuemin={0}
      aria-valuemax={Math.max(0, total - 1)}
      aria-valuenow={frame}
      aria-valuetext={toTimecode(frame)}
      onPointerDown={scrub}
    />
  );
}

export function Playhead({ player, total }: { player: Player; total: Frames }): VNode {
  return <div class="playhead" style={along(total, player.frame.value)} />;
}
