import { Buffer } from "node:buffer";
import { createHash } from "node:crypto";
import type { Layer } from "../../../media/image/canvas.ts";
import type { Size } from "../../../media/image/mod.ts";

export type Colour = readonly [red: number, green: number, blue: number];

/** A rectangle by its centre. Corners of half the shorter side make a disc or a capsule. */
export interface Shape {
  x: number;
  y: number;
  width: number;
  height: number;
  corner?: number;
}

/** Hue in degrees; saturation and lightness from 0 to 1. */
export function hsl(hue: number, saturation: number, lightness: number): Colour {
  const reach = saturation * Math.min(lightness, 1 - lightness);
  const channel = (offset: number): number => {
    const sector = (offset + (hue + 360) / 30) % 12;
    return 255 * (lightness - reach * Math.max(-1, Math.min(sector - 3, 9 - sector, 1)));
  };
  return [channel(0), channel(8), channel(4)];
}

/** Thirty-two numbers from 0 to 1 that are always the same for the same key. */
export function chances(key: string): number[] {
  return [...createHash("sha256").update(key).digest()].map((byte) => byte / 256);
}

/** Flat shapes with smooth edges, drawn straight into pixels because the studio keeps its SVG decoder switched off. */
export class Sketch implements Size {
  readonly #pixels: Uint8ClampedArray;

  constructor(readonly width: number, readonly height: number) {
    this.#pixels = new Uint8ClampedArray(width * height * 3);
  }

  get layer(): Layer {
    const { width, height } = this;
    return { input: Buffer.from(this.#pixels.buffer), raw: { width, height, channels: 3 }, left: 0, top: 0 };
  }

  /** Fills from row `top` to the bottom, shading from one colour to the other, which it reaches at row `end`. */
  wash(top: number, from: Colour, to: Colour, end: number = this.height): void {
    for (let y = Math.floor(top); y < this.height; y++) {
      const share = Math.min(1, (y - top) / (end - top));
      const mix = (channel: number): number => from[channel] + (to[channel] - from[channel]) * share;
      const colour: Colour = [mix(0), mix(1), mix(2)];
      for (let x = 0; x < this.width; x++) this.#blend(x, y, colour, 1);
    }
  }

  shape({ x, y, width, height, corner = 0 }: Shape, colour: Colour, opacity = 1): void {
    const [left, right] = [Math.max(0, Math.floor(x - width / 2)), Math.min(this.width, x + width / 2)];
    const [top, bottom] = [Math.max(0, Math.floor(y - height / 2)), Math.min(this.height, y + height / 2)];
    for (let row = top; row < bottom; row++) {
      const down = Math.abs(row + 0.5 - y) - height / 2 + corner;
      for (let column = left; column < right; column++) {
        const across = Math.abs(column + 0.5 - x) - width / 2 + corner;
        const distance = across > 0 && down > 0 ? Math.sqrt(across ** 2 + down ** 2) : Math.max(across, down);
        this.#blend(column, row, colour, opacity * coverage(corner - distance));
      }
    }
  }

  disc(x: number, y: number, radius: number, colour: Colour, opacity = 1): void {
    this.shape({ x, y, width: 2 * radius, height: 2 * radius, corner: radius }, colour, opacity);
  }

  /** Fills all that is under a skyline. */
  ridge(skyline: (x: number) => number, colour: Colour): void {
    const tops = Array.from({ length: this.width }, (_, x) => skyline(x));
    for (let y = Math.max(0, Math.floor(Math.min(...tops))); y < this.height; y++) {
      for (let x = 0; x < this.width; x++) this.#blend(x, y, colour, coverage(y + 0.5 - tops[x]));
    }
  }

  #blend(x: number, y: number, colour: Colour, opacity: number): void {
    if (opacity === 0) return;
    const pixels = this.#pixels;
    const at = (y * this.width + x) * 3;
    pixels[at] += (colour[0] - pixels[at]) * opacity;
    pixels[at + 1] += (colour[1] - pixels[at + 1]) * opacity;
    pixels[at + 2] += (colour[2] - pixels[at + 2]) * opacity;
  }
}

/** How much of a pixel is covered when its centre lies this far inside an edge. */
function coverage(depth: number): number {
  return Math.max(0, Math.min(1, depth + 0.5));
}
