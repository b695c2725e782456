import type { Crop } from "../../../../core/model/reference_version.ts";

export interface Size {
  width: number;
  height: number;
}

export interface Point {
  x: number;
  y: number;
}

function clamped(value: number, least: number, most: number): number {
  return Math.max(least, Math.min(most, Math.round(value)));
}

/** The crop between two opposite corners: whole pixels, at least one, inside the sheet. */
export function spanning(a: Point, b: Point, sheet: Size): Crop {
  const x = clamped(Math.min(a.x, b.x), 0, sheet.width - 1);
  const y = clamped(Math.min(a.y, b.y), 0, sheet.height - 1);
  const width = clamped(Math.max(a.x, b.x), x + 1, sheet.width) - x;
  return { x, y, width, height: clamped(Math.max(a.y, b.y), y + 1, sheet.height) - y };
}

/** Keeps its size, and stops at the sheet's edge. */
export function moved(crop: Crop, by: Point, sheet: Size): Crop {
  const x = clamped(crop.x + by.x, 0, sheet.width - crop.width);
  return { ...crop, x, y: clamped(crop.y + by.y, 0, sheet.height - crop.height) };
}

/** Keeps its top left corner. */
export function resized(crop: Crop, by: Point, sheet: Size): Crop {
  const width = clamped(crop.width + by.x, 1, sheet.width - crop.x);
  return { ...crop, width, height: clamped(crop.height + by.y, 1, sheet.height - crop.y) };
}
