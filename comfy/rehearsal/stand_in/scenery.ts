import type { Size } from "../../../media/image/mod.ts";
import { drawCostume, drawPerson, drawProp } from "./figures.ts";
import { chances, hsl, Sketch } from "./sketch.ts";
import type { Subject } from "./subject.ts";

/** A place's hue, brightness from 0 to 1, and the chances that lay it out. */
interface Mood {
  hue: number;
  light: number;
  layout: number[];
}

const NIGHT = 0.45;
const TWILIGHT = 0.8;

/** Whether a prompt describes a whole picture, and is not an instruction for changing one. */
export function describesAPicture(prompt: string): boolean {
  return /one frame from a film|a deserted /i.test(prompt) || STUDIO_VIEWS.some(([asked]) => asked.test(prompt));
}

/** A Tile's subject on a studio backdrop if the prompt asks for one, and otherwise a place. */
export function sketchStill(size: Size, subject: Subject): Sketch {
  const draw = STUDIO_VIEWS.find(([asked]) => asked.test(subject.prompt));
  if (!draw) return sketchPlace(size, subject);
  const [, drawSubject, headY, headSize] = draw;
  const sketch = new Sketch(size.width, size.height);
  const [shift, tint] = chances(`${subject.seed}`);
  const hue = chances(subject.name)[0] * 360 + 150 + 60 * tint;
  sketch.wash(0, hsl(hue, 0.2, 0.78), hsl(hue, 0.18, 0.58));
  sketch.disc(size.width / 2, size.height * 0.46, Math.min(size.width, size.height) * 0.42, hsl(hue, 0.3, 0.92), 0.35);
  const x = size.width * (0.48 + 0.04 * shift);
  drawSubject(sketch, subject.name, { x, y: size.height * headY, head: size.height * headSize });
  return sketch;
}

/** The words that ask for a view, what to draw, and the head's height and radius as shares of the picture. */
const STUDIO_VIEWS = [
  [/dress form/i, drawCostume, 0.06, 0.095],
  [/single object/i, drawProp, 0.5, 0.11],
  [/full-length picture of one person/i, drawPerson, 0.14, 0.072],
  [/(portrait|picture) of one person/i, drawPerson, 0.38, 0.19],
] as const;

/** A room or a landscape, by day or night, with people as near as the prompt's framing puts them. */
export function sketchPlace(size: Size, { name, prompt, seed, people }: Subject): Sketch {
  const sketch = new Sketch(size.width, size.height);
  const light = /\b(night|moonlight|moonlit)\b/i.test(prompt)
    ? NIGHT
    : /\b(dusk|dawn|sunset|sunrise)\b/i.test(prompt)
    ? TWILIGHT
    : 1;
  const mood = { hue: 180 + 75 * chances(name)[0], light, layout: chances(`${name} ${seed}`) };
  (/\binterior\b/i.test(prompt) ? drawRoom : drawLandscape)(sketch, mood);

  const [headY, headSize] = /close-up/i.test(prompt)
    ? [0.45, 0.15]
    : /\bmedium\b/i.test(prompt)
    ? [0.42, 0.09]
    : [0.5, 0.04];
  const head = Math.min(size.height * headSize, size.width / (people.length + 1) / 4.4);
  people.forEach((person, index) => {
    const x = size.width * ((index + 1) / (people.length + 1) - 0.1 * mood.layout[20]);
    drawPerson(sketch, person, { x, y: size.height * headY, head });
  });
  return sketch;
}

function drawLandscape(sketch: Sketch, { hue, light, layout }: Mood): void {
  const { width, height } = sketch;
  const horizon = hsl(light === NIGHT ? hue : 24, 0.9 * light, 0.86 * light);
  sketch.wash(0, hsl(hue, 0.38, 0.52 * light), horizon, height * 0.6);
  const [sunX, sunY] = [
    width * (0.15 + 0.6 * layout[0]),
    height * ((light === TWILIGHT ? 0.42 : 0.26) + 0.08 * layout[1]),
  ];
  sketch.disc(sunX, sunY, height * 0.13, hsl(45, 0.9, 0.9), 0.2);
  sketch.disc(sunX, sunY, height * 0.075, hsl(45, 0.9, 0.92));
  for (let range = 0; range < 3; range++) {
    const [phase, ripple] = layout.slice(2 + 2 * range).map((chance) => chance * 2 * Math.PI);
    const skyline = (x: number): number => {
      const along = x / height * (3 - range * 0.7);
      return height * (0.52 + 0.13 * range + 0.055 * Math.sin(along + phase) + 0.02 * Math.sin(2.7 * along + ripple));
    };
    sketch.ridge(skyline, hsl(hue - 12 * range, 0.28, (0.55 - 0.15 * range) * (0.3 + 0.7 * light)));
  }
}

function drawRoom(sketch: Sketch, { hue, light, layout }: Mood): void {
  const { width, height } = sketch;
  const glow = 0.35 + 0.65 * light;
  sketch.wash(0, hsl(hue, 0.24, 0.42 * glow), hsl(hue, 0.28, 0.64 * glow));
  sketch.wash(height * 0.76, hsl(26, 0.32, 0.34 * glow), hsl(22, 0.34, 0.22 * glow));
  const frame = hsl(hue, 0.2, 0.18 * glow);
  const window = { x: width * (0.2 + 0.12 * layout[0]), y: height * 0.4, width: height * 0.44, height: height * 0.36 };
  sketch.shape({ ...window, width: window.width * 1.07, height: window.height * 1.09, corner: height * 0.01 }, frame);
  sketch.shape(window, hsl(205, 0.55, 0.85 * light ** 1.3));
  sketch.disc(window.x + height * 0.11, window.y - height * 0.09, height * 0.04, hsl(45, 0.9, 0.92));
  sketch.shape({ ...window, width: height * 0.012 }, frame);
  sketch.shape({ ...window, height: height * 0.012 }, frame);

  const x = width * (0.68 + 0.14 * layout[1]);
  sketch.disc(x, height * 0.52, height * 0.17, hsl(42, 0.9, 0.75), 0.18);
  sketch.shape({ x, y: height * 0.6, width: height * 0.014, height: height * 0.12 }, frame);
  sketch.shape(
    { x, y: height * 0.52, width: height * 0.12, height: height * 0.09, corner: height * 0.025 },
    hsl(42, 0.9, 0.78),
  );
  sketch.shape({ x, y: height * 0.66, width: height * 0.42, height: height * 0.028, corner: height * 0.008 }, frame);
  for (const side of [-1, 1]) {
    sketch.shape({ x: x + side * height * 0.17, y: height * 0.75, width: height * 0.02, height: height * 0.16 }, frame);
  }
}
