import { fillLayer, type Layer, paint, pictureLayer, textLayer } from "../../../media/image/canvas.ts";
import type { Box, Size } from "../../../media/image/mod.ts";
import type { Material } from "../material.ts";
import { describesAPicture, sketchStill } from "./scenery.ts";
import { chances } from "./sketch.ts";
import { SLATE_COLOUR, slateLayers } from "./slate.ts";
import { subjectOf } from "./subject.ts";

/** A labelled PNG in place of a generated or edited image. */
export async function standInStill(title: string, material: Material & Size): Promise<Uint8Array> {
  const { width, height, prompt = "", pictures: [source] = [] } = material;
  const bandHeight = Math.ceil(Math.min(width, height) * 0.075);
  const band = { left: 0, top: height - bandHeight, width, height: bandHeight };
  const picture = source && !describesAPicture(prompt)
    ? edited(source, material, band)
    : [sketchStill(material, subjectOf(title, material)).layer];
  return (await paint(material, SLATE_COLOUR, [...picture, ...slateLayers(title || prompt.slice(0, 60), band)])).bytes;
}

/** The picture that was to be changed, tinted by the seed, with the instruction above its slate. */
function edited(source: string, material: Material & Size, slate: Box): (Layer | Promise<Layer>)[] {
  const { width, height, prompt = "", seed } = material;
  const whole = { left: 0, top: 0, width, height };
  const caption = { ...slate, top: Math.max(0, slate.top - slate.height) };
  return [
    pictureLayer(source, whole, "cover"),
    fillLayer(whole, `hsla(${Math.floor(360 * chances(`${seed}`)[0])}, 60%, 50%, 0.1)`),
    fillLayer(caption, SLATE_COLOUR),
    textLayer(prompt.slice(0, 120), caption, { size: caption.height * 0.45 }),
  ];
}
