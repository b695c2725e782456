import type { OverlayOptions } from "sharp";
import { fillLayer, textLayer } from "../image/canvas.ts";
import type { Size } from "../image/geometry.ts";
import { loadSharp } from "../image/sharp.ts";
import { TITLE_LAYOUTS, TITLE_MARGIN, type TitlePlace } from "./title_layout.ts";

/** Words burnt into the picture. */
export interface Captions {
  readonly slate?: string;
  readonly subtitle?: string;
}

/** A transparent PNG of the whole frame: the slate at the top left and the subtitle along the bottom. */
export async function drawCaptions({ slate, subtitle }: Captions, frame: Size): Promise<Uint8Array> {
  const { width, height } = frame;
  const unit = Math.min(width, height);
  const margin = Math.round(unit * 0.03);
  const across = { left: margin, width: width - 2 * margin };
  // Clear of the band along the top of a rehearsal clip.
  const slateBox = { ...across, top: Math.round(height * 0.11), height: Math.round(unit * 0.08) };
  const subtitleHeight = Math.round(height * 0.2);
  const subtitleBox = { ...across, top: height - margin - subtitleHeight, height: subtitleHeight };
  const texts = await Promise.all([
    textLayer(slate ?? "", slateBox, { size: unit * 0.045, bold: true, align: "left" }),
    textLayer(subtitle ?? "", subtitleBox, { size: unit * 0.05 }),
  ]);

  const padding = Math.floor(margin / 2);
  const layers = texts.filter((text) => text !== undefined).flatMap((text) => {
    const backing = {
      left: text.left! - padding,
      top: text.top! - padding,
      width: text.raw!.width + 2 * padding,
      height: text.raw!.height + 2 * padding,
    };
    return [fillLayer(backing, "#000000d8")!, text];
  });
  return await onClear(frame, layers);
}

/** A transparent PNG of the whole frame: white words, with a soft shadow so that they can be read over snow. */
export async function drawTitle(
  { text, place }: { text: string; place: TitlePlace },
  frame: Size,
): Promise<Uint8Array> {
  const layout = TITLE_LAYOUTS[place];
  const left = Math.round(frame.width * TITLE_MARGIN);
  const [top, height] = [layout.top, layout.height].map((share) => Math.round(frame.height * share));
  const box = { left, width: frame.width - 2 * left, top, height };
  const size = Math.min(frame.width, frame.height) * layout.size;
  const [words, dark] = await Promise.all([
    textLayer(text, box, { size }),
    textLayer(text, box, { size, colour: "#000" }),
  ]);
  if (!words || !dark) return await onClear(frame, []);
  const sharp = await loadSharp();
  const blurred = sharp(await onClear(frame, [dark])).blur(Math.max(0.3, size / 10));
  const shadow = { input: await blurred.png({ compressionLevel: 1 }).toBuffer() };
  return await onClear(frame, [shadow, shadow, words]);
}

async function onClear({ width, height }: Size, layers: OverlayOptions[]): Promise<Uint8Array> {
  const sharp = await loadSharp();
  const clear = sharp({ create: { width, height, channels: 4, background: "#00000000" } });
  return await clear.composite(layers).png({ compressionLevel: 1 }).toBuffer();
}
