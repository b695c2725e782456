import type { Canvas } from "../core/model/profile.ts";

/**
 * The canvas of an aspect ratio that stays within `limit`'s short edge and area, with sides in multiples of `step`.
 * ComfyUI enforces none of this, and a model given a size off its grid renders badly or not at all.
 */
export function fitCanvas(limit: Canvas, aspectRatio: string, step: number): Canvas {
  const [across, down] = aspectRatio.split(":").map(Number);
  const ratio = Math.max(across, down) / Math.min(across, down);
  const area = limit.width * limit.height;
  const nearest = (side: number): number => Math.max(1, Math.round(side / step)) * step;
  const within = (side: number): number => Math.max(1, Math.floor(side / step)) * step;

  const short = Math.min(nearest(Math.sqrt(area / ratio)), within(Math.min(limit.width, limit.height)));
  const long = Math.max(short, Math.min(nearest(short * ratio), within(area / short)));
  return across >= down ? { width: long, height: short } : { width: short, height: long };
}
