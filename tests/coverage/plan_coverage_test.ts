import { expect } from "expect";
import type { Json } from "../support/mcp_client.ts";
import { noShared, sharedPath } from "../support/shared.ts";
import { startStudio, type TestStudio } from "../support/studio.ts";
import { FERRY, lineIds, perform } from "./ferry.ts";

const MORGUE = `INT. MORGUE - DAY

Ada and Ben come in out of the rain. Cy waits by a drawer.

ADA
Show me.

CLOSE SHOT -- BODY

A man in pyjamas, quite dead.

BEN
Do you know him?

CLOSE SHOT -- ADA

Her jaw tightens.

ADA
Never seen him in my life, and I hope never to again.

BACK TO SCENE

Cy slides the drawer shut. The phone rings: it is Dot.

DOT (V.O.)
Is it him?

CUT TO:

INT. OFFICE - DAY

CY
They have gone.
`;

async function setups(studio: TestStudio, scene = "1"): Promise<Json[]> {
  return (await studio.call("get_coverage", { scene })).setups;
}

Deno.test("the standard plan is a master and a single on each speaker who is seen", async () => {
  await using studio = await startStudio({ script: FERRY });
  const plan = await studio.call("plan_coverage", { scenes: ["1"], style: "standard" });

  expect(plan).toMatchObject({ setups_added: 3, shots_added: 3, undo_label: "Plan coverage of Scene 1" });
  expect(await setups(studio)).toMatchObject([
    { label: "1A", subjects: ["ADA", "BEN"], shots: [{ label: "1A.1", line_ids: await lineIds(studio) }] },
    { label: "1B", subjects: ["ADA"] },
    { label: "1C", subjects: ["BEN"] },
  ]);
  expect(await setups(studio, "2")).toEqual([]);
});

Deno.test("camera slugs get Setups that the Cut plays, the silent are cast, and a voice is never framed", async () => {
  await using studio = await startStudio({ script: MORGUE });
  const plan = await studio.call("plan_coverage", { style: "standard" });
  const lines = await lineIds(studio);
  const planned = await setups(studio);

  expect(plan.scenes[0].cast_added).toEqual(["CY"]);
  expect(planned.map((setup) => [setup.size, setup.subjects, setup.looks])).toEqual([
    ["wide", ["ADA", "BEN", "CY"], undefined],
    ["medium_close", ["ADA"], "right"],
    ["medium_close", ["BEN"], "left"],
    ["insert", [], undefined],
    ["close", ["ADA"], "right"],
  ]);
  expect(planned[0].shots.flatMap((shot: Json) => shot.line_ids)).toEqual(lines);
  expect(planned[3].shots).toMatchObject([{ line_ids: lines.slice(2, 4) }]);
  const { stretches } = await studio.call("get_animatic", { scene: "1" });
  expect(stretches.find((stretch: Json) => stretch.line_ids.includes(lines[3])).shot_label).toBe("1D.1");
});

Deno.test("a dry run changes nothing, singles can follow a master, and a second plan adds nothing", async () => {
  await using studio = await startStudio({ script: MORGUE });
  const dry = await studio.call("plan_coverage", { dry_run: true, style: "standard" });
  expect(await setups(studio)).toEqual([]);

  const master = await studio.call("plan_coverage", { style: "master" });
  const rest = await studio.call("plan_coverage", { style: "standard" });
  expect(master.setups_added).toBe(2);
  expect(master.shots_added + rest.shots_added).toBe(dry.shots_added);
  expect(await studio.call("plan_coverage", { style: "standard" })).toEqual({
    setups_added: 0,
    shots_added: 0,
    seconds: 0,
    scenes: [],
  });
});

Deno.test("Lines covered by hand are left alone, and a gap goes back to the same master", async () => {
  await using studio = await startStudio({ script: FERRY });
  const lines = await lineIds(studio);
  await studio.call("add_setup", { scene: "1", subjects: ["Ada"] });
  await studio.call("add_shot", { setup: "1A", first_line: lines[0], last_line: lines[1] });
  await studio.call("plan_coverage", { style: "standard" });
  expect(await setups(studio)).toMatchObject([
    { shots: [{ line_ids: lines.slice(0, 2) }] },
    { subjects: ["ADA", "BEN"], shots: [{ line_ids: lines.slice(2) }] },
    { subjects: ["BEN"] },
  ]);

  await studio.call("delete_coverage", { setups: ["1A"] });
  await studio.call("plan_coverage", { style: "master" });
  expect((await setups(studio))[0].shots.map((shot: Json) => shot.label)).toEqual(["1B.2", "1B.1"]);
});

Deno.test("no planned Shot mixes recorded and unrecorded speech", async () => {
  await using studio = await startStudio({ script: FERRY });
  await perform(studio, 1);
  await studio.call("plan_coverage", { scenes: ["1"], style: "standard" });

  for (const shot of (await setups(studio)).flatMap((setup) => setup.shots)) {
    expect((await studio.call("get_shot", { shot: shot.id, allow_unlocked: true })).refusals).toEqual([]);
  }
});

Deno.test("an action Line over the limit is played faster, and a speech over it is reported", async () => {
  await using studio = await startStudio({ script: FERRY });
  const [action, speech] = await lineIds(studio, "2");
  await studio.call("update_lines", { lines: [{ line: action, seconds: 20 }, { line: speech, seconds: 20 }] });

  const { warnings } = await studio.call("plan_coverage", { scenes: ["2"], style: "master" });
  expect(warnings).toEqual([expect.stringContaining("over 15 s in 2A.2")]);
  expect((await setups(studio, "2"))[0].shots).toMatchObject([{ seconds: 15 }, { seconds: 20, too_long: true }]);
});

Deno.test("planning needs a script, and refuses an omitted Scene by name", async () => {
  await using studio = await startStudio();
  expect((await studio.fail("plan_coverage")).message).toContain("import_script");
  await studio.call("import_script", { path: await studio.folder.write("ferry.fountain", FERRY) });
  await studio.call("update_scene", { scene: "2", omitted: true });

  expect((await studio.fail("plan_coverage", { scenes: ["1", "2"] })).message).toContain("Scene 2 is omitted");
  expect((await studio.call("plan_coverage", { style: "standard" })).scenes).toMatchObject([{ scene: "1" }]);
});

Deno.test(
  "a whole feature is covered within the limit, with no scraps in its masters",
  { ignore: noShared },
  async () => {
    await using studio = await startStudio();
    await studio.call("import_script", {
      path: await studio.folder.write(
        "feature.fountain",
        await Deno.readFile(sharedPath("samples/scripts/charade.fountain")),
      ),
    });
    const { warnings } = await studio.call("plan_coverage", { style: "standard" });
    expect(warnings.join()).not.toContain("One speech alone");

    const masters: Json[] = [];
    for (const scene of (await studio.filmmaker("get_script", { production_only: true })).scenes) {
      const coverage = await studio.filmmaker("get_coverage", { scene: scene.id });
      expect(coverage.uncovered_line_ids).toEqual([]);
      expect(coverage.setups.flatMap((setup: Json) => setup.shots).filter((shot: Json) => shot.seconds > 15)).toEqual(
        [],
      );
      if (coverage.setups[0]?.shots.length > 1) masters.push(...coverage.setups[0].shots);
    }
    expect(masters.length).toBeGreaterThan(400);
    expect(masters.filter((shot) => shot.seconds < 3).length).toBeLessThan(masters.length / 100);
  },
);
