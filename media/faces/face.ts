/** A face that was found in a picture. */
export interface Face {
  /** In the picture's own pixels. */
  readonly width: number;
  /** Its height as a share of the picture's. */
  readonly share: number;
  /** How surely it is a face, from 0 to 1. It falls as a face is covered or blurred. */
  readonly score: number;
  /** 0 looks at the lens, and 1 is a profile. */
  readonly turn: number;
  /** Two pictures of one person lie near each other. */
  readonly features: readonly number[];
}

export function distanceBetween(one: Face, other: Face): number {
  return Math.hypot(...one.features.map((value, index) => value - other.features[index]));
}
