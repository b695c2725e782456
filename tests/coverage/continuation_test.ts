import { expect } from "expect";
import sharp from "sharp";
import { continuedFrame } from "../../core/render/work/chain.ts";
import { findTake } from "../../core/film/find.ts";
import { extractFrames } from "../../media/video/mod.ts";
import { finishJobs, lockCharacters, renderTakes, useTinyCanvas } from "../support/films.ts";
import type { Json } from "../support/mcp_client.ts";
import { startStudio } from "../support/studio.ts";
import { codes, lineIds } from "./ferry.ts";

const RUN = "EXT. QUAY - DAY\n\nAda runs.\n\nAda falls.\n\nAda rolls.\n\nAda stands.\n\nADA\nOw.\n";

Deno.test("one action runs across Shots", async (test) => {
  await using studio = await startStudio({ script: RUN });
  const { call } = studio;
  const { project } = studio.app.studio.requireProduction();
  await useTinyCanvas(studio);
  await lockCharacters(studio);
  const shots = (await lineIds(studio)).map((line, at) => (
    { lines: [line], subjects: ["Ada"], size: "wide", ...(at > 0 && at < 4 && { continues: at }) }
  ));
  const { warnings } = await call("direct_scene", { scene: "1", shots });
  const take = async (label: string): Promise<Json> =>
    (await call("get_takes", { scene: "1" })).takes.find((take: Json) => take.label === label);
  const waiting = async (): Promise<string> => JSON.stringify((await call("get_queue")).jobs);

  await test.step("a long chain is warned of, and a ring refused", async () => {
    expect(warnings).toMatchObject([{ code: "long_chain", number: 4 }]);
    expect((await studio.fail("update_shot", { shot: "1A.1", continues: "1A.3" })).message).toContain(
      "follows on from it",
    );
    const { prompt, slots, continues } = await call("get_shot", { shot: "1A.2" });
    expect([continues, slots.pictures.at(-1).name]).toEqual(["1A.1", "start"]);
    expect(prompt).toContain("The shot begins from <Picture 2>.");
  });

  await test.step("queued first and alone, the second is held until the first has a Take, then starts from it", async () => {
    const { job_ids } = await call("queue_take", { shots: ["1A.2"] });
    expect(await waiting()).toContain("Shot 1A.1, which has no Take to play");
    await call("queue_take", { shots: ["1A.1"] });
    await finishJobs(studio, job_ids);

    const first = project.film.renditions.by("take_id", findTake(project.film, "1A-2").id)[0];
    const sent = await continuedFrame(project, findTake(project.film, "1A-1"), AbortSignal.timeout(60_000));
    const [lastPlayed, lastRendered] = await extractFrames(project.media.path(first.master.path), [
      23,
      first.frames - 1,
    ]);
    const pixels = (picture: Uint8Array | string) => sharp(picture).raw().toBuffer();
    expect(await pixels(sent!)).toEqual(await pixels(lastPlayed));
    expect(await pixels(sent!)).not.toEqual(await pixels(lastRendered));
    expect((await take("1A-1")).stale).toEqual([]);
  });

  await test.step("playing another Take of the first makes the second stale, until the old one is played again", async () => {
    await renderTakes(studio, { shots: ["1A.1"] });
    expect((await take("1A-1")).stale).toMatchObject([
      { message: "It continues from 1A-2, and Shot 1A.1 now plays 1A-3" },
    ]);
    await call("mark_takes", { takes: ["1A-2"], pinned: true });
    expect((await take("1A-1")).stale).toEqual([]);
  });

  await test.step("nothing is built on a Take that has failed a check, even if the Job is released", async () => {
    const [rendition] = project.film.renditions.by("take_id", findTake(project.film, "1A-1").id);
    project.record((tx) => tx.patch("renditions", rendition.id, { checks: [{ kind: "black", message: "Black." }] }));
    const { job_ids } = await call("queue_take", { shots: ["1A.3"] });
    await call("control_queue", { action: "release", job_ids }).catch(() => {});
    expect((await call("wait_for_jobs", { job_ids })).outcome).not.toBe("finished");
    expect(await waiting()).toContain("1A-1, which has failed a check");
    await call("reroll_takes", { takes: ["1A-1"] });
    await finishJobs(studio, job_ids);
    expect((await take("1A-4")).stale).toEqual([]);
  });

  await test.step("nor on one that is NG, even from a Take's original inputs", async () => {
    await call("mark_takes", { takes: ["1A-5"], ng: true });
    await call("reroll_takes", { takes: ["1A-4"], inputs: "original" });
    expect(await waiting()).toContain("1A-5, which is marked NG");
  });

  await test.step("a model that goes by a start Keyframe needs none for a Shot that continues", async () => {
    const warned = async (shot: string) => codes((await call("get_shot", { shot, profile: "ltx-2.5" })).warnings);
    expect(await warned("1A.1")).toContain("no_start_keyframe");
    expect(await warned("1A.2")).not.toContain("no_start_keyframe");
  });
});
