import { FPS } from "../../../media/frame_time.ts";
import { MediaError } from "../../../media/media_error.ts";
import type { Notice } from "../../../notices/notice.ts";
import { checkNotices } from "../../film/checks/check_notices.ts";
import { foreignLanguage } from "../../film/checks/spoken_language.ts";
import { spokenText } from "../../film/line_length.ts";
import type { PlacedLine } from "../../film/performance/place_lines.ts";
import { linesHeard } from "../../film/performance/spoken_marks.ts";
import type { Line } from "../../model/line.ts";
import type { Recording } from "../../model/performance.ts";
import { namesIn } from "../../render/checks/run_checks.ts";
import type { Context } from "../command.ts";

/** Listening takes up to half as long as the recording, and the caller is waiting. */
const LONGEST_MINUTES = 10;
const NEWS_MS = 2000;

/** Where the local models hear these Lines in a recording. Without them, or if they fail, the pauses must tell. */
export async function heardMarks(
  { film, project, studio: { app: { models } }, signal, progress }: Context,
  { file, frames }: Pick<Recording, "file" | "frames">,
  lines: readonly Line[],
): Promise<{ heard: PlacedLine[]; warnings: Notice[] }> {
  const words = lines.map(spokenText);
  const isKnown = lines.map((line, index) => !line.dual && !foreignLanguage(film, line, words[index]));
  if (!isKnown.includes(true) || !models.has("speech")) return { heard: [], warnings: [] };
  if (frames > LONGEST_MINUTES * 60 * FPS) {
    return { heard: [], warnings: [checkNotices.too_long_to_hear({ minutes: LONGEST_MINUTES })] };
  }
  // How long it will take is not known, but a client gives up on a call that says nothing.
  let ticks = 0;
  const news = setInterval(() => progress(++ticks, ticks + frames / FPS / 10, "Listening for the Lines"), NEWS_MS);
  try {
    const path = project.media.path(file);
    const hearing = await models.run("listen", { path, lines: words, names: namesIn(film) }, { signal });
    const heard = linesHeard(lines.map(({ id }) => id), hearing.lines, frames)
      .filter(({ line_id }) => isKnown[lines.findIndex(({ id }) => id === line_id)]);
    return { heard, warnings: [] };
  } catch (error) {
    if (!(error instanceof MediaError)) throw error;
    return { heard: [], warnings: [checkNotices.placed_unheard({ cause: error.notice })] };
  } finally {
    clearInterval(news);
  }
}
