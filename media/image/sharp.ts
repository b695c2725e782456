import type sharp from "sharp";

let loading: Promise<typeof sharp> | undefined;

/** The image library, loaded on first use because loading it takes half a second. */
export function loadSharp(): Promise<typeof sharp> {
  return loading ??= import("sharp").then(({ default: library }) => {
    // Its cache holds memory while idle and, on Windows, keeps files from being moved.
    library.cache(false);
    // Only the formats we name are ever parsed. An SVG, for one, can draw on other files.
    library.block({ operation: ["VipsForeignLoad"] });
    library.unblock({
      operation: ["Png", "Jpeg", "Uhdr", "Webp", "Tiff", "Heif", "Nsgif"].map((format) => `VipsForeignLoad${format}`),
    });
    return library;
  });
}
