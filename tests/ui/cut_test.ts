import { expect } from "expect";
import { existsSync, globSync } from "node:fs";
import { join } from "node:path";
import type { Page } from "playwright-core";
import { renderTakes, startFilm, TWO_HANDER } from "../support/films.ts";
import type { Json } from "../support/mcp_client.ts";
import { startStudio } from "../support/studio.ts";
import { accessibilityFindings, openWindow } from "../support/window.ts";
import { HTML } from "./controls.ts";
import { picturesRestOn, press, stepMade } from "./playback.ts";

const TWO_SCENES = `${TWO_HANDER}\nEXT. YARD - DAY\n\nA sign reads ${HTML}\n`;

interface Showing {
  /** For each cut, whether the incoming video was loaded before playing began. */
  cuts: boolean[];
  /** What happened to the file that is only heard. */
  sound: string[];
}

/** Plays from the top into the second Scene, noting what the page's videos do on the way. */
async function playIntoSceneTwo(page: Page): Promise<Showing> {
  await picturesRestOn(page, 0);
  await page.waitForFunction(() => {
    const videos = [...document.querySelectorAll("video")];
    return videos.filter((video) => video.videoWidth > 0).length === 3 &&
      videos.every((video) => video.readyState >= 2 && !video.seeking);
  });
  await using showing = await page.evaluateHandle(() => {
    const loaded = [...document.querySelectorAll("video")];
    const showing: Showing = { cuts: [], sound: [] };
    const stage = document.querySelector(".stage")!;
    new MutationObserver((changes) => {
      const shown = changes.map(({ target }) => target as HTMLVideoElement).filter((video) => video.dataset.place);
      showing.cuts.push(...shown.map((video) => loaded.includes(video)));
    }).observe(stage, { subtree: true, attributeFilter: ["data-place"] });
    for (const type of ["play", "seeking", "ratechange"]) {
      const soundOnly = loaded.find((video) => video.videoWidth === 0);
      soundOnly?.addEventListener(type, () => soundOnly.paused || showing.sound.push(type));
    }
    return showing;
  });
  await press(page, "Space");
  await page.waitForURL(/\/cut\/2$/);
  return await showing.jsonValue();
}

Deno.test("the Cut plays across its cuts and on into the next Scene, whose gap is a card", async () => {
  await using studio = await startFilm("locked", { script: TWO_SCENES });
  await renderTakes(studio, { scenes: ["1"] });
  await using ui = await openWindow(studio, { path: "/cut" });
  const { page } = ui;

  expect(await playIntoSceneTwo(page)).toEqual({ cuts: [true, true], sound: [] });
  await page.locator(".stage").getByText(`A sign reads ${HTML}`).waitFor();
  expect(await accessibilityFindings(page)).toEqual([]);
  expect(ui.problems).toEqual([]);
});

Deno.test("the Performance is started once and runs unbroken under the picture cuts", async () => {
  await using studio = await startFilm("locked", { script: TWO_SCENES });
  await renderTakes(studio, { scenes: ["1"] });
  await studio.call("bounce_performance", { scene: "1" });
  const { performance } = await studio.call("get_animatic", { scene: "1" });
  await using ui = await openWindow(studio, { path: "/cut/1" });

  expect(performance).toHaveLength(1);
  expect((await playIntoSceneTwo(ui.page)).sound).toEqual(["play"]);
  expect(ui.problems).toEqual([]);
});

Deno.test("a Bounce says which Takes it makes stale", async () => {
  await using studio = await startFilm("rendered");
  await using ui = await openWindow(studio, { path: "/script/1" });

  await ui.page.getByRole("button", { name: "Bounce" }).click();
  await ui.page.getByText(/This makes 1A-1.* stale/).waitFor();
  expect((await studio.call("get_takes", { shot: "1A.1" })).takes[0].stale).not.toEqual([]);
});

Deno.test("a stretch's Shot and Take are swapped in place, and a cutaway is added and removed", async () => {
  await using studio = await startFilm("rendered");
  await renderTakes(studio, { shots: ["1B.1"] });
  await using ui = await openWindow(studio, { path: "/cut/1" });
  const { page } = ui;
  const takesSeen = async (): Promise<string[]> =>
    (await studio.call("get_animatic", { scene: "1" })).stretches.map(({ take_label }: Json) => take_label);
  await picturesRestOn(page, 0);
  expect(await takesSeen()).toEqual(["1A-1", "1B-2", "1C-1"]);

  await press(page, "ArrowDown");
  await page.getByRole("group", { name: "Take" }).getByRole("button", { name: "1B-1" }).click();
  await stepMade(page, "Pin 1B-1");
  await press(page, "ArrowDown");
  await page.getByRole("heading", { name: "1C.1" }).waitFor();
  await page.getByRole("group", { name: "Shot" }).getByRole("button", { name: "1A.1" }).click();
  await page.getByRole("heading", { name: "1A.1" }).waitFor();
  expect(await takesSeen()).toEqual(["1A-1", "1B-1", "1A-1"]);

  await press(page, "a");
  const dialog = page.getByRole("dialog", { name: "Cutaway" });
  await dialog.getByRole("button", { name: "1B.1" }).click();
  await dialog.getByLabel("Length in seconds").fill("30");
  await dialog.getByRole("button", { name: "Add cutaway" }).click();
  await dialog.getByRole("alert").getByText("on this Line ends at 30 s").waitFor();
  await dialog.getByLabel("Length in seconds").fill("0.5");
  await dialog.getByRole("button", { name: "Add cutaway" }).click();
  await page.locator("video[data-place=over]").waitFor();
  expect(await takesSeen()).toEqual(["1A-1", "1B-1", "1B-1", "1A-1"]);
  const heard = await page.locator("video[data-place]").evaluateAll((videos: HTMLVideoElement[]) =>
    videos.filter(({ muted }) => !muted).map(({ dataset }) => dataset.place)
  );
  expect(heard).toEqual(["whole"]);
  expect(await accessibilityFindings(page)).toEqual([]);

  await page.getByRole("button", { name: "Remove this cutaway" }).click();
  await page.getByRole("heading", { name: "1A.1" }).waitFor();
  expect(await takesSeen()).toEqual(["1A-1", "1B-1", "1A-1"]);
  expect(ui.problems).toEqual([]);
});

Deno.test("an export shows its folder, gaps and import steps, and the Animatic is rendered as a movie", async () => {
  await using studio = await startFilm("locked", { script: TWO_SCENES });
  await renderTakes(studio, { scenes: ["1"] });
  await using ui = await openWindow(studio, { path: "/cut" });
  const { page } = ui;

  await page.getByRole("button", { name: "Export…" }).click();
  await page.getByLabel("Codec").selectOption("source");
  await page.getByLabel("editor's machine").fill("Films");
  await page.getByRole("button", { name: "Export", exact: true }).click();
  await page.getByRole("alert").getByText("must be an absolute path").waitFor();
  await page.getByLabel("editor's machine").fill("D:\\Films");
  await page.getByRole("button", { name: "Export", exact: true }).click();
  const ready = page.getByRole("dialog", { name: "The Edit package is ready" });
  await ready.getByRole("link", { name: /2A\.1 no Take/ }).waitFor();
  const [timeline] = (await ready.getByText("File > Import > Timeline").innerText()).match(/\w+-\w+\.xml/)!;
  expect(existsSync(join(await ready.locator("code").innerText(), timeline))).toBe(true);
  expect(await accessibilityFindings(page)).toEqual([]);
  await press(page, "Escape");

  await page.getByRole("button", { name: "Render Animatic…" }).click();
  await page.getByLabel("What").selectOption("scene");
  await page.getByRole("button", { name: "Render", exact: true }).click();
  const movie = await page.getByRole("dialog", { name: "The Animatic is ready" }).locator("code").innerText();
  expect((await Deno.stat(movie)).size).toBeGreaterThan(0);
  expect(ui.problems).toEqual([]);
});

Deno.test("an export goes on behind its closed dialog, and cancelling it leaves no movie", async () => {
  await using studio = await startStudio({
    script: `INT. HALL - DAY\n\n${"The clock ticks on and on.\n\n".repeat(400)}`,
  });
  await using ui = await openWindow(studio, { path: "/cut" });
  const { page } = ui;

  await page.getByRole("button", { name: "Render Animatic…" }).click();
  await page.getByRole("button", { name: "Render", exact: true }).click();
  await page.getByRole("dialog", { name: "Making the Animatic" }).getByRole("button", { name: "Close" }).click();
  await page.getByRole("button", { name: /^Exporting/ }).click();
  await page.getByRole("button", { name: "Cancel export" }).click();
  await page.getByRole("alert").getByText("The export was cancelled.").waitFor();

  expect((await studio.call("get_queue", { state: "cancelled" })).jobs).toHaveLength(1);
  expect(globSync("exports/*.mp4", { cwd: studio.projectFolder })).toEqual([]);
  expect(ui.problems).toEqual([]);
});
