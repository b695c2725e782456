import { expect } from "expect";
import * as fc from "fast-check";
import { centreCrop, contactSheet, packAtlas, textCard } from "../../media/image/mod.ts";
import { BLUE, type Colour, colourAt, flat, GREEN, GREY, RED } from "./pictures.ts";

const png = (colour: Colour): Promise<Uint8Array> => flat(colour).png().toBuffer();

Deno.test("a centre crop lies inside the image and keeps one whole side", async () => {
  const size = fc.record({ width: fc.integer({ min: 1, max: 9000 }), height: fc.integer({ min: 1, max: 9000 }) });
  const property = fc.property(size, size, (image, shape) => {
    const { left, top, width, height } = centreCrop(image, shape);
    expect(Math.min(left, top, image.width - left - width, image.height - top - height)).toBe(0);
    expect(Math.min(width, height)).toBeGreaterThan(0);
  });
  await fc.assert(property, { seed: 1 });
});

Deno.test("an Atlas gives each person a column, and the same people the same bytes", async () => {
  const people = [[await png(RED), await png(GREEN)], [await png(BLUE)]];
  const atlas = await packAtlas(people, 256);

  expect([atlas.width, atlas.height]).toEqual([192, 256]);
  const corners = [[0.25, 0.25], [0.25, 0.75], [0.75, 0.25], [0.75, 0.75]];
  expect(await Promise.all(corners.map(([x, y]) => colourAt(atlas.bytes, x, y)))).toEqual([RED, GREEN, BLUE, GREY]);
  expect((await packAtlas(people, 256)).bytes).toEqual(atlas.bytes);
});

Deno.test("a contact sheet stays within its size however many images it holds", async () => {
  const image = await png(RED);
  for (const [count, maxSide] of [[1, 64], [5, 300], [16, 64], [40, 256]]) {
    const cells = Array.from({ length: count }, (_, index) => ({ image, label: `version_${index}` }));
    const sheet = await contactSheet(cells, { maxSide, title: "Ada" });
    expect(Math.max(sheet.width, sheet.height)).toBeLessThanOrEqual(maxSide);
    expect(Math.max(sheet.width, sheet.height)).toBeGreaterThan(maxSide * 0.7);
  }
});

Deno.test("markup in a card's words is drawn, not obeyed", async () => {
  const card = async (text: string) => (await textCard({ width: 320, height: 180, text })).bytes;
  expect(await card("<span>Ada</span>")).not.toEqual(await card("Ada"));
  expect(await card("&amp;")).not.toEqual(await card("&"));
});

Deno.test("any text at all makes a card of the size asked for", async () => {
  const words = fc.oneof(fc.string({ unit: "binary" }), fc.string({ size: "large" }), fc.constant("\n \u200b\ud800"));
  const property = fc.asyncProperty(words, words, async (title, text) => {
    expect(await textCard({ width: 96, height: 54, title, text })).toMatchObject({ width: 96, height: 54 });
  });
  await fc.assert(property, { seed: 1, numRuns: 25 });
});
