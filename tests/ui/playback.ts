import type { Page } from "playwright-core";

/** The frame that the playhead is on. */
export async function playhead(page: Page): Promise<number> {
  return Number(await page.getByRole("slider", { name: "Playhead" }).getAttribute("aria-valuenow"));
}

/** Waits until the videos on screen, and not only the playhead, have come to rest on these frames of their files. */
export async function picturesRestOn(page: Page, ...frames: number[]): Promise<void> {
  await page.waitForFunction((frames) => {
    const shown = [...document.querySelectorAll<HTMLVideoElement>("video[data-place]")];
    const resting = shown.filter((video) => video.paused && !video.seeking && video.readyState >= 2);
    return resting.map((video) => Math.floor(video.currentTime * 24)).join() === frames.join();
  }, frames);
}

export async function press(page: Page, ...keys: string[]): Promise<void> {
  for (const key of keys) await page.keyboard.press(key);
}

/** Waits for the top bar to offer to undo a step, by which time the agent can read it too. */
export function stepMade(page: Page, label: string): Promise<void> {
  return page.getByTitle(`Undo ${label}`).waitFor();
}
