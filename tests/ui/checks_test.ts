import { expect } from "expect";
import { LINE, startCheckedFilm } from "../checks/checked_film.ts";
import { accessibilityFindings, openWindow } from "../support/window.ts";
import { button } from "./controls.ts";

Deno.test("Dailies tell unchecked from passed, give each finding its time, and play just the doubtful Takes", async () => {
  await using studio = await startCheckedFilm();
  await studio.importClip(1);
  await using ui = await openWindow(studio, { path: "/dailies/1A-1" });
  const { page } = ui;
  const checks = page.getByRole("region", { name: "Checks", exact: true });
  await checks.getByText("The picture cuts at 1 s.").waitFor();
  await checks.getByRole("link", { name: "Go to Local models" }).click();
  await page.getByRole("group", { name: "Hearing" }).getByText("Apache-2.0").waitFor();
  await page.getByRole("button", { name: "Install all" }).waitFor();
  expect(await accessibilityFindings(page)).toEqual([]);

  for (const said of ["The last train leaves at midnight.", LINE, "The last train leaves at midnight."]) {
    studio.hears(`${said} _ _`, said, 0.5);
    await studio.settled((await studio.importClip()).label);
  }
  await page.goBack();
  await button(page, "2 doubtful").click();
  const slate = (name: string) => page.getByRole("heading", { level: 1, name }).waitFor();
  await slate("1A-2");
  await checks.getByRole("heading", { name: "Doubts" }).waitFor();
  await slate("1A-4");
  await checks.getByRole("group", { name: "Words heard" }).getByText("train").waitFor();
  expect((await studio.call("get_takes", { takes: ["1A-3"] })).takes[0].seen).toBe(false);
  expect(await accessibilityFindings(page)).toEqual([]);
  expect(ui.problems).toEqual([]);
});
