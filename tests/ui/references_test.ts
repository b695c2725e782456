import { expect } from "expect";
import type { Page } from "playwright-core";
import sharp from "sharp";
import { eventually } from "../rendering/rig.ts";
import { finishJobs, lockFace, startFilm, TWO_HANDER } from "../support/films.ts";
import type { Json } from "../support/mcp_client.ts";
import { startStudio, type TestStudio } from "../support/studio.ts";
import { accessibilityFindings, openWindow } from "../support/window.ts";
import { edited } from "./agent_reads.ts";
import { button, drop, HTML } from "./controls.ts";

async function setOf({ call }: Pick<TestStudio, "call">, owner: string): Promise<Json> {
  return (await call("get_reference_sets", { owner })).sets[0];
}

async function create(page: Page, opener: string, name: string): Promise<void> {
  await button(page, opener).click();
  await page.getByRole("dialog").getByLabel("Name").fill(name);
  await page.keyboard.press("Enter");
  await page.getByRole("dialog").waitFor({ state: "detached" });
}

Deno.test("a dropped sheet is cropped by mouse and by keys, locked, and is in the agent's next read", async () => {
  await using studio = await startStudio({ script: TWO_HANDER });
  await using view = await openWindow(studio, { path: "/references/Ada" });
  const { page } = view;
  const sheet = await sharp({ create: { width: 2000, height: 1000, channels: 3, background: "teal" } }).png()
    .toBuffer();

  await drop(page.getByRole("region", { name: "face" }).getByText("Drop a picture"), "notes.png", new Uint8Array(99));
  await expect(page.getByRole("alert").innerText()).resolves.toContain("notes.png");
  await button(page, "Dismiss").click();

  await drop(page.getByLabel("Notes"), "Ada's sheet.png", sheet);
  const { x, y, width, height } = (await page.locator(".crop-canvas").boundingBox())!;
  // Up and to the left, ending off the sheet.
  await page.mouse.move(x + width / 4, y + height / 2);
  await page.mouse.down();
  await page.mouse.move(x - 30, y - 30, { steps: 3 });
  await page.mouse.up();
  await button(page, "Add a crop").click();
  await page.getByRole("application", { name: "Crop for full" }).waitFor();
  for (const key of ["ArrowRight", "Shift+ArrowDown", "Alt+ArrowUp"]) await page.keyboard.press(key);
  await button(page, "Add a crop").click();
  await page.getByLabel("New Tile for this crop").fill("profile");
  await page.keyboard.press("Enter");
  await page.getByRole("application", { name: "Crop for profile" }).waitFor();
  expect(await accessibilityFindings(page)).toEqual([]);
  await button(page, "Import 3 crops").click();
  await page.getByRole("dialog").waitFor({ state: "detached" });
  await button(page, "Lock").click();
  await page.getByText("Shots use Lock 1").waitFor();

  const { state, tiles, snapshots } = await setOf(studio, "Ada");
  const [face, full] = tiles.map((tile: Json) => tile.versions[0].provenance.crop);
  expect(state).toBe("locked");
  expect(Object.keys(snapshots[0].tiles)).toEqual(["face", "full", "profile"]);
  expect(face).toMatchObject({ x: 0, y: 0 });
  expect(Math.abs(face.width - 500) + Math.abs(face.height - 500)).toBeLessThan(6);
  expect(full).toEqual({ x: 720, y: 249, width: 600, height: 520 });
  expect(await accessibilityFindings(page)).toEqual([]);
  expect(view.problems).toEqual([]);
});

Deno.test("Entities are made, described, filed, merged and deleted, and their names stay text", async () => {
  await using studio = await startStudio({ script: TWO_HANDER });
  await using view = await openWindow(studio, { path: "/references/Ada" });
  const { page } = view;
  const sidebar = page.getByRole("navigation", { name: "Entities" });
  const details = page.getByRole("complementary");

  await create(page, "New Look", "Young");
  await details.getByRole("region", { name: "Look" }).getByLabel("Age").fill("nine");
  await edited(studio, () => page.keyboard.press("Enter"));
  expect((await studio.call("get_entity", { entity: "Ada (Young)" })).identity).toEqual({ age: "nine" });

  await details.getByRole("region", { name: "ADA" }).getByLabel("Name").fill("Ben");
  await page.keyboard.press("Enter");
  expect(await page.getByRole("alert").innerText()).toContain('"BEN" already means the Character BEN.');
  expect(await details.getByRole("region", { name: "ADA" }).getByLabel("Name").inputValue()).toBe("Ben");
  await page.keyboard.press("Escape");

  await create(page, "New folder", "Home");
  await create(page, "New Location", HTML);
  await page.getByRole("heading", { name: HTML, level: 1 }).waitFor();
  await button(page, "Merge this Location into another").click();
  await page.getByLabel("Into", { exact: true }).selectOption("KITCHEN");
  await button(page, "Merge").click();
  await page.getByRole("dialog").waitFor({ state: "hidden" });
  await details.getByText(HTML).waitFor();
  await edited(studio, () => details.getByLabel("Folder").selectOption("Home"));
  await details.getByLabel("Ambience").fill("A kettle");
  await edited(studio, () => page.keyboard.press("Control+Enter"));
  await button(page, "Delete this Location").click();
  expect(await page.getByRole("alert").innerText()).toMatch(
    /cannot be deleted while it is in use: .*Scene 1\.\s*Go to Scene 1$/,
  );
  const { id: home } = await studio.call("get_entity", { entity: "Home" });
  expect(await studio.call("get_entity", { entity: "Kitchen" }))
    .toMatchObject({ aliases: [HTML], parent: home, ambience: "A kettle" });

  await button(sidebar, "Fold Home").click();
  await sidebar.getByTitle("KITCHEN").waitFor({ state: "detached" });
  await page.getByLabel("Find an Entity").fill("onerror");
  await sidebar.getByTitle("KITCHEN").waitFor();
  expect(await sidebar.getByTitle("ADA").count()).toBe(0);
  await page.getByLabel("Find an Entity").fill("");

  await studio.call("create_entity", { kind: "prop", name: "50% / a kettle?" });
  await sidebar.getByTitle("50% / a kettle?").click();
  await button(page, "Delete this Prop").click();
  await page.getByRole("heading", { name: "References" }).waitFor();
  expect((await studio.call("list_entities", { kind: "prop" })).entities).toEqual([]);
  expect(await accessibilityFindings(page)).toEqual([]);
  expect(view.problems).toEqual([]);
});

Deno.test("everything missing is generated and locked, and a Tile is edited from ordered references", async () => {
  await using studio = await startStudio({ script: TWO_HANDER });
  await using view = await openWindow(studio, { path: "/references" });
  const { page } = view;

  await button(page, "Generate missing").click();
  await button(page, "Queue 5 pictures").click();
  await page.getByRole("status").getByText(/^3 sets to lock$/).waitFor();
  await button(page, "Lock all").click();
  await page.getByText("Every picture that the script needs is locked.").waitFor();
  await button(page, "Atlas").click();
  await page.getByAltText("The Atlas").waitFor();
  await page.keyboard.press("Escape");

  await page.getByRole("navigation", { name: "Entities" }).getByTitle("ADA", { exact: true }).click();
  const face = page.getByRole("region", { name: "face" });
  await button(face, "Edit with an instruction").click();
  await page.getByLabel("What should change").fill(HTML);
  await page.getByTitle("BEN · full v1").click();
  await button(page, "Move Picture 2 earlier").click();
  expect(await accessibilityFindings(page)).toEqual([]);
  await button(page, "Queue the edit").click();
  await button(face, "Version 2, current").waitFor();
  await button(face, "Version 1").click();
  await button(face, "Use version 1").click();
  await button(face, "Version 1, current").waitFor();

  const { state, tiles: [{ versions: [first, second], current }] } = await setOf(studio, "Ada");
  const bensFull = (await setOf(studio, "Ben")).tiles[1].current;
  expect(second.provenance).toMatchObject({ kind: "edited", instruction: HTML, references: [bensFull, first.id] });
  expect([state, current]).toEqual(["locked", first.id]);
  expect(view.problems).toEqual([]);
});

Deno.test("a lock's stale Takes are shown, rolled back or re-rolled, and a voice from a Take plays", async () => {
  await using studio = await startFilm("locked");
  await finishJobs(studio, (await studio.call("queue_take", { shots: ["1B.1"] })).job_ids);
  await using view = await openWindow(studio, { path: "/references/Ada" });
  const { page } = view;
  const stale = page.getByRole("region", { name: "Stale Takes" });

  await page.getByText("Shots use Lock 1").waitFor();
  await lockFace(studio, "Ada");
  await stale.getByRole("link", { name: "1B-1" }).waitFor();
  await button(page, "Roll back to Lock 1").click();
  await stale.waitFor({ state: "detached" });
  expect((await setOf(studio, "Ada")).active_snapshot).toBe(1);

  await studio.call("control_queue", { action: "pause" });
  await button(page, "Return to Lock 2").click();
  await button(stale, "Re-roll…").click();
  await button(page, "Queue 1 Take").click();
  await stale.waitFor({ state: "detached" });
  expect((await studio.call("get_queue")).jobs).toMatchObject([{ label: "1B-2" }]);

  await page.getByRole("link", { name: "Empty Voice" }).click();
  await button(page, "From a Take").click();
  await page.getByRole("radio", { name: "You came back." }).check();
  await button(page, "Import").click();
  await page.getByLabel("Clip 1").press("Space");
  await eventually(() => page.evaluate('document.querySelector("audio").currentTime > 0'));
  expect(view.problems).toEqual([]);
});
