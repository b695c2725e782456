import { paint } from "../../../media/image/canvas.ts";
import type { Size } from "../../../media/image/mod.ts";
import type { Material } from "../material.ts";
import { sketchStill } from "./scenery.ts";
import { ownerOf, slateLayers } from "./slate.ts";

/** A labelled PNG in place of a generated image. */
export async function standInStill(title: string, material: Material & Size): Promise<Uint8Array> {
  const { width, height, prompt = "", seed = 0 } = material;
  const name = ownerOf(title) || prompt;
  const peopled = /\b(person|man|woman|character)\b/i.test(prompt);
  const sketch = sketchStill(material, { name, prompt, seed, people: peopled ? [prompt] : [] });
  const bandHeight = Math.ceil(Math.min(width, height) * 0.075);
  const band = { left: 0, top: height - bandHeight, width, height: bandHeight };
  return (await paint(material, "#000000", [sketch.layer, ...slateLayers(title || prompt.slice(0, 60), band)])).bytes;
}
