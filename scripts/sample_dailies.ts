import { SAMPLE_CALLS } from "../app/sample/sample.ts";
import { finishJobs, renderTakes } from "../tests/support/films.ts";
import type { TestStudio } from "../tests/support/studio.ts";

/** Takes the sample film, in rehearsal, to the middle of a review. Gives the slate of the Take being looked at. */
export async function shootSampleDailies(studio: TestStudio): Promise<string> {
  const { call, filmmaker } = studio;
  await call("update_project", { title: "The Last Ferry" });
  await call("save_generation_profile", { name: "dailies", draft: { width: 1024, height: 576 }, make_default: true });
  for (const { tool, arguments: args } of SAMPLE_CALLS) await filmmaker(tool, args);
  await call("plan_coverage", { style: "standard" });
  await call("generate_tile", { all: true, seed: 1 });
  await finishJobs(studio);
  await call("lock_reference_set", { all: true });

  const shot = "1A.1";
  await renderTakes(studio, { scenes: ["1"], seed: 1 });
  await renderTakes(studio, { shots: [shot], seed: 2, count: 2 });
  await call("generate_tile", { owner: "Ben", tile: "face", seed: 2 });
  await finishJobs(studio);
  await call("lock_reference_set", { owner: "Ben" });
  await renderTakes(studio, { shots: [shot], seed: 4, count: 2 });

  const [first, second, third, fourth] = (await call("get_takes", { shot })).takes.map(({ label }: { label: string }) =>
    label
  );
  await filmmaker("mark_seen", { takes: [first, second, third] });
  await filmmaker("mark_takes", { takes: [first], ng: true });
  await call("update_take", { take: third, note: "Ben is frame right, as in his single, so the two will cut.", at: 2 });
  await filmmaker("update_take", { take: third, note: "Hold on the tin a beat longer before he speaks.", at: 6.5 });
  await filmmaker("update_take", { take: third, note: "This is the reading. Keep the pause.", at: 10 });
  await filmmaker("mark_takes", { takes: [fourth], circled: true });
  await filmmaker("mark_takes", { takes: [third], circled: true, pinned: true });
  return third;
}
