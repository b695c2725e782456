/** A Timing is how long one host has lately taken over one recipe. Estimates are made from Timings. */
export interface Timing {
  /** The host's name and the recipe, joined by a space. */
  readonly id: string;
  readonly host: string;
  readonly recipe: string;
  /** The latest renders, oldest first. */
  readonly samples: readonly TimingSample[];
}

export interface TimingSample {
  /** Pixels times frames. */
  readonly size: number;
  /** In `VideoModel.cost`'s unit, where the model is known. */
  readonly cost?: number;
  readonly milliseconds: number;
}
