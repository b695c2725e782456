export { atlasRowLength, packAtlas } from "./atlas.ts";
export { contactSheet, type ContactSheetOptions, type SheetCell } from "./contact_sheet.ts";
export { type Box, centreCrop, fitInside, sameShape, type Size } from "./geometry.ts";
export { type ImageInfo, inspectImage, MAX_MEGAPIXELS } from "./inspect.ts";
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
export { type TextCard, textCard } from "./text_card.ts";
