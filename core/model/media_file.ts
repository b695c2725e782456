/** An immutable file that the Project holds. */
export interface MediaFile {
  /** Relative to the Project's folder, with forward slashes. */
  readonly path: string;
  readonly sha256: string;
  readonly bytes: number;
}

/** An upright 8-bit sRGB picture, as models and browsers get it. */
export interface Picture extends MediaFile {
  readonly width: number;
  readonly height: number;
}

/** An ISO 8601 time in UTC. */
export type Timestamp = string;
