import { expect } from "expect";
import { extractFrames } from "../../media/video/mod.ts";
import sharp from "sharp";
import { BLUE, colourAt, flat, GREEN, RED } from "../image/pictures.ts";
import { finishJobs, lockCharacters, renderTakes, startFilm } from "../support/films.ts";
import type { Json, TestClient } from "../support/mcp_client.ts";
import { colourFile, coloursSent, lockColour, startArtDepartment } from "./art_department.ts";

const START = { shot: "1A.1", anchor: "start" };
const END = { shot: "1A.1", anchor: "end" };

async function inUse({ call }: Pick<TestClient, "call">, { shot, anchor }: typeof START): Promise<string | undefined> {
  const { keyframes = [] } = await call("get_shot", { shot });
  return keyframes.find((keyframe: Json) => keyframe.anchor === anchor && keyframe.active)?.id;
}

Deno.test("a Keyframe is drawn from the Shot's locks, and the end one from the start one", async () => {
  await using studio = await startArtDepartment();
  const codes = async (list: string) =>
    (await studio.call("get_shot", { shot: "1A.1" }))[list].map(({ code }: Json) => code);
  const ada = await lockColour(studio, "Ada", RED, "face");
  const ben = await lockColour(studio, "Ben", BLUE, "face");
  await lockColour(studio, "Kitchen", GREEN);
  const { prompt } = await studio.call("generate_keyframe", { ...START, dry_run: true });
  expect(prompt).toMatch(/Ada fills the kettle\. ADA is the person in Picture 2\. BEN is the person in Picture 3\./);
  expect(prompt).toContain("The setting is the place in Picture 1, indoors.");
  expect(prompt).not.toContain("You came back");

  const held = studio.host.hold();
  await studio.call("generate_keyframe", START);
  await held.reached;
  expect(await coloursSent(studio.host)).toEqual([GREEN, RED, BLUE]);
  await studio.call("generate_keyframe", { ...END, prompt: "@{Ben} holds his coat" });
  expect((await studio.fail("queue_take", { shots: ["1A.1"] })).message).toContain("Keyframe");
  held.release();
  await finishJobs(studio);

  const { facts } = await studio.view("view_image", { image: await inUse(studio, END) });
  expect(facts.provenance.references).toEqual([await inUse(studio, START), ada, ben]);
  expect(facts.provenance.prompt).toContain(" Ben holds his coat.");
  expect(await codes("warnings")).not.toContain("keyframe_outdated");
  await lockColour(studio, "Kitchen", BLUE);
  expect((await codes("warnings")).filter((code: string) => code === "keyframe_outdated")).toHaveLength(2);
});

Deno.test("people who outnumber the image model's references are packed, and the prompt says where", async () => {
  const speeches = ["ADA", "BEN", "CY", "DEE", "ELI"].map((name) => `${name}\nHere.\n`).join("\n");
  await using studio = await startArtDepartment(`INT. HALL - DAY\n\n${speeches}`);
  for (const name of ["Ada", "Ben", "Cy", "Dee"]) await lockColour(studio, name, RED, "face");
  await lockColour(studio, "Hall", GREEN);

  const { references, prompt, warnings } = await studio.call("generate_keyframe", { ...START, dry_run: true });
  expect(references).toEqual(["version_5", "atlas_2048_1-2", "atlas_2048_3-4"]);
  expect(prompt).toContain("DEE is the person in the right column of Picture 3. ELI is in frame.");
  expect(warnings).toEqual([expect.stringMatching(/words alone.*: ELI\.$/)]);
  await finishJobs(studio, (await studio.call("generate_keyframe", START)).job_ids);
  expect(await inUse(studio, START)).toBeDefined();
});

Deno.test("a Keyframe of another shape is cropped to the Shot's, and the result says so", async () => {
  await using studio = await startFilm("planned", { renderers: [] });
  const band = { input: await flat(RED, 160, 90).png().toBuffer() };
  const path = await studio.folder.write("square.png", await flat(BLUE, 160, 160).composite([band]).png().toBuffer());

  const { keyframe, ...imported } = await studio.call("import_keyframe", { ...START, path });
  expect(imported).toMatchObject({
    width: 160,
    height: 90,
    warnings: [expect.stringContaining("160×160 and the Shot is 16:9")],
  });
  const [image] = (await studio.view("view_image", { image: keyframe })).images;
  expect([await colourAt(image, 0.5, 0), await colourAt(image, 0.5, 0.99)]).toEqual([RED, RED]);
  await studio.call("update_shot", { shot: "1A.1", aspect_ratio: "1:1" });
  expect((await studio.call("import_keyframe", { ...START, path })).warnings).toBeUndefined();
});

Deno.test("an imported Keyframe stays in use until another is chosen, and removing can be undone", async () => {
  await using studio = await startArtDepartment();
  const { keyframe: imported } = await studio.call("import_keyframe", {
    ...START,
    path: await colourFile(studio, RED, 64, 36),
  });
  const edit = await studio.call("edit_keyframe", { ...START, instruction: "Open the door" });
  expect(edit.warnings).toEqual([expect.stringContaining(`${imported} is chosen`)]);
  await finishJobs(studio);
  expect([await coloursSent(studio.host), await inUse(studio, START)]).toEqual([[RED], imported]);

  const edited = (await studio.call("get_shot", { shot: "1A.1" })).keyframes.find(({ id }: Json) => id !== imported).id;
  expect(await studio.call("import_keyframe", { ...START, image: edited })).toMatchObject({ keyframe: edited });
  expect(await studio.call("remove_keyframe", { ...START, keyframe: edited })).toMatchObject({ in_use: imported });
  await studio.call("undo");
  expect(await inUse(studio, START)).toBe(edited);
  await studio.call("remove_keyframe", START);
  expect(await inUse(studio, START)).toBeUndefined();
  expect((await studio.fail("remove_keyframe", START)).message).toContain("no start Keyframe");
  expect((await studio.fail("edit_keyframe", { ...START, instruction: "Again" })).message).toContain(
    "generate_keyframe",
  );
});

Deno.test("a Take's last frame is the Shot's last, not the handle's", async () => {
  await using studio = await startFilm("planned");
  await lockCharacters(studio);
  await studio.call("update_shot", { shot: "1A.1", seconds: 4 });
  await renderTakes(studio, { shots: ["1A.1"] });
  const [take] = (await studio.call("get_takes", { shot: "1A.1" })).takes;
  const pixels = (image: Uint8Array | string) => sharp(image).removeAlpha().raw().toBuffer();
  const saved = async (args: object) => {
    const save_to = studio.folder.join(`${crypto.randomUUID()}.png`);
    return await pixels((await studio.call("view_image", { ...args, save_to })).path);
  };

  const { keyframe, width, height } = await studio.call("import_keyframe", {
    shot: "1B.1",
    anchor: "start",
    take: "1A-1",
  });
  const frames = await extractFrames(take.renditions[0].master, [95, 123]);
  const left = Math.floor(((await sharp(frames[0]).metadata()).width - width) / 2);
  const [last, handle] = await Promise.all(
    frames.map((frame) => sharp(frame).extract({ left, top: 0, width, height }).toBuffer()),
  );
  const kept = await saved({ image: keyframe });
  expect([kept.equals(await pixels(last)), kept.equals(await pixels(handle))]).toEqual([true, false]);
  expect((await studio.view("view_image", { image: keyframe })).facts)
    .toMatchObject({ rehearsal: true, provenance: { kind: "take", take: "1A-1", at: 3.958 } });

  expect((await saved({ image: "1a-1", at: 3.958 })).equals(await pixels(frames[0]))).toBe(true);
  expect((await studio.fail("view_image", { image: take.id, at: 9 })).message).toContain("runs 5.167 s");
});
