import { expect } from "expect";
import { slated, startRig } from "../rendering/rig.ts";
import { accessibilityFindings, openWindow } from "../support/window.ts";
import { button } from "./controls.ts";
import { layoutFaults } from "./screen_faults.ts";

Deno.test("a night is ordered on the Shots screen, and its report on the Overview leads to what is left", async () => {
  await using rig = await startRig();
  rig.host.spoil("black", slated("1A-1"));
  rig.host.spoil("frozen", (job) => job.title.startsWith("1C"), { times: 2 });
  rig.host.failJobs(slated("1B-1"));
  await using view = await openWindow(rig, { path: "/shots" });
  const { page } = view;

  await page.getByRole("button", { name: "Queue the Scene or the film" }).click();
  await page.getByLabel("If a Take fails its checks").selectOption("2");
  await page.getByLabel("GPU time in all").selectOption("8");
  await button(page, "Queue 3 Takes").click();
  await page.getByRole("dialog").waitFor({ state: "detached" });
  while ((await rig.wait()).outcome !== "finished");

  await page.getByRole("link", { name: "Overview" }).click();
  const report = page.getByRole("region", { name: "Morning report" });
  await report.getByText("1 of 3 Shots has a good Take").waitFor();
  await report.getByText("Why 2 Shots were shot again").click();
  expect(await report.innerText()).toMatch(/budget is 8 h[^]*1B-1 could not be rendered[^]*None of its 2 Takes passed/);
  expect(await accessibilityFindings(page)).toEqual([]);
  await page.setViewportSize({ width: 800, height: 720 });
  expect(await layoutFaults(page)).toEqual([]);

  await report.getByRole("button", { name: "Try again…" }).click();
  await button(page, "Queue 1 render").click();
  await report.getByText("2 of 3 Shots have a good Take").waitFor();
  expect(await report.getByRole("link", { name: "Watch them" }).getAttribute("href")).toBe("/dailies/1C-2");
  expect(view.problems).toEqual([]);
});
