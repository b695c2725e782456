import { expect } from "expect";
import { lockCharacters, renderTakes, useTinyCanvas } from "../support/films.ts";
import type { Json } from "../support/mcp_client.ts";
import { startStudio, type TestStudio } from "../support/studio.ts";
import { codes, lineIds, tones } from "./ferry.ts";

const CALL = `INT. PHONE BOOTH - NIGHT

Ada feeds in her last coin. She dials, waits, and leans on the glass.

ADA
I missed it.

BEN
Then swim.

ADA
Not funny.

Ada hangs up.

INT. WARD - DAY

Ben sleeps.
`;

async function startCall(): Promise<TestStudio & { lines: string[]; list: Json[] }> {
  const studio = await startStudio({ script: CALL });
  const lines = await lineIds(studio);
  const [action, first, reply, second, end] = lines;
  const ada = { subjects: ["Ada"], size: "close", looks: "right" };
  const list = [
    {
      lines: [action],
      ends_before: "She dials",
      subjects: [],
      size: "insert",
      seen: "A hand drops a coin in the slot.",
    },
    { lines: [action], starts_at: "She dials", subjects: ["Ada"], size: "medium", movement: "push_in" },
    { lines: [first, second, end], ...ada },
    { lines: [reply], subjects: ["Ben"], size: "close", looks: "left", location: "Ward", lighting: "Dawn" },
  ];
  return Object.assign(studio, { lines, list });
}

async function cut({ call }: TestStudio): Promise<string[]> {
  return (await call("get_animatic", { scene: "1" })).stretches.map((stretch: Json) => stretch.shot);
}

Deno.test("one call directs a Scene", async (test) => {
  await using studio = await startCall();
  const { call, list, lines } = studio;
  const direct = (shots: Json[], more = {}) => call("direct_scene", { scene: "1", shots, ...more });

  await test.step("a dry run gives the cost and changes nothing", async () => {
    const tried = await direct(list, { dry_run: true });
    expect(tried.shots.map((shot: Json) => shot.label)).toEqual(["1A.1", "1B.1", "1C.1", "1D.1"]);
    expect(tried.cost.ratio).toBeGreaterThan(1);
    expect((await call("get_coverage", { scene: "1" })).setups).toEqual([]);
    expect(await lineIds(studio)).toEqual(lines);
  });

  await test.step("the list becomes the coverage and the Cut, as one undo step", async () => {
    await direct(list);
    expect(await cut(studio)).toEqual(["shot_1", "shot_2", "shot_3", "shot_4", "shot_3"]);
    const { setups } = await call("get_coverage", { scene: "1" });
    expect(setups[2]).toMatchObject({ location: "PHONE BOOTH", size: "close", looks: "right", lighting: "Night" });
    expect(setups[3]).toMatchObject({ location: "WARD", setting: "interior", lighting: "Dawn" });
    // Three Lines of 1.2, 1 and 1 s, and the pause where Ben's reply is passed over.
    expect(setups[2].shots[0].seconds).toBeCloseTo(3.7, 1);
    await call("undo");
    expect(await lineIds(studio)).toEqual(lines);
    await call("redo");
  });

  await test.step("each Setup is prompted in its own place, with its size and eyeline", async () => {
    const { prompt } = await call("get_shot", { shot: "1D.1" });
    expect(prompt).toContain("Close-up, framed on the face. The scene is set indoors, at Ward.");
    expect(prompt).toContain("looks towards the left of the frame");
    expect(prompt).not.toMatch(/Ada|Booth/);
    expect((await call("get_shot", { shot: "1C.1" })).prompt).not.toContain("swim");
    expect((await call("get_shot", { shot: "1A.1" })).prompt).toContain("A hand drops a coin in the slot.");
  });

  await useTinyCanvas(studio);
  await lockCharacters(studio);
  await renderTakes(studio, { shots: ["1C.1", "1D.1"] });

  await test.step("the same list again, or the list as it is read back, changes nothing", async () => {
    for (const shots of [list, (await call("direct_scene", { scene: "1" })).shots]) {
      const again = await direct(shots);
      expect(again.shots.map((shot: Json) => shot.state)).toEqual(["kept", "kept", "kept", "kept"]);
      expect(again.undo_label).toBeUndefined();
    }
  });

  await test.step("it is read back without a subject that a Shot left out and the film has lost since", async () => {
    await call("create_entity", { kind: "prop", name: "Umbrella" });
    await call("update_setup", { setup: "1A", subjects: ["Umbrella"] });
    await call("update_shot", { shot: "1A.1", out_of_frame: ["Umbrella"] });
    await call("update_setup", { setup: "1A", subjects: [] });
    await call("delete_entity", { entity: "Umbrella" });
    const { shots } = await direct((await call("direct_scene", { scene: "1" })).shots);
    expect(shots.map((shot: Json) => shot.state)).toEqual(["kept", "kept", "kept", "kept"]);
  });

  await test.step("a changed Setup keeps its Takes, stale, and the others' stay fresh", async () => {
    const { shots, warnings } = await direct(list.with(3, { ...list[3], looks: "right" }));
    expect(shots.slice(2)).toMatchObject([{ state: "kept", takes: 1 }, { label: "1D.1", state: "changed", takes: 1 }]);
    expect(codes(warnings)).toEqual(expect.arrayContaining(["takes_now_stale", "same_eyeline"]));
    const { takes } = await call("get_takes", { scene: "1" });
    expect(takes.map((take: Json) => take.stale[0]?.message)).toEqual([undefined, "The Setup's eyeline changed"]);
    const { fix } = warnings.find(({ code }: Json) => code === "same_eyeline");
    await call(fix.tool, fix.arguments);
    expect((await call("get_takes", { shot: "1D.1" })).takes[0].stale).toEqual([]);
  });

  await test.step("a Shot that is left out goes, and its Takes are hidden with a warning", async () => {
    const { removed, warnings } = await direct([...list.slice(0, 2), { ...list[2], lines: lines.slice(1) }]);
    expect([removed, codes(warnings)]).toEqual([["1D.1"], expect.arrayContaining(["takes_hidden"])]);
    await call("undo");
  });

  await test.step("replies that share a clip each keep their own recorded sound", async () => {
    const spoken = lines.slice(1, 4);
    const times = [[0.5, 1.5], [2.5, 3.5], [4, 5]];
    await call("import_performance", { scene: "1", path: await tones(studio, 6, times), lines: spoken });
    const marks = times.map(([start, end], at) => ({ line: spoken[at], start, end }));
    await call("update_performance", { scene: "1", marks });
    // The second reply waits out the recorded pause after the first, which the Cut plays, and half a second more.
    expect((await call("get_shot", { shot: "1C.1" })).prompt).toMatch(/From 0\.00 to 1\.00 .* From 2\.50 to 3\.50 /);
  });
});

Deno.test("a list that cannot be shot is refused whole, with the Shot at fault", async () => {
  await using studio = await startCall();
  const { list, lines } = studio;
  const [other] = await lineIds(studio, "2");
  const faults: [Json[], RegExp][] = [
    [list.slice(0, 3), new RegExp(`leaves 1 Line of Scene 1 with no Shot: ${lines[2]}`)],
    [list.slice(2), /leaves 1 Line/],
    [list.with(3, { ...list[3], lines: [other] }), /is in Scene 2/],
    [list.with(3, { ...list[3], plays: [lines[1]] }), /Shot 4 of the list plays .* not among its lines/],
    [[...list, { ...list[3], plays: [lines[2]] }, { ...list[3], plays: [lines[2]] }], /Shots 5 and 6/],
    [list.with(1, { ...list[1], continues: 2 }), /Shot 2 of the list can continue only an earlier one/],
    [list.with(1, { ...list[1], ends_before: "feeds in" }), /Shot 2 of the list is left with no words/],
    [list.with(1, { ...list[1], starts_at: "She swims" }), /She swims/],
    [list.with(2, { ...list[2], seconds: 40 }), /Shot 3 of the list runs 40 s/],
    [list.with(2, { ...list[2], subjects: ["Adda"] }), /Adda/],
    [list.with(2, { ...list[2], angle: "mian" }), /angle.*mian/],
  ];
  for (const [shots, why] of faults) {
    expect((await studio.fail("direct_scene", { scene: "1", shots })).message).toMatch(why);
  }
  expect(await lineIds(studio)).toEqual(lines);
  expect((await studio.call("get_coverage", { scene: "1" })).setups).toEqual([]);
});

Deno.test("the planner's draft can be sent back as it is, and gives what planning gives", async () => {
  await using studio = await startCall();
  const { draft, shots } = await studio.call("direct_scene", { scene: "1" });
  expect(draft).toBe(true);
  await studio.call("direct_scene", { scene: "1", shots });
  const directed = await studio.call("direct_scene", { scene: "1" });
  await studio.call("undo");
  await studio.call("plan_coverage", { scenes: ["1"] });
  const withoutIds = (list: Json): Json => list.shots.map((shot: Json) => ({ ...shot, lines: shot.lines.length }));
  expect(withoutIds(await studio.call("direct_scene", { scene: "1" }))).toEqual(withoutIds(directed));
});

Deno.test("a Setup's own Location is kept from deletion, follows a merge, and is announced when it is new", async () => {
  await using studio = await startCall();
  const { call } = studio;
  const added = await call("add_setup", { scene: "1", location: "Wart", setting: "exterior", size: "wide" });
  expect([added.location, added.setting, codes(added.warnings)]).toEqual(["Wart", "exterior", ["location_added"]]);
  expect((await studio.fail("delete_entity", { entity: "Wart" })).message).toContain("1A");
  await call("merge_entities", { entities: ["Wart"], into: "Ward" });
  expect((await call("get_entity", { entity: "Ward" })).lacks).toContain("lock (Night)");
  expect(await call("update_setup", { setup: "1A", location: null, size: null })).toMatchObject({
    location: "PHONE BOOTH",
    setting: "interior",
  });
});
