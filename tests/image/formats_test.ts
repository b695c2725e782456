import { Buffer } from "node:buffer";
import { crc32 } from "node:zlib";
import { expect } from "expect";
import sharp, { type Sharp } from "sharp";
import { fitImage, imageSize, inspectImage, normaliseImage, packAtlas } from "../../media/image/mod.ts";
import { BLUE, colourAt, flat, GREY, RED, redThenBlue } from "./pictures.ts";
import { tempFolder } from "../support/temp_folder.ts";

const SAVED_AS: Record<string, [extension: string, save: (image: Sharp) => Sharp]> = {
  "PNG": [".png", (image) => image.png()],
  "PNG with a palette": [".png", (image) => image.png({ palette: true })],
  "16-bit PNG with alpha": [".png", (image) => image.ensureAlpha().toColourspace("rgb16").png()],
  "16-bit PNG with a profile": [".png", (image) => image.toColourspace("rgb16").withIccProfile("srgb").png()],
  "Display P3 JPEG": [".jpg", (image) => image.withIccProfile("p3").jpeg()],
  "progressive JPEG": [".jpg", (image) => image.jpeg({ progressive: true })],
  "CMYK JPEG": [".jpg", (image) => image.toColourspace("cmyk").withIccProfile("cmyk").jpeg()],
  "CMYK JPEG with no profile": [".jpg", (image) => image.toColourspace("cmyk").jpeg()],
  "CMYK TIFF": [".tif", (image) => image.toColourspace("cmyk").tiff({ compression: "lzw" })],
  "JPEG held upside down": [".jpg", (image) => image.rotate(180).withMetadata({ orientation: 3 }).jpeg()],
  "JPEG held on its side": [".jpg", (image) => image.rotate(270).withMetadata({ orientation: 6 }).jpeg()],
  "mirrored JPEG": [".jpg", (image) => image.flop().withMetadata({ orientation: 2 }).jpeg()],
  "WebP": [".webp", (image) => image.webp()],
  "16-bit TIFF": [".tif", (image) => image.toColourspace("rgb16").tiff({ compression: "lzw" })],
  "AVIF": [".avif", (image) => image.avif({ effort: 0 })],
  "GIF": [".gif", (image) => image.gif()],
};

for (const [form, [extension, save]] of Object.entries(SAVED_AS)) {
  Deno.test(`a ${form} becomes the same upright 8-bit sRGB picture, whatever it is called`, async () => {
    await using folder = await tempFolder();
    const path = folder.join("Ada [final] é.dat");
    await Deno.writeFile(path, await save(redThenBlue()).toBuffer());

    expect(await inspectImage(path)).toEqual({ width: 64, height: 32, extension });
    const { bytes } = await normaliseImage(path);
    const header = await sharp(bytes).metadata();
    expect(header).toMatchObject({ width: 64, height: 32, depth: "uchar", channels: 3, hasProfile: false });
    expect(header.exif).toBeUndefined();
    expect([await colourAt(bytes, 0.1, 0.5), await colourAt(bytes, 0.9, 0.5)]).toEqual([RED, BLUE]);
  });
}

Deno.test("transparency becomes neutral grey, not the colour hidden under it", async () => {
  for (const space of ["srgb", "rgb16", "b-w"]) {
    const { bytes } = await normaliseImage(await flat(RED).ensureAlpha(0).toColourspace(space).png().toBuffer());
    expect(await colourAt(bytes, 0.5, 0.5)).toEqual(GREY);
  }
});

Deno.test("a crop is measured on the upright picture, and must lie inside it", async () => {
  const onItsSide = await redThenBlue().rotate(270).withMetadata({ orientation: 6 }).jpeg().toBuffer();

  const right = await normaliseImage(onItsSide, { crop: { left: 40, top: 0, width: 24, height: 32 } });
  expect([right.width, right.height, await colourAt(right.bytes, 0.1, 0.9)]).toEqual([24, 32, BLUE]);
  await expect(normaliseImage(onItsSide, { crop: { left: 0, top: 1, width: 8, height: 32 } }))
    .rejects.toThrow("reaches to 8×33 and the image is 64×32");
});

Deno.test("shrinking keeps the shape and never enlarges", async () => {
  const image = await redThenBlue().png().toBuffer();
  expect(await normaliseImage(image, { maxSide: 16 })).toMatchObject({ width: 16, height: 8 });
  expect(await normaliseImage(image, { maxSide: 640 })).toMatchObject({ width: 64, height: 32 });
});

Deno.test("formats that cannot be read are refused by name", async () => {
  await using folder = await tempFolder();
  const files = [
    ["render.exr", "v/1\x01\x02\0\0\0channels", "an OpenEXR image"],
    ["phone.jpg", "\0\0\0\x18ftypheic\0\0\0\0mif1heic", "a damaged or incomplete HEIC image"],
    ["layers.psd", "8BPS\0\x01", "a Photoshop document"],
    ["clip.mp4", "\0\0\0\x18ftypisom", "a video"],
    ["logo.png", '<svg xmlns="http://www.w3.org/2000/svg" width="8" height="8"/>', "an SVG drawing"],
    ["saved.jpg", "<!DOCTYPE html><title>Sign in</title>", "a web page"],
    ["still.NEF", "MM\0*", "a camera raw file"],
    ["notes.png", "Ada is tall.", "damaged or not an image"],
  ];
  for (const [name, content, what] of files) {
    await Deno.writeTextFile(folder.join(name), content);
    await expect(inspectImage(folder.join(name))).rejects.toThrow(`is ${what}. Save the picture as PNG`);
  }
  await expect(inspectImage(folder.path)).rejects.toThrow("is a folder");
});

Deno.test("an image past a limit is refused from its header, with the number, however it is read", async () => {
  await using folder = await tempFolder();
  const sizes = [
    [20_000, 10_001, "201 megapixels, and the limit is 200"],
    [2_000_000, 9, "2000000×9, and the limit is 65535 pixels a side"],
    [9, 65_536, "9×65536, and the limit is 65535 pixels a side"],
  ] as const;
  for (const [width, height, message] of sizes) {
    const png = Buffer.from(await flat(RED).png().toBuffer());
    png.writeUInt32BE(width, 16);
    png.writeUInt32BE(height, 20);
    png.writeUInt32BE(crc32(png.subarray(12, 29)), 29);
    const path = await folder.write("vast.png", png);

    await expect(inspectImage(path)).rejects.toThrow(message);
    await expect(imageSize(path)).rejects.toThrow(message);
    await expect(normaliseImage(png)).rejects.toThrow(message);
    await expect(fitImage(path, { width: 64, height: 36 })).rejects.toThrow(message);
    await expect(packAtlas([[path]], 256)).rejects.toThrow(message);
  }
  expect(await normaliseImage(await flat(RED, 65_535, 2).png().toBuffer(), { maxSide: 4096 }))
    .toMatchObject({ width: 4096, height: 1 });
});

Deno.test("a half-copied file is an error, never half a picture", async () => {
  const noise = { type: "gaussian", mean: 128, sigma: 40 } as const;
  for (const format of ["png", "jpeg", "webp"] as const) {
    const whole = await sharp({ create: { width: 96, height: 96, channels: 3, background: "black", noise } })
      .toFormat(format).toBuffer();
    await expect(normaliseImage(whole.subarray(0, whole.length >> 1))).rejects.toThrow("damaged or incomplete");
  }
});
