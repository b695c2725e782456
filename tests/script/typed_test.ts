import { Buffer } from "node:buffer";
import { expect } from "expect";
import { splitHeading } from "../../media/screenplay/heading.ts";
import { parseScreenplay } from "../../media/screenplay/read_screenplay.ts";
import { writtenTransition } from "../../media/screenplay/titles.ts";
import { startStudio } from "../support/studio.ts";
import { column, entityNames, importDraft, linesOf, sceneColumn } from "./drafts.ts";

const read = (text: string) => parseScreenplay(new TextEncoder().encode(text), "script");

/** Every heading and element, each as a short string. */
async function outline(text: string): Promise<string[]> {
  return (await read(text)).scenes.flatMap(({ number, heading, elements }) => [
    `${number ?? "-"} ${heading}`,
    ...elements.map((element) => {
      if (element.kind !== "speech") return `${element.kind}: ${element.text}`;
      const words = element.passages.map(({ parenthetical, text }) =>
        parenthetical ? `(${parenthetical}) ${text}` : text
      );
      return `${element.cue}${element.extension ? ` [${element.extension}]` : ""}${element.dual ? " ^" : ""}: ${
        words.join(" ")
      }`;
    }),
  ]);
}

const TYPED: [name: string, text: string, expected: string[]][] = [
  [
    "a sentence in capitals over more action is no cue, unless it speaks again or is forced",
    "INT. SHED - DAY\n\nTHE DOOR BURSTS OPEN.\nRain.\n\nBANG!\nDark.\n\nOLD TOM REED JR.\nWho?\n\n" +
    "YO!\nMe.\n\nYO!\nOnly me.\n\n@HEY!\nAnd me.",
    [
      "- INT. SHED - DAY",
      "action: THE DOOR BURSTS OPEN. Rain.",
      "action: BANG! Dark.",
      "OLD TOM REED JR.: Who?",
      "YO!: Me.",
      "YO!: Only me.",
      "HEY!: And me.",
    ],
  ],
  [
    "a heading may stand directly under a forced transition, and a credit is no cue",
    "INT. SHED - DAY\n\n> Much later:\next. pier - day\n\nWRITTEN BY\nAda Byron",
    ["- INT. SHED - DAY", "transition: MUCH LATER:", "- EXT. PIER - DAY", "action: WRITTEN BY Ada Byron"],
  ],
  [
    "a heading may stand directly under a transition with a remark",
    "INT. SHED - DAY\n\n(mid-word) CUT TO:\next. pier - day\n\nRain.",
    ["- INT. SHED - DAY", "action: (mid-word) CUT TO:", "- EXT. PIER - DAY", "action: Rain."],
  ],
  [
    "wrapped action that introduces someone is no speech",
    "INT. SHED - DAY\n\nADA (30) shuts the door and\nleans on it.",
    ["- INT. SHED - DAY", "action: ADA (30) shuts the door and leans on it."],
  ],
  [
    "an outline's label is no speaker",
    "## INT. SHED - DAY\n\n**Ada:** Wet.\n\n**Ben:** Very.\n\n**Symbolism:** Rain is grief.",
    ["- INT. SHED - DAY", "ADA: Wet.", "BEN: Very.", "action: Symbolism: Rain is grief."],
  ],
  ["a place and a time are a heading where there is no other", "KITCHEN - NIGHT\n\nADA\nWet.\n\nLATER", [
    "- KITCHEN - NIGHT",
    "ADA: Wet.",
    "action: LATER",
  ]],
  ["a heading needs no blank line after a transition", "INT. SHED - DAY\n\nCUT TO:\nint. hall\nRain.", [
    "- INT. SHED - DAY",
    "transition: CUT TO:",
    "- INT. HALL",
    "action: Rain.",
  ]],
  [
    "SCENE 1 may stand over a heading, or in it",
    "SCENE 1\nINT. SHED - DAY\n\nRain.\n\nScene Two: EXT. PIER - DAY\n\nScene 2 was shot here.\n\nSCENE 3 - QUAY - NIGHT",
    [
      "1 INT. SHED - DAY",
      "action: Rain.",
      "2 EXT. PIER - DAY",
      "action: Scene 2 was shot here.",
      "3 QUAY - NIGHT",
    ],
  ],
  [
    "a Scene's place and time may be fields",
    "SCENE 1\nLocation: Ticket office\nTime: Night\nCharacters: Nora\n\nNORA\nTwo short.",
    ["1 TICKET OFFICE - NIGHT", "NORA: Two short."],
  ],
  [
    "two columns are dual dialogue",
    "INT. SHED - DAY\n\n      NORA                OSKAR\nWe are two coins    They are all\nshort.  Again.      there.",
    ["- INT. SHED - DAY", "NORA: We are two coins short. Again.", "OSKAR ^: They are all there."],
  ],
  [
    "a name and a colon make a speech",
    'INT. SHED - DAY\nNora (V.O.): "Two short."\nOskar (softly): Count\nagain.\nNora sighs at Oskar.\nSFX: a bell\n\nOutside: rain.',
    [
      "- INT. SHED - DAY",
      "NORA [V.O.]: Two short.",
      "OSKAR: (softly) Count again.",
      "action: Nora sighs at Oskar. SFX: a bell",
      "action: Outside: rain.",
    ],
  ],
  [
    "a colon is action among Fountain's speeches",
    "INT. SHED - DAY\n\nPOSTER: Keep out\n\nADA\nRule one.\nBEN: never.",
    ["- INT. SHED - DAY", "action: POSTER: Keep out", "ADA: Rule one. BEN: never."],
  ],
  [
    "indents serve where there are no blank lines",
    "INT. SHED - DAY\nRain.\n\t\t\t\tADA\n\t\tWet.\n\t\t\t\tBEN\n\t\tVery.\nThey wait.",
    ["- INT. SHED - DAY", "action: Rain.", "ADA: Wet.", "BEN: Very.", "action: They wait."],
  ],
  ["terminal colours and rules are not text", "\x1b[1mINT. SHED - DAY\x1b[0m\n\n\x1b[32mADA\x1b[0m\nWet.\n\n* * *", [
    "- INT. SHED - DAY",
    "ADA: Wet.",
  ]],
  ["German", "INN. KÜCHE - ABEND\n\nINN KEEPER (AUS DEM OFF)\nJa.\n\nSCHNITT AUF:\n\nSZENE 2: AUSS. STEG - NACHT", [
    "- INN. KÜCHE - ABEND",
    "INN KEEPER [O.S.]: Ja.",
    "transition: SCHNITT AUF:",
    "2 AUSS. STEG - NACHT",
  ]],
  ["French", "2- QUAI (côté mer) – EXT/JOUR\n\nRÉMI (VOIX OFF) (SUITE)\nOui.\n\nFONDU AU NOIR.", [
    "2 QUAI (CÔTÉ MER) – EXT/JOUR",
    "RÉMI [V.O.]: Oui.",
    "transition: FONDU AU NOIR.",
  ]],
  ["Spanish", "INT. TAQUILLA. DÍA.\n\nINÉS (VOZ EN OFF)\nSí.\n\nCORTE A:", [
    "- INT. TAQUILLA. DÍA.",
    "INÉS [V.O.]: Sí.",
    "transition: CORTE A:",
  ]],
  ["Italian", "SCENA 4 - CUCINA - INTERNO GIORNO\n\nUGO (F.C.)\nSì.\n\nSTACCO SU:", [
    "4 CUCINA - INTERNO GIORNO",
    "UGO [O.S.]: Sì.",
    "transition: STACCO SU:",
  ]],
  ["Chinese Fountain", "内景 售票处 - 夜\n\n@林岚（画外音）\n（低声）\n少了两枚。\n\n淡出。", [
    "- 内景 售票处 - 夜",
    "林岚 [V.O.]: (低声) 少了两枚。",
    "transition: 淡出。",
  ]],
  [
    "a Chinese short drama",
    "第1集\n\n1-1 售票处 夜 内\n人物：林岚、老周\n△林岚数硬币。\n林岚（低声）：少了。\n老周OS：再数。\n第二场 日 外 码头\n▲起风。",
    [
      "1-1 售票处 夜 内",
      "action: 林岚数硬币。",
      "林岚: (低声) 少了。",
      "老周 [O.S.]: 再数。",
      "2 日 外 码头",
      "action: 起风。",
    ],
  ],
];
for (const [name, text, expected] of TYPED) {
  Deno.test(`typed scripts: ${name}`, async () => expect(await outline(text)).toEqual(expected));
}

Deno.test("a heading's place, time and camera are told apart in any order and language", () => {
  const headings: [string, ...(string | undefined)[]][] = [
    ["EXT. JOUR - QUAI", "exterior", "QUAI", "JOUR"],
    ["INT. NUIT. HÔTEL - SUITE", "interior", "HÔTEL/SUITE", "NUIT"],
    ["EXT. ALBA - DAY", "exterior", "ALBA", "DAY"],
    ["INT. ARCADE - LASER TAG", "interior", "ARCADE/LASER TAG"],
    ["INT. CLUB - LADIES NIGHT - DAY", "interior", "CLUB/LADIES NIGHT", "DAY"],
    ["INT. OFFICE FRIDAY NIGHT", "interior", "OFFICE", "FRIDAY NIGHT"],
    ["AUSSEN. STEG - AM NÄCHSTEN MORGEN", "exterior", "STEG", "AM NÄCHSTEN MORGEN"],
    ["EXT. PARC - APRÈS-MIDI", "exterior", "PARC", "APRÈS-MIDI"],
    ["КУХНЯ. ИНТ. ДЕНЬ", "interior", "КУХНЯ", "ДЕНЬ"],
    ["码头 日外", "exterior", "码头", "日"],
    ["内景：售票处，夜", "interior", "售票处", "夜"],
    ["售票处（内，夜）", "interior", "售票处", "夜"],
    ["INT. SHED - DAY - SCENE 4", "interior", "SHED", "DAY"],
    ["EXT. ROAD - HELICOPTER SHOT - DAY", "exterior", "ROAD", "DAY", "HELICOPTER SHOT"],
    ["INT. ROOM - CLOSEUP - BAG ON CHAIR - DAY", "interior", "ROOM", "DAY", "CLOSEUP - BAG ON CHAIR"],
    ["EXT. AERIAL - CITY - NIGHT", "exterior", "CITY", "NIGHT", "AERIAL"],
    ["INT. CAR - NIGHT (ADA'S POV)", "interior", "CAR", "NIGHT", "ADA'S POV"],
    ["INT. PLANE - OVERHEAD BIN - DAY", "interior", "PLANE/OVERHEAD BIN", "DAY"],
    ["INT. THE LONG SHOT - NIGHT", "interior", "THE LONG SHOT", "NIGHT"],
  ];
  for (const [heading, setting, place, slug, camera] of headings) {
    const parts = splitHeading(heading);
    expect([heading, parts.setting, parts.place.join("/"), parts.slug, parts.camera]).toEqual([
      heading,
      setting,
      place,
      slug,
      camera,
    ]);
  }
  expect(["AUFBLENDE:", "FUNDIDO A NEGRO.", "叠化", "STACCO SU:"].map(writtenTransition)).toEqual([
    "fade_in",
    "fade_out",
    "dissolve",
    undefined,
  ]);
});

Deno.test("camera words in a heading become a Line and no Location, and an unknown word is a place", async () => {
  await using studio = await startStudio();
  const script = ["EXT. ROAD - DAY", "EXT. ROAD - HELICOPTER SHOT - DAY", "INT. SHIP - GALLEY", "EXT. 码头 - 黄昏"]
    .join("\n\nWind.\n\n");
  expect((await importDraft(studio, script)).warnings).toEqual([]);
  expect(await entityNames(studio, "location")).toEqual(["ROAD", "SHIP - GALLEY", "码头"]);
  expect(await sceneColumn(studio, "lighting")).toEqual(["Day", "Day", "Day", "Dusk"]);
  const lines = await linesOf(studio, "2");
  expect(column(lines, "kind", "text")).toEqual([["shot", "HELICOPTER SHOT"], ["action", "Wind."]]);
  await importDraft(studio, script);
  expect(await linesOf(studio, "2")).toEqual(lines);
});

Deno.test("UTF-16 is read, and another encoding once it is named", async () => {
  await using studio = await startStudio();
  const text = "INT. CAFÉ - NIGHT\r\n\r\nRENÉE\r\nIt’s late — too late.\r\n";
  const western = Buffer.from(text.replace("’", "\x92").replace("—", "\x97"), "latin1");
  await expect(importDraft(studio, western)).rejects.toThrow(/not UTF-8 text.*encoding.*windows-1252/);
  const wide = Buffer.from(`\uFEFF${text}`, "utf16le");
  for (const [file, encoding] of [[western, "windows-1252"], [wide], [Buffer.from(wide).swap16()]] as const) {
    expect(await importDraft(studio, file, { encoding })).toMatchObject({ characters: 1, locations: 1 });
    expect(column(await linesOf(studio), "text")).toEqual(["It’s late — too late."]);
  }
  expect(await entityNames(studio, "character")).toEqual(["RENÉE"]);
});

Deno.test("a doubtful reading warns and names its cause", async () => {
  const times = (count: number, make: (at: number) => string) =>
    Array.from({ length: count }, (_, at) => make(at)).join("\n\n");
  const talk = times(20, (at) => `${at % 2 ? "ADA" : "BEN"}\nWell.`);
  const doubtful: [string, RegExp][] = [
    [
      times(45, (at) => at % 9 ? "Ada - Come here." : "INT. SHED - DAY"),
      /No speeches were found in 40 paragraphs.*"Ada - Come here."/,
    ],
    [
      `INT. SHED - DAY\n\n${times(3, () => `${talk}\n\nThe pier - night`)}`,
      /read as one Scene.*"The pier - night" is not read as a heading/,
    ],
    [
      `INT. SHED - DAY\n\n${times(9, (at) => `A CRATE MARKED ${at}\nfalls.`)}`,
      /9 Characters speak only once.*"A CRATE MARKED 0"/,
    ],
    [`INT. SHED - DAY\n\n${talk}\n\n${times(4, () => "Ada: Well.")}`, /4 paragraphs that open with a speaker's name/],
    [`INT. SHED - DAY\n\n${times(3, () => "(a) INT. PIER")}`, /3 paragraphs with INT or EXT/],
    [`INT. SHED - DAY\n\n${talk.replaceAll("\nWell", "\n\nWell")}`, /blank line under its cues/],
  ];
  for (const [text, cause] of doubtful) {
    expect((await read(text)).warnings.map(({ message }) => message)).toEqual([expect.stringMatching(cause)]);
  }
  expect((await read(`INT. SHED - DAY\n\n${talk}`)).warnings).toEqual([]);
  await expect(read(`INSTALLING\nRun it.\n\n${times(9, () => "Then wait.")}`)).rejects.toThrow(
    /not read as a screenplay/,
  );
});
