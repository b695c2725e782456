/** The last number given out for ids, slates or labels of one kind. Undo never rewinds it. */
export interface Counter {
  readonly id: string;
  readonly value: number;
}
