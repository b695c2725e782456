import { chances, hsl, type Shape, type Sketch } from "./sketch.ts";

/** Where a head's centre is, and its radius, which scales the whole figure. */
export interface Stance {
  x: number;
  y: number;
  head: number;
}

type Part = [x: number, y: number, width: number, height: number, corner: number];

function placed(stance: Stance, [x, y, width, height, corner]: Part): Shape {
  const { head } = stance;
  return {
    x: stance.x + x * head,
    y: stance.y + y * head,
    width: width * head,
    height: height * head,
    corner: corner * head,
  };
}

/** The same name always has the same colours, so a Character can be followed from Tile to Take. */
export function drawPerson(sketch: Sketch, name: string, stance: Stance): void {
  const [coatHue, skinTone, hairTone] = chances(name);
  const hairLength = chances(name)[7];
  const skin = hsl(24, 0.48, 0.42 + 0.38 * skinTone);
  const hair = hsl(18 + 20 * hairTone, 0.35, 0.08 + 0.32 * hairTone ** 2);
  const fall = hairLength > 0.5 ? 1.3 : 0;
  sketch.shape(placed(stance, [0, -0.3 + fall / 2, 2.2, 2 + fall, 1]), hair);
  for (const side of [-1, 1]) {
    sketch.shape(placed(stance, [side * 0.66, 7.4, 1.1, 5, 0.4]), hsl(coatHue * 360, 0.2, 0.2));
    sketch.disc(stance.x + side * 1.72 * stance.head, stance.y + 5.6 * stance.head, 0.36 * stance.head, skin);
  }
  drawCoat(sketch, coatHue * 360, stance);
  sketch.shape(placed(stance, [0, 1.2, 0.8, 1.2, 0.4]), hsl(22, 0.44, 0.35 + 0.38 * skinTone));
  sketch.shape(placed(stance, [0, 0.08, 1.8, 2.1, 0.9]), skin);
  sketch.shape(placed(stance, [-0.2, -0.8, 1.6, 0.7, 0.35]), hair);
  for (const side of [-1, 1]) sketch.shape(placed(stance, [side * 0.36, 0.08, 0.15, 0.22, 0.075]), hsl(20, 0.3, 0.12));
  sketch.shape(placed(stance, [0, 0.64, 0.44, 0.08, 0.04]), hsl(8, 0.45, 0.28));
}

/** A coat on a stand. */
export function drawCostume(sketch: Sketch, name: string, stance: Stance): void {
  const wood = hsl(30, 0.3, 0.25);
  sketch.shape(placed(stance, [0, 4.4, 0.24, 7.4, 0.12]), wood);
  sketch.shape(placed(stance, [0, 8.1, 2.6, 0.26, 0.13]), wood);
  drawCoat(sketch, chances(name)[0] * 360, stance);
}

/** A case with a handle and a clasp, standing for any Prop. */
export function drawProp(sketch: Sketch, name: string, stance: Stance): void {
  const [hue, breadth, roundness] = chances(name);
  const width = 3.4 + 2 * breadth;
  sketch.shape(placed(stance, [0, 1.7, width + 1, 0.4, 0.2]), hsl(0, 0, 0), 0.18);
  sketch.shape(placed(stance, [0, -1.6, 1.6, 1, 0.4]), hsl(hue * 360, 0.3, 0.22));
  sketch.shape(placed(stance, [0, 0, width, 3.3, 0.2 + roundness]), hsl(hue * 360, 0.32, 0.48));
  sketch.shape(placed(stance, [0, -0.2, width, 0.16, 0]), hsl(hue * 360, 0.4, 0.3));
  sketch.shape(placed(stance, [0, -0.2, 0.7, 0.7, 0.35]), hsl(44, 0.75, 0.68));
}

function drawCoat(sketch: Sketch, hue: number, stance: Stance): void {
  sketch.shape(placed(stance, [0, 2.5, 4.1, 2.2, 1.1]), hsl(hue, 0.32, 0.4));
  for (const side of [-1, 1]) sketch.shape(placed(stance, [side * 1.65, 3.8, 0.8, 3.4, 0.4]), hsl(hue, 0.32, 0.4));
  sketch.shape(placed(stance, [0, 3.8, 2.7, 4.8, 0.6]), hsl(hue, 0.35, 0.48));
  sketch.shape(placed(stance, [0, 3.9, 0.08, 4.6, 0]), hsl(hue, 0.32, 0.34));
}
