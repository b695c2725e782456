/** Where a title's words go, as shares of the frame. The movie, the package and the window all draw from this. */

export const TITLE_PLACES = ["lower", "centre", "card"] as const;
/** Over the lower third or the middle of the picture, or on black in time of its own. */
export type TitlePlace = typeof TITLE_PLACES[number];

export interface TitleLayout {
  /** Of the frame's height. The words are centred in this band. */
  readonly top: number;
  readonly height: number;
  /** The type size, of the frame's shorter side. */
  readonly size: number;
}

/** Of the frame's width, kept clear on either side. */
export const TITLE_MARGIN = 0.1;

export const TITLE_LAYOUTS: Readonly<Record<TitlePlace, TitleLayout>> = {
  // It ends above the band where subtitles are burnt in.
  lower: { top: 0.6, height: 0.18, size: 0.06 },
  centre: { top: 0.1, height: 0.8, size: 0.08 },
  card: { top: 0.1, height: 0.8, size: 0.07 },
};
