export const ASPECT_RATIOS = ["16:9", "9:16", "4:3", "3:4", "1:1", "21:9"] as const;
export type AspectRatio = typeof ASPECT_RATIOS[number];

export interface ReadingRates {
  readonly dialogue_words_per_minute: number;
  readonly action_words_per_minute: number;
  /** For scripts written without spaces. */
  readonly characters_per_minute: number;
}

/** What holds for the whole film. */
export interface ProjectSettings {
  readonly id: "project";
  readonly title: string;
  readonly author: string;
  readonly aspect_ratio: AspectRatio;
  /** The spoken language, by its English name. */
  readonly language: string;
  readonly style: string;
  /** The name of an image model; absent means the catalogue's default. */
  readonly image_model?: string;
  /** The name of a Generation profile; absent means the catalogue's default. */
  readonly default_profile?: string;
  readonly reading_rates: ReadingRates;
  /** A speech or paragraph longer than this is divided at import. */
  readonly max_line_seconds: number;
  /** The Cut plays the script's titles and transitions. Format 1 did not, and its Projects go on so until told. */
  readonly cut_from_script?: boolean;
}

export const DEFAULT_SETTINGS: ProjectSettings = {
  id: "project",
  title: "Untitled",
  author: "",
  aspect_ratio: "16:9",
  language: "English",
  style: "",
  reading_rates: { dialogue_words_per_minute: 150, action_words_per_minute: 200, characters_per_minute: 300 },
  max_line_seconds: 12,
  cut_from_script: true,
};
