import { expect } from "expect";
import { VOICES } from "../../media/speech/voices.ts";
import { finishJobs } from "../support/films.ts";
import type { Json } from "../support/mcp_client.ts";
import { startStudio, type TestStudio } from "../support/studio.ts";
import { untilStopped } from "../support/waiting.ts";
import { hummed, samplesOf } from "./recordings.ts";
import { humVoices } from "./table_voices.ts";

const SCRIPT = `INT. WHEELHOUSE - NIGHT

Ada wipes her hands. Ben lifts his lantern.

ADA
Cut the engine now.

BEN
Did you see it too?

ADA
(after a beat)
I saw nothing at all.

EXT. QUAY - DAY

BEN
Nobody came.

ADA ^
Somebody did, last night.
`;

async function startTable(script = SCRIPT) {
  const studio = await startStudio({ script });
  return {
    ...studio,
    table: humVoices(studio),
    async read(args: object = {}): Promise<Json> {
      const ordered = await studio.call("table_read", args);
      if (ordered.job_ids.length > 0) await finishJobs(studio, ordered.job_ids);
      return ordered;
    },
    performance: (scene = "1"): Promise<Json> => studio.call("get_performance", { scene }),
  };
}

async function revise(studio: TestStudio, text: string): Promise<void> {
  await studio.call("import_script", { path: await studio.folder.write(`${crypto.randomUUID()}.fountain`, text) });
}

const frames = ({ marks }: Json): number[][] =>
  marks.map(({ start, end }: Json) => [start, end].map((at) => Math.round(at * 24)));

Deno.test("a table read becomes the Performance, and after a rewrite only what changed is spoken or stale", async (t) => {
  await using studio = await startTable();
  const { call, read, table, performance } = studio;

  await t.step("a dry run names the voices and speaks nothing", async () => {
    expect(await call("table_read", { dry_run: true })).toMatchObject({
      job_ids: [],
      lines: 5,
      voices: [{ character: "ADA", voice: "af_heart" }, { character: "BEN", voice: "am_michael" }],
      available_voices: VOICES,
    });
    expect((await call("get_status")).optional.map(({ tool }: Json) => tool)).toContain("table_read");
    expect(table.spoken).toEqual([]);
  });

  await t.step("each mark holds its words exactly, and dual speeches begin together", async () => {
    expect((await read()).warnings).toEqual([expect.stringContaining("will carry these voices")]);
    const first = await performance();
    expect(frames(first)).toEqual([[0, 27], [37, 70], [94, 127]]);
    expect(first).toMatchObject({ enabled: true, recordings: [{ table_read: true }] });
    const wav = Deno.readFileSync(first.recordings[0].path);
    const isHeard = (from: number, to: number) =>
      samplesOf(wav, from / 24, to / 24).some((value) => Math.abs(value) > 500);
    expect([isHeard(26, 37), isHeard(38, 39), isHeard(67, 68), isHeard(69, 94)]).toEqual([false, true, true, false]);
    expect(frames(await performance("2"))).toEqual([[0, 15], [0, 27]]);
    expect(await read()).toMatchObject({ job_ids: [], lines: 0 });
  });

  await t.step("undo takes a Scene's reading back, and reading again speaks nothing twice", async () => {
    expect((await call("undo")).undone).toBe("Table read of Scene 2");
    expect((await performance("2")).recordings).toEqual([]);
    await read();
    expect(table.spoken).toHaveLength(5);
  });

  await t.step("a rewrite is read before any Take is ordered, and leaves the other Lines' Takes fresh", async () => {
    await call("add_setup", { scene: "1" });
    await call("plan_coverage", { scenes: ["2"], style: "master" });
    for (const { line } of (await performance()).marks) {
      await call("add_shot", { setup: "1A", first_line: line, last_line: line });
    }
    const [{ id: action }] = (await call("get_script", { scene: "1" })).lines;
    await call("add_shot", { setup: "1A", first_line: action, last_line: action });
    await call("control_queue", { action: "pause" });
    await call("queue_take", { shots: ["1A.1", "1A.2", "1A.3"], allow_unlocked: true });
    await revise(studio, SCRIPT.replace("Did you see it too?", "Did you see it too, Ada?"));

    const [next] = (await call("get_status")).next;
    expect(next).toMatchObject({ tool: "table_read", arguments: { scenes: ["1"] } });
    await read(next.arguments);
    expect(table.spoken.slice(5)).toEqual(["am_michael: Did you see it too, Ada?"]);
    expect((await call("get_takes", { stale: true })).takes.map(({ shot_label }: Json) => shot_label)).toEqual([
      "1A.2",
    ]);
    expect((await performance()).uncovered).toBeUndefined();
  });

  await t.step("another voice says what it makes stale, and which other Scenes are behind", async () => {
    const voices = [{ character: "Ada", voice: "bf_emma" }];
    const { lines, warnings } = await call("table_read", { scenes: ["1"], voices, dry_run: true });
    expect([lines, warnings.join()]).toEqual([
      2,
      expect.stringMatching(/makes 1A-1, 1A-3 stale.*Scene 2 has old words/),
    ]);
    expect((await studio.fail("table_read", { voices: [{ character: "Ada", voice: "x" }] })).valid).toEqual(VOICES);
  });
});

Deno.test("voices are distinct and steady, follow a stated gender, and stay as they are chosen", async () => {
  await using studio = await startTable();
  const cast = async (args = {}) =>
    Object.fromEntries((await studio.read(args)).voices.map(({ character, voice }: Json) => [character, voice]));
  await cast();
  // A larger part that comes later takes nobody's voice.
  await revise(
    studio,
    `${SCRIPT}\nINT. HUT - DAY\n\n${"OLD WOMAN\nGo home.\n\nADA\nNo.\n\nOLD WOMAN\nGo.\n\n".repeat(3)}`,
  );
  expect(await cast()).toEqual({ "OLD WOMAN": "bf_emma", ADA: "af_heart" });

  await studio.call("update_entity", { entity: "Ben", identity: { gender: "female" } });
  expect((await cast()).BEN).toBe("af_bella");
  expect((await cast({ voices: [{ character: "Ben", voice: "bm_george" }] })).BEN).toBe("bm_george");
  expect(await cast()).toEqual({});
});

Deno.test("a table read never replaces a real recording unasked, even one that comes while it speaks", async () => {
  await using studio = await startTable();
  const { call, read, table, performance } = studio;
  const path = await studio.folder.write("actors.wav", hummed(6, [[0.5, 1.5], [2, 3.5, 120], [4, 5.5]]));
  const names = async () => (await performance()).recordings.map(({ name }: Json) => name);

  table.before = (text) => text.startsWith("I saw") && call("import_performance", { scene: "1", path });
  await read();
  table.before = () => {};
  expect([await names(), (await performance("2")).marks.length]).toEqual([["actors.wav"], 2]);
  expect((await studio.fail("table_read", { scenes: ["1"] })).message).toContain("A real recording is kept");
  expect((await studio.fail("table_read", { replace: true })).message).toContain("needs scenes");
  await read({ scenes: ["1"], replace: true });
  expect(await names()).toEqual(["Table read"]);

  const { line } = (await performance()).marks[1];
  const pickUp = await studio.folder.write("ben.wav", hummed(2.5, [[0.5, 2, 120]]));
  await call("import_performance", { scene: "1", path: pickUp, lines: [line] });
  await read({ voices: ["Ada", "Ben"].map((character, at) => ({ character, voice: VOICES[at + 2] })) });
  const { marks, recordings } = await performance();
  expect(marks.map(({ recording }: Json) => recordings[recording].name)).toEqual([
    "Table read",
    "ben.wav",
    "Table read",
  ]);
});

Deno.test("a table read shows its progress, goes on after a restart, and takes in a rewrite made meanwhile", async () => {
  await using studio = await startTable();
  const { call, table } = studio;
  table.before = (text, signal) => text.startsWith("I saw") && untilStopped(signal!);
  const { job_ids } = await call("table_read", { scenes: ["1"] });
  const progress = async () => (await call("get_queue", { job_ids })).jobs[0].progress;
  while ((await progress())?.step !== 2);
  expect(await progress()).toMatchObject({ step: 2, steps: 3 });

  await studio.app.studio.close();
  table.before = (text) => text.startsWith("I saw") && revise(studio, SCRIPT.replace("engine now", "engine now, Ben"));
  await call("open_project", { path: studio.projectFolder });
  await finishJobs(studio, job_ids);
  expect(table.spoken.map((each) => each.split(": ")[1]))
    .toEqual(["Cut the engine now.", "Did you see it too?", "I saw nothing at all.", "Cut the engine now, Ben."]);
  expect(frames(await studio.performance())[0]).toEqual([0, 33]);
});

Deno.test("what cannot be read is said, and a failed read blocks only its own Scene", async () => {
  await using studio = await startTable();
  const { call, read, table } = studio;
  await call("plan_coverage", { style: "master" });
  await read();
  await revise(studio, SCRIPT.replace("Nobody came.", "Nobody came here."));
  table.before = () => Promise.reject(new Error("out of memory"));
  const { job_ids } = await call("table_read");
  expect((await call("wait_for_jobs", { job_ids })).outcome).toBe("job_failed");
  const { next, blocked } = await call("get_status");
  expect([next[0].tool === "table_read", blocked[0].tool]).toEqual([false, "table_read"]);

  await revise(studio, "INT. A - DAY\n\nADA\nJe ne sais pas où il est.\n\nBEN\nMais il est là, avec les autres.\n");
  expect((await studio.fail("table_read")).message).toContain("only English");
  studio.app.models.has = () => false;
  expect((await studio.fail("table_read")).message).toContain("second-unit models install");
});
