import { expect } from "expect";
import type { Page } from "playwright-core";
import { textCard } from "../../media/image/mod.ts";
import { startCutStudio } from "../cut/cut_studio.ts";
import { renderTakes, startFilm, TWO_HANDER } from "../support/films.ts";
import type { Json } from "../support/mcp_client.ts";
import { accessibilityFindings, openWindow } from "../support/window.ts";
import { HTML } from "./controls.ts";
import { expectTextKept } from "./kept_text.ts";
import { picturesRestOn, playhead, press, stepMade } from "./playback.ts";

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

Deno.test("a Bounce says which Takes it makes stale, and those that it was made from are not among them", async () => {
  await using studio = await startFilm("rendered");
  await renderTakes(studio, { shots: ["1B.1"] });
  await using ui = await openWindow(studio, { path: "/script/1" });

  await ui.page.getByRole("button", { name: "Bounce" }).click();
  await ui.page.getByText(/This makes 1B-1 stale/).waitFor();
  const { takes } = await studio.call("get_takes", { shot: "1B.1" });
  expect(takes.filter(({ stale }: Json) => stale.length > 0).map(({ label }: Json) => label)).toEqual(["1B-1"]);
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

Deno.test("a Line moved and moved back goes alone, and a click never takes an NG mark off", async () => {
  await using studio = await startCutStudio();
  await studio.shootScene();
  await studio.shoot("1B.1");
  await studio.call("mark_takes", { takes: ["1B-2"], ng: true });
  await studio.call("set_cut", { assign: [{ shot: "1C.1", lines: [studio.lines[2]] }] });
  const before = await studio.call("get_animatic", { scene: "1" });
  await using ui = await openWindow(studio, { path: `/cut/1?line=${studio.lines[1]}` });
  const { page } = ui;
  const choose = async (shot: string): Promise<void> => {
    await page.getByRole("group", { name: "Shot" }).getByRole("button", { name: shot }).click();
    await page.getByRole("heading", { name: shot }).waitFor();
  };

  // Its neighbour in 1C.1 was chosen too, and the one in 1A.1 is there by default.
  for (const shot of ["1C.1", "1B.1", "1A.1"]) await choose(shot);
  await page.reload();
  await choose("1B.1");
  expect(await studio.call("get_animatic", { scene: "1" })).toEqual(before);

  const marks = async (): Promise<Json> => (await studio.call("get_takes", { takes: ["1B-2"] })).takes[0];
  await page.getByRole("group", { name: "Take" }).getByRole("button", { name: "1B-2" }).dblclick();
  await page.getByRole("dialog", { name: "1B-2 is marked NG" }).getByRole("button", { name: "Cancel" }).click();
  expect(await marks()).toMatchObject({ ng: true });
  await page.getByRole("group", { name: "Take" }).getByRole("button", { name: "1B-2" }).click();
  await page.getByRole("button", { name: "Clear NG and pin it" }).click();
  await stepMade(page, "Pin 1B-2");
  expect(ui.problems).toEqual([]);
});

Deno.test("a cutaway that no longer fits says so and blocks no other, and a typed one is kept", async () => {
  await using studio = await startCutStudio();
  const line = studio.lines[0];
  await studio.call("update_lines", { lines: [{ line, seconds: 6 }] });
  const cutaways = [0, 1, 4].map((offset) => ({ shot: "1B.1", line, offset, seconds: 1 }));
  await studio.call("set_cut", { cutaways });
  await studio.call("update_lines", { lines: [{ line, seconds: 3 }] });
  await using ui = await openWindow(studio, { path: "/cut/1" });
  const { page } = ui;

  await page.getByText("It is not played").waitFor();
  await page.getByRole("button", { name: "Remove this cutaway" }).first().dblclick();
  await page.getByText("for 1 s, 0 s in").waitFor({ state: "detached" });
  for (const [label, text] of [["into the Line", "2"], ["Length in seconds", "0.5"], ["by its label", "2A.1"]]) {
    await expectTextKept(page, async () => {
      if (await page.getByRole("dialog").count() === 0) {
        await page.getByRole("button", { name: "Change this cutaway" }).first().click();
      }
      return page.getByLabel(label);
    }, text);
  }
  await page.getByRole("button", { name: "Change cutaway" }).click();
  await page.getByRole("dialog").waitFor({ state: "detached" });
  expect((await studio.call("get_animatic", { scene: "1" })).cutaways)
    .toEqual([cutaways[2], { shot: "2A.1", line, offset: 2, seconds: 0.5 }]);
  expect(ui.problems).toEqual([]);
});

Deno.test("the playhead crosses a Scene's edge both ways, shows each card and Panel in turn, and keeps its place", async () => {
  await using studio = await startCutStudio();
  await studio.call("update_lines", { lines: [{ line: studio.lines[5], seconds: 8 }] });
  const panels: string[] = [];
  for (const title of ["One", "Two"]) {
    const path = await studio.folder.write("panel.png", (await textCard({ width: 288, height: 160, title })).bytes);
    panels.push((await studio.window("add_panel", { shot: "2A.1", path })).panels.at(-1).id);
  }
  await using ui = await openWindow(studio, { path: "/cut/1" });
  const { page } = ui;
  const restsOn = async (scene: string, frame: number): Promise<void> => {
    await page.getByRole("heading", { name: scene, exact: true }).waitFor();
    await page.locator(`[role=slider][aria-valuenow="${frame}"]`).waitFor();
  };
  await restsOn("1", 0);
  await press(page, "End");
  await restsOn("1", 119);
  await using drawn = await page.evaluateHandle(() => {
    const drawn: string[] = [];
    const stage = document.querySelector(".stage")!;
    new MutationObserver(() => {
      const shown = stage.querySelector(".stand-in img")?.getAttribute("src")?.match(/panel_\d+/)?.[0] ??
        stage.querySelector(".stand-in .badge")!.textContent!;
      if (shown !== drawn.at(-1)) drawn.push(shown);
    }).observe(stage, { subtree: true, childList: true, attributes: true, characterData: true });
    return drawn;
  });

  const moves = [
    ["ArrowRight", "2", 0],
    ["ArrowLeft", "1", 119],
    ["Shift+ArrowRight", "2", 23],
    ["End", "2", 191],
    ["Home", "2", 0],
    ["ArrowUp", "1", 72],
  ] as const;
  for (const [key, scene, frame] of moves) {
    await press(page, key);
    await restsOn(scene, frame);
  }
  const card = "1A.1 · no Take";
  expect(await drawn.jsonValue()).toEqual([panels[0], card, panels[0], panels[1], panels[0], card]);

  await page.getByRole("link", { name: "Open in Dailies" }).click();
  await page.waitForURL(/dailies/);
  await page.goBack();
  await restsOn("1", 72);
  await press(page, "PageDown");
  await restsOn("2", 0);
  await press(page, "j");
  await page.waitForURL(/\/cut\/1$/);
  await press(page, "k");
  const frame = await playhead(page);
  await page.goto("/cut");
  await restsOn("1", frame);
  expect(ui.problems).toEqual([]);
});
