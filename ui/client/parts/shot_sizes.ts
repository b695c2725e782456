import type { ShotSize } from "../../../core/model/setup.ts";

export const SIZE_WORDS: Readonly<Record<ShotSize, string>> = {
  extreme_wide: "Extreme wide",
  wide: "Wide",
  medium: "Medium",
  medium_close: "Medium close",
  close: "Close",
  insert: "Insert",
};
