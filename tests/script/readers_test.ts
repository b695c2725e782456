import { expect } from "expect";
import { strToU8, zipSync } from "fflate";
import { splitHeading } from "../../media/screenplay/heading.ts";
import { parseScreenplay } from "../../media/screenplay/read_screenplay.ts";
import { asFadeIn, asFdx, asFountain, asOsf, EVERYTHING } from "./formats.ts";

const read = (file: string | Uint8Array) => parseScreenplay(typeof file === "string" ? strToU8(file) : file, "script");

/** The elements under one heading, each as a short string. */
async function elements(body: string): Promise<string[]> {
  const { scenes } = await read(`INT. SHED - DAY\n\n${body}`);
  return scenes.flatMap((scene) => scene.elements).map((element) => {
    if (element.kind !== "speech") return `${element.kind}: ${element.text}`;
    const words = element.passages.map(({ parenthetical, text }) =>
      parenthetical ? `(${parenthetical}) ${text}` : text
    );
    return `${element.cue}${element.extension ? ` [${element.extension}]` : ""}: ${words.join(" | ")}`;
  });
}

Deno.test("one screenplay reads the same in every format and version", async () => {
  const { scenes, speeches } = await read(asFountain(EVERYTHING));
  expect(speeches).toBe(4);
  expect(scenes.map((scene) => [scene.number, scene.omitted, scene.elements.length]))
    .toEqual([["1", false, 5], ["2", true, 0], ["2A", false, 3]]);
  expect(scenes[0].elements[3]).toMatchObject({ cue: "BEN", dual: true });

  const osf = ([12, 21, 40, 99] as const).map((version) => asOsf(EVERYTHING, version));
  for (const file of [asFdx(EVERYTHING), asFadeIn(EVERYTHING), ...osf]) {
    expect((await read(file)).scenes).toEqual(scenes);
  }
});

Deno.test("line endings, a byte-order mark, stray spaces and decomposed accents change nothing", async () => {
  const clean = asFountain(EVERYTHING);
  const saved = [
    clean.replaceAll("\n", "\r\n"),
    clean.replaceAll("\n", "\r"),
    `\uFEFF${clean}`,
    clean.replaceAll("\n", " \t\n"),
    clean.replaceAll("\n", "  \n"),
    clean.replaceAll("\n", "\n    "),
    clean.replaceAll(" ", "\u00A0"),
    clean.normalize("NFD"),
  ];
  for (const file of saved) expect((await read(file)).scenes).toEqual((await read(clean)).scenes);
});

const FOUNTAIN: [name: string, body: string, expected: string[]][] = [
  ["a boneyard hides only itself", "One.\n/* Gone.\n\nINT. GONE - DAY\n*/\nTwo.", ["action: One. Two."]],
  ["a note inside a speech does not end it", "ADA\n[[louder?]]\nHello [[or hi]] there.", ["ADA: Hello there."]],
  ["a note left open swallows nothing", "A [[ b.\n\nKept.\n\nC [[note]].", [
    "action: A [[ b.",
    "action: Kept.",
    "action: C .",
  ]],
  ["sections, synopses and page breaks are not story", "# Act 1\n= She waits.\n\nRain.\n\n===", ["action: Rain."]],
  ["cues can be accented, Cyrillic or forced", "JÓN\nJá.\n\nМАША\nДа.\n\n@McCOY\nYes.", [
    "JÓN: Já.",
    "МАША: Да.",
    "MCCOY: Yes.",
  ]],
  ["an extension can be in small letters", "LÉA (très bas) (cont’d)\nOui.\n\nBEN (vo)\nNo.", [
    "LÉA [très bas]: Oui.",
    "BEN [V.O.]: No.",
  ]],
  ["prose without case is not a cue", "雨が降る。\n風も吹く。\n\n@太郎\nはい。", [
    "action: 雨が降る。 風も吹く。",
    "太郎: はい。",
  ]],
  ["a speech broken by a page is one speech", "ADA\nI was\n(MORE)\n\nADA (CONT'D)\nsaying.", ["ADA: I was saying."]],
  ["two spaces keep a speech open", "ADA\nOne.\n  \nTwo.", ["ADA: One. Two."]],
  ["a parenthetical can wrap", "ADA\n(to the\nwall)\nWell (really).", ["ADA: (to the wall) Well (really)."]],
  ["a parenthetical can share its line", "ADA\n(softly) Hello.", ["ADA: (softly) Hello."]],
  ["a sentence broken by a page is one paragraph", "She opens the\n\ndoor.", ["action: She opens the door."]],
  ["wrapped capitals are not a slug", "She steps into the\nCLOSE SHOT.", ["action: She steps into the CLOSE SHOT."]],
  ["hard wraps are undone", "The snow-\ncovered \nroof.", ["action: The snow-covered roof."]],
  ["emphasis goes and other stars stay", "_A **b *c* d**_ 2 * 3 \\*x\\* a_b_c", ["action: A b c d 2 * 3 *x* a_b_c"]],
  ["dots and words that look like headings are action", "...and so.\n\nInterior designers arrive.\n\n.45 in hand.", [
    "action: ...and so.",
    "action: Interior designers arrive.",
    "action: .45 in hand.",
  ]],
  ["a camera slug is not a cue", "CLOSE ON ADA\nShe blinks.\n\nINSERT\n\n!BANG\nBANG", [
    "shot: CLOSE ON ADA",
    "action: She blinks.",
    "shot: INSERT",
    "action: BANG BANG",
  ]],
  ["a transition needs no blank line", "FADE IN:\nRain.\n\nFADE TO BLACK.", [
    "transition: FADE IN:",
    "action: Rain.",
    "transition: FADE TO BLACK.",
  ]],
];
for (const [name, body, expected] of FOUNTAIN) {
  Deno.test(`in Fountain, ${name}`, async () => expect(await elements(body)).toEqual(expected));
}

Deno.test("Scene numbers come off the heading, wherever they were typed", async () => {
  const { scenes } = await read("INT. A - DAY #104# [[note]]\nRain.\n\n12A  EXT. B - DAY  12A\n\n13 OMITTED");
  expect(scenes.map(({ number, heading, omitted }) => [number, heading, omitted]))
    .toEqual([["104", "INT. A - DAY", false], ["12A", "EXT. B - DAY", false], ["13", "OMITTED", true]]);
});

Deno.test("a title page is not a Scene, and a cold open is", async () => {
  const scene = "\n\nFADE IN:\n\nINT. SHED - DAY\n\nRain.";
  const pages = [
    "Title:\n  _RAIN_\nAuthor: Ada Byron\nContact: x",
    "RAIN\n\nWritten by\n\nAda Byron",
    "RAIN\nby Ada Byron",
  ];
  for (const page of pages) {
    expect(await read(page + scene)).toMatchObject({ title: "RAIN", author: "Ada Byron", scenes: [{}] });
  }
  for (const opening of ["By the river, a bell.", 'TITLE: "Paris, 1962"', "ADA (V.O.)\nDate: unknown. Listen."]) {
    expect((await read(opening + scene)).scenes.map(({ heading }) => heading)).toEqual(["", "INT. SHED - DAY"]);
  }
});

Deno.test("a double-spaced script is told why it has no speeches", async () => {
  const { warnings } = await read("INT. SHED - DAY\n\nADA\n\nHello.");
  expect(warnings.map(({ message }) => message)).toEqual([expect.stringContaining('If "ADA" is a cue')]);
});

Deno.test("a heading typed as action in Final Draft is a heading", async () => {
  const { scenes } = await read(asFdx([["Action", "INT. SHED - DAY"], ["General", "Rain."]]));
  expect(scenes).toMatchObject([{ heading: "INT. SHED - DAY", elements: [{ kind: "action", text: "Rain." }] }]);
});

Deno.test("a Fade In style counts as the first built-in style it derives from, whatever that is called", async () => {
  const styles = '<styles><style name="Texte" builtin_index="0"/><style name="Scène" builtin_index="1" ' +
    'basestyle="Texte"/><style name="Mine" basestyle="Scène"/><style name="Loop" basestyle="Loop"/></styles>';
  const screenplay = await read(asOsf([["Mine", "La cave"], ["Loop", "Noir."]]).replace("<paragraphs>", `${styles}$&`));
  expect(screenplay.scenes).toMatchObject([{ heading: "LA CAVE", elements: [{ text: "Noir." }] }]);
  expect(screenplay.warnings.map(({ message }) => message)).toEqual([expect.stringContaining('"Loop"')]);
});

Deno.test("headings split as a reader would split them", () => {
  const headings: [string, string | undefined, string, string?][] = [
    ["INT./EXT. ADA'S CAR - MOVING - NIGHT (1974)", "both", "ADA'S CAR", "NIGHT"],
    ["i/e ada’s car—day", "both", "ADA'S CAR", "DAY"],
    ["INT. HOTEL -- LOBBY – LATE AFTERNOON", "interior", "HOTEL/LOBBY", "LATE AFTERNOON"],
    ["EXT. DRIVE-IN-NIGHT", "exterior", "DRIVE-IN", "NIGHT"],
    ["EXT. ST. PAUL'S, DAWN.", "exterior", "ST. PAUL'S", "DAWN"],
    ["EXT. WASHINGTON D.C. - DAY - FLASHBACK", "exterior", "WASHINGTON D.C.", "DAY"],
    ["INT.KITCHEN NIGHT", "interior", "KITCHEN", "NIGHT"],
    ["INT. KITCHEN (NIGHT)", "interior", "KITCHEN", "NIGHT"],
    ["INT. HOSPITAL - DAY ROOM - 3 A.M.", "interior", "HOSPITAL/DAY ROOM", "3 A.M."],
    ["EXT. PARK - MID-MORNING", "exterior", "PARK", "MID-MORNING"],
    ["INT. THE HAPPY HOUR", "interior", "THE HAPPY HOUR"],
    ["EXT. PARIS - 1962 - PRESENT DAY", "exterior", "PARIS"],
    ["ИНТ. КВАРТИРА – КУХНЯ – ДЕНЬ", "interior", "КВАРТИРА/КУХНЯ", "ДЕНЬ"],
    ["MOMENTS LATER", undefined, "", "MOMENTS LATER"],
    ["ESTATE OFFICE", undefined, "ESTATE OFFICE"],
  ];
  for (const [heading, setting, place, slug] of headings) {
    const parts = splitHeading(heading);
    expect([heading, parts.setting, parts.place.join("/"), parts.slug]).toEqual([heading, setting, place, slug]);
  }
});

Deno.test("a file that is not a screenplay is refused with its cause", async () => {
  const fadeIn = asFadeIn(EVERYTHING);
  const refused: [string | Uint8Array, RegExp][] = [
    ["%PDF-1.7\n", /is a damaged PDF/],
    [zipSync({ "photos/1.jpg": strToU8("x") }), /zip archive with no Fade In, Highland or Word document/],
    [new Uint8Array([0xD0, 0xCF, 0x11, 0xE0, 0]), /is an old Word document.*Fountain.*PDF/],
    ["{\\rtf1 INT. SHED - DAY}", /RTF/],
    ["<!DOCTYPE html><p>Sign in", /web page/],
    ["<svg/>", /root <svg>/],
    [fadeIn.subarray(0, fadeIn.length / 2), /damaged Fade In file/],
    [asFdx(EVERYTHING).slice(0, 900), /damaged XML.*line \d+/],
    ["<a>".repeat(100_000), /nested too deeply/],
    ['<!DOCTYPE d [<!ENTITY a "aa">]><FinalDraft>&a;</FinalDraft>', /XML entities/],
    [new Uint8Array([...strToU8("INT. CAF"), 0xC9, 10]), /not UTF-8/],
    [zipSync({ "document.xml": new Uint8Array(21e6) }, { level: 1 }), /unpacks to more than 20 MB/],
    ["Dear Ada,\n\nThe script is late.", /no Scene headings and no speeches/],
    [asFdx([]), /no Scene headings and no speeches/],
  ];
  for (const [file, cause] of refused) await expect(read(file)).rejects.toThrow(cause);
});
