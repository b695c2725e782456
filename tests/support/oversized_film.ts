import { IDENTITY_FIELDS } from "../../core/model/character.ts";
import { useTinyCanvas } from "./films.ts";
import type { TestStudio } from "./studio.ts";

export const CROWD_LINES = 3000;

/** Text that takes twice its length in JSON. */
const quoted = (characters: number): string => '"'.repeat(characters);

/**
 * A film in which single records are as large as they are allowed to be: Shot 1A.1 runs over thousands of Lines and 200
 * speakers with long names, and every text of Ada and of Shot 2A.1 is at its limit. Take 2A-1 waits in a paused queue.
 */
export async function makeOversizedFilm(studio: TestStudio): Promise<void> {
  const { call, folder } = studio;
  const speeches = Array.from(
    { length: CROWD_LINES },
    (_, line) => `@THE ${"VERY ".repeat(20)}LOUD PASSENGER ${line % 200}\nWord ${line}.\n`,
  );
  const script = `INT. HALL - DAY\n\n${speeches.join("\n")}\nEXT. QUAY - DAY\n\nADA\nGoodbye.\n`;
  await useTinyCanvas(studio);
  await call("import_script", { path: await folder.write("crowd.fountain", script) });
  const [{ line_ids: lines, cast }] = studio.app.studio.requireProduction().project.film.scenes.all();
  const subjects = cast.map((member) => member.character_id);
  await call("add_setup", { scene: "1", framing: quoted(2000), subjects });
  await call("add_shot", { setup: "1A", first_line: lines[0], last_line: lines.at(-1), seconds: 5 });

  await call("plan_coverage", { scenes: ["2"], style: "master" });
  await call("control_queue", { action: "pause" });
  await call("queue_take", { shots: ["2A.1"], allow_unlocked: true });
  for (let note = 0; note < 4; note++) await call("update_take", { take: "2A-1", note: quoted(2000) });
  await call("update_project", { style: quoted(20_000) });
  const identity = Object.fromEntries(IDENTITY_FIELDS.map((field) => [field, quoted(1000)]));
  const aliases = Array.from({ length: 100 }, (_, alias) => `${alias}`.padEnd(200, "a"));
  await call("update_entity", { entity: "Ada", identity, aliases });
  await call("update_reference_set", { owner: "Ada", notes: quoted(20_000) });
  await call("update_shot", { shot: "2A.1", action: quoted(5000), summary: quoted(2000) });
  await call("set_prompt_override", { shot: "2A.1", text: quoted(14_000) });
}
