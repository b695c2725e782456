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
