import { expect } from "expect";
import { storySentences } from "../../core/film/prompting/apparatus.ts";
import { properName, unshouted } from "../../core/film/prompting/capitals.ts";
import { bedsIn, soundsIn, withoutOverheard } from "../../core/film/prompting/sounds.ts";
import type { Json } from "../support/mcp_client.ts";
import { startStudio } from "../support/studio.ts";
import { codes, lineIds, lock, lockVoice } from "./ferry.ts";

Deno.test("a script's apparatus is taken out of its action", () => {
  const cases = {
    'Snow falls. SUPER: "Oslo, 1961"': "Snow falls.",
    "MUSIC CUE: a waltz. It plays under what follows. Ada bows.": "Ada bows.",
    "INTERCUT - CAB / OFFICE": "",
    "END MONTAGE.": "",
    "MONTAGE - SPRING: Ada digs.": "Ada digs.",
    "-- EXT. PIER - DAY - Gulls rise.": "Gulls rise.",
    "BEN HALE (late 30s) waits. CUT TO:": "BEN HALE waits.",
    "CLOSE ON the latch. It lifts.": "the latch. It lifts.",
    "ADA'S POV - the empty road.": "the empty road.",
    "CAMERA PULLS BACK to reveal a hall.": "a hall.",
    "She climbs, CAMERA FOLLOWING.": "She climbs.",
    "We see a dog in the b.g.": "a dog in the background.",
    "He screams as we pan up to the moon.": "He screams.",
    "The birds fly off and we...": "The birds fly off",
    "CELLAR STAIRS - NIGHT": "",
    "END INTERCUTS.": "",
    "DISCOVER: Ada on the stairs.": "Ada on the stairs.",
    "His blurry POV of a lamp.": "a lamp.",
    "After a long beat, she nods.": "After a long moment, she nods.",
  };
  for (const [written, told] of Object.entries(cases)) expect(storySentences(written).join(" ")).toBe(told);
});

Deno.test("action that only sounds like apparatus is left alone", () => {
  for (
    const action of [
      "The doors close on him.",
      "Two shots ring out.",
      "Her heart skips a beat.",
      "A beat-up van stops.",
      "Another shot through the roof.",
      "She loads her camera and follows him.",
      "High on the hill stands a tower.",
      "Her dress is cut to the knee.",
      'The sign reads "CLOSED".',
      "Снег падает на причал.",
      "雨が降る。",
    ]
  ) expect(storySentences(action)).toEqual([action]);
});

Deno.test("capitals go from names and speech, and stay on initials", () => {
  expect(["DR. O'HARA", "JEAN-LOUIS", "FBI AGENT", "MCCOY", "de Vries"].map(properName))
    .toEqual(["Dr. O'Hara", "Jean-Louis", "FBI Agent", "McCoy", "de Vries"]);
  expect(unshouted("NO! I said the CIA did NOT call. I'M SURE.")).toBe("No! I said the CIA did not call. I'm sure.");
});

Deno.test("sounds are those that the action names, and not those that it denies or only pictures", () => {
  expect(soundsIn("The door slams and a dog barks.")).toEqual(["a door slamming", "a dog barking"]);
  expect(soundsIn("Two hinges creak.")).toEqual(["Two hinges creak."]);
  expect(soundsIn("We hear a distant foghorn.")).toEqual(["a distant foghorn"]);
  expect(soundsIn("She does not scream.")).toEqual([]);
  expect(bedsIn("A painting of a crowd in the rain.")).toEqual([]);
});

Deno.test("what we hear is left out of what is seen", () => {
  const cases = {
    "Ada sits down -- just as we hear a door slam.": "Ada sits down.",
    "We now hear them laugh as Ada stares.": "Ada stares.",
    "From the cabin we can hear a scream, then another!": "",
    "Ada cannot hear.": "Ada cannot hear.",
  };
  expect(Object.keys(cases).map(withoutOverheard)).toEqual(Object.values(cases));
});

const QUAY = `EXT. QUAY - NIGHT

Rain hammers the stones. A CROWD of ninety pilgrims waits.

ADA HALE (41), wet red coat, grey braid, looks at BEN. Ben lifts a LANTERN.

ADA
Go HOME.

BEN
No.

Ada does not move. She remembers the fire. Ada nods.

INT. SHED - DAY

YOUNG ADA (8) hums.

YOUNG ADA
Again.
`;

Deno.test("a prompt is written for the model", async (test) => {
  await using studio = await startStudio({ script: QUAY });
  const { call } = studio;
  const [rain, meeting, order, reply, still] = await lineIds(studio);
  const ada = { subjects: ["Ada"], size: "medium", looks: "left" };
  const shots = [
    { lines: [rain], subjects: [], size: "extreme_wide" },
    { lines: [meeting, order], ...ada },
    { lines: [reply], subjects: ["Ben"], size: "close", extras: "three nuns" },
    { lines: [still], ...ada },
  ];
  await call("direct_scene", { scene: "1", shots });
  const shot = (shot: string, profile?: string): Promise<Json> => call("get_shot", { shot, profile });
  async function mend(label: string, code: string): Promise<void> {
    const { fix } = (await shot(label)).warnings.find((warning: Json) => warning.code === code);
    await call(fix.tool, fix.arguments);
    expect(codes((await shot(label)).warnings)).not.toContain(code);
  }

  await test.step("on every model, with the Scene's rain and crowd and with nobody who is out of frame", async () => {
    for (const profile of [undefined, "ltx-2.5", "wan-2.2"]) {
      const { prompt } = await shot("1B.1", profile);
      expect(prompt).toContain("Ada Hale, wet red coat, grey braid, looks at someone off screen.");
      expect(prompt).toMatch(/Heavy rain is falling\..* In the background: a crowd of ninety pilgrims\./);
      expect(prompt).not.toMatch(/Ben|lantern|\(41|[A-Z]{4}/);
      expect(prompt.includes("The sound of heavy rain, a murmuring crowd and water lapping.")).toBe(
        profile !== "wan-2.2",
      );
    }
  });

  await test.step("extras are described, and only the Characters need a lock", async () => {
    await lock(studio, "Ben", ["face"]);
    const { prompt, refusals } = await shot("1C.1");
    expect([prompt, refusals]).toEqual([expect.stringContaining("In the background: three nuns."), []]);
  });

  await test.step("each warning's fix mends it", async () => {
    await mend("1B.2", "prompt_negates");
    await mend("1B.2", "prompt_tells_thoughts");
    expect((await shot("1B.2")).seen).toBe("Ada nods.");
    await call("update_shot", { shot: "1B.2", seen: "Ada waves to Ben." });
    await mend("1B.2", "prompt_names_absent");
    const seen = "Ada runs, jumps a rope, falls, rolls, grabs a hook and throws it.";
    await call("update_shot", { shot: "1B.2", seen, seconds: 2 });
    await mend("1B.2", "prompt_overfull");
    await mend("1B.1", "prompt_leaves_out");
    await call("update_setup", { setup: "1C", framing: "Wide shot" });
    await mend("1C.1", "prompt_two_sizes");
  });

  await test.step("the script's first description is offered until someone is described", async () => {
    const { script_description: { identity } } = await call("get_entity", { entity: "Ada" });
    expect(identity).toEqual({ age: "41", description: "wet red coat, grey braid" });
    expect((await call("get_entity", { entity: "Ben" })).script_description).toBeUndefined();
    const offer = (await call("get_status")).optional.find(({ tool }: Json) => tool === "run_batch");
    await call(offer.tool, offer.arguments);
    expect(await call("get_entity", { entity: "Ada" })).toMatchObject({ identity });
    expect((await call("get_entity", { entity: "Ada" })).script_description).toBeUndefined();
  });

  await test.step("a Look has its own voice, which a merge keeps for its Scenes alone", async () => {
    await call("direct_scene", { scene: "2", shots: [{ lines: await lineIds(studio, "2"), subjects: ["Young Ada"] }] });
    for (const owner of ["Ada", "Young Ada"]) await lock(studio, owner, ["face"]).then(() => lockVoice(studio, owner));
    const voices = async (): Promise<Json[]> =>
      await Promise.all(["1B.1", "2A.1"].map(async (label) => (await shot(label)).slots.audios[0].id));
    const [adult] = await voices();
    await call("merge_entities", { entities: ["Young Ada"], into: "Ada" });
    const [same, child] = await voices();
    expect([same, child === adult]).toEqual([adult, false]);

    await lockVoice(studio, "Ada (Young Ada)", 2);
    const [still, recast] = await voices();
    expect([still, [adult, child].includes(recast)]).toEqual([adult, false]);
  });
});
