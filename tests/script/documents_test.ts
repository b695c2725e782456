import { expect } from "expect";
import { strToU8, zipSync, zlibSync } from "fflate";
import { parseScreenplay } from "../../media/screenplay/read_screenplay.ts";
import { startStudio } from "../support/studio.ts";
import { importDraft } from "./drafts.ts";
import { asFountain, EVERYTHING, type Styled } from "./formats.ts";
import { asDocx, asHighland, asMarkdown, asTrelby, PLAIN } from "./other_formats.ts";
import { asPdf, asTypescript, type Layout, type Mark, pdfOf, printed, titlePage } from "./printing.ts";
import { readPages } from "../../media/screenplay/pdf.ts";
import { assembleScreenplay } from "../../media/screenplay/screenplay.ts";

const read = (file: string | Uint8Array) => parseScreenplay(typeof file === "string" ? strToU8(file) : file, "script");

/** As the PDF of these pages is read, without the second that its thread takes. */
const readPrinted = (pages: Mark[][]) =>
  assembleScreenplay(readPages(
    pages.map((page) =>
      page.filter(({ slant }) => !slant).map(({ text, column, line, size = 12, font }) => (
        { text, size, font, x: column * 7.2, y: line * 12, width: text.length * size * 0.6 }
      ))
    ),
    "script",
  ));

const SPEECH = "I have counted them twice and then once more, and I will not count them again tonight. ";
const SHOOTING: Styled[] = [
  ...EVERYTHING.slice(0, -1),
  ...Array.from({ length: 6 }, (_, scene): Styled[] => [
    ["Scene Heading", `INT. CABIN ${scene} - NIGHT`, { number: `${scene + 3}` }],
    ...PLAIN.slice(2, 10),
    ["Character", "ADA"],
    ["Dialogue", SPEECH.repeat(scene + 1).trim()],
  ]).flat(),
  ...EVERYTHING.slice(-1),
];

Deno.test("a shooting script's PDF and its text read as its Fountain does, and change nothing when imported", async () => {
  const pages = printed(SHOOTING, { shooting: true, linesAPage: 22 });
  expect(pages.flat().filter(({ text }) => text === "(MORE)").length).toBeGreaterThan(1);
  const fountain = asFountain(SHOOTING);
  expect((await read(asTypescript(pages))).scenes).toEqual((await read(fountain)).scenes);

  await using studio = await startStudio();
  const first = await importDraft(studio, fountain);
  const before = await studio.call("get_script", { scene: "3" });
  const again = await importDraft(studio, asPdf([titlePage("THE FERRY", "Ada Byron"), ...pages]));
  expect(again).toMatchObject({ format: "pdf", title: "THE FERRY", speeches: first.speeches, lines: first.lines });
  expect(again.revision).toEqual((await importDraft(studio, fountain)).revision);
  expect(await studio.call("get_script", { scene: "3" })).toEqual(before);
});

Deno.test("a page's indents are measured, wherever a program sets them and its pages break", async () => {
  const { scenes } = await read(asFountain(SHOOTING));
  const layouts: Layout["columns"][] = [
    {},
    { "Scene Heading": 10, Action: 10, Shot: 10, Dialogue: 15, Parenthetical: 19, Character: 24 },
    { Dialogue: 28, Parenthetical: 28, Character: 45, Transition: 15 },
  ];
  for (const columns of layouts) {
    for (let linesAPage = 14; linesAPage < 34; linesAPage++) {
      expect(readPrinted(printed(SHOOTING, { columns, linesAPage, shooting: linesAPage % 2 === 0 })).scenes).toEqual(
        scenes,
      );
    }
  }
});

Deno.test("a PDF with no indents is read by its words, and a list of sets is not the script", async () => {
  const { scenes } = await read(asFountain(PLAIN));
  const flush = { Character: 15, Parenthetical: 15, Dialogue: 15, Transition: 15 };
  expect(readPrinted(printed(PLAIN, { columns: flush })).scenes).toEqual(scenes);
  const sets = ["SET LIST", "INT. TICKET OFFICE", "EXT. PIER"].map((text, at) => ({
    text,
    column: 15,
    line: 8 + 2 * at,
  }));
  expect(readPrinted([titlePage("THE FERRY", "Ada Byron"), sets, ...printed(PLAIN)]))
    .toMatchObject({ title: "THE FERRY", author: "Ada Byron", scenes });
});

/** A page's rows, each as the lines down from the last, its column, its words and its face. */
type Rows = [drop: number, column: number, text: string, font?: string][];

function readPage(rows: Rows) {
  let line = 6;
  const page = rows.map(([drop, column, text, font = "plain"]) => ({ line: line += drop, column, text, font }));
  return readPrinted([page]).scenes;
}

const sceneRows = (heading: string, drop = 2, font?: string): Rows => [
  [drop, 15, heading, font],
  [2, 15, "Ada waits."],
  [2, 35, "ADA"],
  [1, 25, "The tide is late,"],
  [1, 25, "and so are you."],
];

Deno.test("a heading without INT. or EXT. is known by the space above it or by its face, and by nothing less", () => {
  const headings = (drop: number, font?: string) =>
    readPage([
      ...["INT. SHED - DAY", "THE FAR BANK", "EXT. PIER - DAY", "INT. CABIN - DAY", "ADA", "THE END"]
        .flatMap((heading) => sceneRows(heading, drop, font)),
      [2, 15, "A LONG SILENCE"],
    ]).map(({ heading }) => heading);
  const all = ["INT. SHED - DAY", "THE FAR BANK", "EXT. PIER - DAY", "INT. CABIN - DAY"];
  expect([headings(3), headings(2, "bold"), headings(3, "bold")]).toEqual([all, all, all]);
  expect(headings(2)).toEqual(all.toSpliced(1, 1));
  expect(readPage([...sceneRows(all[0]), ...sceneRows(all[1], 3)]).map(({ heading }) => heading))
    .toEqual(all.slice(0, 2));
});

Deno.test("where headings look like action, a place with a time is one, and a heading may wrap twice", () => {
  const long = ["INT. THE FERRY COMPANY'S OLD TICKET OFFICE -", "BEHIND THE COUNTER, UNDER THE BROKEN CLOCK -", "DAY"];
  const scenes = readPage([
    ...["EXT. PIER - DAY", "THE FAR BANK - NIGHT", "ADA - RUNNING", "CLOSE ON ADA - LATER"].flatMap((one) =>
      sceneRows(one)
    ),
    ...long.map((text, at): Rows[0] => [at === 0 ? 2 : 1, 15, text]),
  ]);
  expect(scenes.map(({ heading }) => heading)).toEqual(["EXT. PIER - DAY", "THE FAR BANK - NIGHT", long.join(" ")]);
});

Deno.test("on a page with no other headings, Scenes go by their labels", () => {
  const scenes = readPage(
    ["SCENE 1", "Scene Two: The Pier", "Scene 2 was better."].flatMap((label) => sceneRows(label)),
  );
  expect(scenes).toMatchObject([{ number: "1", heading: "SCENE 1" }, { number: "2", heading: "THE PIER" }]);
});

Deno.test("a cue that opens every page is no header, and a first page of talk is no title page", () => {
  const pages = ["one", "two", "three", "four", "five", "six"].map((page, at) =>
    [4, 10 + at, 16 + at, 22 + at].flatMap((line) => [
      { text: `She turns to page ${page}.`, column: 15, line: line + 3 },
      { text: "ADA", column: 35, line },
      { text: `Page ${page}, line ${line}.`, column: 25, line: line + 1 },
    ])
  );
  expect(readPrinted(pages).speeches).toBe(24);
});

const PRINTED: [name: string, rows: Rows, elements: object[]][] = [
  [
    "ON SCREEN beside a name heads a column",
    [[2, 25, "BEN"], [0, 55, "ON SCREEN"], [1, 20, "Look."], [0, 50, "Closed today"]],
    [{ cue: "BEN", passages: [{ text: "Look." }] }, { cue: "ON SCREEN", dual: true }],
  ],
  [
    "two columns go on after (MORE)",
    [["BEN", "EVA"], ["Hold the", "Let the"], ["(MORE)", "(MORE)"], ["BEN (CONT'D)", "EVA (CONT'D)"], [
      "rope.",
      "sail go.",
    ]]
      .flatMap(([left, right], at): Rows => {
        const [drop, column] = [at % 3 === 0 ? 2 : 1, at % 3 === 0 || at === 2 ? 25 : 20];
        return [[drop, column, left], [0, column + 30, right]];
      }),
    [{ cue: "BEN", passages: [{ text: "Hold the rope." }] }, { dual: true, passages: [{ text: "Let the sail go." }] }],
  ],
  [
    "words that slipped to the margin are still their cue's",
    [[2, 35, "BEN"], [2, 15, "How long now?"], [2, 15, "Nobody knows."]],
    [{ cue: "BEN", passages: [{ text: "How long now?" }] }, { kind: "action" }],
  ],
  [
    "the last word of a wrapped Shot is no cue",
    [[2, 35, "INSERT - THE FUEL AND PRESSURE"], [1, 35, "GAUGES"], [1, 25, "Both fall."]],
    [{ kind: "shot", text: "INSERT - THE FUEL AND PRESSURE GAUGES" }, { kind: "action" }],
  ],
  [
    "capitals pushed right under a speech are not spoken",
    [[1, 52, "CUT TO: ADA AT THE WHEEL"]],
    [{ kind: "transition" }],
  ],
  [
    "words struck twice in different pieces are read once",
    [[2, 15, "No more rope."], [0, 15, "No"], [0, 18, "more rope."]],
    [{ text: "No more rope." }],
  ],
  [
    "two people who shout at once are not two more cues",
    [[2, 25, "BEN"], [0, 55, "EVA"], [1, 18, "LET GO"], [0, 48, "HOLD THE"], [1, 18, "OF IT"], [0, 48, "ROPE"]],
    [{ cue: "BEN", passages: [{ text: "LET GO OF IT" }] }, { cue: "EVA", passages: [{ text: "HOLD THE ROPE" }] }],
  ],
  [
    "a speech drawn over the end of the right column is parted from it",
    [
      ...[[2, 25, "BEN"], [0, 54, "EVA"], [1, 20, "Look."], [0, 49, "I have looked"], [1, 49, "at it all"]] as Rows,
      ...[[1, 35, "ADA"], [0, 49, "day and all"], [1, 25, "Then you will know it by now."], [0, 49, "night."]] as Rows,
    ],
    [
      { cue: "BEN", passages: [{ text: "Look." }] },
      { cue: "EVA", passages: [{ text: "I have looked at it all day and all night." }] },
      { cue: "ADA", passages: [{ text: "Then you will know it by now." }] },
    ],
  ],
  [
    "a cue of many names wraps",
    [[2, 35, "THE FERRYMAN, THE COOK AND THE"], [1, 35, "BOY"], [1, 25, "Aye."]],
    [{ cue: "THE FERRYMAN, THE COOK AND THE BOY", passages: [{ text: "Aye." }] }],
  ],
  [
    "a speaker's speech that was set as action is a speech, and action that names her is not",
    [[2, 15, "ADA (into phone)"], [1, 15, "Come now."], [2, 15, "ADA (still wet)"], [1, 15, "shuts the door."]],
    [{ cue: "ADA", extension: "into phone", passages: [{ text: "Come now." }] }, { kind: "action" }],
  ],
  [
    "words may run on from a speaker's extension, and a stranger's name is no cue at the margin",
    [[2, 15, "ADA (V.O.) He never came."], [2, 15, "SIGN (red)"], [1, 15, "Keep out."]],
    [{ cue: "ADA", extension: "V.O.", passages: [{ text: "He never came." }] }, { kind: "action" }],
  ],
  [
    "a centred line that starts near the words' column is not spoken",
    [[2, 26, "Three winters and a summer later"]],
    [{ kind: "title_card" }],
  ],
  ["a soft hyphen that is drawn is a hyphen", [[2, 15, "A one\u00ADeyed gull."]], [{ text: "A one-eyed gull." }]],
];

for (const [name, rows, elements] of PRINTED) {
  Deno.test(`on a page, ${name}`, () => {
    const scenes = readPage([...sceneRows("EXT. PIER - DAY"), ...sceneRows("INT. SHED - DAY"), ...rows]);
    expect(scenes[1].elements.slice(2)).toMatchObject(elements);
  });
}

/** The Scenes of a Word document. Each paragraph is its words, after any properties. */
async function readWord(paragraphs: string[]) {
  const body = paragraphs.map((each) =>
    each.replace(/^(<.*>)?(.*)/, "<w:p><w:pPr>$1</w:pPr><w:r><w:t>$2</w:t></w:r></w:p>")
  );
  const xml = `<w:document xmlns:w="w"><w:body>${body.join("")}</w:body></w:document>`;
  return (await read(zipSync({ "word/document.xml": strToU8(xml) }))).scenes;
}

const CENTRED = '<w:jc w:val="center"/>';

Deno.test("in Word, names may be centred over words at the margin, and the table of contents is not story", async () => {
  const talk = [`${CENTRED}Ada`, "Late again.", `${CENTRED}Old man`, "Not very."];
  const contents = ["Scene 1: The Shed 2", "Scene 2: The Pier 3"].map((text) => `<w:pStyle w:val="toc 1"/>${text}`);
  const elements = [{ cue: "ADA", passages: [{ text: "Late again." }] }, { cue: "OLD MAN" }];
  expect(await readWord([...contents, "Scene 1: The Shed", ...talk, "SCENE 2", "They row.", ...talk])).toMatchObject([
    { heading: "THE SHED", elements },
    { heading: "SCENE 2", elements: [{ text: "They row." }, ...elements] },
  ]);
});

Deno.test("in Word, a heading in small letters needs no blank line above it", async () => {
  const speech = ["", '<w:ind w:left="2880"/>ADA', '<w:ind w:left="1440"/>Late again.', ""];
  const scenes = await readWord(["Int. Shed - Day", ...speech, "She leaves.", "Ext. Pier - Day", ...speech]);
  expect(scenes.map(({ heading }) => heading)).toEqual(["INT. SHED - DAY", "EXT. PIER - DAY"]);
});

Deno.test("in an outline, what follows a Scene's label is its action, however long it is", async () => {
  const told = [2, 9].map((times) => "The ferry leaves the pier without her. ".repeat(times).trim());
  told.push(`${told[0]} Gulls`);
  expect(await readWord(told.map((text, at) => `Scene ${at + 1}: ${text}`))).toMatchObject(
    told.map((text, at) => ({ heading: `SCENE ${at + 1}`, elements: [{ kind: "action", text }] })),
  );
});

Deno.test("in Word, a centred cue needs no blank line under action, and a typed page number is not story", async () => {
  const speech = [`${CENTRED}ADA`, `${CENTRED}Late again.`, ""];
  const rest = ['<w:jc w:val="right"/>2', "", "Ben turns.", `${CENTRED}BEN`, `${CENTRED}Not very.`];
  const scenes = await readWord(["INT. SHED - DAY", "", ...speech, ...speech, ...rest]);
  expect(scenes[0].elements).toMatchObject([{ cue: "ADA" }, { cue: "ADA" }, { text: "Ben turns." }, { cue: "BEN" }]);
});

Deno.test("an old Mac's PDF gets its quotes back, and a page without text is named", () => {
  const [page] = printed([["Scene Heading", "INT. SHED - DAY"], ["Character", "ADA"], ["Dialogue", "ItÕs ÒlateÓ."]]);
  const { scenes, warnings } = readPrinted([page, [], page]);
  expect(scenes[0].elements).toMatchObject([{ passages: [{ text: "It’s “late”." }] }]);
  expect(warnings.map(({ message }) => message)).toEqual([expect.stringContaining("no text on page 2")]);
});

Deno.test("a scan, a locked PDF and one past the page limit are refused with what to do", async () => {
  const picture = zlibSync(strToU8("0 0 612 792 re f"));
  const key = `<${"ab".repeat(32)}>`;
  const trailer = `/ID[<01><01>]/Encrypt<</Filter/Standard/V 1/R 2/P -4/O${key}/U${key}>>`;
  await expect(read(pdfOf([picture, picture]))).rejects.toThrow(/as a scan does.*OCR/);
  await expect(read(pdfOf([picture], { trailer }))).rejects.toThrow(/needs a password/);
  await expect(read(pdfOf(Array(1001).fill(picture)))).rejects.toThrow(/more pages than the limit of 1,000/);
});

Deno.test("Word, Highland and Trelby files read as the same script in Fountain does", async () => {
  const { scenes } = await read(asFountain(PLAIN));
  for (const layout of ["styles", "indents", "tabs", "centred", "plain"] as const) {
    expect([layout, await read(asDocx(PLAIN, layout))]).toMatchObject([layout, {
      format: "docx",
      scenes,
      warnings: layout === "plain" ? [{ code: "script_speeches_unmarked" }] : [],
    }]);
  }
  expect(await read(asHighland(PLAIN))).toMatchObject({ format: "highland", scenes });
  expect(await read(asTrelby(PLAIN))).toMatchObject({
    format: "trelby",
    title: "THE FERRY",
    author: "Ada Byron",
    scenes,
  });
  await expect(read(asTrelby(PLAIN).replace("._oskar\n", "oskar\n"))).rejects.toThrow(/damaged Trelby file: line \d+/);
});

Deno.test("Markdown reads the same however its headings and speeches are marked", async () => {
  const { scenes } = await read(asFountain(PLAIN));
  const speeches: ((cue: string, lines: string[]) => string)[] = [
    (cue, lines) => `**${cue}**\n${lines.join("\n")}`,
    (cue, lines) => `**${cue}**  \n${lines.map((line) => line.replace(/^\(.*/, "*$&*")).join("  \n")}`,
    (cue, lines) => `**${cue}**\n> ${lines.join("\n> ")}`,
    (cue, lines) => `**${cue}:** ${lines.join(" ")}`,
    (cue, lines) => `- **${cue}**: ${lines.join(" ")}`,
    (cue, lines) => `${cue.replace(/(?<=^.)\S+/, (rest) => rest.toLowerCase())}: ${lines.join(" ")}`,
    (cue, lines) => `<center>${cue}</center>\n${lines.join("<br>")}`,
    (cue, lines) => `**${cue}**\n\n${lines.join("\n")}`,
  ];
  for (const heading of ["## …", "**…**", "### **…**"]) {
    for (const speech of speeches) {
      const text = asMarkdown(PLAIN, heading, speech);
      if (heading !== "**…**" || /\*\*OSKAR/.test(text)) {
        expect([text, (await read(text)).scenes]).toEqual([text, scenes]);
      }
    }
  }
});

Deno.test("what a chat model puts round a script is left out, and named", async () => {
  const story = asMarkdown(PLAIN, "## …", (cue, lines) => `**${cue}**\n${lines.join("\n")}`);
  const front =
    "Here is your script!\n\n# The Ferry\n\n**Genre:** Drama\n\n## Characters\n\n- **RENÉE:** Forty, tired.\n\n";
  const screenplay = await read(`${front}${story}\n\n**THE END**\n\n---\n\nLet me know what to change.`);
  const { scenes } = await read(`${asFountain(PLAIN)}\n\nTHE END`);
  expect(screenplay).toMatchObject({ format: "markdown", title: "The Ferry", scenes });
  expect(screenplay.warnings.map(({ message }) => message)).toEqual([
    expect.stringContaining('"Here is your script!" and 3 more'),
  ]);
  expect((await read(`Sure:\n\n\`\`\`fountain\n${asFountain(PLAIN)}\n\nTHE END\n\`\`\`\n\nEnjoy!`)).scenes).toEqual(
    scenes,
  );
});

Deno.test("a Word document past the limits is refused", async () => {
  const word = (xml: Uint8Array) => read(zipSync({ "word/document.xml": xml }, { level: 1 }));
  await expect(word(strToU8("<a/>".repeat(500_001)))).rejects.toThrow(/more XML tags than the limit/);
  await expect(word(strToU8('<!DOCTYPE d [<!ENTITY a "aa">]><w:document/>'))).rejects.toThrow(/XML entities/);
});

Deno.test("a PDF page that is unpacked in many pieces is read whole", async () => {
  const line = (text: string, y: number) => `%${"-".repeat(30_000)}\nBT /F 12 Tf 1 0 0 1 108 ${y} Tm (${text}) Tj ET\n`;
  const page = line("INT. TICKET OFFICE - NIGHT", 700) + line("Mara counts the coins for the third time tonight.", 676);

  const { scenes } = await read(pdfOf([zlibSync(strToU8(page), { level: 0 })]));

  expect(JSON.stringify(scenes)).toMatch(/TICKET OFFICE.*third time tonight/);
});
