// The ways that every screen shares, tried on the Shot screen.

import { expect } from "expect";
import type { Locator } from "playwright-core";
import { startFilm } from "../support/films.ts";
import type { Json } from "../support/mcp_client.ts";
import { openWindow } from "../support/window.ts";
import { edited } from "./agent_reads.ts";
import { button } from "./controls.ts";
import { expectTextKept } from "./kept_text.ts";

Deno.test("what is typed on the Shot screen outlasts Escape, leaving and a reload, and is saved only when asked", async () => {
  await using studio = await startFilm("locked");
  await studio.call("set_prompt_override", { shot: "1C.1", text: "Ben waits." });
  await studio.call("update_setup", { setup: "1C", framing: "Overhead" });
  await using ui = await openWindow(studio, { path: "/shots/1B.1" });
  const { page } = ui;
  const field = (label: string): Locator => page.getByLabel(label, { exact: true });
  const { steps } = await studio.call("get_history");

  for (const label of ["Action", "Summary", "Framing", "Length", "Seed"]) {
    await expectTextKept(page, () => field(label), `${label} kept`);
  }
  await button(page, "Override").click();
  await expectTextKept(page, () => field("Prompt override"), "Ada turns.");
  await expectTextKept(page, async () => {
    await button(page, "Add pictures").click();
    return page.getByRole("dialog").getByRole("textbox");
  });
  await button(page.getByRole("dialog"), "Discard").click();
  await button(page, "Add pictures").click();
  expect(await page.getByRole("dialog").getByRole("textbox").inputValue()).toBe("");
  await page.goto("/shots/1C.1");
  await expectTextKept(page, async () => {
    // The dialog is in the address, so a reload opens it again by itself.
    if (!page.url().includes("reconcile")) await button(page, "Reconcile").click();
    return field("Merged prompt");
  });
  await page.keyboard.press("Escape");
  expect((await studio.call("get_history")).steps).toEqual(steps);

  await button(page, "5 unsaved edits").click();
  await page.getByRole("dialog").getByRole("link", { name: "Prompt override" }).click();
  await edited(studio, () => button(page.getByRole("region", { name: "Prompt" }), "Save").click());
  expect((await studio.call("get_shot", { shot: "1B.1" })).prompt).toBe("Ada turns.");
  await button(page, "4 unsaved edits").waitFor();
  expect(ui.problems).toEqual([]);
});

Deno.test("a Take is not queued with the old override while the new one could not be saved", async () => {
  await using studio = await startFilm("locked");
  await studio.call("control_queue", { action: "pause" });
  await studio.call("set_prompt_override", { shot: "1B.1", text: "The old words." });
  await using ui = await openWindow(studio, { path: "/shots/1B.1" });
  const { page } = ui;
  const override = page.getByLabel("Prompt override");
  const takes = async (): Promise<Json[]> => (await studio.call("get_takes")).takes;

  await override.fill("Too long. ".repeat(1500));
  await button(page, "Queue a Take").click();
  await page.getByText("Your edit of “Prompt override” is not saved").waitFor();
  expect(await takes()).toEqual([]);

  await page.goto("/dailies?shot=1B.1");
  await button(page, "Queue a draft").click();
  await page.getByRole("dialog").getByText("without your 1 unsaved edit: Prompt override").waitFor();
  expect(await takes()).toEqual([]);
  await page.goto("/shots/1B.1");

  await page.route("**/api/set_prompt_override", (route) => route.abort());
  await override.fill("The new words.");
  await override.press("Control+Enter");
  await page.getByText("Second Unit is not answering").waitFor();
  await page.unrouteAll();
  await page.reload();
  expect(await override.inputValue()).toBe("The new words.");

  await override.fill("The newest words.");
  await button(page, "Queue a Take").dblclick();
  await page.getByRole("link", { name: "1 Take in the queue" }).waitFor();
  expect(await takes()).toMatchObject([{ stale: [] }]);
  expect((await studio.call("get_shot", { shot: "1B.1" })).prompt).toBe("The newest words.");

  await override.fill(" ");
  await edited(studio, () => override.blur());
  expect((await studio.call("get_shot", { shot: "1B.1" })).override).toBeUndefined();
  expect(ui.problems.filter((problem) => !problem.includes("ERR_FAILED"))).toEqual([]);
});

Deno.test("a double click acts once, a warning is shown until it is undone, and a refusal goes with the next success", async () => {
  await using studio = await startFilm("rendered");
  await using ui = await openWindow(studio, {
    path: "/shots/1A.1",
    viewport: { width: 800, height: 600 },
  });
  const { page } = ui;
  const read = (): Promise<Json> => studio.call("get_shot", { shot: "1A.1" });

  await page.getByLabel("Seed").fill("seven");
  await button(page, "Queue a Take").click();
  const refusal = page.getByRole("alert").filter({ hasText: "A seed is a whole number" });
  const { x, y, width, height } = (await refusal.boundingBox())!;
  expect(x >= 0 && y >= 0 && x + width <= 800 && y + height <= 600).toBe(true);

  await edited(studio, () => button(page, "Remove ADA/face").dblclick({ delay: 100 }));
  await refusal.waitFor({ state: "detached" });
  expect((await read()).slots.pictures).toMatchObject([{ name: "BEN/face" }]);
  expect(await page.evaluate(() => document.activeElement === document.body)).toBe(true);

  await button(page, "Delete the Setup and its Shots").dblclick({ delay: 100 });
  const warning = page.getByRole("region", { name: "Warnings" }).getByText("1 Take of what was deleted is hidden");
  await warning.waitFor();
  expect((await studio.call("get_coverage", { scene: "1" })).setups).toHaveLength(2);
  await page.keyboard.press("Control+z");
  await warning.waitFor({ state: "detached" });
  expect(ui.problems).toEqual([]);
});
