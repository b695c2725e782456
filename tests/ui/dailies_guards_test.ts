import { expect } from "expect";
import type { Page } from "playwright-core";
import { numberedFootage } from "../cut/numbered_footage.ts";
import { finishJobs, startFilm, takeOf } from "../support/films.ts";
import type { TestStudio } from "../support/studio.ts";
import { accessibilityFindings, openWindow } from "../support/window.ts";
import { button } from "./controls.ts";
import { expectTextKept } from "./kept_text.ts";
import { picturesRestOn, playhead, press, stepMade } from "./playback.ts";

function slate(page: Page, label: string): Promise<void> {
  return page.getByRole("heading", { level: 1, name: label }).waitFor();
}

async function clip({ folder }: TestStudio, frames: number): Promise<string> {
  return (await numberedFootage(folder.join(`${frames} frames.mp4`), { frames })).path;
}

/** Short Takes with no render: 1A-1, 1B-1 and 1C-1. */
async function importTakes(studio: TestStudio, frames: number): Promise<void> {
  const path = await clip(studio, frames);
  for (const shot of ["1A.1", "1B.1", "1C.1"]) await studio.call("import_take", { shot, path });
}

Deno.test("a note survives Escape, leaving, a reload and a refusal, and editing one makes no second note", async () => {
  await using studio = await startFilm("planned");
  await importTakes(studio, 48);
  await studio.call("update_take", { take: "1A-1", note: "The kettle is empty.", at: 1 });
  await using ui = await openWindow(studio, { path: "/dailies/1A-1" });
  const { page } = ui;
  const notes = page.getByRole("list", { name: "Notes" });
  const field = page.getByRole("textbox", { name: "Note" });

  await expectTextKept(page, () => field);
  await field.fill("Long. ".repeat(400));
  await field.press("Enter");
  await page.getByRole("alert").waitFor();
  expect(await field.inputValue()).toHaveLength(2400);
  await button(page, "Discard").click();

  await notes.getByText("The kettle").hover();
  await button(page, "Edit this note").dblclick();
  await field.fill("");
  await field.press("Enter");
  await expectTextKept(page, () => field, "The kettle is full.");
  await field.press("Enter");
  await notes.getByText("edited").waitFor();
  expect((await takeOf(studio, "1A-1")).notes).toMatchObject([{ text: "The kettle is full.", at: 1, author: "agent" }]);

  await picturesRestOn(page, 0);
  await press(page, "f");
  await page.locator(".stage:fullscreen .note-composer").waitFor();
  await press(page, "n");
  await page.keyboard.type("pick up, fix");
  await press(page, "Enter");
  await stepMade(page, "Add a note on 1A-1");
  await press(page, "f");
  const take = await takeOf(studio, "1A-1");
  expect(take).toMatchObject({ pinned: false, circled: false, ng: false });
  expect(take.notes[1]).toMatchObject({ text: "pick up, fix", author: "filmmaker" });

  await page.locator(".dailies-notes .note-composer").waitFor();
  await notes.getByText("pick up, fix").hover();
  await button(page, "Remove this note").first().dblclick();
  await stepMade(page, "Remove a note from 1A-1");
  await button(page, "Circle").dblclick();
  await stepMade(page, "Circle 1A-1");
  expect(await takeOf(studio, "1A-1")).toMatchObject({ circled: true, notes: [{ author: "agent" }] });

  await page.getByRole("slider", { name: /End of “Ada fills/ }).click();
  await press(page, "Home", "ArrowRight", "ArrowRight");
  await picturesRestOn(page, 2);
  expect((await takeOf(studio, "1A-1")).line_marks[0].explicit).toBeUndefined();
  expect(ui.problems).toEqual([]);
});

Deno.test("a late verdict goes to the Take that has just ended, and play-through waits behind a dialog", async () => {
  await using studio = await startFilm("planned");
  await importTakes(studio, 36);
  await using ui = await openWindow(studio, { path: "/dailies/1A-1" });
  const { page } = ui;
  await picturesRestOn(page, 0);
  // The keys are pressed from inside the page, so that a busy machine cannot make them late.
  await page.evaluate(() => {
    const key = (key: string) => document.body.dispatchEvent(new KeyboardEvent("keydown", { key, bubbles: true }));
    const due = [
      { slate: "1A-1", frame: 35, keys: ["x"] },
      { slate: "1B-1", frame: 0, keys: [] },
      { slate: "1C-1", frame: 0, keys: ["c", "?"] },
    ];
    new MutationObserver(() => {
      const frame = Number(document.querySelector("[aria-label=Playhead]")!.getAttribute("aria-valuenow"));
      if (document.querySelector("h1")!.textContent !== due[0]?.slate || frame < due[0].frame) return;
      due.shift()!.keys.forEach(key);
    }).observe(document.body, { subtree: true, attributes: true, characterData: true, childList: true });
  });
  await press(page, "Space");
  await page.getByRole("dialog", { name: "Keys" }).waitFor();
  await page.locator("[aria-label='Play (Space)']").waitFor();
  await stepMade(page, "Circle 1B-1");

  await picturesRestOn(page, await playhead(page));
  expect((await studio.call("get_takes", {})).takes).toMatchObject([
    { ng: true, circled: false, seen: true },
    { ng: false, circled: true, seen: true },
    { ng: false, circled: false, seen: false },
  ]);
  expect(ui.problems).toEqual([]);
});

Deno.test("a clip is imported in the window, compared to the longer Take's end, hidden by undo and restored", async () => {
  await using studio = await startFilm("planned");
  await using ui = await openWindow(studio, { path: "/dailies?shot=1A.1" });
  const { page } = ui;
  async function choose(path: string, use = "take"): Promise<void> {
    await button(page, "Import…").click();
    await page.getByLabel("Use it as").selectOption(use);
    await page.locator("dialog input[type=file]").setInputFiles(path);
  }

  await choose(await studio.folder.write("notes.mp4", "Not a video."));
  await page.getByRole("alert").getByText("notes.mp4 is not audio or video").waitFor();
  expect(await accessibilityFindings(page)).toEqual([]);
  await press(page, "Escape");
  await choose(await clip(studio, 60), "guide");
  await stepMade(page, "Import 1A-1 to guide Shot 1A.1");
  await choose(await clip(studio, 24));
  await slate(page, "1A-2");
  await page.getByText("so the Cut is that much shorter").waitFor();

  await picturesRestOn(page, 0);
  await press(page, "b", "Space");
  await page.getByText("has ended").waitFor();
  await page.waitForFunction(() =>
    ["left", "right"].map((side) => document.querySelector<HTMLVideoElement>(`video[data-place=${side}]`)!)
      .map((video) => video.paused && Math.floor(video.currentTime * 24)).join() === "23,59"
  );

  await press(page, "b", "ControlOrMeta+z");
  await button(page, "1 hidden").click();
  await page.getByRole("link", { name: "Watch" }).click();
  await button(page, "Restore it").click();
  await stepMade(page, "Restore 1A-2");

  const { plan } = await studio.filmmaker("plan_purge", { items: ["1A-2"] });
  await studio.filmmaker("purge", { items: ["1A-2"], plan });
  await button(page, "Restore its video").dblclick();
  await page.locator(".stage-cover").waitFor({ state: "detached" });
  expect((await studio.filmmaker("check_media")).problems).toEqual([]);
  expect(ui.problems).toEqual([]);
});

Deno.test("a draft of an unlocked Character can be made from text, and its final is offered as unseen", async () => {
  await using studio = await startFilm("planned");
  await using ui = await openWindow(studio, { path: "/dailies?shot=1B.1", viewport: { width: 800, height: 700 } });
  const { page } = ui;

  await button(page, "Queue a draft").dblclick();
  await page.getByRole("switch", { name: "Render unlocked Characters from text" }).click();
  await button(page, "Queue 1 draft").dblclick();
  await slate(page, "1B-1");
  await finishJobs(studio);
  await studio.filmmaker("mark_seen", { takes: ["1B-1"] });
  await button(page, "All seen").waitFor();
  await finishJobs(studio, (await studio.call("promote_takes", { takes: ["1B-1"] })).job_ids);
  await button(page, "1 unseen").waitFor();
  await picturesRestOn(page, 0);

  const overlapping = await page.evaluate(() => {
    const centre = document.querySelector(".dailies-centre")!;
    const boxes = [
      ...centre.querySelectorAll(".slate > *, .transport :is(button, .timecode > *), .take-strip > .row > *"),
    ]
      .map((element) => ({ name: element.outerHTML.slice(0, 80), box: element.getBoundingClientRect() }));
    const meets = (a: DOMRect, b: DOMRect) =>
      a.left < b.right - 1 && b.left < a.right - 1 && a.top < b.bottom - 1 && b.top < a.bottom - 1;
    return boxes.filter((a) =>
      a.box.right > centre.getBoundingClientRect().right || boxes.some((b) => a !== b && meets(a.box, b.box))
    ).map(({ name }) => name);
  });
  expect(overlapping).toEqual([]);
  await press(page, "Space");
  await button(page, "All seen").waitFor();
  expect((await studio.call("get_takes", {})).takes).toMatchObject([{ label: "1B-1", seen: true }]);
  expect(ui.problems).toEqual([]);
});
