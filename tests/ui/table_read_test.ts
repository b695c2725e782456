import { expect } from "expect";
import { humVoices } from "../sound/table_voices.ts";
import { startStudio } from "../support/studio.ts";
import { accessibilityFindings, openWindow } from "../support/window.ts";
import { layoutFaults } from "./screen_faults.ts";

Deno.test("a Scene is read in the voices that the filmmaker tries and chooses", async () => {
  const script = "INT. A - DAY\n\nAda wipes her hands.\n\nADA\nCut the engine now.\n\nBEN\nDid you see it too?\n";
  await using studio = await startStudio({ script });
  const table = humVoices(studio);
  await using view = await openWindow(studio, { path: "/script/1" });
  const { page } = view;

  await page.getByRole("button", { name: "Table read…" }).click();
  await page.getByText("will carry these voices").waitFor();
  const guess = page.getByText("Check the voice of BEN, whose");
  await guess.waitFor();
  await page.getByLabel("BEN", { exact: true }).selectOption("bm_george");
  await guess.waitFor({ state: "detached" });
  const heard = page.waitForResponse(/media\/spoken_/);
  await page.getByRole("button", { name: "Hear BEN" }).click();
  expect((await heard).ok()).toBe(true);
  expect(await accessibilityFindings(page)).toEqual([]);

  const speaking = Promise.withResolvers<void>();
  table.before = () => speaking.promise;
  await page.getByRole("button", { name: "Read 2 Lines" }).click();
  await page.getByText("Reading: 0 of 2 Lines").waitFor();
  speaking.resolve();
  await page.getByText("Takes will carry these voices").waitFor();
  await page.setViewportSize({ width: 800, height: 600 });
  expect(await layoutFaults(page)).toEqual([]);
  expect(table.spoken).toEqual(["bm_george: Did you see it too?", "af_heart: Cut the engine now."]);
  expect(view.problems).toEqual([]);
});
