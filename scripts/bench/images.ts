import sharp from "sharp";
import { normaliseImage } from "../../media/image/mod.ts";
import { startFilm } from "../../tests/support/films.ts";
import { type Figure, percentile, timed } from "./figure.ts";

const VIEWS = 30;
const PEOPLE = ["ADA", "BEN", "CY", "DEE"];

/** Enlarged noise: unlike a flat colour, it gives the codecs real work. */
function photograph(width: number, height: number): Promise<Uint8Array> {
  const noise = { type: "gaussian", mean: 128, sigma: 50 } as const;
  return sharp({ create: { width: width / 8, height: height / 8, channels: 3, background: "black", noise } })
    .png().toBuffer().then((coarse) => sharp(coarse).resize(width, height).jpeg({ quality: 90 }).toBuffer());
}

export async function run(): Promise<Figure[]> {
  const script = `INT. HALL - DAY\n\n${PEOPLE.map((name) => `${name}\nHere.\n`).join("\n")}`;
  await using studio = await startFilm("planned", { script, renderers: [] });
  const importFace = async (owner: string, path: string): Promise<string> =>
    (await studio.call("import_tile_image", { owner, tile: "face", path })).version;

  const phone = await studio.folder.write("phone.jpg", await photograph(4032, 3024));
  const converting = await timed(() => sharp(phone).png().toFile(studio.folder.join("plain.png")));
  const importing = await timed(() => importFace("ADA", phone));

  const portrait = await studio.folder.write("portrait.jpg", await photograph(1536, 2048));
  let image = "";
  for (const owner of PEOPLE) image = await importFace(owner, portrait);
  await studio.call("lock_reference_set", { owners: PEOPLE });
  const { path } = await studio.call("view_image", { image, save_to: studio.folder.join("full.png") });
  const shrinking = await timed(() => normaliseImage(path, { maxSide: 1024, format: "jpeg" }));
  const first = await timed(() => studio.raw("view_image", { image }));
  const later: number[] = [];
  for (let view = 0; view < VIEWS; view++) later.push(await timed(() => studio.raw("view_image", { image })));
  const packing = await timed(() => studio.raw("preview_atlas", { looks: PEOPLE }));

  const shrunk = `shrinking it with no cache: ${shrinking.toFixed(0)} ms`;
  return [
    {
      name: "Second view of a 1536×2048 image through MCP, median",
      value: percentile(later, 50),
      unit: "ms",
      target: { atMost: 20 },
      baseline: shrunk,
    },
    { name: "First view of that image through MCP", value: first, unit: "ms", baseline: shrunk },
    {
      name: "Import of a 12-megapixel JPEG as a Tile",
      value: importing,
      unit: "ms",
      baseline: `sharp converting it to PNG with its defaults: ${converting.toFixed(0)} ms`,
    },
    { name: "Packing and viewing an Atlas of four Looks", value: packing, unit: "ms" },
  ];
}
