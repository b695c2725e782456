import { getFilmStrip } from "./get_film_strip.ts";
import { getGuide } from "./get_guide.ts";
import { getStatus } from "./get_status.ts";

export const callSheetCommands = [getStatus, getFilmStrip, getGuide] as const;
