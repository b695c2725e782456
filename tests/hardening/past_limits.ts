import { zipSync } from "fflate";
import { Buffer } from "node:buffer";
import { constants, crc32, deflateRawSync } from "node:zlib";
import { trackHeader } from "../../media/audio/track_file.ts";
import { toFrames } from "../../media/frame_time.ts";
import { unpackRelease } from "../releases/release.ts";
import { pdfOf } from "../script/printing.ts";
import { FROM_CHECKOUT, startProcess } from "../support/studio_process.ts";
import { type TempFolder, tempFolder } from "../support/temp_folder.ts";
import { plainPicture } from "../support/whole_film.ts";

const HEAP_MEGABYTES = 256;

/** A call that is past a limit, and the words that must name it. */
type Excess = [tool: string, args: object, names: RegExp];

const text = (characters: number): string => "x".repeat(characters);
const many = <Item>(count: number, item: Item): Item[] => Array(count).fill(item);
const shot = "1A.1";

const ARGUMENTS: Excess[] = [
  ["get_shot", { shot: text(301) }, /300 characters/],
  ["create_entity", { kind: "prop", name: text(201) }, /200 characters/],
  ["update_project", { style: text(3_000_000) }, /20000 characters/],
  ["mark_takes", { takes: many(5001, "1A-1"), circled: true }, /5000 items/],
  ["mark_takes", { takes: many(1_500_000, 1), circled: true }, /50000 values/],
  ["update_lines", { lines: many(49_000, {}) }, /is required/],
  ["run_batch", { steps: many(101, { tool: "undo" }) }, /100 items/],
  ["run_batch", { steps: many(1_000_000, {}) }, /50000 values/],
  ["update_entity", { entity: "Ada", identity: { hair: text(1001) } }, /1000 characters/],
  ["update_entity", { entity: "Kettle", description: text(2001) }, /2000 characters/],
  ["update_entity", { entity: "Ada", aliases: many(101, "A") }, /100 items/],
  ["update_lighting", { lighting: "Night", slugs: many(101, "LATE") }, /100 items/],
  ["update_lines", { lines: many(1001, { line: "line_1", skip: true }) }, /1000 items/],
  ["update_lines", { lines: [{ line: "line_2", spoken_text: text(2001) }] }, /2000 characters/],
  ["update_reference_set", { owner: "Ada", add_tiles: Array.from({ length: 5000 }, (_, n) => `t${n}`) }, /24 Tiles/],
  ["generate_tile", { owner: "Ada", tile: "face", count: 9 }, /at most 8/],
  ["preview_atlas", { looks: many(13, "Ada") }, /12 items/],
  ["preview_atlas", { looks: ["Ada"], size: 4097 }, /4096/],
  ["view_image", { image: "version_1", max_side: 2049 }, /2048/],
  ["set_cast", { scene: "1", cast: many(201, { character: "Ada" }) }, /200 items/],
  ["update_setup", { setup: "1A", subjects: many(201, "Ada") }, /200 items/],
  ["update_setup", { setup: "1A", framing: text(2001) }, /2000 characters/],
  ["update_shot", { shot, action: text(5001) }, /5000 characters/],
  ["update_shot", { shot, seconds: 86_401 }, /86400/],
  ["update_shot", { shot, slots: { pictures: many(51, "Ada") } }, /50 items/],
  ["set_prompt_override", { shot, text: text(14_001) }, /14000 characters/],
  ["save_generation_profile", { name: "big", final: { width: 8193 } }, /8192/],
  ["save_generation_profile", { name: "big", final: { steps: 201 } }, /200/],
  ["save_generation_profile", { name: "big", final: { loras: many(17, { file: "a" }) } }, /16 items/],
  ["queue_take", { shots: [shot], count: 1001 }, /1000/],
  ["wait_for_jobs", { timeout_seconds: 601 }, /600/],
  ["update_take", { take: "1A-1", note: text(2001) }, /2000 characters/],
  ["view_take", { takes: ["1A-1"], frames: 17 }, /16/],
  ["view_take", { takes: many(7, "1A-1") }, /6 items/],
];

async function files(folder: TempFolder): Promise<Excess[]> {
  async function sparse(name: string, bytes: number, start: Uint8Array | string): Promise<string> {
    await Deno.truncate(await folder.write(name, start), bytes);
    return folder.join(name);
  }
  const script = async (
    name: string,
    content: string | Uint8Array,
    names: RegExp,
  ): Promise<Excess> => ["import_script", { path: await folder.write(name, content) }, names];
  const png = Buffer.from(await Deno.readFile(await plainPicture(folder, "#000000")));
  for (const offset of [16, 20]) png.writeUInt32BE(15_000, offset);
  png.writeUInt32BE(crc32(png.subarray(12, 29)), 29);
  const path = await folder.write("vast.png", png);
  const wav = await sparse("long.wav", 44 + 7300 * 192_000, trackHeader(toFrames(7300)));
  const scene = "INT. A - DAY\n\n";
  const megabyte = deflateRawSync(Buffer.alloc(1e6, " "), { finishFlush: constants.Z_FULL_FLUSH });
  const gigabytes = Buffer.concat([Uint8Array.of(0x78, 0x9C), ...many(4000, megabyte), deflateRawSync("")]);
  const packed = (name: string): Uint8Array => zipSync({ [name]: new Uint8Array(21e6) }, { level: 1 });
  return [
    ["import_script", { path: await sparse("large.fountain", 500e6, scene) }, /20 MB/],
    await script("packed.fadein", packed("document.xml"), /20 MB/),
    await script("packed.docx", packed("word/document.xml"), /20 MB/),
    await script("packed.highland", packed("a.textbundle/text.md"), /20 MB/),
    await script("packed.pdf", pdfOf([gigabytes]), /500 MB/),
    await script("lines.trelby", `#Version 3\n#Start-Script \n${"..a\n".repeat(500_001)}`, /500,000/),
    await script("scenes.fountain", scene.repeat(10_001), /10,000/),
    await script("paragraphs.fountain", scene + "Go.\n\n".repeat(200_001), /200,000/),
    await script("lines.fountain", scene + "a\n\n".repeat(6_500_000), /500,000/),
    await script("tags.fdx", `<FinalDraft><Content>${"<Paragraph/>".repeat(1_600_000)}`, /500,000/),
    await script("cue.fountain", `${scene}@${text(201)}\nHello.\n`, /200/),
    await script("aside.fountain", `${scene}ADA\n(${text(2001)})\nHello.\n`, /2,000/),
    await script("entities.fdx", `<!DOCTYPE a [<!ENTITY b "c">]><FinalDraft>&b;</FinalDraft>`, /entit/i),
    ["import_source_sheet", { path }, /limit is 200/],
    ["import_keyframe", { shot, anchor: "end", path }, /limit is 200/],
    ["import_performance", { scene: "1", path: wav }, /2 hours/],
    ["import_voice_clip", { owner: "Ada", path: wav }, /2 hours/],
    ["save_generation_profile", { name: "own", workflow: await sparse("large.json", 500e6, "{") }, /2 MB/],
    ["import_script", { path: folder.join(...many(2001, "a")) }, /4,?000/],
  ];
}

/** A studio process under a memory cap, and a call past each stated limit. */
export async function startPastLimits() {
  await using stack = new AsyncDisposableStack();
  const folder = stack.use(await tempFolder());
  const project = unpackRelease("1.0.0", folder.join("film"));
  const command = FROM_CHECKOUT.toSpliced(2, 0, `--v8-flags=--max-old-space-size=${HEAP_MEGABYTES}`);
  const studio = stack.use(await startProcess(folder.join("config"), ["--project", project], { command }));
  for (const setup of ["1A", "1B", "1C"]) {
    for (const first_line of ["line_1", "line_2"]) await studio.call("add_shot", { setup, first_line });
  }
  const tooManyTakes: Excess = ["queue_take", { scenes: ["1", "2"], count: 1000 }, /10000/];
  const excesses = [...ARGUMENTS, tooManyTakes, ...await files(folder)];
  const owned = stack.move();
  return { ...studio, excesses, [Symbol.asyncDispose]: () => owned.disposeAsync() };
}
