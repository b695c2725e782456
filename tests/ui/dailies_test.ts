import { expect } from "expect";
import type { Page } from "playwright-core";
import { startFaultyHost } from "../support/faults.ts";
import { finishJobs, lockFace, renderTakes, startFilm, takeOf, TWO_HANDER } from "../support/films.ts";
import type { Json } from "../support/mcp_client.ts";
import { accessibilityFindings, openWindow } from "../support/window.ts";
import { button, HTML } from "./controls.ts";
import { picturesRestOn, playhead, press, stepMade } from "./playback.ts";

function slate(page: Page, label: string): Promise<void> {
  return page.getByRole("heading", { level: 1, name: label }).waitFor();
}

Deno.test("Dailies open on the first unseen Take, really play it and the next, and both become seen", async () => {
  await using studio = await startFilm("rendered");
  await studio.filmmaker("mark_seen", { takes: ["1A-1"] });
  await using ui = await openWindow(studio, { path: "/dailies" });
  const { page } = ui;

  await slate(page, "1B-1");
  await page.waitForFunction(() =>
    document.querySelector<HTMLVideoElement>("video[data-place]")?.getVideoPlaybackQuality().totalVideoFrames! > 12
  );
  expect((await takeOf(studio, "1C-1")).seen).toBe(false);
  await press(page, "l", "l");
  await slate(page, "1C-1");
  await button(page, "All seen").waitFor();

  expect((await studio.call("get_takes", { seen: false })).total).toBe(0);
  expect(page.url()).toMatch(/\/dailies\/1C-1$/);
  expect(ui.problems).toEqual([]);
});

Deno.test("Dailies work from the keyboard alone, and looking at a still frame is not seeing a Take", async () => {
  await using studio = await startFilm("rendered", { script: TWO_HANDER.replace("You came back.", HTML) });
  await renderTakes(studio, { shots: ["1A.1"] });
  await using ui = await openWindow(studio, { path: "/dailies/1A-1" });
  const { page } = ui;
  await picturesRestOn(page, 0);
  await page.getByRole("list", { name: "Lines" }).getByText(HTML).waitFor();

  await press(page, "Shift+ArrowRight", "ArrowRight", "ArrowRight", "ArrowLeft", "x");
  await stepMade(page, "Mark 1A-1 NG");
  await press(page, "2");
  await slate(page, "1A-2");
  await picturesRestOn(page, 25);
  await press(page, "c");
  await stepMade(page, "Circle 1A-2");
  await press(page, "p");
  await stepMade(page, "Pin 1A-2");
  await press(page, "ControlOrMeta+z");
  await stepMade(page, "Circle 1A-2");
  await press(page, "n");
  await page.keyboard.type(`${HTML} cpx`);
  await press(page, "Enter");
  await page.getByRole("list", { name: "Notes" }).getByText(HTML).waitFor();
  await press(page, "Home", "ArrowRight", "ArrowRight", "i");
  await stepMade(page, "Move the Line marks of 1A-2");

  const [first, second] = [await takeOf(studio, "1A-1"), await takeOf(studio, "1A-2")];
  expect(first).toMatchObject({ ng: true, seen: false });
  expect(second).toMatchObject({ circled: true, pinned: false, ng: false, seen: false });
  expect(second.notes).toMatchObject([{ text: `${HTML} cpx`, at: 1.042, author: "filmmaker" }]);
  expect(second.line_marks[0]).toMatchObject({ start: 0.083, explicit: true });

  await press(page, "b", "ArrowRight");
  await picturesRestOn(page, 3, 3);
  expect(await accessibilityFindings(page)).toEqual([]);
  await press(page, "Space");
  await button(page, "2 unseen").waitFor();
  await press(page, "k");
  const stopped = await playhead(page);
  await picturesRestOn(page, stopped, stopped);
  await press(page, "j");
  await picturesRestOn(page, 0, 0);

  await press(page, "ArrowDown");
  await slate(page, "1B-1");
  await press(page, "ArrowUp");
  await slate(page, "1A-2");
  await page.getByTitle("Go to a Scene").press("Enter");
  await page.getByRole("dialog").getByRole("link", { name: /KITCHEN/ }).press("Enter");
  await slate(page, "1B-1");
  await press(page, "?");
  await page.getByRole("dialog", { name: "Keys" }).waitFor();
  expect(ui.problems).toEqual([]);
});

Deno.test("typing a note pauses, and an agent's changes move neither the playhead nor the text", async () => {
  await using studio = await startFilm("rendered");
  await using ui = await openWindow(studio, { path: "/dailies/1A-1" });
  const { page } = ui;
  await picturesRestOn(page, 0);
  await page.getByRole("switch", { name: "Play through" }).click();
  await press(page, "Space");
  await button(page, "2 unseen").waitFor();
  await press(page, "n");
  await page.keyboard.type("Too ");
  const frame = await playhead(page);
  await picturesRestOn(page, frame);

  await studio.call("update_take", { take: "1A-1", note: "The kettle is empty.", at: 0.5 });
  await renderTakes(studio, { shots: ["1A.1"] });
  await studio.call("promote_takes", { takes: ["1A-1"] });
  await finishJobs(studio);
  await lockFace(studio, "Ada");
  await page.getByRole("heading", { name: "Stale" }).waitFor();
  const { width } = (await takeOf(studio, "1A-1")).renditions.find(({ kind }: Json) => kind === "final");
  await page.waitForFunction(
    (width) => document.querySelector<HTMLVideoElement>("video[data-place]")?.videoWidth === width,
    width,
  );
  await picturesRestOn(page, frame);
  await page.keyboard.type("quick.");
  await press(page, "Enter");
  await page.getByRole("list", { name: "Notes" }).getByText("Too quick.").waitFor();
  expect((await takeOf(studio, "1A-1")).notes[1].at).toBeCloseTo(frame / 24, 2);

  await button(page, "Accept").click();
  await stepMade(page, "Accept the Stale reasons of 1A-1");
  await press(page, "r");
  await page.getByLabel("Seed").selectOption("same");
  await button(page, "Queue 1 new Take").click();
  await page.getByRole("list", { name: "Takes" }).getByText("1A-3").waitFor();
  expect((await takeOf(studio, "1A-3")).seed).toBe((await takeOf(studio, "1A-1")).seed);
  await slate(page, "1A-1");
  expect(ui.problems).toEqual([]);
});

Deno.test("a dragged Line mark is saved, and one that swallows a Line is refused in the Lines' words", async () => {
  await using studio = await startFilm("rendered");
  await using ui = await openWindow(studio, { path: "/dailies/1A-1" });
  const { page } = ui;
  await picturesRestOn(page, 0);
  const { renditions: [{ seconds }] } = await takeOf(studio, "1A-1");
  async function dragEndTo(second: number): Promise<void> {
    const ruler = (await page.getByRole("slider", { name: "Playhead" }).boundingBox())!;
    await page.getByRole("slider", { name: /End of “Ada fills/ }).hover();
    await page.mouse.down();
    await page.mouse.move(ruler.x + ruler.width * second / seconds, ruler.y);
    await page.mouse.up();
  }

  await dragEndTo(0.5);
  await stepMade(page, "Move the Line marks of 1A-1");
  await dragEndTo(seconds);
  await page.getByRole("alert").getByText("You came back.").waitFor();
  expect((await takeOf(studio, "1A-1")).line_marks[0]).toMatchObject({ end: 0.5, explicit: true });
  expect(ui.problems).toEqual([]);
});

Deno.test("what cannot be played offers its remedy: a new proxy, a rebuild, deleting or restoring", async () => {
  await using studio = await startFilm("rendered");
  const [lostProxy, lostAll] = [await takeOf(studio, "1A-1"), await takeOf(studio, "1B-1")];
  for (const path of [lostProxy.renditions[0].proxy, lostAll.renditions[0].proxy, lostAll.renditions[0].master]) {
    await Deno.remove(path);
  }
  await studio.call("delete_coverage", { shots: ["1C.1"] });
  await using ui = await openWindow(studio, { path: "/dailies/1A-1" });
  const { page } = ui;

  await button(page, "Retry the proxy").click();
  await picturesRestOn(page, 0);
  await press(page, "ArrowDown");
  await button(page, "Rebuild").click();
  await picturesRestOn(page, 0);

  await studio.call("control_queue", { action: "pause" });
  await button(page, "New Take").click();
  await page.getByRole("list", { name: "Takes" }).getByText("1B-2").click();
  await button(page, "Cancel render").click();
  await button(page, "Delete Take").click();
  await button(page, "Delete").click();
  await slate(page, "1B-1");
  await studio.call("update_shot", { shot: "1B.1", action: "She turns." });
  await studio.call("mark_takes", { takes: ["1B-1"], ng: true });
  await button(page, "Promote…").click();
  for (const caution of [/stale, and a final is made/, /marked NG, and the Cut never/]) {
    await page.getByRole("dialog").getByText(caution).waitFor();
  }
  await button(page, "Queue 1 final").click();
  await page.getByRole("link", { name: "Queued final" }).waitFor();

  await button(page, "1 hidden").click();
  await button(page, "Restore").click();
  await stepMade(page, "Restore 1C-1");
  expect((await studio.call("get_takes", {})).takes.map(({ label }: Json) => label)).toEqual(["1A-1", "1B-1", "1C-1"]);
  expect(ui.problems).toEqual([]);
});

Deno.test("a failed Take says why and is retried, and its failed checks are shown", async () => {
  await using host = await startFaultyHost();
  await using studio = await startFilm("locked", {
    overrides: { rehearsal: false, hosts: [{ url: host.url, api: "comfyui" }] },
  });
  host.failJobs(undefined, { message: HTML });
  await using ui = await openWindow(studio, { path: "/dailies?shot=1A.1" });
  const { page } = ui;

  await button(page, "Queue a draft").click();
  await page.getByRole("heading", { name: "This Take failed" }).waitFor();
  await page.locator(".stage").getByText(HTML).waitFor();
  host.spoil("black");
  await button(page, "Retry").click();
  await page.getByRole("heading", { name: "Failed checks" }).waitFor();
  await picturesRestOn(page, 0);
  expect(await accessibilityFindings(page)).toEqual([]);
  expect(ui.problems).toEqual([]);
});
