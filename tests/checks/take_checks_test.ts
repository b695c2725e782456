import { expect } from "expect";
import { hummed } from "../sound/recordings.ts";
import { LINE, startCheckedFilm } from "./checked_film.ts";

const SPEECH = ["wrong_words", "unfinished_line", "unscripted_speech"];

Deno.test("Takes are checked", async (t) => {
  await using studio = await startCheckedFilm();
  const { call } = studio;
  const first = await studio.importClip();

  await t.step("without the models, a Take says what was not run and does not pass", async () => {
    expect(first).toMatchObject({ verdict: "unchecked", checks: [], checks_not_run: [...SPEECH, "wrong_face"] });
    expect(first.not_run_because.join()).toMatch(/speech: the local models are not installed.*no locked picture/);
    expect((await call("get_status", {})).local_models).toContain("second-unit models install");
    expect(await call("check_takes", {})).toMatchObject({
      checking: 0,
      warnings: [expect.stringContaining("hearing")],
    });
  });

  await t.step("a cut fails a Take only in the frames that the Cut plays", async () => {
    expect(await studio.importClip(1)).toMatchObject({ verdict: "failed", checks: [{ kind: "cut_inside", at: 1 }] });
    const late = await studio.importClip(3.5);
    expect(late).toMatchObject({ checks: [], doubts: [{ kind: "cut_inside", at: 3.5, unplayed: true }] });
    await call("update_take", { take: late.id, line_marks: [{ line: late.line_marks[0].line, start: 1, end: 3.9 }] });
    expect((await studio.settled(late.label)).verdict).toBe("failed");
  });

  await t.step("a check that breaks is not run, and fails nothing", async () => {
    studio.hears(new Error("out of memory"));
    await call("check_takes", { takes: [first.label] });
    const take = await studio.settled(first.label);
    expect(take).toMatchObject({ verdict: "unchecked", checks: [] });
    expect(take.not_run_because[0]).toContain("out of memory");
  });

  await t.step("an older Take is heard on request, and its marks move only when asked", async () => {
    studio.hears(`_ ${LINE} _ _ _`);
    expect((await call("check_takes", {})).checking).toBe(3);
    const take = await studio.settled(first.label);
    expect(take).toMatchObject({ checks: [], checks_not_run: ["wrong_face"], line_marks: first.line_marks });
    expect(take.heard.text).toBe(LINE);
    expect(take.heard.words[0]).toMatchObject({ text: "The", start: 0.958 });

    await call("check_takes", { move_marks: true });
    expect((await studio.settled(first.label)).line_marks).toMatchObject([{ start: 0.917, end: 2.708 }]);
    expect((await studio.settled("1A-3")).line_marks).toMatchObject([{ start: 1, explicit: true }]);
    await call("undo", {});
    expect((await studio.settled(first.label)).line_marks).toEqual(first.line_marks);
  });

  await t.step("a new Take is checked unasked, and is cut on its words", async () => {
    const take = await studio.importClip();
    expect(take).toMatchObject({ verdict: "checking", checks_pending: SPEECH });
    expect((await studio.settled(take.label)).line_marks).toMatchObject([{ start: 0.917, end: 2.708 }]);

    studio.hears("Nobody told me about your sister _ _");
    const wrong = await studio.settled((await studio.importClip()).label);
    expect(wrong.checks).toMatchObject([{
      kind: "wrong_words",
      expected: LINE,
      heard: "Nobody told me about your sister",
    }]);
  });

  await t.step("a recorded Performance is marked on its words, and Takes under it have no speech checks", async () => {
    studio.hears(`_ ${LINE} _ _ _`);
    const path = await studio.folder.write("read.wav", hummed(4, [[0.2, 3.8]]));
    expect(JSON.stringify(await call("import_performance", { scene: "1", path }))).toContain(
      `"start":0.917,"end":2.708`,
    );
    const take = await studio.settled((await studio.importClip()).label);
    expect(take.not_run_because[0]).toBe("Not checked for speech: its sound is the Performance.");
  });
});
