/** The last number given out for ids, slates or labels of one kind. Undo never rewinds it. */
export interface Counter {
  readonly id: string;
  readonly value: number;
}

/** Counts the times that post-steps have moved a Take's Line marks, which changes the Cut with no undo step. */
export const MOVED_MARKS = "moved_marks";
