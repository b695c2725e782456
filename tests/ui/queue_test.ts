import { expect } from "expect";
import type { Locator, Page } from "playwright-core";
import { type Rig, slated, startRig } from "../rendering/rig.ts";
import type { Json } from "../support/mcp_client.ts";
import { accessibilityFindings, openWindow } from "../support/window.ts";
import { button, HTML } from "./controls.ts";
import { layoutFaults } from "./screen_faults.ts";

function grip(page: Page, label: string, place: number): Locator {
  return button(page, `Move ${label}, now number ${place}`);
}

async function firstJobs({ call }: Rig, count: number): Promise<Json[]> {
  return (await call("get_queue")).jobs.slice(0, count);
}

Deno.test("the queue is paused, reordered by drag and by keys, and only the rows in view are drawn", async () => {
  await using rig = await startRig();
  await using view = await openWindow(rig, { path: "/queue" });
  const { page } = view;
  const order = async (): Promise<string[]> => (await firstJobs(rig, 4)).map((job) => job.label);

  await button(page, "Pause").click();
  await page.getByText("You paused the queue.").waitFor();
  await rig.queue(400);
  expect((await rig.call("get_queue")).paused).toBe(true);

  await grip(page, "1A-4", 4).dragTo(grip(page, "1A-2", 2));
  await grip(page, "1A-4", 2).waitFor();
  expect(await order()).toEqual(["1A-1", "1A-4", "1A-2", "1A-3"]);

  await grip(page, "1A-1", 1).press("ArrowDown");
  await grip(page, "1A-1", 2).waitFor();
  await page.keyboard.press("ArrowDown");
  await grip(page, "1A-1", 3).waitFor();
  expect(await order()).toEqual(["1A-4", "1A-2", "1A-1", "1A-3"]);

  await page.getByLabel("Select 1A-4", { exact: true }).click();
  await page.getByLabel("Select 1A-1", { exact: true }).click({ modifiers: ["Shift"] });
  await button(page, "Hold").click();
  await button(page, "Release 1A-2").click();
  await button(page, "Hold 1A-2").waitFor();
  expect((await firstJobs(rig, 4)).map((job) => job.held)).toEqual([true, undefined, true, undefined]);
  expect(await accessibilityFindings(page)).toEqual([]);
  await page.getByLabel("Place to move to").fill("2");
  await page.keyboard.press("Enter");
  await grip(page, "1A-3", 1).waitFor();
  expect(await order()).toEqual(["1A-3", "1A-4", "1A-2", "1A-1"]);
  await button(page, "3 selected").click();

  // A range that is ticked upwards keeps its order, and lands where it is dropped.
  await page.getByLabel("Select 1A-7", { exact: true }).click();
  await page.getByLabel("Select 1A-5", { exact: true }).click({ modifiers: ["Shift"] });
  await page.setViewportSize({ width: 800, height: 720 });
  await grip(page, "1A-6", 6).dragTo(grip(page, "1A-9", 9));
  await grip(page, "1A-5", 7).waitFor();
  expect((await firstJobs(rig, 10)).slice(4).map((job) => job.label))
    .toEqual(["1A-8", "1A-9", "1A-5", "1A-6", "1A-7", "1A-10"]);
  expect(await layoutFaults(page)).toEqual([]);
  await button(page, "3 selected").click();
  expect((await page.getByLabel("Find a Job").boundingBox())!.width).toBeGreaterThan(300);

  await button(page, "Cancel 1A-8").dblclick({ delay: 150 });
  await page.getByText("Waiting · 399").waitFor();

  await page.locator(".windowed").evaluate((list) => list.scrollTo(0, list.scrollHeight));
  await button(page, "Run 1A-400 next").click();
  await grip(page, "1A-399", 399).waitFor();
  expect(await page.locator(".waiting-job").count()).toBeLessThan(40);
  await page.getByLabel("Find a Job").fill("1a-400");
  await grip(page, "1A-400", 1).waitFor();
  await page.getByLabel("Find a Job").fill("");

  await page.getByRole("switch", { name: "Hold finals" }).click();
  await button(page, "Cancel all").click();
  await button(page, "Stop").click();
  await page.getByText("Nothing is waiting").waitFor();
  await button(page, "Queue the 399 cancelled Jobs again…").click();
  await button(page, "Queue 399 Jobs").click();
  await page.getByText("Waiting · 399").waitFor();
  await rig.control("cancel", { all: true });
  await button(page, "Resume").click();
  await button(page, "Pause").waitFor();
  expect(await rig.call("get_queue")).toMatchObject({ paused: false, finals_held: true, jobs: [] });
  expect(view.problems).toEqual([]);
});

Deno.test("a failed Job shows its cause and is retried, runs, and leads to Dailies; an offline host shows", async () => {
  await using rig = await startRig();
  rig.host.failJobs(undefined, { times: 2, message: HTML });
  await rig.wait(await rig.queue());
  await rig.wait(await rig.queue());
  await using view = await openWindow(rig, { path: "/queue" });
  const { page } = view;
  const failed = (label: string): Locator => page.locator(".failed-job", { hasText: label });

  await failed("1A-1").getByText("Render error").waitFor();
  expect(await failed("1A-1").innerText()).toContain(HTML);
  await failed("1A-2").getByRole("button", { name: "Dismiss" }).click();
  const render = rig.host.hold(slated("1A-1"));
  await failed("1A-1").getByRole("button", { name: "Retry" }).click();
  await page.getByRole("progressbar", { name: "Progress of 1A-1" }).waitFor();
  await page.getByText(/^Rendering · step \d+ of \d+$/).waitFor();
  await page.getByRole("region", { name: "Hosts" }).getByText("Rendering 1A-1").waitFor();
  expect((await rig.call("get_queue")).counts).toEqual({ queued: 0, running: 1, failed: 0 });
  expect(await accessibilityFindings(page)).toEqual([]);

  render.release();
  const finished = page.getByRole("region", { name: "Recently finished" }).getByRole("link", { name: "1A-1" });
  expect(await finished.getAttribute("href")).toBe("/dailies/1A-1");
  await page.getByText(/^Draft in [\d.]+ s · /).waitFor();

  rig.host.goOffline();
  await rig.queue();
  await page.getByRole("region", { name: "Hosts" }).getByText("Offline", { exact: true }).waitFor();
  await page.getByText("No host can take it").waitFor();
  expect(view.problems).toEqual([]);
});
