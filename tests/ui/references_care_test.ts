import { expect } from "expect";
import type { Locator, Page } from "playwright-core";
import { BLUE, flat, RED } from "../image/pictures.ts";
import { colourFile, importColour, lockColour, setOf } from "../references/art_department.ts";
import { unpackRelease } from "../releases/release.ts";
import { startFilm } from "../support/films.ts";
import type { Json } from "../support/mcp_client.ts";
import { startStudio } from "../support/studio.ts";
import { accessibilityFindings, openWindow } from "../support/window.ts";
import { edited } from "./agent_reads.ts";
import { button, drop } from "./controls.ts";
import { expectTextKept } from "./kept_text.ts";

const FACE = { owner: "Ada", tile: "face" };

/** Brings up a field of the dialog that a button opens. */
function inDialog(page: Page, opener: Locator, label: string): () => Promise<Locator> {
  return async () => {
    await opener.click();
    return page.getByRole("dialog").getByLabel(label, { exact: true });
  };
}

async function discard(page: Page): Promise<void> {
  await button(page.getByRole("dialog"), "Discard").click();
  await page.getByRole("dialog").waitFor({ state: "detached" });
}

Deno.test("every text field of the References screen survives Escape, leaving and a reload", async () => {
  await using studio = await startFilm("locked", { renderers: [] });
  await using view = await openWindow(studio, { path: "/references/Ada" });
  const { page } = view;
  const face = page.locator(".tile").first();
  const ada = page.getByRole("complementary").getByRole("region", { name: "ADA" });
  const onPage = [
    ...["Name", "Description", "Hair", "Add an alias"].map((label) => ada.getByLabel(label, { exact: true })),
    face.getByLabel("Tile name"),
    page.getByLabel("Notes"),
  ];
  for (const field of onPage) await expectTextKept(page, () => field);
  expect((await studio.call("get_entity", { entity: "Ada" })).identity).toEqual({});

  // A picture is not ordered from a description that has not been saved.
  await button(face, "Generate a new version").click();
  await page.getByRole("alert").getByText("is not saved").waitFor();
  for (let left = 5; left > 0; left--) await button(page, "Discard").first().click();

  const inDialogs = [
    [button(page, "New Look"), "Name"],
    [button(page, "New Tile"), "Name"],
    [button(face, "Generate a new version"), "Prompt"],
    [button(face, "Edit with an instruction"), "What should change"],
  ] as const;
  for (const [opener, label] of inDialogs) {
    await expectTextKept(page, inDialog(page, opener, label));
    await discard(page);
  }
  await page.getByRole("link", { name: "Empty Voice" }).click();
  await expectTextKept(page, inDialog(page, button(page, "From a file"), "Start, in seconds"), "1.5");
  await discard(page);
  await drop(page.getByText("No voice yet"), "day.jpg", await flat(RED, 640, 480).jpeg().toBuffer());
  expect(await page.getByRole("alert").innerText()).toMatch(/^day\.jpg is a picture/);

  await page.goto("/references/Kitchen");
  for (const label of ["Description", "Ambience"]) {
    await expectTextKept(page, () => page.getByRole("textbox", { name: label }));
  }
  expect(view.problems).toEqual([]);
});

Deno.test("a caption, a sketch and a Keyframe's order are kept, and a double click removes one Panel", async () => {
  await using studio = await startFilm("locked", { renderers: [] });
  const path = await colourFile(studio, RED, 160, 90);
  for (let count = 0; count < 3; count++) await studio.filmmaker("add_panel", { shot: "1A.1", path });
  for (let count = 0; count < 2; count++) await studio.call("import_keyframe", { shot: "1A.1", anchor: "end", path });
  await using view = await openWindow(studio, { path: "/shots/1A.1" });
  const { page } = view;
  const captionOf = (number: number) => page.getByRole("listitem", { name: `Panel ${number}` }).getByLabel("Caption");
  const end = page.getByRole("region", { name: "end Keyframe" });

  await expectTextKept(page, () => captionOf(2));
  await captionOf(1).hover();
  await edited(studio, () => button(page, "Remove Panel 1").dblclick());
  await captionOf(3).waitFor({ state: "detached" });
  expect(await captionOf(1).inputValue()).toBe("Kept words");
  await edited(studio, () => button(end, "Remove this Keyframe").dblclick());

  for (const [opener, label] of [["Generate", "Prompt"], ["From a Take or a held picture", "Take"]]) {
    await expectTextKept(page, inDialog(page, button(end, opener), label));
    await discard(page);
  }
  await button(page, "Sketch a Panel").click();
  await page.getByRole("img", { name: "Sketch" }).click();
  await page.keyboard.press("Escape");
  await expectTextKept(page, inDialog(page, button(page, "Sketch a Panel"), "Caption"));
  await edited(studio, () => button(page, "Add to the Board").click());

  const { panels, keyframes } = await studio.call("get_shot", { shot: "1A.1" });
  expect([panels.length, keyframes.length]).toEqual([3, 1]);
  expect(view.problems).toEqual([]);
});

Deno.test("drawn crops are kept, replace no picture unasked, and go again to the Tile that they came from", async () => {
  await using studio = await startFilm("planned", { renderers: [] });
  await studio.call("create_entity", { kind: "look", name: "Young", parent: "Ada" });
  await studio.call("import_source_sheet", { path: await colourFile(studio, RED, 2000, 1000) });
  await using view = await openWindow(studio, { path: "/references/Ada" });
  const { page } = view;
  const crops = () => page.locator(".crop-label").allInnerTexts();
  const versions = async () => (await setOf(studio, "Ada")).tiles.map(({ versions }: Json) => versions.length);

  await button(page, "Crop a sheet").click();
  for (let count = 0; count < 3; count++) await button(page, "Add a crop").click();
  await expectTextKept(page, async () => {
    if (await page.getByRole("dialog").count() === 0) await button(page, "Crop a sheet").click();
    return page.getByLabel("New Tile for this crop");
  });
  await page.getByRole("application", { name: "Crop for no Tile yet" }).waitFor();
  expect(await crops()).toEqual(["face", "full", "no Tile yet"]);
  expect(await button(page, "Import 3 crops").isDisabled()).toBe(true);
  await button(page, "Remove crop 1").dblclick();
  expect(await crops()).toEqual(["full", "no Tile yet"]);
  await page.getByLabel("Crop 2 ·").selectOption("face");
  await button(page, "Import 2 crops").click();
  await page.getByRole("dialog").waitFor({ state: "detached" });

  const full = page.getByRole("region", { name: "full" });
  await full.getByText("Where version 1 came from").click();
  await button(full, "Crop it again").click();
  await page.getByRole("application", { name: "Crop for full" }).press("ArrowRight");
  await button(page, "Import 1 crop").click();
  await button(full, "Version 2, current").waitFor();
  expect(await versions()).toEqual([1, 2]);

  await button(page, "Crop a sheet").click();
  await button(page, "Add a crop").click();
  expect(await crops()).toEqual(["no Tile yet"]);
  expect(view.problems).toEqual([]);
});

Deno.test("the chosen version is in view and named by its number, and a dot is green only when all is sent", async () => {
  await using studio = await startFilm("locked", { renderers: [] });
  const { call } = studio;
  const versions = [];
  for (let count = 0; count < 11; count++) versions.push(await importColour(studio, FACE, BLUE));
  await call("update_reference_set", { owner: "Ada", choose: [{ tile: "face", version: versions[1] }] });
  await call("lock_reference_set", { owner: "Ada" });
  const viewport = { width: 800, height: 900 };
  await using view = await openWindow(studio, { path: "/references/Ada", viewport });
  const { page } = view;
  const face = page.getByRole("region", { name: "face" });
  const sidebar = page.getByRole("navigation", { name: "Entities" });

  const [chosen, card] = [await button(face, "Version 3, current").boundingBox(), await face.boundingBox()];
  expect(chosen!.x + chosen!.width).toBeLessThanOrEqual(card!.x + card!.width);
  await button(face, "4 more").click();
  await button(face, "Version 1").waitFor();
  await button(face, "Edit with an instruction").click();
  await page.getByLabel("What should change").fill("A scar");
  await button(page, "Queue the edit").dblclick();
  await page.getByText("You chose version 3 for “face” of ADA").waitFor();
  expect((await call("get_queue")).jobs).toHaveLength(1);
  await edited(studio, () => button(page, "Use the new one").click());

  const bensDot = sidebar.getByTitle("BEN", { exact: true }).locator(".dot");
  expect(await bensDot.getAttribute("class")).toBe("dot good");
  await call("create_entity", { kind: "look", name: "Wet", parent: "Ben" });
  await call("set_cast", { scene: "1", cast: [{ character: "Ben", look: "Wet" }] });
  await sidebar.locator('.dot.warn[title="Wet: empty"]').waitFor();
  await lockColour(studio, "Ben (Wet)", RED, "face");
  await importColour(studio, { owner: "Ben (Wet)", tile: "face" }, BLUE);
  await sidebar.locator('.dot.warn[title="Wet: changed"]').waitFor();

  await call("create_entity", { kind: "prop", name: "kettle" });
  await lockColour(studio, "kettle", RED);
  await sidebar.getByText("Not in its Shots").click();
  await page.getByText("Named in 1 Scene").waitFor();
  await edited(studio, () => button(page, "Add to Setup 1A").click());
  await page.getByText("Shots use Lock 1").waitFor();
  expect(await accessibilityFindings(page)).toEqual([]);
  expect(view.problems).toEqual([]);
});

Deno.test("a Location with one picture for inside and out says so, and leads to the other", async () => {
  await using studio = await startStudio({ project: false, renderers: [] });
  await studio.call("open_project", { path: unpackRelease("1.0.0-boathouse", studio.projectFolder) });
  await using view = await openWindow(studio, { path: "/references/Boathouse" });
  const { page } = view;

  await page.getByRole("link", { name: "Add the inside" }).click();
  await drop(page.getByText("Drop a picture here"), "inside.png", await flat(RED, 640, 360).png().toBuffer());
  await button(page, "Version 1, current").waitFor();
  await edited(studio, () => button(page, "Lock").dblclick());
  await page.getByRole("link", { name: "Locked Inside, Day", exact: true }).waitFor();
  expect(await page.getByText("are sent the picture").count()).toBe(0);
  expect(view.problems).toEqual([]);
});
