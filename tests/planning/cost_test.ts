import { expect } from "expect";
import { FERRY, perform } from "../coverage/ferry.ts";
import { renderTakes, startFilm } from "../support/films.ts";
import type { Json } from "../support/mcp_client.ts";
import { noShared, sharedPath } from "../support/shared.ts";
import { startStudio } from "../support/studio.ts";
import { planFigures, writtenFrames } from "./plan_figures.ts";
import { playedLines, playing, speech } from "./planned.ts";

const REPLIES =
  "INT. HALL - DAY\n\nAda and Ben face each other across a long table that is laid for twenty guests.\n\n" +
  ["Never in all my life.", "Not for all the tea.", "No, and that is final."]
    .map((reply, at) => `${speech("ADA", `Offer ${at}`)}BEN\n${reply}\n\n`).join("");

Deno.test("short replies from one Setup share a clip, and the Cut still plays them in turn", async () => {
  await using studio = await startStudio({ script: REPLIES });
  await studio.call("plan_coverage");
  const lines = await playedLines(studio, 1);
  const { shot, setup } = playing(lines, "Never");

  expect(setup.subjects).toEqual(["BEN"]);
  expect(playing(lines, "Not for").shot.id).toBe(shot.id);
  expect((await studio.call("get_shot", { shot: shot.id })).prompt).not.toContain("Offer");
  const { stretches } = await studio.call("get_animatic", { scene: "1" });
  expect(stretches.map(({ shot_label }: Json) => shot_label)).toEqual(lines.map(({ shot }) => shot.label));
});

Deno.test("planning again adds nothing, and fuller coverage comes on top at its price without changing the Cut", async () => {
  await using studio = await startStudio({ script: REPLIES });
  const lean = await studio.call("plan_coverage");
  const cut = await studio.call("get_animatic", { scene: "1" });
  expect(await studio.call("plan_coverage")).toEqual({ setups_added: 0, shots_added: 0, seconds: 0, scenes: [] });

  const fuller = await studio.call("plan_coverage", { style: "standard" });
  expect(fuller.shots_added).toBeGreaterThan(0);
  expect([lean.cost_in_cut, fuller.cost_in_cut]).toEqual([undefined, undefined]);
  expect((await studio.call("get_animatic", { scene: "1" })).stretches).toEqual(cut.stretches);
  expect((await studio.call("queue_take", { scenes: ["1"], allow_unlocked: true, dry_run: true })).cost.ratio)
    .toBeCloseTo(lean.cost.ratio + fuller.cost.ratio, 1);
});

Deno.test("every model gets Shots that it can render, with a handle", async () => {
  const long = "ADA\nI waited until the last boat had gone. Nobody came down the hill, so I walked home in the dark.\n";
  await using studio = await startStudio({ script: REPLIES + long });
  for (const default_profile of ["h3", "ltx-2.5", "wan-2.2"]) {
    await studio.call("update_project", { default_profile });
    await studio.call("plan_coverage");
    for (const { shot } of await playedLines(studio, 1)) {
      const { refusals, seconds, render_seconds } = await studio.call("get_shot", {
        shot: shot.id,
        allow_unlocked: true,
      });
      expect([default_profile, refusals, render_seconds > seconds]).toEqual([default_profile, [], true]);
    }
    await studio.call("undo");
  }
});

Deno.test("a night is priced as a ratio, and in hours once a host has been timed", async () => {
  await using studio = await startFilm("locked");
  const price = async (count: number) =>
    (await studio.call("queue_take", { shots: ["1A.1"], count, dry_run: true })).cost;
  const one = await price(1);
  expect(one).toEqual({ ratio: expect.any(Number) });
  expect((await price(3)).ratio).toBeCloseTo(3 * one.ratio, 1);

  await renderTakes(studio, { shots: ["1A.1"] });
  const { hours } = await price(1);
  expect(hours).toBeGreaterThan(0);
  expect((await price(10)).hours / hours).toBeCloseTo(10, 0);
  await studio.call("delete_coverage", { setups: ["1A", "1B", "1C"] });
  expect((await studio.call("plan_coverage", { dry_run: true })).cost.hours).toBe(hours);
});

Deno.test("a feature is covered near the floor, with no ghosts", { ignore: noShared }, async () => {
  await using studio = await startStudio();
  await studio.filmmaker("import_script", { path: sharedPath("samples", "scripts", "charade.fountain") });
  const { film } = studio.app.studio.requireProduction().project;
  const written = writtenFrames(film);
  const { cost } = await studio.call("plan_coverage");
  const figures = planFigures(film, written);

  expect(figures.ratio).toBeLessThan(1.3);
  expect(cost.ratio).toBeCloseTo(figures.ratio, 1);
  expect(figures.wideShare).toBeLessThan(0.4);
  expect(figures.secondsBetweenCuts).toBeGreaterThan(3);
  expect(figures.leastHandle).toBeGreaterThanOrEqual(6);
  expect(figures.longest).toBeLessThanOrEqual(360);
  expect(figures.playedOverWritten).toBeCloseTo(1, 1);
  expect((await studio.call("get_status")).next[0].tool).not.toBe("plan_coverage");

  expect((await playedLines(studio, 23)).flatMap(({ setup }) => setup.subjects)).not.toContain("BARTHOLOMEW");
  expect(playing(await playedLines(studio, 15), "of the coffin").setup).toMatchObject({ size: "insert", subjects: [] });
  expect(playing(await playedLines(studio, 191), "no sign of REGGIE").setup.subjects).toEqual([]);
});

Deno.test("a Scene that is partly recorded gets Shots that can all be queued", async () => {
  await using studio = await startStudio({ script: FERRY });
  await perform(studio, 1);
  await studio.call("plan_coverage", { scenes: ["1"] });

  const { queued, refused } = await studio.call("queue_take", { scenes: ["1"], allow_unlocked: true, dry_run: true });
  expect([queued > 1, refused]).toEqual([true, []]);
  expect((await studio.call("get_coverage", { scene: "1" })).uncovered_line_ids).toEqual([]);
});
