import { cp } from "node:fs/promises";
import { gzipSync } from "node:zlib";
import type { Page } from "playwright-core";
import { startStudio, type TestStudio } from "../../tests/support/studio.ts";
import { tempFolder } from "../../tests/support/temp_folder.ts";
import { openWindow } from "../../tests/support/window.ts";
import { type Figure, percentile, timed } from "./figure.ts";
import { builtFeature } from "./served_feature.ts";

const LOADS = 3;
const ROUNDS = 7;

/** The window in Chromium, on a feature with 10,000 Takes. Each time is a median. */
export async function run(): Promise<Figure[]> {
  await using folder = await tempFolder();
  await cp(await builtFeature(1), folder.join("feature"), { recursive: true });
  return await measureWindow(folder.join("feature"));
}

async function measureWindow(feature: string): Promise<Figure[]> {
  await using studio = await startStudio({ project: false });
  await studio.filmmaker("open_project", { path: feature });
  await using ui = await openWindow(studio, { path: "/dailies", plainWords: false });
  const { page } = ui;
  await page.locator("video[data-place]").waitFor();

  const opening = [
    ...await firstScreen(page, "Overview", "/overview", ".strip-scene"),
    ...await firstScreen(page, "Dailies, with its picture", "/dailies", "video[data-place]"),
  ];
  return [...opening, await nextTake(page), await agentsEdit(studio, page)];
}

async function firstScreen(page: Page, name: string, path: string, drawn: string): Promise<Figure[]> {
  const devtools = await page.context().newCDPSession(page);
  const times: number[] = [];
  for (let load = 0; load < LOADS; load++) {
    await page.goto("about:blank");
    await devtools.send("Network.clearBrowserCache");
    await page.goto(path, { waitUntil: "commit" });
    const when = await page.waitForFunction((drawn) => document.querySelector(drawn) && performance.now(), drawn);
    times.push(await when.jsonValue() as number);
  }
  const loaded = await page.evaluate(() => performance.getEntriesByType("resource").map(({ name }) => name));
  const scripts = await Promise.all(
    loaded.filter((url) => url.endsWith(".js")).map(async (url) => await (await fetch(url)).bytes()),
  );
  const gzipped = scripts.reduce((sum, script) => sum + gzipSync(script).length, 0);
  return [
    { name: `First screen: ${name}`, value: percentile(times, 50), unit: "ms", target: { atMost: 1000 } },
    { name: `Script at first load, gzipped: ${name}`, value: gzipped / 1000, unit: "KB", target: { atMost: 150 } },
  ];
}

/** From the key for the next Shot, pressed two seconds in, to the second frame of its Take being shown. */
async function nextTake(page: Page): Promise<Figure> {
  const times: number[] = [];
  for (let round = 0; round < ROUNDS; round++) {
    await page.waitForFunction(() => document.querySelector<HTMLVideoElement>("video[data-place]")!.currentTime > 2);
    times.push(await page.evaluate(timeNextTake));
  }
  await page.keyboard.press("k");
  const baseline = `a bare, loaded video element takes ${(await page.evaluate(timeBareVideo)).toFixed(0)} ms`;
  return { name: "The next Take playing", value: percentile(times, 50), unit: "ms", target: { atMost: 150 }, baseline };
}

async function timeBareVideo(): Promise<number> {
  const video = document.createElement("video");
  video.src = document.querySelector<HTMLVideoElement>("video[data-place]")!.src;
  document.querySelector(".stage")!.append(video);
  await new Promise((resolve) => video.oncanplaythrough = resolve);
  const started = performance.now();
  video.play();
  let frame: VideoFrameCallbackMetadata;
  do frame = await new Promise((resolve) => video.requestVideoFrameCallback((_, shown) => resolve(shown))); while (
    frame.mediaTime === 0
  );
  video.remove();
  return frame.presentationTime - started;
}

function timeNextTake(): Promise<number> {
  const pressed = performance.now();
  return new Promise((resolve) => {
    const observer = new MutationObserver((changes) => {
      const video = changes.map(({ target }) => target as HTMLVideoElement).find(({ dataset }) => dataset.place);
      if (!video) return;
      observer.disconnect();
      const onFrame: VideoFrameRequestCallback = (_, { mediaTime, presentationTime }) =>
        mediaTime > 0 ? resolve(presentationTime - pressed) : video.requestVideoFrameCallback(onFrame);
      video.requestVideoFrameCallback(onFrame);
    });
    observer.observe(document.querySelector(".stage")!, { subtree: true, attributeFilter: ["data-place"] });
    dispatchEvent(new KeyboardEvent("keydown", { key: "ArrowDown" }));
  });
}

/** From an agent sending a note over MCP to the frame that draws it. */
async function agentsEdit(studio: TestStudio, page: Page): Promise<Figure> {
  const take = await page.getByRole("heading", { level: 1 }).innerText();
  const [times, calls]: number[][] = [[], []];
  for (let round = 0; round < ROUNDS; round++) {
    const note = `Note ${round}.`;
    await using watch = await page.evaluateHandle(watchFor, note);
    const sent = Date.now();
    calls.push(await timed(() => studio.call("update_take", { take, note })));
    times.push(await watch.evaluate(({ drawn }) => drawn) - sent);
  }
  return {
    name: "An agent's edit on screen",
    value: percentile(times, 50),
    unit: "ms",
    target: { atMost: 100 },
    baseline: `the call alone takes ${percentile(calls, 50).toFixed(0)} ms`,
  };
}

function watchFor(text: string): { drawn: Promise<number> } {
  const drawn = new Promise<number>((resolve) => {
    const observer = new MutationObserver(() => {
      if (!document.querySelector("main")!.textContent.includes(text)) return;
      observer.disconnect();
      requestAnimationFrame(() => resolve(Date.now()));
    });
    observer.observe(document.body, { subtree: true, childList: true });
  });
  return { drawn };
}
