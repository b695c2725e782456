import type { FrameRange } from "../../../media/frame_time.ts";
import type { PerformanceSlice } from "../performance/mod.ts";
import { piecesBetween } from "../performance/shot_timing.ts";
import type { Beat } from "./brief.ts";

/** A Shot's slice with silence wherever nobody in frame is speaking, so that a listener does not mouth the other's words. */
export function lipTrack(slice: PerformanceSlice, beats: readonly Beat[]): PerformanceSlice {
  const spoken = beats.filter((beat) => beat.kind === "speech" && beat.delivery === "on_screen")
    .toSorted((a, b) => a.start - b.start);
  const stretches: FrameRange[] = [];
  for (const { start, end } of spoken) {
    const last = stretches.at(-1);
    if (last && start <= last.end) stretches[stretches.length - 1] = { ...last, end: Math.max(last.end, end) };
    else stretches.push({ start, end });
  }
  const pieces = stretches.flatMap(({ start, end }) =>
    piecesBetween(slice.pieces, start, end).map((piece) => ({ ...piece, at: piece.at + start }))
  );
  return { frames: slice.frames, pieces };
}
