import { expect } from "expect";
import { Buffer } from "node:buffer";
import type { Locator, Page } from "playwright-core";
import { hummed } from "../sound/recordings.ts";
import { startFilm, TWO_HANDER } from "../support/films.ts";
import type { Json } from "../support/mcp_client.ts";
import { startStudio } from "../support/studio.ts";
import { accessibilityFindings, openWindow } from "../support/window.ts";
import { edited } from "./agent_reads.ts";
import { button, drop, HTML } from "./controls.ts";
import { expectTextKept } from "./kept_text.ts";

const lines = (page: Page): Locator => page.getByRole("listbox", { name: "Lines" }).getByRole("option");

async function chooseFile(page: Page, control: Locator, name: string, content: string | Uint8Array): Promise<void> {
  const [chooser] = await Promise.all([page.waitForEvent("filechooser"), control.click()]);
  const buffer = typeof content === "string" ? Buffer.from(content) : Buffer.from(content);
  await chooser.setFiles({ name, mimeType: "application/octet-stream", buffer });
}

Deno.test("a script full of HTML stays text, and a revision is summarised before anything changes", async () => {
  await using studio = await startStudio();
  await using ui = await openWindow(studio, { path: "/script" });
  const { page } = ui;
  const script = `INT. <B>HALL</B> - DAY\n\nA sign reads ${HTML}\n\n@<i>ADA\n(<hr>)\n<script>alert(1)</script>\n`;

  await chooseFile(page, button(page, "Import a script"), "white.fountain", script);
  await button(page, "Import").click();
  await lines(page).getByText(`A sign reads ${HTML}`).waitFor();
  await button(page, "Plan coverage").click();
  await button(page, "Add these Shots").click();
  await page.locator(".lining").getByRole("link", { name: "1A.1" }).waitFor();
  await page.getByRole("heading", { name: "INT. <B>HALL</B> - DAY" }).waitFor();
  expect(await lines(page).last().innerText()).toMatch(/<I>ADA\s+\(<hr>\)\s+<script>alert\(1\)<\/script>/);
  expect(await page.locator("main :is(img, script, hr)").count()).toBe(0);
  expect(await accessibilityFindings(page)).toEqual([]);

  await chooseFile(page, button(page, "Revise"), "blue.fountain", script.replace("A sign reads", "A big sign reads"));
  await page.getByRole("dialog").getByText(`A big sign reads ${HTML}`).waitFor();
  expect(await page.getByRole("dialog").innerText()).toMatch(/Shots that will change\s+1A\.1/);
  expect((await studio.call("get_script", { scene: "1" })).lines[0].text).toBe(`A sign reads ${HTML}`);
  await edited(studio, () => button(page, "Import this draft").click());
  expect((await studio.call("get_script", { scene: "1" })).lines[0].text).toBe(`A big sign reads ${HTML}`);
  expect(ui.problems).toEqual([]);
});

Deno.test("a Shot added by dragging or from the keyboard is lined, and is in the agent's next read", async () => {
  await using studio = await startStudio({ script: TWO_HANDER });
  const ids = (await studio.call("get_script", { scene: "1" })).lines.map(({ id }: Json) => id);
  await using ui = await openWindow(studio, { path: "/script/1" });
  const { page } = ui;
  const rule = (label: string): Locator => page.locator(".lining").getByRole("link", { name: label });

  await lines(page).nth(2).hover();
  await page.mouse.down();
  await lines(page).nth(1).hover();
  await page.mouse.up();
  await page.getByLabel("Framing").fill("Close on Ada");
  await button(page, "ADA").click();
  await button(page, "Add Shot").click();
  await rule("1A.1").waitFor();
  // Ben speaks second, and is not in frame.
  expect(await rule("1A.1").locator("i").evaluateAll((all) => all.map((part) => part.className)))
    .toEqual(["straight", "wavy"]);
  const [drawn, first] = [
    await rule("1A.1").locator(".straight").boundingBox(),
    await lines(page).nth(1).boundingBox(),
  ];
  expect([drawn!.y, drawn!.height]).toEqual([first!.y, first!.height]);

  await page.getByRole("dialog").waitFor({ state: "detached" });
  await page.getByRole("listbox", { name: "Lines" }).focus();
  for (const key of ["Home", "Shift+ArrowDown", "Enter"]) await page.keyboard.press(key);
  await page.getByRole("dialog").waitFor();
  for (const key of ["Shift+Tab", "ArrowUp", "Enter"]) await page.keyboard.press(key);
  await rule("1A.2").waitFor();

  expect((await studio.call("get_coverage", { scene: "1" })).setups).toMatchObject([{
    framing: "Close on Ada",
    subjects: ["ADA"],
    shots: [{ label: "1A.2", line_ids: ids.slice(0, 2) }, { label: "1A.1", line_ids: ids.slice(1) }],
  }]);
  expect((await rule("1A.2").boundingBox())!.x).not.toBe((await rule("1A.1").boundingBox())!.x);
  expect(ui.problems).toEqual([]);
});

Deno.test("a Line is timed, translated, split and made into a Prop, and a Scene is lit and dressed", async () => {
  await using studio = await startFilm("planned", { script: TWO_HANDER.replace("NIGHT", "MAGIC HOUR") });
  await studio.call("create_entity", { kind: "wardrobe_item", name: "Apron", parent: "Ada" });
  await using ui = await openWindow(studio, { path: "/script/1" });
  const { page } = ui;
  const read = (): Promise<Json> => studio.call("get_script", { scene: "1" });

  await edited(studio, () => page.getByLabel("ADA’s Wardrobe").selectOption({ label: "Apron" }));
  expect((await studio.call("get_coverage", { scene: "1" })).cast)
    .toMatchObject([{ name: "ADA", wardrobe_name: "Apron" }, { name: "BEN" }]);
  await button(page, "Lightings and the slug table").click();
  await edited(studio, () => page.getByLabel("Lighting for MAGIC HOUR").selectOption("Dusk"));
  await button(page, "Close").click();

  // Clicking a Line replaces the pane, and what was being typed in it is saved first.
  await page.getByLabel("Ambience").fill("A fridge hums.");
  await edited(studio, () => lines(page).nth(2).click());
  expect((await read()).scenes[0]).toMatchObject({ lighting: "Dusk", ambience: "A fridge hums." });
  await page.getByLabel("Duration").fill("2,5 s");
  await edited(studio, () => page.getByLabel("Language").fill("French"));
  await edited(studio, () => page.getByLabel("Spoken text").fill("Mon manteau."));
  await edited(studio, () => lines(page).first().click());
  expect((await read()).lines[2]).toMatchObject({ seconds: 2.5, language: "French", spoken_text: "Mon manteau." });

  const selectWord = async (word: string): Promise<void> => {
    const { x, y } = await lines(page).first().locator(".line-text").evaluate((text, word) => {
      const range = new Range();
      range.setStart(text.firstChild!, text.textContent!.indexOf(word) + 1);
      return range.getBoundingClientRect().toJSON();
    }, word);
    await page.mouse.dblclick(x, y + 5);
  };
  await selectWord("kettle");
  await edited(studio, () => button(page, "Make a Prop").click());
  await selectWord("the");
  await edited(studio, () => button(page, "Split the Line here").click());
  expect((await read()).lines.slice(0, 2))
    .toMatchObject([{ text: "Ada fills" }, { text: "the kettle.", mentions: ["kettle"] }]);
  await page.getByLabel("Action before this Line").fill("A door bangs.");
  await edited(studio, () => page.keyboard.press("Enter"));
  await edited(studio, () => page.getByRole("switch", { name: "Skipped" }).click());
  expect((await read()).lines.slice(0, 2)).toMatchObject([{ text: "A door bangs." }, { skipped: true }]);
  expect(await accessibilityFindings(page)).toEqual([]);
  expect(ui.problems).toEqual([]);
});

Deno.test("a Performance is imported, heard, and its marks dragged and nudged", async () => {
  await using studio = await startFilm("planned");
  await using ui = await openWindow(studio, { path: "/script/1" });
  const { page } = ui;
  const marks = async (): Promise<Json> => (await studio.call("get_performance", { scene: "1" })).marks;

  await chooseFile(page, button(page, "Import"), "read.wav", hummed(6, [[1, 2, 220], [3, 4.5, 110]]));
  const end = page.getByRole("slider", { name: "End of ADA" });
  await end.hover();
  const placed = await marks();
  const track = (await page.locator(".waveform-track").boundingBox())!;
  await page.mouse.down();
  await page.mouse.move(track.x + track.width * 3.5 / 6, track.y + 50);
  await edited(studio, () => page.mouse.up());
  // Dragged into Ben's speech, the edge pushes his mark along.
  expect(await marks()).toMatchObject([{ end: 3.5, explicit: true }, { start: 3.5 }]);

  await edited(studio, () => end.press("Shift+ArrowLeft"));
  expect(await marks()).toMatchObject([{ end: 3.25 }, { start: 3.5 }]);

  // Play follows the stored marks, which the page may not have read back yet.
  await page.reload();
  await end.locator("..").click();
  await button(page, "Play").click();
  await page.waitForFunction(() =>
    Math.abs(parseFloat(document.querySelector<HTMLElement>(".waveform-head")!.style.left) - 100 * 3.25 / 6) < 0.01
  );

  // After the mouse has been on an edge or a switch, the keys are the screen's again.
  const head = (): Promise<number> => page.locator(".waveform-head").evaluate(({ style }) => parseFloat(style.left));
  const nudged = await marks();
  await end.click();
  const from = await head();
  await page.keyboard.press("ArrowRight");
  await page.locator(`.waveform-head:not([style*="${from}"])`).waitFor({ state: "attached" });
  expect(await head()).toBeGreaterThan(from);
  await page.keyboard.press("ArrowUp");
  await lines(page).first().and(page.locator("[aria-selected=true]")).waitFor();
  await edited(studio, () => page.getByRole("switch", { name: "Skipped" }).click());
  await page.keyboard.press("Space");
  await page.locator(".performance .lucide-pause").waitFor();
  await page.keyboard.press("Space");
  expect((await studio.call("get_script", { scene: "1" })).lines[0].skipped).toBe(true);
  expect(await marks()).toEqual(nudged);
  await page.keyboard.press("ArrowDown");

  await page.getByLabel("Duration while the Performance is off").fill("0");
  await page.keyboard.press("Enter");
  await page.getByText("A Line lasts at least one frame.").waitFor();
  await page.getByLabel("Duration while the Performance is off").fill("4");
  await edited(studio, () => page.keyboard.press("Enter"));
  await page.getByText("It lasts 4 s only while the Performance is off.").waitFor();

  await button(page, "Bounce").click();
  await page.getByRole("alert").waitFor();
  await button(page.getByRole("alert"), "Dismiss").click();
  await button(page, "Auto-place").click();
  await page.getByRole("switch", { name: "Move those too" }).click();
  await edited(studio, () => page.getByRole("dialog").getByRole("button", { name: "Auto-place" }).click());
  expect(await marks()).toEqual(placed);

  await edited(studio, () => chooseFile(page, button(page, "Pick-up"), "again.wav", hummed(2, [[0.5, 1.5]])));
  expect(await marks()).toMatchObject([{ recording: 1 }, placed[1]]);
  await edited(studio, () => page.getByRole("switch", { name: "Performance" }).click());
  expect(await studio.call("get_performance", { scene: "1" })).toMatchObject({ enabled: false });
  expect(await accessibilityFindings(page)).toEqual([]);
  expect(ui.problems).toEqual([]);
});

Deno.test("a draft's preview marks the words that change, and offers to keep a renamed speaker", async () => {
  await using studio = await startFilm("planned");
  await using ui = await openWindow(studio, { path: "/script/1" });
  const { page } = ui;
  const dialog = page.getByRole("dialog");
  const draft = TWO_HANDER.replace("BEN", "TOM").replace("You came", "You never came");

  await drop(page.locator(".script-page"), "blue.fountain", new TextEncoder().encode(draft));
  await dialog.getByText("TOM has BEN’s Lines.").waitFor();
  expect(await dialog.locator("ins").allTextContents()).toEqual(["never", "TOM"]);
  expect(await accessibilityFindings(page)).toEqual([]);
  await dialog.getByLabel("TOM is").selectOption("BEN");
  await dialog.locator("del").waitFor({ state: "detached" });
  await edited(studio, () => button(page, "Import this draft").dblclick());
  expect((await studio.call("list_entities", { kind: "character" })).entities)
    .toMatchObject([{ name: "ADA" }, { id: "character_2", name: "TOM" }]);
  expect(ui.problems).toEqual([]);
});

Deno.test("whatever is typed on the Script screen is kept, and a double click acts once", async () => {
  await using studio = await startStudio({ script: TWO_HANDER });
  const [, ada] = (await studio.call("get_script", { scene: "1" })).lines;
  for (const name of ["Cy", "Di"]) await studio.call("create_entity", { kind: "character", name, from_line: ada.id });
  await using ui = await openWindow(studio, { path: "/script/1" });
  const { page } = ui;
  const steps = async (): Promise<number> => (await studio.call("get_history")).steps.length;
  const before = await steps();

  /** Escape leaves each field unsaved. The last is then taken through leaving and a reload, and the rest with it. */
  async function expectAllKept(labels: string[], open: () => Promise<unknown> = () => Promise.resolve()) {
    const field = (label: string): Locator => page.getByLabel(label, { exact: true });
    const reach = async (label: string): Promise<Locator> => {
      if (await page.locator("dialog[open]").count() === 0) await open();
      return field(label);
    };
    for (const label of labels.slice(0, -1)) {
      await (await reach(label)).fill(`Kept ${label}`);
      await page.keyboard.press("Escape");
    }
    await expectTextKept(page, () => reach(labels.at(-1)!));
    for (const label of labels.slice(0, -1)) expect(await field(label).inputValue()).toBe(`Kept ${label}`);
  }
  await expectAllKept(["Ambience"]);
  await expectAllKept(
    [
      "Name",
      "Inside, it is prompted as",
      "Outside, it is prompted as",
      "Add a Lighting",
      "Add a slug, such as MAGIC HOUR",
    ],
    () => button(page, "Lightings and the slug table").click(),
  );
  expect(await steps()).toBe(before);
  await edited(studio, () => button(page, "Remove NIGHT").dblclick({ delay: 100 }));
  await button(page, "Close").click();
  await edited(studio, () => button(page, "Take Cy out of the cast").dblclick({ delay: 100 }));

  await page.goto(`/script/1?line=${ada.id}`);
  await expectAllKept([
    "Duration",
    "Language",
    "Spoken text",
    "Words",
    "Action before this Line",
    "Action after this Line",
  ]);
  await expectAllKept(["Framing"], () => button(page, "Add a Shot").click());
  expect(await steps()).toBe(before + 2);
  expect(ui.problems).toEqual([]);
});
