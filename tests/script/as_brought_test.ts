import { expect } from "expect";
import { readScreenplay } from "../../media/screenplay/read_screenplay.ts";
import { splitHeading } from "../../media/screenplay/heading.ts";
import { noShared, sharedPath } from "../support/shared.ts";

const FERRY = ["TICKET OFFICE at NIGHT", "PIER at DAY"];
const CAFE: [string[], string] = [["CAFÉ at NIGHT"], "RENÉE"];
const CHINESE: [string[], string] = [["售票处 at 夜", "码头 at 日"], "林岚 老周 老周"];

/** Each file's Scenes, and who speaks in turn. */
const FILES: Record<string, [scenes: string[], speakers: string]> = {
  "md_hash.md": [FERRY, "NORA OSKAR OSKAR"],
  "md_bold.md": [FERRY, "NORA OSKAR OSKAR"],
  "md_colon.md": [FERRY, "NORA OSKAR OSKAR"],
  "scene_n.txt": [FERRY, "NORA OSKAR"],
  "ferry.trelby": [FERRY, "NORA OSKAR"],
  "shooting.txt": [FERRY.toSpliced(1, 0, "omitted"), "NORA OSKAR NORA OSKAR"],
  "dual_columns.txt": [[FERRY[0]], "NORA OSKAR"],
  "camera_headings.fountain": [["COAST ROAD at DAY", "COAST ROAD at DAY", "BEDROOM at DAY", "BEDROOM at DAY"], ""],
  "de_innen.fountain": [
    ["FAHRKARTENSCHALTER at NACHT", "STEG at TAG", "KÜCHE at ABEND", "STEG at NACHT"],
    "NORA JÜRGEN NORA JÜRGEN",
  ],
  "fr.fountain": [["GUICHET at NUIT", "QUAI at JOUR", "GUICHET at JOUR"], "LÉA RÉMI LÉA"],
  "es.fountain": [
    ["TAQUILLA at NOCHE", "MUELLE at DÍA", "MUELLE at ATARDECER", "TAQUILLA at DÍA"],
    "INÉS TOÑO TOÑO INÉS",
  ],
  "zh_fountain.fountain": CHINESE,
  "zh_short_drama.txt": CHINESE,
  "utf16.fountain": CAFE,
  "win1252.fountain": CAFE,
  "ferry.highland": CAFE,
};

Deno.test("scripts as people bring them give their Scenes and speakers", { ignore: noShared }, async () => {
  for (const [name, expected] of Object.entries(FILES)) {
    const encoding = name.startsWith("win1252") ? "windows-1252" : undefined;
    const { scenes, warnings } = await readScreenplay(sharedPath("samples", "as-brought", name), { encoding });
    const places = scenes.map(({ heading, omitted }) => {
      const { place, slug } = splitHeading(heading);
      return omitted ? "omitted" : `${place.join(" - ")} at ${slug}`;
    });
    const cues = scenes.flatMap(({ elements }) => elements.flatMap((one) => one.kind === "speech" ? [one.cue] : []));
    expect([name, places, cues.join(" "), warnings]).toEqual([name, ...expected, []]);
  }
});
