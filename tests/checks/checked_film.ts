import { generated } from "../sound/recordings.ts";
import { finishJobs } from "../support/films.ts";
import type { Json } from "../support/mcp_client.ts";
import { startStudio } from "../support/studio.ts";
import { hearingOf } from "./made_up_hearing.ts";

export const LINE = "The last boat leaves at midnight.";

/** A film of one Shot and one Line, in a studio whose models are absent until `hears` says what they will hear. */
export async function startCheckedFilm() {
  const studio = await startStudio({ script: `INT. SHED - DAY\n\nADA\n${LINE}\n` });
  await studio.call("plan_coverage", { style: "master" });
  return Object.assign(studio, {
    hears(said: string | Error, written?: string, confidence?: number) {
      Object.assign(studio.app.models, {
        has: (pack: string) => pack === "speech",
        run: (_: string, script: Json) =>
          said instanceof Error ? Promise.reject(said) : hearingOf(said, script, written, confidence),
      });
    },
    /** Imports four seconds, with a cut at `cutAt` if that is given. */
    async importClip(cutAt = 99): Promise<Json> {
      const picture =
        `testsrc2=size=96x64:rate=24:duration=4,vflip=enable='gte(t,${cutAt})',hflip=enable='gte(t,${cutAt})'`;
      const path = studio.folder.join(`${crypto.randomUUID()}.mp4`);
      await generated(path, [picture, "sine=duration=4"], "-preset", "ultrafast");
      return await studio.call("import_take", { shot: "1A.1", path });
    },
    async settled(label: string): Promise<Json> {
      await finishJobs(studio);
      return (await studio.call("get_takes", { takes: [label] })).takes[0];
    },
  });
}
