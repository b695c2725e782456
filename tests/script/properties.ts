/** Seeded properties of the script and its Entities. The tests run a few rounds of each, and the soak many. */
import { expect } from "expect";
import * as fc from "fast-check";
import { strToU8 } from "fflate";
import { MediaError } from "../../media/media_error.ts";
import { splitHeading } from "../../media/screenplay/heading.ts";
import { parseScreenplay } from "../../media/screenplay/read_screenplay.ts";
import { lockFace, startFilm, TWO_HANDER } from "../support/films.ts";
import type { Json } from "../support/mcp_client.ts";
import { startStudio, type TestStudio } from "../support/studio.ts";
import { column, importDraft, linesOf } from "./drafts.ts";
import { asFadeIn, asFdx, asFountain, asOsf, EVERYTHING } from "./formats.ts";
import { asDocx, asHighland, asMarkdown, asTrelby, PLAIN } from "./other_formats.ts";
import { asPdf, asTypescript, printed } from "./printing.ts";

export interface Run {
  seed: number;
  numRuns: number;
}

const SPLINTERS = [
  "\n",
  "\n\n",
  "/*",
  "*/",
  "[[",
  "]]",
  "(",
  ")",
  "*",
  "_",
  "#",
  "^",
  "@",
  ".",
  ">",
  "<",
  "&",
  " - ",
  "\0",
];

const insertion = fc.oneof(
  fc.constantFrom(...SPLINTERS).map((text) => strToU8(text)),
  fc.uint8Array({ maxLength: 2 }),
);
const damage = fc.array(fc.tuple(fc.nat(), fc.nat(12), insertion), { minLength: 1, maxLength: 6 });

function damaged(file: Uint8Array, cuts: readonly (readonly [number, number, Uint8Array])[]): Uint8Array {
  const bytes = [...file];
  for (const [at, length, inserted] of cuts) bytes.splice(at % bytes.length, length, ...inserted);
  return new Uint8Array(bytes);
}

/** A packed file can tell that it is damaged. So importing one is refused, or gives the very same script. */
export async function damagedDocumentsChangeNothing(format: "pdf" | "zip", run: Run): Promise<void> {
  const files = format === "pdf"
    ? [asPdf(printed(PLAIN, { linesAPage: 12 }))]
    : [asDocx(PLAIN, "styles"), asDocx(PLAIN, "tabs"), asHighland(PLAIN)];
  await using studio = await startStudio();
  await importDraft(studio, files[0]);
  const script = async (): Promise<
    Json[]
  > => [await studio.call("get_script"), await linesOf(studio, "1"), await linesOf(studio, "2")];
  const before = await script();
  // Of a PDF only the text has a checksum, so that is what is damaged, unless the file is cut short.
  const text = new TextDecoder("latin1").decode(files[0]);
  const [from, to] = [text.indexOf("stream\n") + 7, text.indexOf("\nendstream") - 12];
  const aimed = format === "zip"
    ? damage
    : damage.map((cuts) => cuts.slice(0, 1).map(([at, ...rest]) => [from + at % (to - from), ...rest] as const));
  const cutShort = fc.nat().map((at) => [[at, Infinity, new Uint8Array()] as const]);
  await fc.assert(
    fc.asyncProperty(fc.constantFrom(...files), fc.oneof(aimed, aimed, cutShort), async (file, cuts) => {
      await importDraft(studio, damaged(file, cuts)).catch((error) => {
        expect(error.message).toMatch(
          /draft-\d+ (?:is a damaged|is damaged XML|is a zip archive|is not UTF-8|has no Scene headings|is empty)/,
        );
      });
      expect(await script()).toEqual(before);
    }),
    { ...run, endOnFailure: true },
  );
}

/** However a file is damaged, it is either read into tidy text or refused as bad input. */
export async function damagedFilesAreReadOrRefused(run: Run): Promise<void> {
  const texts = [
    ...[asFountain, asFdx, asOsf].map((save) => save(EVERYTHING)),
    asTrelby(PLAIN),
    asTypescript(printed(EVERYTHING, { shooting: true, linesAPage: 14 })),
    asMarkdown(PLAIN, "## …", (cue, lines) => `**${cue}**\n${lines.join("\n")}`),
    asMarkdown(PLAIN, "SCENE 1\n…", (cue, lines) => `${cue}: ${lines.join(" ")}`),
  ];
  const files = [...texts.map((text) => strToU8(text)), asFadeIn(EVERYTHING)];
  await fc.assert(
    fc.asyncProperty(fc.constantFrom(...files), damage, async (file, cuts) => {
      const screenplay = await parseScreenplay(damaged(file, cuts), "script").catch((error) => {
        if (!(error instanceof MediaError && error.fault === "bad_input")) throw error;
      });
      for (const { heading, elements } of screenplay?.scenes ?? []) {
        expect(splitHeading(heading).place).not.toContain("");
        for (const element of elements) {
          expect(element.kind === "speech" ? element.cue : element.text).toMatch(/^\S(?:[^\p{Cc}]*\S)?$/u);
        }
      }
    }),
    run,
  );
}

const SENTENCES = [
  "Go home.",
  "Not yet.",
  "The tide is out, and the boats lie on their sides in the mud like sleeping cattle.",
];
const speech = fc.array(fc.constantFrom(...SENTENCES), { minLength: 1, maxLength: 5 }).map((all) => all.join(" "));
const paragraph = fc.tuple(fc.constantFrom("", "ADA\n", "BEN\n", "CY\n", "ADA\nWell.\n(beat)\n"), speech)
  .map(([cue, words]) => cue + words);
const heading = fc.constantFrom("INT. KITCHEN - NIGHT", "EXT. YARD - DAY", "EXT. QUAY - LATER");
const screenplay = fc.array(fc.tuple(heading, fc.array(paragraph, { minLength: 1, maxLength: 4 })), {
  minLength: 1,
  maxLength: 3,
})
  .map((scenes) => scenes.flat(2).join("\n\n"));
const name = fc.constantFrom("Ada", "Ben", "Cy", "Kitchen", "Yard", "Kettle");
const lineChange = fc.constantFrom<object>(
  { split_at: "and the" },
  { split_at: "home" },
  { insert_after: "A gull." },
  { insert_before: "A gull." },
  { skip: true },
  { seconds: 3 },
);

type Edit = (studio: TestStudio) => Promise<Json>;

/** A call may be refused, since it is made blindly, but never with an internal error. */
const attempt = (tool: string, args: object): Edit => async (studio) => {
  const { structuredContent } = await studio.raw(tool, args);
  expect(structuredContent).not.toMatchObject({ error: { kind: "internal" } });
  return structuredContent;
};

const edit: fc.Arbitrary<Edit> = fc.oneof(
  { weight: 3, arbitrary: screenplay.map((text): Edit => (studio) => importDraft(studio, text)) },
  {
    weight: 3,
    arbitrary: fc.tuple(fc.nat(), lineChange).map(([index, change]): Edit => async (studio) => {
      const lines = await linesOf(studio);
      return await attempt("update_lines", { lines: [{ line: lines[index % lines.length].id, ...change }] })(studio);
    }),
  },
  fc.tuple(name, name).map(([from, into]) => attempt("merge_entities", { entities: [from], into })),
  fc.tuple(name, fc.constantFrom("character", "prop", "location")).map(([name, kind]) =>
    attempt("create_entity", { kind, name })
  ),
  name.map((parent) => attempt("create_entity", { kind: "look", name: "Wet", parent })),
  fc.tuple(name, name).map(([entity, name]) => attempt("update_entity", { entity, name, description: name })),
  name.map((entity) => attempt("delete_entity", { entity })),
  fc.boolean().map((omitted) => attempt("update_scene", { scene: "1", omitted, lighting: "Dawn" })),
  fc.constant(attempt("update_lighting", { lighting: "Fog", add: true, slugs: ["LATER"] })),
  fc.constant(attempt("plan_coverage", {})),
);

/** Every read that the script and its Entities show up in. A dangling link would make one of them fail. */
async function reads(studio: TestStudio): Promise<Json[]> {
  const read = (tool: string, args: object = {}): Promise<Json> => studio.filmmaker(tool, args);
  const [{ scenes }, { entities }] = [await read("get_script"), await read("list_entities")];
  const all = [scenes, entities, await read("list_entities", { kind: "lighting" })];
  for (const entity of column(entities, "id")) all.push(await read("get_entity", { entity }));
  for (const scene of column(scenes, "id")) {
    all.push(await read("get_script", { scene }), await read("get_coverage", { scene }));
  }
  return all;
}

/** Undoing any sequence of edits, one at a time, passes back through exactly the reads that it came by. */
export async function undoRestoresEveryRead(run: Run): Promise<void> {
  await using studio = await startFilm("planned");
  await lockFace(studio, "Ben");
  await fc.assert(
    fc.asyncProperty(fc.array(edit, { minLength: 4, maxLength: 10 }), async (edits) => {
      const states = [await reads(studio)];
      for (const apply of edits) if ((await apply(studio)).undo_label) states.push(await reads(studio));
      expect(await reads(studio)).toEqual(states.pop());
      for (const state of states.reverse()) {
        await studio.call("undo");
        expect(await reads(studio)).toEqual(state);
      }
    }),
    { ...run, endOnFailure: true },
  );
}

/** Whatever came before, the film reads as the last draft does, and importing that draft again changes nothing. */
export async function revisionsArriveAtTheDraft(run: Run): Promise<void> {
  await using studio = await startFilm("planned");
  await fc.assert(
    fc.asyncProperty(screenplay, fc.nat(), lineChange, async (text, index, change) => {
      await importDraft(studio, text);
      const { scenes } = await studio.call("get_script", { production_only: true });
      const lines = await linesOf(studio, scenes[0].id);
      await attempt("update_lines", { lines: [{ line: lines[index % lines.length].id, ...change }] })(studio);

      const shown: string[] = [];
      for (const scene of scenes) {
        const scripted = (await linesOf(studio, scene.id)).filter((line) => line.origin !== "inserted");
        shown.push(scene.heading, ...column(scripted, "text"));
      }
      expect(shown.join(" ")).toBe(text.replace(/^(?:ADA|BEN|CY|\(beat\))$/gm, "").replace(/\s+/g, " "));
      expect((await importDraft(studio, text)).revision.counts).toEqual({});
    }),
    { ...run, endOnFailure: true },
  );
}

/** Whatever has been imported, edited and undone since a draft was undone, its Takes come back with it. */
export async function takesReturnWithTheirDraft(run: Run): Promise<void> {
  await using studio = await startFilm("rendered");
  const undos = fc.integer({ min: 1, max: 8 }).map((count): Edit => async (studio) => {
    for (let step = 0; step < count; step++) await attempt("undo", {})(studio);
  });
  const onceThereIsAScript = (apply: Edit): Edit => async (studio) => {
    if ((await studio.call("get_script")).scenes.some(({ number }: Json) => number === "1")) await apply(studio);
  };
  const edits = fc.array(fc.oneof(edit.map(onceThereIsAScript), undos), { minLength: 2, maxLength: 6 });
  await fc.assert(
    fc.asyncProperty(edits, async (edits) => {
      while ((await studio.call("undo")).next_undo);
      await importDraft(studio, "EXT. MOOR - DAY\n\nHeather.");
      for (const apply of edits) await apply(studio);
      await importDraft(studio, TWO_HANDER);
      expect(column((await studio.call("get_takes")).takes, "label")).toEqual(["1A-1", "1B-1", "1C-1"]);
      await reads(studio);
      await studio.call("get_animatic");
    }),
    { ...run, endOnFailure: true },
  );
}
