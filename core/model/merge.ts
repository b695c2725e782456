/** What became of an Entity that was merged away, or of its Lock snapshot. Takes still know it by its old id. */
export interface Merge {
  /** The old id. */
  readonly id: string;
  readonly into_id: string;
  /** An Entity's name until then. */
  readonly name?: string;
}
