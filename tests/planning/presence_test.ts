import { expect } from "expect";
import type { Json } from "../support/mcp_client.ts";
import { startStudio } from "../support/studio.ts";
import { playedLines, playing, speech } from "./planned.ts";

const MEETING = `INT. HALL - DAY\n\nAda shakes her head. Ben Hale takes off his cap.\n\n${speech("ADA")}${
  speech("BEN")
}`;
const room = (body: string, at: number) => `INT. ROOM ${at} - DAY\n\n${body}\n\n`;

Deno.test("someone is framed where the action shows them, and not where it only speaks of them", async (t) => {
  const there = [
    "Ben pours the tea.",
    "Ada hands Ben the letter.",
    "Ada sits down beside Ben.",
    "Ada takes Ben's hand.",
    "Behind her, wet through, BEN (20) waits.",
    "Ada and Ben wait.",
    "Ada turns as Ben comes in.",
    "Ben's running the tap.",
    "Where Ben stands, the floor is wet.",
    "Ada peers into Ben's room. He is fast asleep.",
    "Mr. Hale pours the tea.",
    "A tape recorder, still running, slides over to Ben.",
    "ADA AND BEN, at their cars.",
    "Ada runs out to catch Ben.",
    "Ada runs when she sees Ben's form on the lawn.",
    "Everyone cheers except Ben.",
    "Ada SLAPS Ben, hard.",
    "Ada opens the door. It's Ben.",
    "Ada turns, and we see that Ben has been watching.",
    "Ada gapes. The singer is none other than Ben.",
    "The bend is too sharp for Ben. He skids.",
    "Ada shrugs. Ben's annoyed, and shows it.",
    'In the door stands "BEN" HALE, wet through.',
    "Ada turns. Ben is on the screen door's far side.",
    "Ada sees that Ben is still up.",
    "Ada holds the door for Ben, who marches in.",
    "Ada heads for Ben.",
    "Ada nods. Ben turns on the intercom.",
    "Ada nods. Ben has gone back to his table.",
    "Ben's running through the lobby.",
    "Ada lets in a clerk named Ben.",
    "ADA\nWell.\n\nBen tries the words, <i>No, I like it</i>, over and over.",
    "Ben appears on the monitor. Ada waits.\n\nBen enters.",
    "ON THE TV, Ben cuts a ribbon.\n\nBen switches it off.\n\nBEN\nEnough.",
    "On the monitor, Ben watches a car go by.",
  ];
  const absent = [
    "Ada puts on Ben's coat.",
    "Ada looks round, but there is no sign of Ben.",
    "Ada waits. Ben is gone.",
    "Ada eats without Ben.",
    "Ada thinks of Ben.",
    "Ada remembers Ben, laughing.",
    "Ada opens a letter from Ben.",
    "Ada dusts a photograph of Ben and a dog.",
    "Ada dials Ben.",
    "Ada finds a bug. Ben put it there.",
    "Ada walks on, hoping to find Ben.",
    "Ada asks where Ben is.",
    "Ada watches a tape. The screen fills with Ben's face.",
    "Ada picks up the phone.\n\nADA\nHello?\n\nBEN\nIt's me.",
    "Ada waits.\n\nBEN (PRE-LAP)\nAnything?",
    "Ada waits. Ben does not appear.",
    "Ada sits up. The monitor shows Ben at a desk.\n\nBEN\nGood evening.",
    "Ada sits up. Ben appears on the big screen.\n\nBEN\nGood evening.",
    "Ada dresses as Ben keeps talking.\n\nBEN (O.S.)\nAre you done?",
    "Ada wakes. Ben is not with her.",
    "Ada leaves the streets that she has been walking with Ben.",
    "Ada works as Ben, on the loudspeaker, begins.\n\nBEN\nGood morning.",
    "Ada waits.\n\nBEN (RADIO)\nAnything?",
    "A marble statue of Ben. He is shown seated.",
    "Ada keeps up a brave face for Ben.",
    "Ada is on the phone with Ben.",
    "Ada searches the shelves for Ben.",
    'Ada reads the label: "Ben, with love."',
    "Ada unfolds the slip (the one given her by Ben).",
    "Ada drives past the Ben house.",
    "On the TV, Ben waves to a crowd. Ada yawns.",
    "ADA\nBen is here, and Ben pours the tea.",
    "Ada picks up.\n\nBEN\n(filtered)\nIt's me.\n\nBEN\nAre you there?",
    "Ada picks up.\n\nBEN (V.O.)\nIt's me.\n\nAda shouts at Ben.",
    "Ada sees Ben's face appear on the main monitor.\n\nBEN\nGood evening.\n\nBen frowns.",
    "Ada sits down.\n\nON THE TV a parade goes by. Ben waves from a car.",
    "Ada sits down.\n\nCLOSE ON TELEVISION\n\nBEN\nGood evening.",
    "Ada reads as Ben continues over speakerphone.\n\nBEN\nGood evening.",
    "Ada types. Dear Ben, it is raining.",
    'Ada reads, "It is late. Ben sleeps on. Come soon."',
    "Ada stops at the gate where she stood with Ben.",
  ];
  const cases = [...there, ...absent];
  await using studio = await startStudio({ script: MEETING + cases.map(room).join("") });

  for (const style of ["lean", "standard"]) {
    await t.step(style, async () => {
      await studio.call("plan_coverage", { style });
      const framed = [];
      for (const [at, body] of cases.entries()) {
        const { setups } = await studio.call("get_coverage", { scene: String(at + 2) });
        if (setups.some(({ subjects }: Json) => subjects.includes("BEN"))) framed.push(body);
      }
      expect(framed).toEqual(there);
      await studio.call("undo");
    });
  }
});

Deno.test("where the script leaves it open, the person is left out and the plan says so", async () => {
  const body = "Ada stands where Ben stood.";
  const call = "Ada paces.\n\nADA\n(into phone)\nWho is this?\n\nCY\nA friend.";
  await using studio = await startStudio({ script: MEETING + room(body, 1) + room(call, 2) });
  const { scenes, warnings } = await studio.call("plan_coverage");

  expect(scenes.map(({ left_out }: Json) => left_out)).toEqual([undefined, ["BEN"], ["CY"]]);
  expect(warnings).toEqual([expect.stringContaining("BEN in Scene 2, CY in Scene 3")]);
  expect((await playedLines(studio, 3)).map(({ setup }) => setup.subjects)).toEqual([["ADA"], ["ADA"], ["ADA"]]);
});

Deno.test("a pronoun means whoever was last spoken of, and a WAITER is not every waiter", async () => {
  const long = "and then for a long while does nothing but watch the rain come down";
  const script = `${MEETING}She crosses to the window ${long}.\n\nA PORTER stops at the door ${long}.\n\n` +
    `He puts down a trunk ${long}.\n\n${speech("WAITER")}` +
    [1, 2, 3].map((at) => room("Rain.", at)).join("") + room(`A WAITER clears the tables ${long}.`, 4);
  await using studio = await startStudio({ script });
  await studio.call("plan_coverage");
  const lines = await playedLines(studio, 1);

  expect(playing(lines, "She crosses").setup.subjects).toEqual(["ADA"]);
  expect(playing(lines, "He puts down").setup.subjects).toEqual([]);
  expect((await playedLines(studio, 5))[0].setup.subjects).toEqual([]);
});

Deno.test("a nickname is known for its owner, and a man who is found is not the man who finds him", async () => {
  const long = "and for a long while nothing in the whole of the house makes any sound";
  const script = `${MEETING}${speech("RHIANNON")}` + room(`At the door, Rhi waits ${long}.`, 1) +
    room(`Ben lifts the lid and finds a dead man, ${long}.\n\nHis eyes are open, ${long}.`, 2);
  await using studio = await startStudio({ script });
  await studio.call("plan_coverage");

  expect((await playedLines(studio, 2))[0].setup.subjects).toEqual(["RHIANNON"]);
  expect(playing(await playedLines(studio, 3), "His eyes").setup.subjects).toEqual([]);
});

Deno.test("a pronoun stays with a person known by a description, and with nobody who is missing", async () => {
  const long = "and for a long while nothing in the whole of the house makes any sound";
  const opening = `Ada and Ben sit down, ${long}.\n\n`;
  const cases = {
    [`The figure of a MAN fills the door, ${long}.\n\nHe closes the door after him, ${long}. Here.`]: "",
    [`Again a man fills the door, ${long}.\n\nHe waits, ${long}. Here.`]: "",
    [`Father turns the lamp down, ${long}.\n\nHe waits, ${long}. Here.`]: "",
    [`Two guards lift an old man, ${long}.\n\nHe kicks, ${long}. Here.`]: "",
    [`A clock ticks on and on, slowly and loudly, for what must be a whole minute or more.\n\nTheir eyes meet, ${long}. Here.`]:
      "ADA,BEN",
    [`A tall man fills the door, ${long}. Here.\n\nThis is CY, ${long}.\n\n${speech("CY")}`]: "CY",
    [`Ben carries her behind a pillar, ${long}. Here.`]: "ADA,BEN",
    [`${speech("CY")}Cy and Ben stand up, ${long}.\n\nThey bow, ${long}. Here.`]: "BEN,CY",
    [`${speech("CY")}She frowns, ${long}. Here.`]: "ADA",
    [`Ben drives off, ${long}.\n\nWIDE SHOT\n\nAda looks about. Here.`]: "ADA",
    [`A clock ticks, ${long}.\n\nThe two lamps go out, ${long}. Here.`]: "",
    [`WIDE SHOT\n\nAda looks about, but Ben does not appear. Here.`]: "ADA",
    [
      `NERVOUS MAN\nLet me by, I have waited here ever since the morning boat.\n\n` +
      `Guards seize a short man, ${long}. Here.`
    ]: "",
  };
  const bodies = Object.keys(cases).map((body) => opening + body.replace(". Here.", ", here."));
  await using studio = await startStudio({ script: MEETING + bodies.map(room).join("") });
  await studio.call("plan_coverage");

  const framed = [];
  for (const at of bodies.keys()) {
    framed.push(playing(await playedLines(studio, at + 2), ", here.").setup.subjects.toSorted().join());
  }
  expect(framed).toEqual(Object.values(cases));
});

Deno.test("a mistyped cue does not take a nickname from the lead", async () => {
  const scenes = [1, 2, 3, 4, 5].map((at) => room(speech("SIDNEY"), at)).join("") + room(speech("SIDNYE"), 6);
  await using studio = await startStudio({ script: scenes + room("At the door, Sid waits.", 7) });
  await studio.call("plan_coverage");

  expect((await playedLines(studio, 7))[0].setup.subjects).toEqual(["SIDNEY"]);
});

Deno.test("a name that ends in s or a stop can own things too", async () => {
  await using studio = await startStudio({
    script: MEETING + speech("GUS") + speech("X.O.") +
      room("Ada waits. Gus' car is outside. The X.O.'s door is open.", 1),
  });
  await studio.call("plan_coverage");

  expect((await playedLines(studio, 2))[0].setup.subjects).toEqual(["ADA"]);
});

Deno.test("in another language, speakers and whoever opens a sentence are framed", async () => {
  const script = ".客厅 - 日\n\n@阿本\n你好。\n\n@小雅\n你好。\n\n.厨房 - 夜\n\n小雅想起阿本。阿本的外套挂在门上。\n";
  await using studio = await startStudio({ script });
  await studio.call("plan_coverage");

  expect((await playedLines(studio, 2)).map(({ setup }) => setup.subjects)[0]).toEqual(["小雅"]);
});

Deno.test("a Shot is on whom its words mean, however the script has been typed", async () => {
  const long = "and for a long while nothing in the whole of the house makes any sound";
  const cast = [
    `Ada shakes her head. Ben takes off his cap. MARK BRISTOW waits. Dr. Aaron nods.\n\n${speech("MARK")}`,
    ...["BRISTOW", "AARON", "DR. AARON", "VIETNAM TOM", "INDIANA", "HEAVY DUTY", "EVERYONE", "A"].map((cue) =>
      speech(cue)
    ),
    "In comes Rex. Rex barks. Rex growls at Indy and at Tom. Tom jumps. The rain is heavy.",
    ...["Rain.", "Rain.", "Rain.", "Rain."],
  ];
  const cases = {
    [`${speech("BRISTOW")}Mark sits down, ${long}, here.`]: "BRISTOW",
    [`${speech("AARON")}Dr. Aaron sits down, ${long}, here.`]: "AARON",
    [`Ben waits for his bags. They come, ${long}, here.\n\nAda arrives, ${long}.`]: "BEN",
    ["Tom waits, here."]: "VIETNAM TOM",
    ["Indy waits, here."]: "INDIANA",
    [`${speech("HEAVY DUTY")}A HEAVY mist rolls in, ${long}, here.`]: "",
    ["A van stops. Everyone cheers, here."]: "",
    [`Ben sits down, ${long}.\n\nRex jumps up, ${long}.\n\nHe growls, ${long}, here.`]: "",
    [`Ben sits down, ${long}.\n\nThe van skids, ${long}.\n\nHits the wall, ${long}, here.`]: "",
    [`Ben sits down, ${long}.\n\nRips the letter in two, ${long}, here.`]: "BEN",
    [`Ben sits down, ${long}.\n\nHe's a big man, ${long}, here.`]: "BEN",
    [`Ada follows Ben, ${long}...\n\n...who opens the gate, ${long}, here.`]: "BEN",
    ["Ada listens.\n\nBEN (V.O.)\nGoodbye.\n\nBen hangs up. Ada stares, here."]: "ADA",
    [`${speech("ADA")}Tell Ben, and tell him that I mean to tell him everything that happened, here.`]: "ADA",
    [`Ada sits down, ${long}.\n\nCELLAR STAIRS - NIGHT\n\nBen climbs, here.`]: "BEN",
    [`Ada and Ben sit down, ${long}.\n\nADA AND BEN'S POV\n\nThey see a boat, here.`]: "",
  };
  const script = MEETING + [...cast, ...Object.keys(cases)]
    .map(room).join("") +
    "EXT. SHOP - BEN - DAY\n\nHe locks up, here.\n";
  await using studio = await startStudio({ script });
  await studio.call("plan_coverage");

  const framed = [];
  for (let at = 0; at <= Object.keys(cases).length; at++) {
    framed.push(playing(await playedLines(studio, at + 2 + cast.length), ", here.").setup.subjects.join());
  }
  expect(framed).toEqual([...Object.values(cases), "BEN"]);
});

Deno.test("a voice that answers before an intercut is at the far end of it", async () => {
  const call = `Ada dials.\n\nBEN (V.O.)\nHello?\n\nINTERCUT - BEN'S KITCHEN\n\n${speech("ADA")}${
    speech("BEN", "Well")
  }`;
  await using studio = await startStudio({ script: room(call, 1) });
  await studio.call("plan_coverage");

  expect(playing(await playedLines(studio, 1), "Well").setup).toMatchObject({
    subjects: ["BEN"],
    location: "BEN'S KITCHEN",
  });
});
