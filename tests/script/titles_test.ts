import { expect } from "expect";
import { partedAtTitles, writtenTitle, writtenTransition } from "../../media/screenplay/titles.ts";
import { startStudio } from "../support/studio.ts";

Deno.test("a title is known by its label, and loses its quotation marks", () => {
  const cases = {
    'SUPER: "Stavanger, 1998"': ["super", "Stavanger, 1998"],
    "SUPERIMPOSE: THREE DAYS LATER": ["super", "THREE DAYS LATER"],
    "Super: “Oslo”.": ["super", "Oslo"],
    "SUPER - 1965": ["super", "1965"],
    "字幕：三年后": ["super", "三年后"],
    "ТИТР: «Москва»": ["super", "Москва"],
    'TITLE CARD: "For E.V."': ["card", "For E.V."],
    "THE END": ["card", "THE END"],
  };
  for (const [typed, [kind, text]] of Object.entries(cases)) expect(writtenTitle(typed)).toEqual({ kind, text });
  for (const action of ["SUPER:", "The SUPER: a tired man.", "Title: unreadable.", "SUPERMAN: lands.", "The end."]) {
    expect(writtenTitle(action)).toBeUndefined();
  }
});

Deno.test("a title inside a paragraph of action is taken out of it", () => {
  expect(partedAtTitles('Rain. SUPER: "1998". Mara runs.')).toEqual(["Rain.", 'SUPER: "1998"', "Mara runs."]);
  expect(partedAtTitles('SUPER: "1998" Mara runs.')).toEqual(['SUPER: "1998"', "Mara runs."]);
  expect(partedAtTitles("She reads the TITLE: Moby Dick.")).toEqual(["She reads the TITLE: Moby Dick."]);
});

Deno.test("dissolves and fades are told from cuts", () => {
  const kinds = ["DISSOLVE TO:", "FADE TO:", "FADE IN:", "FADE OUT.", "FADE TO BLACK.", "CUT TO:", "MATCH CUT TO:"];
  expect(kinds.map(writtenTransition))
    .toEqual(["dissolve", "dissolve", "fade_in", "fade_out", "fade_out", undefined, undefined]);
});

Deno.test("however a title is typed, it is a Line of its own that makes no Character and needs no Shot", async () => {
  const script = 'INT. ROOM - DAY\n\nSUPER:\nOslo, 1998\n\nAda sits. SUPER: "Monday"\n\nTITLE CARD:\n\nPart Two\n\n' +
    "SUPER\nThe boiler is fixed.\n";
  await using studio = await startStudio({ script });
  const { lines } = await studio.call("get_script", { scene: "1" });
  expect(lines.map(({ title, text }) => [title, text])).toEqual([
    ["super", "SUPER: Oslo, 1998"],
    [undefined, "Ada sits."],
    ["super", 'SUPER: "Monday"'],
    ["card", "TITLE CARD: Part Two"],
    [undefined, "The boiler is fixed."],
  ]);
});

Deno.test("the Cut plays the script's titles and transitions, also beside gaps, until told not to", async () => {
  const script =
    'FADE IN:\n\nEXT. QUAY - NIGHT\n\nSUPER: "1998"\n\nRain hammers the quay, and a crowd of two hundred shoves toward the gangway.\n\n' +
    "DISSOLVE TO:\n\nINT. WARD - DAY\n\nElias sleeps under a mask, one finger tapping.\n\nFADE TO BLACK.\n\n> THE END <\n";
  await using studio = await startStudio({ script });
  const played = async (scene: string) => {
    const { seconds, titles = [], transitions = [] } = await studio.call("get_animatic", { scene });
    return [
      seconds,
      ...[...titles, ...transitions].map((each) => `${each.text ?? each.kind} ${each.start}+${each.seconds}`),
    ];
  };
  expect(await played("1")).toEqual([4.208, "1998 0+3", "fade_in 0+1", "dissolve 3.708+1"]);
  expect(await played("2")).toEqual([5.417, "THE END 2.417+3", "dissolve -0.5+1", "fade_out 1.417+1"]);

  const [title] = (await studio.call("get_animatic", { scene: "1" })).titles;
  await studio.call("set_cut", { titles: [{ at: title.at, text: "1999" }], transitions: [{ at: "2", kind: "cut" }] });
  const redraft = script.replace("Rain hammers", "Sleet hammers");
  await studio.call("import_script", { path: await studio.folder.write("second.fountain", redraft) });
  expect(await played("1")).toEqual([4.208, "1999 0+3", "fade_in 0+1", "cut 4.208+0"]);

  await studio.call("set_cut", { from_script: false });
  expect(await played("2")).toEqual([3.417, "cut 0+0"]);
  const { next, ...rest } = await studio.call("get_status");
  expect(JSON.stringify([next, rest])).toContain('"from_script":true');
});
