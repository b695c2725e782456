import { expect } from "expect";
import { futility } from "../../core/render/night/futile.ts";
import { suspicion } from "../../core/render/night/suspicion.ts";
import type { Json } from "../support/mcp_client.ts";
import { untilStopped } from "../support/waiting.ts";
import { plainPicture } from "../support/whole_film.ts";
import { eventually, pending, type Rig, slated, started, startRig } from "./rig.ts";

const ALL = ["1A.1", "1B.1", "1C.1"];

const reportOf = async (rig: Rig): Promise<Json> => (await rig.call("get_night_report")).report;
const played = async (rig: Rig, shot: string): Promise<string> =>
  (await rig.call("get_takes", { shot })).takes.find((take: Json) => take.played).label;

/** Gives the night's report once the order is through. */
async function shoot(rig: Rig, order: object): Promise<Json> {
  const { job_ids } = await rig.call("queue_take", order);
  expect(await rig.wait(job_ids)).toMatchObject({ outcome: "finished" });
  return await reportOf(rig);
}

Deno.test("a night retakes what fails, after every first Take, and reports in the morning", async (t) => {
  await using rig = await startRig();
  expect((await rig.call("get_night_report")).note).toContain("until_good");

  await t.step("a good Take ends a Shot's retakes, and a restart loses none", async () => {
    rig.host.spoil("black", slated("1A-1"));
    rig.host.spoil("black", (job) => job.title.startsWith("1C"), { times: 2 });
    const held = rig.host.hold(slated("1B-1"));
    await rig.call("queue_take", { shots: ALL, until_good: 2, seed: 7 });
    await eventually(async () => (await rig.takes({ scene: undefined, shot: "1A.1" })).length === 2);
    expect(await reportOf(rig)).toMatchObject({ state: "working", good: 0, under_way: 3 });
    await rig.reopen(held.release);
    expect(await rig.wait()).toMatchObject({ outcome: "finished" });
    expect(started(rig.host)).toEqual(["1A-1", "1B-1", "1C-1", "1A-2", "1C-2"]);
    expect((await rig.takes({ scene: undefined, shot: "1A.1" })).map(({ seed }) => seed)).toEqual([7, 8]);
  });

  await t.step("the report and the call sheet say what needs a person", async () => {
    const report = await reportOf(rig);
    expect(report).toMatchObject({
      ...{ state: "ended", shots: 3, good: 2, needing_person: 1, renders: 5, retakes: 2 },
      checks_not_run: expect.arrayContaining(["wrong_words"]),
      retaken: [{ shot: "1A.1", failed: [{ take: "1A-1", check: { kind: "black" } }], good: "1A-2" }, { shot: "1C.1" }],
      needs_person: [{ shots: ["1C.1"], code: "no_good_take", next: { arguments: { takes: ["1C-1", "1C-2"] } } }],
    });
    expect(report.gpu_hours).toBeGreaterThan(0);
    const { night, blocked } = await rig.call("get_status");
    expect(night).toContain("2 of 3 Shots have a good Take");
    expect(blocked).toMatchObject([{ tool: "get_night_report" }]);
  });

  await t.step("a circle settles it, and an ended night orders nothing more", async () => {
    await rig.call("mark_takes", { takes: ["1C-1"], circled: true });
    await rig.call("mark_takes", { takes: ["1B-1"], ng: true });
    expect(await reportOf(rig)).toMatchObject({ settled_by_hand: 1, needs_person: [{ shots: ["1B.1"] }] });
    expect((await rig.call("get_queue")).jobs).toEqual([]);
    await rig.call("undo");
    expect((await rig.call("get_status")).blocked).toBeUndefined();
  });

  await t.step("a good Take plays before a newer one that failed, unless a mark says otherwise", async () => {
    rig.host.spoil("black", slated("1B-2"));
    await rig.wait((await rig.call("queue_take", { shots: ["1B.1"] })).job_ids);
    expect(await played(rig, "1B.1")).toBe("1B-1");
    for (const [take, mark] of [["1B-2", "pinned"], ["1B-2", "circled"], ["1B-1", "ng"]]) {
      await rig.call("mark_takes", { takes: [take], [mark]: true });
      expect(await played(rig, "1B.1")).toBe("1B-2");
      await rig.call("undo");
    }
  });

  await t.step("a failed Take from format 1 goes on playing", async () => {
    const { project } = rig.app.studio.production!;
    const [take] = project.film.takes.by("label", "1B-2");
    project.record((tx) => tx.patch("takes", take.id, { gives_way: undefined }));
    expect(await played(rig, "1B.1")).toBe("1B-2");
  });

  await t.step("a fault that a seed cannot mend is not shot a third time", async () => {
    rig.host.spoil("small", undefined, { times: 2 });
    const report = await shoot(rig, { shots: ["1A.1"], until_good: 5 });
    expect(started(rig.host).slice(-3)).toEqual(["1B-2", "1A-3", "1A-4"]);
    expect(report).toMatchObject({ shots: 3, needs_person: [{ shots: ["1A.1"], code: "wrong_format" }] });
  });
});

Deno.test("a night keeps within its budget, and stops when it is told to", async (t) => {
  await using rig = await startRig({ hosts: [{}, {}] });
  const renders = (): number => rig.hosts.flatMap(started).length;

  await t.step("an order that cannot be kept is refused", async () => {
    for (
      const [args, said] of [
        [{ until_good: 2, max_renders: 2 }, "cannot give 3 Shots"],
        [{ max_hours: 1 }, "budget of until_good"],
        [{ until_good: 2, count: 2 }, "leave out count"],
      ] as const
    ) expect((await rig.fail("queue_take", { shots: ALL, ...args })).message).toContain(said);
    const { warnings } = await rig.call("queue_take", { shots: ALL, until_good: 2, dry_run: true });
    expect(warnings[0].code).toBe("night_unchecked");
    expect(await reportOf(rig)).toBeUndefined();
  });

  await t.step("hours: one render is timed first, and the call sheet does not order the rest", async () => {
    const path = await plainPicture(rig.folder, "#202040");
    await rig.call("import_tile_image", { owner: "Kitchen", lighting: "Night", path });
    await rig.call("lock_reference_set", { all: true });
    expect((await rig.call("get_status")).next).toMatchObject([{ tool: "queue_take" }]);
    for (const host of rig.hosts) host.configure({ msPerJob: 400 });
    const report = await shoot(rig, { shots: ALL, until_good: 2, max_hours: 0.5 / 3600 });
    expect(renders()).toBe(1);
    const [{ shots, code }] = report.needs_person;
    expect([shots.length, code]).toEqual([2, "over_budget"]);
    const { next, blocked } = await rig.call("get_status");
    expect(next.map(({ tool }: Json) => tool)).not.toContain("queue_take");
    expect(blocked).toMatchObject([{ tool: "queue_take", arguments: { shots } }]);
    for (const host of rig.hosts) host.configure({ msPerJob: 0 });
  });

  await t.step("renders: two hosts share it, and one that ran out of memory counts", async () => {
    for (const host of rig.hosts) host.spoil("black", undefined, { times: Infinity });
    rig.host.runOutOfMemory();
    const report = await shoot(rig, { shots: ALL, only_missing: true, until_good: 9, max_renders: 4 });
    expect(renders()).toBe(1 + 4);
    expect(report).toMatchObject({ renders: 5, needing_person: 2, needs_person: [{ code: "over_budget" }] });
  });

  await t.step("stop_retakes lets the first Takes finish", async () => {
    await rig.control("pause");
    await rig.call("queue_take", { shots: ALL, only_missing: true, until_good: 9 });
    await rig.control("stop_retakes");
    await rig.control("resume");
    await rig.wait();
    expect(renders()).toBe(5 + 2);
    expect(await reportOf(rig)).toMatchObject({ state: "ended", needs_person: [{ code: "retakes_stopped" }] });
  });
});

Deno.test("the GPU goes on while a Take is checked, and a Line that will not fit is given a way out", async () => {
  await using rig = await startRig();
  const { models } = rig.app;
  const { project } = rig.app.studio.production!;
  models.has = (pack) => pack === "speech";
  models.run = (_task, _input, { signal } = {}) => untilStopped(signal!);
  const find = (labels: string[], finding: object): unknown =>
    project.record((tx) =>
      labels.map((label) => {
        const [{ id, examined }] = tx.film.renditions.by("take_id", tx.film.takes.by("label", label)[0].id);
        const speech = { findings: [{ message: "It went wrong.", ...finding } as never] };
        return tx.patch("renditions", id, { examined: { ...examined, speech } });
      })
    );
  const isRendered = async (count: number): Promise<boolean> =>
    (await rig.takes()).filter(({ checks_pending }) => checks_pending).length >= count;

  await rig.call("queue_take", { shots: ["1A.1", "1B.1"], until_good: 5 });
  await eventually(() => isRendered(2));
  expect(await reportOf(rig)).toMatchObject({ good: 0, under_way: 2, renders: 2 });
  find(["1B-1"], { kind: "unfinished_line" });
  await eventually(async () => (await reportOf(rig)).retakes === 1);

  const faults = {
    same_wrong_words: { kind: "wrong_words", heard: "You come back" },
    same_wrong_face: { kind: "wrong_face", character: "ADA" },
    too_many_words: { kind: "unfinished_line" },
  };
  for (const [code, finding] of Object.entries(faults)) {
    find(["1B-1", "1B-2"], finding);
    expect((await reportOf(rig)).needs_person).toMatchObject([{ shots: ["1B.1"], code }]);
  }
  const [{ next }] = (await reportOf(rig)).needs_person;
  expect(await rig.call(next.tool, next.arguments)).toMatchObject({ seconds: 6 });
  expect((await reportOf(rig)).needs_person).toMatchObject([{ next: { tool: "reroll_takes" } }]);
  expect(started(rig.host)).toEqual(["1A-1", "1B-1", "1B-2"]);
});

Deno.test("a Shot that continues another waits for its good Take", async () => {
  await using rig = await startRig();
  await rig.call("update_shot", { shot: "1C.1", continues: "1B.1" });
  rig.host.spoil("black", slated("1B-1"));
  expect(await shoot(rig, { shots: ["1B.1", "1C.1"], until_good: 2 })).toMatchObject({ good: 2, renders: 3 });
  expect(started(rig.host)).toEqual(["1B-1", "1B-2", "1C-1"]);
  expect((await rig.takes({ scene: undefined, shot: "1C.1" }))[0].stale).toEqual([]);
});

Deno.test("when nearly every Take fails, the set-up is suspected and nothing is shot again", async () => {
  const script = Array.from({ length: 6 }, (_, index) => `EXT. FIELD ${index} - DAY\n\nWind blows.\n`).join("\n");
  await using rig = await startRig({ script, hosts: [{ spoil: 1 }] });
  const last = rig.host.hold(slated("6A-1"));
  const { job_ids } = await rig.call("queue_take", { in_cut: true, until_good: 3 });
  await eventually(async () => (await reportOf(rig)).needing_person >= 5 && pending(rig.host).length === 0);
  last.release();
  await rig.wait(job_ids);
  expect(started(rig.host)).toHaveLength(6);
  const { needs_person, state } = await reportOf(rig);
  expect([state, needs_person]).toMatchObject(["ended", [{
    code: "setup_suspect",
    why: expect.stringMatching(/^6 of 6/),
  }]]);
});

Deno.test("only a fault that comes back in the same way is futile", () => {
  const take = { line_marks: [{ line_id: "line_1", start: 0, end: 48 }, { line_id: "line_2", start: 48, end: 96 }] };
  const kindOf = (...pair: object[]) => {
    const [before, last] = pair.map((finding) => ({ take, findings: [finding] }) as never);
    return futility(before, last)?.kind;
  };
  const cut = (start: number) => ({ kind: "cut_inside", at: { start, end: start } });
  const words = (heard: string) => ({ kind: "wrong_words", line_id: "line_1", heard });
  const face = (character: string) => ({ kind: "wrong_face", character });
  expect(kindOf({ kind: "unfinished_line" }, { kind: "unfinished_line" })).toBe("too_many_words");
  expect(kindOf({ kind: "unfinished_line" }, { kind: "black" })).toBeUndefined();
  expect(kindOf({ kind: "black" }, { kind: "black" })).toBeUndefined();
  expect([kindOf(cut(44), cut(53)), kindOf(cut(44), cut(80)), kindOf(cut(5), cut(5))]).toEqual([
    "cuts_at_line",
    undefined,
    undefined,
  ]);
  expect([kindOf(words("see o ban"), words("see o ban")), kindOf(words("a"), words("b"))]).toEqual([
    "same_wrong_words",
    undefined,
  ]);
  expect([kindOf(face("ADA"), face("ADA")), kindOf(face("ADA"), face("BEN"))]).toEqual(["same_wrong_face", undefined]);
});

Deno.test("bad luck is not a bad set-up, but a long run of failures is", () => {
  const night = (marks: string) =>
    suspicion([...marks].map((mark, index) => ({
      tries: [{
        take: { id: `take_${index}`, shot_id: `shot_${index}` },
        verdict: mark === "x" ? "failed" : "good",
        failed: mark === "x" ? [{ kind: "black" }] : [],
      }],
    })) as never)?.failed;
  expect(["xxxx", "xxxx.", "xxx.xxx..x", ".".repeat(30) + "x".repeat(9)].map(night)).toEqual(Array(4).fill(undefined));
  expect(["xxxxx", "xxx.xxxxx", ".".repeat(30) + "x".repeat(10)].map(night)).toEqual([5, 8, 10]);
});

Deno.test("a retake does not inherit where a check heard the Lines of the Take before it", async () => {
  await using rig = await startRig();
  const { project } = rig.app.studio.requireProduction();
  rig.host.spoil("black", slated("1A-1"));
  await rig.control("pause");
  await rig.queue(1, { until_good: 2 });
  const [first] = project.film.takes.all();
  project.record((tx) => tx.patch("takes", first.id, { word_marks: first.line_marks }));
  await rig.control("resume");
  await rig.wait();

  expect(project.film.takes.all().map(({ word_marks }) => word_marks)).toEqual([first.line_marks, undefined]);
});
