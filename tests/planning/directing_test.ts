import { expect } from "expect";
import { noShared, sharedPath } from "../support/shared.ts";
import { startStudio, type TestStudio } from "../support/studio.ts";
import { playedLines, playing, speech } from "./planned.ts";

async function planned(script: string): Promise<TestStudio> {
  const studio = await startStudio({ script });
  await studio.call("plan_coverage");
  return studio;
}

Deno.test("a vault is seen from head to foot, and a sentence that fits a clip is not cut into", async () => {
  const dive = "She dives after it, catches the strap at the very lip of the dock, and hauls it back as the gangway " +
    "lifts and the ferry slides out into the dark.";
  await using studio = await planned(
    `EXT. QUAY - DAY\n\nRain falls on the cranes, the sheds and the long grey water.\n\n${speech("ADA")}` +
      `Ada vaults a luggage cart, clips a bollard, goes down hard and is up again.\n\n${speech("ADA")}${dive}\n`,
  );
  const lines = await playedLines(studio, 1);

  expect(playing(lines, "vaults").setup).toMatchObject({ size: "wide", subjects: ["ADA"] });
  expect(playing(lines, "dives").text).toBe(dive);
});

Deno.test("a music cue takes no screen time, unless a Shot was already timed with it", async () => {
  const action = `INT. HALL - DAY\n\n${speech("ADA")}Ada tucks the violin under her chin and lifts the bow.\n\n`;
  const cue = "MUSIC CUE: a slow waltz, on one violin. It carries over the following.\n\n";
  await using studio = await startStudio({ script: action + action + cue + action + cue });
  const plan = (scene: string, style?: string) => studio.call("plan_coverage", { scenes: [scene], style });

  const bare = await plan("1");
  expect(await plan("2")).toMatchObject({ seconds: bare.seconds, lines_skipped: 1 });
  expect((await plan("3", "master")).seconds).toBeGreaterThan(bare.seconds);
  expect((await plan("3")).lines_skipped).toBeUndefined();
});

Deno.test("a place is established once, and two people keep their sides and look opposite ways", async () => {
  const talk = ["One", "Two", "Three"].map((word) => speech("ADA", `Ada ${word}`) + speech("BEN", `Ben ${word}`)).join(
    "",
  );
  const opening = "Ada and Ben face each other across a long table that is laid for twenty guests.\n\n";
  const alone = "Ben crosses to the window, and for a long while he watches the rain come down.\n\n";
  await using studio = await planned(
    `INT. HALL - DAY\n\n${opening}${talk}${alone}${speech("ADA", "Last")}INT. HALL - NIGHT\n\n${alone}`,
  );
  const lines = await playedLines(studio, 1);

  expect(lines.map(({ setup }) => [setup.size, setup.subjects.join(), setup.looks].join(" "))).toEqual([
    "wide ADA,BEN right",
    ...Array(3).fill(["medium_close ADA right", "medium_close BEN left"]).flat(),
    "medium BEN left",
    "medium_close ADA right",
  ]);
  expect((await playedLines(studio, 2))[0].setup.size).toBe("medium");
});

Deno.test("camera words are obeyed in a slug and inside the action, and a point of view hides its owner", async () => {
  const script = `INT. HALL - DAY

${speech("ADA")}${speech("BEN")}CLOSE SHOT -- ADA

She watches Ben.

ADA'S P.O.V.

Ben waves to Ada from the stairs.

Ada turns away. CLOSE ON the latch. It lifts.

LOW ANGLE WIDE SHOT

The doors CLOSE ON a draught, and a shot rings out.

ANGLE ON BEN

The CAMERA PUSHES IN as he listens.
`;
  await using studio = await planned(script);
  const lines = await playedLines(studio, 1);

  expect(playing(lines, "She watches").setup).toMatchObject({ size: "close", subjects: ["ADA"] });
  expect(playing(lines, "Ben waves").setup).toMatchObject({ subjects: ["BEN"], framing: "Point of view shot" });
  expect(playing(lines, "Ada turns").setup.subjects).toEqual(["ADA"]);
  expect(playing(lines, "the latch").setup).toMatchObject({ size: "insert", subjects: [], framing: "On the latch" });
  expect(playing(lines, "The doors").setup).toMatchObject({ size: "wide", height: "low" });
  expect(playing(lines, "he listens").setup).toMatchObject({ subjects: ["BEN"], movement: "push_in" });
});

Deno.test("a Prop that has the action to itself gets an insert", async () => {
  await using studio = await startStudio({
    script: `INT. HALL - DAY\n\n${speech("ADA")}${speech("BEN")}The lantern gutters and dies.\n\n${speech("ADA")}`,
  });
  await studio.call("create_entity", { kind: "prop", name: "Lantern" });
  await studio.call("plan_coverage");

  expect(playing(await playedLines(studio, 1), "gutters").setup).toMatchObject({
    size: "insert",
    subjects: ["Lantern"],
  });
});

Deno.test("intercuts, montages and flashbacks are followed to their places, in every style", async (t) => {
  const script = `INT. BOOTH - NIGHT

Ada dials.

INTERCUT WITH:

INT. WARD - DAY

Ben picks up.

${speech("BEN", "Ward")}${speech("ADA", "Booth")}INT. ATTIC - DAY

Ada opens a trunk.

FLASHBACK - EXT. ORCHARD - DUSK

Ben climbs a tree.

BACK TO SCENE

Ada shuts it.

SERIES OF SHOTS

A) Ada runs in the park. B) WARD - Ben sleeps. C) Ada counts coins.

Ada has had enough of it.
`;
  await using studio = await startStudio({ script });
  await t.step("lean", async () => {
    const { warnings } = await studio.call("plan_coverage");
    const lines = [...await playedLines(studio, 2), ...await playedLines(studio, 3)];
    const where = (words: string) => {
      const { location, subjects } = playing(lines, words).setup;
      return `${subjects} in ${location}`;
    };
    const asked = ["Ward,", "Booth,", "opens a trunk", "climbs", "shuts it", "runs in", "sleeps", "coins", "enough"];
    expect(asked.map(where)).toEqual([
      "BEN in WARD",
      "ADA in BOOTH",
      "ADA in ATTIC",
      "BEN in ORCHARD",
      "ADA in ATTIC",
      "ADA in PARK",
      "BEN in WARD",
      "ADA in ATTIC",
      "ADA in ATTIC",
    ]);
    expect(playing(lines, "Booth,").setup).toMatchObject({ lighting: "Night", setting: "interior" });
    expect(playing(lines, "climbs").setup).toMatchObject({ lighting: "Dusk", setting: "exterior" });
    expect(playing(lines, "Booth,").setup.looks).not.toBe(playing(lines, "Ward,").setup.looks);
    expect(warnings).toEqual(["ORCHARD", "PARK"].map((name) => expect.stringContaining(`${name} is a new Location`)));
    await studio.call("undo");
  });
  await t.step("master", async () => {
    await studio.call("plan_coverage", { style: "master", scenes: ["2"] });
    expect((await studio.call("get_coverage", { scene: "2" })).setups)
      .toMatchObject([{ location: "WARD", subjects: ["BEN"] }, { location: "BOOTH", subjects: ["ADA"] }]);
  });
});

Deno.test("a slug that names a known place goes there, until the next slug", async () => {
  await using studio = await planned(
    `INT. INN - LOFT - DAY\n\nDust.\n\nINT. INN - DAY\n\n${speech("ADA")}LOFT\n\n${speech("BEN", "Above")}` +
      `DOWNSTAIRS\n\n${speech("ADA", "Below")}`,
  );
  const lines = await playedLines(studio, 2);

  expect(["Above", "Below"].map((word) => playing(lines, word).setup.location)).toEqual(["INN - LOFT", "INN"]);
});

Deno.test("long action is divided at its beats, given time, and continued in a short chain", async () => {
  const run = "She vaults a cart, ducks a rope, jumps a chain, rolls, and climbs the rail.";
  await using studio = await planned(
    `EXT. QUAY - DAY\n\nRain hammers the long stone quay and the sheds that stand along the whole of it.\n\n` +
      `Ada sprints along the quay from right to left with her bag held over her head. ${`${run} `.repeat(4)}\n\n` +
      speech("ADA"),
  );
  const lines = (await playedLines(studio, 1)).slice(1, -1);

  expect(lines.map(({ text }) => text).slice(1)).toEqual(Array(4).fill(run));
  expect(lines.map(({ shot }) => shot.continues !== undefined)).toEqual([false, true, true, false, true]);
  expect(lines[0].setup).toMatchObject({ subjects: ["ADA"], looks: "left", movement: "track" });
  // Fifteen words take 4.5 s to read, and five deeds more than that to show.
  expect(lines[1].shot).toMatchObject({ seconds: 6.25, length_set: true });
});

Deno.test("Another Boat keeps Mara out of the hospital, and its montage travels", { ignore: noShared }, async () => {
  await using studio = await planned(await Deno.readTextFile(sharedPath("samples/directing/another-boat.fountain")));
  const [call, song] = [await playedLines(studio, 3), await playedLines(studio, 5)];

  expect(new Set(call.map(({ setup }) => `${setup.subjects.includes("MARA")} ${setup.location}`)))
    .toEqual(new Set(["false HOSPITAL ROOM", "true PHONE BOOTH"]));
  expect(song[0].setup).toMatchObject({ size: "insert", subjects: [] });
  expect(song.slice(-3).map(({ setup }) => [setup.location, setup.subjects]))
    .toEqual([["QUAY", []], ["FJORD", []], ["HOSPITAL ROOM", ["ELIAS"]]]);
});
