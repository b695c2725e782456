import { z } from "zod";
import { readScreenplay } from "../../../media/screenplay/read_screenplay.ts";
import { readingOf } from "../../film/script/reading.ts";
import { emptyFilm } from "../../model/film.ts";
import { pathArgument } from "../arguments.ts";
import { defineCommand, READS } from "../command.ts";
import { encodingArgument, MOST_WARNINGS } from "./read_draft.ts";

export const readScript = defineCommand({
  name: "read_script",
  title: "Read a script",
  description: "How a file reads as a screenplay, before there is a Project to import it into.",
  input: z.strictObject({ path: pathArgument, encoding: encodingArgument }),
  hints: { ...READS, openWorldHint: true },
  filmmakerOnly: true,
  worksWithoutProject: true,
  paths: { path: "read" },
  async run({ path, encoding }, { signal }) {
    const screenplay = await readScreenplay(path, { encoding, signal });
    const { format, warnings } = screenplay;
    return { format, reading: readingOf(emptyFilm(), screenplay), warnings: warnings.slice(0, MOST_WARNINGS) };
  },
});
