import { expect } from "expect";
import { Buffer } from "node:buffer";
import type { Locator } from "playwright-core";
import sharp from "sharp";
import { finishJobs, lockFace, startFilm, TWO_HANDER } from "../support/films.ts";
import type { Json } from "../support/mcp_client.ts";
import { accessibilityFindings, openWindow } from "../support/window.ts";
import { edited } from "./agent_reads.ts";
import { button, drop, HTML } from "./controls.ts";

Deno.test("a refused edit says why beside its field and keeps the text, and a clash shows both values", async () => {
  await using studio = await startFilm("planned", { script: `${TWO_HANDER}\nA sign reads ${HTML}\n` });
  await using ui = await openWindow(studio, { path: "/shots" });
  const { page } = ui;
  const field = (label: string): Locator => page.locator(".field", { has: page.getByLabel(label, { exact: true }) });
  await page.waitForURL("/shots/1A.1");
  await page.getByRole("link", { name: `A sign reads ${HTML}` }).waitFor();

  await page.getByLabel("Length", { exact: true }).fill("0");
  await page.keyboard.press("Enter");
  expect(await field("Length").getByRole("alert").innerText()).toContain("must be at least one frame");
  expect(await page.getByLabel("Length", { exact: true }).inputValue()).toBe("0");
  await button(field("Length"), "Discard").click();

  await page.getByLabel("Action").fill("Ada does not turn round.");
  await studio.call("update_shot", { shot: "1A.1", action: `Ben drips ${HTML}` });
  await page.getByRole("region", { name: "Prompt" }).getByText("Ben drips").waitFor();
  expect(await page.getByLabel("Action").inputValue()).toBe("Ada does not turn round.");
  await page.keyboard.press("Control+Enter");
  expect(await field("Action").getByRole("alert").innerText()).toContain(`Ben drips ${HTML}`);
  expect((await studio.call("get_shot", { shot: "1A.1" })).action).toBe(`Ben drips ${HTML}`);
  await edited(studio, () => button(page, "Keep mine").click());
  expect((await studio.call("get_shot", { shot: "1A.1" })).action).toBe("Ada does not turn round.");

  expect(await page.locator("main img").count()).toBe(0);
  expect(await accessibilityFindings(page)).toEqual([]);
  expect(ui.problems).toEqual([]);
});

Deno.test("a refusal is fixed by its button, and the Take queued then gives a Keyframe", async () => {
  await using studio = await startFilm("locked");
  await studio.call("update_shot", { shot: "1B.1", action: "She stares at @{Ghost}." });
  await using ui = await openWindow(studio, { path: "/shots/1B.1" });
  const { page } = ui;
  const read = (): Promise<Json> => studio.call("get_shot", { shot: "1B.1" });

  const notices = await page.getByRole("list", { name: "Refusals and warnings" }).innerText();
  expect(notices).toContain("@{Ghost} names nothing");
  expect(notices).not.toMatch(/[a-z]_[a-z\d]/);
  expect(await button(page, "Queue a Take").isDisabled()).toBe(true);
  await button(page, "Remove the tags").click();
  await page.getByLabel("Seed").fill("7");
  await button(page, "Queue a Take").click();
  await page.getByRole("link", { name: "Watch in Dailies" }).waitFor();
  await finishJobs(studio);
  expect((await studio.call("get_takes", { shot: "1B.1" })).takes).toMatchObject([{ label: "1B-1", seed: 7 }]);

  const start = page.getByRole("region", { name: "start Keyframe" });
  await button(start, "From a Take or a held picture").click();
  await button(page, "1B-1").click();
  await edited(studio, () => button(page, "Use it").click());
  const [fromTake] = (await read()).keyframes;
  await button(start, "Generate").click();
  await button(page.getByRole("dialog"), "Generate").click();
  await edited(studio, () => button(start, "Use version 2").click());
  expect((await read()).keyframes).toMatchObject([{ active: false }, { active: true }]);
  await start.getByRole("button", { name: "Use version 2", pressed: true }).waitFor();
  await edited(studio, () => button(start, "Remove this Keyframe").click());
  expect((await read()).keyframes).toEqual([fromTake]);
  expect(ui.problems).toEqual([]);
});

Deno.test("a Scene is queued whole, after the dialog has said which Shots are refused", async () => {
  await using studio = await startFilm("planned");
  await lockFace(studio, "Ada");
  await using ui = await openWindow(studio, { path: "/shots" });
  const { page } = ui;

  await button(page, "Queue the Scene or the film").click();
  await page.getByRole("dialog").getByText("2 left out").waitFor();
  expect((await studio.call("get_takes", {})).takes).toEqual([]);
  await button(page, "Queue 1 Take").click();
  await page.getByRole("dialog").waitFor({ state: "detached" });
  expect((await studio.call("get_takes", {})).takes).toMatchObject([{ label: "1B-1" }]);

  await button(page, "Queue the Scene or the film").click();
  await page.getByRole("dialog").getByRole("switch", { name: "Render unlocked Characters from text" }).click();
  await button(page, "Queue 2 Takes").click();
  await page.getByRole("dialog").waitFor({ state: "detached" });
  expect((await studio.call("get_takes", {})).takes).toHaveLength(3);
  expect(ui.problems).toEqual([]);
});

Deno.test("slots and Setups are rearranged, an override is reconciled, and the Shot is split", async () => {
  await using studio = await startFilm("locked");
  await using ui = await openWindow(studio, { path: "/shots/1A.1" });
  const { page } = ui;
  const read = (): Promise<Json> => studio.call("get_shot", { shot: "1A.1" });
  const pictures = async (): Promise<string[]> => (await read()).slots.pictures.map(({ name }: Json) => name);

  await edited(studio, () => button(page, "Move BEN/face earlier").click());
  expect(await pictures()).toEqual(["BEN/face", "ADA/face"]);
  await edited(studio, () => button(page, "Reset").click());
  await edited(studio, () => page.getByRole("switch", { name: "BEN", checked: true }).click());
  expect(await pictures()).toEqual(["ADA/face"]);
  await edited(studio, () => page.getByRole("switch", { name: "BEN", checked: false }).click());
  await page.getByText("Atlas groups").click();
  await edited(studio, () => page.getByLabel("BEN", { exact: true }).selectOption({ label: "A new Atlas" }));
  await edited(studio, () => page.getByLabel("ADA", { exact: true }).selectOption({ label: "Atlas 1" }));
  expect(await pictures()).toEqual(["BEN+ADA"]);
  await page.getByRole("region", { name: "Pictures" }).getByText("BEN+ADA").waitFor();

  await button(page, "Override").click();
  const override = page.getByLabel("Prompt override");
  await override.fill((await override.inputValue()).replace("Wide master", "Dutch"));
  await edited(studio, () => override.blur());
  await studio.call("update_setup", { setup: "1A", framing: "Overhead shot" });
  await page.getByRole("link", { name: "Reconcile" }).click();
  await button(page, "Take the composed prompt’s").click();
  await edited(studio, () => button(page, "Save the override").click());
  expect((await read()).override).toEqual({ behind: false, text: expect.stringContaining("Overhead shot") });
  expect((await read()).override.text).not.toMatch(/Dutch|<<<|===/);

  await edited(studio, () => page.getByRole("button", { name: "Split the Shot before “BEN" }).click());
  await edited(studio, () => button(page, "Move the Setup later").click());
  const { setups } = await studio.call("get_coverage", { scene: "1" });
  expect(setups.map(({ shots }: Json) => shots.map(({ label }: Json) => label)))
    .toEqual([["1B.1"], ["1A.1", "1A.2"], ["1C.1"]]);
  await button(page, "Delete this Shot. Its Takes are hidden, not lost").click();
  await page.getByRole("heading", { name: "Shot 1A.2", level: 1 }).waitFor();
  expect(ui.problems).toEqual([]);
});

Deno.test("a sketched Panel is one that the agent can view, and Panels are reordered, removed and dropped in", async () => {
  await using studio = await startFilm("planned");
  await using ui = await openWindow(studio, { path: "/shots/1A.1" });
  const { page } = ui;
  const panels = async (): Promise<string[]> => (await studio.call("get_shot", { shot: "1A.1" })).panels;

  async function sketchAcross(height: number, caption: string): Promise<void> {
    await button(page, "Sketch a Panel").click();
    await button(page, "Marker").click();
    const paper = (await page.getByRole("img", { name: "Sketch" }).boundingBox())!;
    await page.mouse.move(paper.x + 20, paper.y + paper.height * height);
    await page.mouse.down();
    await page.mouse.move(paper.x + paper.width - 20, paper.y + paper.height * height, { steps: 3 });
    await page.mouse.up();
    // Closing by mistake keeps the drawing.
    await page.keyboard.press("Escape");
    await button(page, "Sketch a Panel").click();
    await page.getByRole("dialog").getByLabel("Caption").fill(caption);
    await button(page, "Add to the Board").click();
    await page.getByRole("dialog").waitFor({ state: "detached" });
  }
  await sketchAcross(0.25, "High horizon");
  await sketchAcross(0.75, "Low horizon");
  const [high, low] = await panels();

  const { images: [image] } = await studio.view("view_image", { image: low });
  const { data, info } = await sharp(image).greyscale().raw().toBuffer({ resolveWithObject: true });
  const isInked = (height: number): boolean =>
    data[Math.round(info.height * height) * info.width + info.width / 2] < 100;
  expect([0.25, 0.5, 0.75].map(isInked)).toEqual([false, false, true]);

  await edited(studio, () => button(page, "Move Panel 2 earlier").click());
  expect(await panels()).toEqual([low, high]);
  await page.waitForFunction(() =>
    document.querySelector<HTMLInputElement>(".board li input")!.value === "Low horizon"
  );
  await edited(studio, () => button(page, "Remove Panel 1").click());
  expect(await panels()).toEqual([high]);

  await drop(page.locator(".board"), "notes.png", Buffer.from("Not a picture"));
  await page.getByRole("region", { name: "Board" }).getByRole("alert").waitFor();
  await edited(studio, () => drop(page.locator(".board"), "frame.jpg", image));
  expect(await panels()).toHaveLength(2);
  await edited(studio, () => drop(page.locator(".keyframe-card").last(), "frame.jpg", image));
  expect((await studio.call("get_shot", { shot: "1A.1" })).keyframes).toMatchObject([{ anchor: "end", active: true }]);
  expect(ui.problems).toEqual([]);
});
