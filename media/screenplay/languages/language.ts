/** The words by which a screenplay in one language is understood. Each field lists them in capitals, with commas. */
export interface Language {
  /** What opens a heading. A word given with a full stop counts only with it: `INN.` but not `INN KEEPER`. */
  readonly interior: string;
  readonly exterior: string;

  /** The times of day, by the Lighting that a new film gives them. */
  readonly day: string;
  readonly night: string;
  readonly dawn: string;
  readonly dusk: string;
  /** Times that keep the light of the Scene before. */
  readonly sameTime?: string;
  /** What can stand before a time and leave it a time: `NEXT`, `EARLY`. */
  readonly beforeTime?: string;

  /** The word in `SCENE 12`. */
  readonly scene?: string;
  readonly omitted?: string;
  /** What opens a camera direction in a heading. */
  readonly camera?: string;

  readonly cut?: string;
  readonly dissolve?: string;
  readonly fadeIn?: string;
  readonly fadeOut?: string;

  /** Cue extensions. */
  readonly voiceOver?: string;
  readonly offScreen?: string;
  readonly continued?: string;
  /** Printed under a speech that goes on overleaf. */
  readonly more?: string;

  /** The labels of `Location: Pier`, `Time: Night` and `Characters: Nora` under a Scene's number. */
  readonly placeLabel?: string;
  readonly timeLabel?: string;
  readonly castLabel?: string;
  /** Other words before a colon that are nobody's name. */
  readonly otherLabel?: string;
}
