import { fillLayer, type Layer, paint, pictureLayer, textLayer } from "../../../media/image/canvas.ts";
import { fitImage, type Picture, type Size } from "../../../media/image/mod.ts";
import type { Material } from "../material.ts";
import { sketchPlace } from "./scenery.ts";
import { SLATE_COLOUR, slateLayers, type Speech } from "./slate.ts";
import { subjectOf } from "./subject.ts";

/** A share of a side, made even because the video has half as many colour samples as pixels. */
export function evenShare(side: number, share: number): number {
  return 2 * Math.ceil(side * share / 2);
}

/** The first Keyframe; without one, the cast in a sketched place with the references pinned up beside them. */
export function openingCard(size: Size, title: string, material: Material, speeches: Speech[]): Promise<Picture> {
  const { pictures = [], guides = [] } = material;
  const keyframe = guides.find((guide) => guide.frame === 0);
  if (keyframe) return fitImage(keyframe.picture, size);
  const sketch = sketchPlace(size, subjectOf(title, material, speeches));
  return paint(size, SLATE_COLOUR, [sketch.layer, ...pinnedUp(size, pictures)]);
}

export function slateCard({ width, height }: Size, title: string): Promise<Picture> {
  const band = { left: 0, top: 0, width, height: evenShare(Math.min(width, height), 0.085) };
  return paint(band, SLATE_COLOUR, slateLayers(title, band));
}

export function subtitleCard({ width, height }: Size, { speaker, text }: Speech): Promise<Picture> {
  const band = { width, height: evenShare(height, 0.17) };
  const margin = Math.floor(width * 0.04);
  const box = { left: margin, top: 0, width: width - 2 * margin, height: Math.ceil(band.height * 0.9) };
  const words = speaker ? `${speaker.toUpperCase()}: ${text}` : text;
  return paint(band, SLATE_COLOUR, [textLayer(words, box, { size: Math.min(width, height) * 0.052 })]);
}

/** Up to three to a column from the right, clear of the slate, the subtitles and the edges that the drift crops. */
function pinnedUp({ width, height }: Size, pictures: readonly string[]): (Layer | Promise<Layer>)[] {
  const side = Math.floor(Math.min(width, height) * 0.19);
  if (side < 4) return [];
  const pitch = Math.ceil(side * 1.08);
  return pictures.slice(0, 9).flatMap((picture, index) => {
    const left = Math.floor(width * 0.93) - pitch * (1 + Math.floor(index / 3));
    const box = { left, top: Math.floor(height * 0.15) + pitch * (index % 3), width: side, height: side };
    return [fillLayer(box, `${SLATE_COLOUR}c0`), pictureLayer(picture, box)];
  });
}
