/** Pixels. */
export interface Size {
  readonly width: number;
  readonly height: number;
}

/** A rectangle in pixels, from the top left corner of the upright image. */
export interface Box extends Size {
  readonly left: number;
  readonly top: number;
}

/** The largest centred part of an image that has the given shape. */
export function centreCrop(image: Size, shape: Size): Box {
  const scale = Math.min(image.width / shape.width, image.height / shape.height);
  const { width, height } = scaled(shape, scale);
  return { left: Math.floor((image.width - width) / 2), top: Math.floor((image.height - height) / 2), width, height };
}

/** The largest size of the same shape that fits inside `bounds`. */
export function fitInside(image: Size, bounds: Size): Size {
  return scaled(image, Math.min(bounds.width / image.width, bounds.height / image.height));
}

/** Whether two shapes agree to 2%, so that a model's 1344×768 canvas counts as 16:9. */
export function sameShape(one: Size, other: Size): boolean {
  return Math.abs(one.width * other.height / (one.height * other.width) - 1) <= 0.02;
}

function scaled({ width, height }: Size, scale: number): Size {
  return { width: Math.max(1, Math.round(width * scale)), height: Math.max(1, Math.round(height * scale)) };
}
