import { existsSync } from "node:fs";
import { join } from "node:path";
import { type Film, TABLE_NAMES, type TableName } from "../../../core/model/film.ts";
import type { Json } from "../../support/mcp_client.ts";
import type { TempFolder } from "../../support/temp_folder.ts";
import { beeps, plainPicture, WHOLE_SCRIPT } from "../../support/whole_film.ts";

const ENTITIES: TableName[] = ["characters", "looks", "wardrobe_items", "locations", "props"];
const IMAGES: TableName[] = ["versions", "source_sheets", "keyframes", "panels", "takes", "reference_sets"];

/** The tables whose records an argument of that name is likely to want. */
const WANTS: readonly (readonly [RegExp, readonly TableName[]])[] = [
  [/^scenes?$/, ["scenes"]],
  [/^(lines?|\w+_line|unmark|reset|remove_cutaways)$/, ["lines"]],
  [/^setups?$/, ["setups"]],
  [/^shots?$/, ["shots"]],
  [/^takes?$/, ["takes"]],
  [/^job_ids$/, ["jobs"]],
  [/^lighting$/, ["lightings"]],
  [/^location$/, ["locations"]],
  [/^(character|atlas_groups)$/, ["characters"]],
  [/^(looks?|default_look)$/, ["looks"]],
  [/^wardrobe/, ["wardrobe_items"]],
  [/^subjects$/, ["characters", "props"]],
  [/^(parent|folder)$/, ["characters", "location_folders"]],
  [/^(owners?|near)$/, ENTITIES],
  [/^(entity|entities|into)$/, [...ENTITIES, "characters", "location_folders"]],
  [/^reference_set$/, ["reference_sets"]],
  [/^snapshot$/, ["locks"]],
  [/^version$/, ["versions"]],
  [/^(source_sheet|sheets)$/, ["source_sheets"]],
  [/^keyframe$/, ["keyframes"]],
  [/^panel$/, ["panels"]],
  [/^(image|references|items)$/, IMAGES],
  [/^(pictures|audios|videos)$/, [...ENTITIES, ...IMAGES]],
  [/^(profile|default_profile|based_on)$/, ["profiles"]],
];

const WORDS: readonly (readonly [RegExp, readonly string[]])[] = [
  [/tile|angle/, ["face", "full", "main", "side", "voice"]],
  [/^(name|aliases|slugs|remove_slugs)$/, ["Ada", "Ben", "Cora", "Kettle", "Young", "Night", "Dusk", "tiny", "side"]],
  [/^language$/, ["en", "French", "ja"]],
  [/^(split_at|search)$/, ["came", "the", "my coat", "kettle"]],
  [/^cursor$/, ["0", "1", "3", "999"]],
  [/^request_key$/, ["first pass", "a", "b", "c", "d", "e", "f", "g"]],
  [/^remove_note$/, ["note_1", "note_2"]],
  [/^editor_folder$/, ["D:\\Films", "/Volumes/Films"]],
];

/** What a person who knows this film might give for an argument: ids, labels and names. */
export function likelyValues(film: Film, argument: string): string[] {
  const tables = WANTS.find(([pattern]) => pattern.test(argument))?.[1] ?? [];
  return [...namesIn(film, tables), ...WORDS.find(([pattern]) => pattern.test(argument))?.[1] ?? []];
}

export function namesIn(film: Film, tables: readonly TableName[] = TABLE_NAMES): string[] {
  return tables.flatMap((table) => {
    const rows: readonly Json[] = film[table].all();
    // The oldest have the most attached to them, and the newest are what the last call made.
    return [...rows.slice(0, 12), ...rows.slice(-4)].flatMap((row) => [row.id, row.label ?? row.name ?? row.id]);
  });
}

/** Real files of each kind that a tool reads. */
export interface Files {
  readonly folder: string;
  readonly scripts: readonly string[];
  readonly pictures: readonly string[];
  readonly sounds: readonly string[];
  /** Wrong for every tool. */
  readonly junk: readonly string[];
}

export async function writeFiles(folder: TempFolder): Promise<Files> {
  const [kitchen, quay] = WHOLE_SCRIPT.slice(WHOLE_SCRIPT.indexOf("INT.")).split(/(?=EXT\.)/);
  const drafts = [
    WHOLE_SCRIPT,
    `${quay}\n${kitchen}`,
    quay,
    WHOLE_SCRIPT.replace("BEN\nI forgot my coat.", "CORA (V.O.)\nHe forgot.\n\nThe door bangs.\n\nADA ^\nShut it."),
    WHOLE_SCRIPT.replace("INT. KITCHEN - NIGHT", "INT. SCULLERY - DUSK").replaceAll("ADA", "YOUNG ADA"),
    `${WHOLE_SCRIPT}\nINT. FERRY - DAY\n\n${"Rain falls on the deck.\n\nBEN\nIs it far now?\n\n".repeat(12)}`,
    "EXT. MOON - DAY\n\nNothing is the same.\n",
  ];
  const picture = await plainPicture(folder, "#123456");
  const sound = existsSync(folder.join("beeps.wav")) ? folder.join("beeps.wav") : await beeps(folder);
  return {
    folder: folder.path,
    scripts: await Promise.all(drafts.map((text, index) => folder.write(`draft ${index}.fountain`, text))),
    pictures: [picture, await plainPicture(folder, "#654321")],
    sounds: [sound],
    junk: [
      folder.path,
      join(folder.path, "missing", "file.png"),
      join(picture, "inside.png"),
      folder.join("x".repeat(300)),
      folder.join("nul\0.png"),
      await folder.write("empty.png", ""),
      await folder.write("cut short.png", Deno.readFileSync(picture).slice(0, 60)),
      await folder.write("cut short.wav", Deno.readFileSync(sound).slice(0, 46)),
      await folder.write("-odd '%d' #1.json", `{"1": {"class_type": 7, "inputs": null}, "2": null}`),
    ],
  };
}
