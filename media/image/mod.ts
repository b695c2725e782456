export { atlasRowLength, packAtlas } from "./atlas.ts";
export { contactSheet, type SheetCell } from "./contact_sheet.ts";
export { type Box, centreCrop, sameShape, type Size } from "./geometry.ts";
export { inspectImage } from "./inspect.ts";
export {
  checkCrop,
  fitImage,
  imageSize,
  type ImageSource,
  normaliseImage,
  type NormaliseOptions,
  type Picture,
  type PictureFormat,
} from "./picture.ts";
export { textCard } from "./text_card.ts";
