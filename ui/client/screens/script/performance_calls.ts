import type { LinedScene } from "../../../../core/commands/window/script_scene.ts";
import { withLinesQuoted } from "../../parts/line_words.ts";

export const SOUND_FILES = "audio/*,video/*";

/** A command whose refusal names the Scene's Lines by their words. */
export function quotingLines<Answer>(scene: LinedScene, command: Promise<Answer>): Promise<Answer> {
  return command.catch((error: Error) => Promise.reject(new Error(withLinesQuoted(error.message, scene.lines))));
}
