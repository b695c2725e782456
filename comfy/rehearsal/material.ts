/** A picture that a clip must pass through at a frame. */
export interface Guide {
  picture: string;
  frame: number;
}

/**
 * What is known of the data on a link, in place of the tensor that a real host would hold. Each node passes on what its
 * inputs knew and adds its own part, so the save node knows what was asked for. Files are paths on the host.
 */
export interface Material {
  width?: number;
  height?: number;
  frames?: number;
  fps?: number;
  prompt?: string;
  seed?: number;
  steps?: number;
  /** Reference pictures, in slot order. */
  pictures?: string[];
  guides?: Guide[];
  /** The canvas that the guides were encoded for, as `WxH`. */
  guideCanvas?: string;
  /** How many of `frames` are guides that have yet to be cropped off the end. */
  guideFrames?: number;
  /** A video whose frames these are. */
  footage?: string;
  /** A file whose sound this is. */
  track?: string;
  /** H3's latent, which holds picture and sound together. */
  joint?: boolean;
  /** Half of a joint latent. */
  split?: boolean;
  mute?: boolean;
}

/** Everything the materials know. Where they differ the first is believed, and pictures add up. */
export function combine(materials: readonly Material[]): Material {
  const known = materials.toReversed()
    .flatMap((material) => Object.entries(material))
    .filter(([, value]) => value !== undefined);
  const pictures = [...new Set(materials.flatMap((material) => material.pictures ?? []))];
  return { ...Object.fromEntries(known), pictures };
}

export function guideAt(frame: number, image?: Material): Guide[] {
  return (image?.pictures ?? []).slice(0, 1).map((picture) => ({ picture, frame }));
}

export function canvasOf({ width, height }: Material): string {
  return `${width}x${height}`;
}
