import { textLayer } from "./canvas.ts";

const BOX = { left: 0, top: 0, width: 400, height: 40 };

/** Why words cannot be drawn on this machine, and what would mend it; nothing if they can. */
export async function whyNoLettering(): Promise<string | undefined> {
  const narrow = await textLayer("iiii", BOX, { size: 20 });
  if (!narrow) return "the image library's native build does not load here, and its WebAssembly build draws no text.";
  // With no font, every character is the same empty box.
  const wide = await textLayer("WWWW", BOX, { size: 20 });
  if (narrow.raw?.width !== wide?.raw?.width) return undefined;
  return "no font was found. Install one, such as the package fonts-dejavu-core.";
}
