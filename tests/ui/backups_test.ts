import { expect } from "expect";
import { rmSync } from "node:fs";
import { join } from "node:path";
import { putBack, shootAcrossBackup, slates } from "../storage/mishaps.ts";
import { startQuickStudio } from "../support/whole_film.ts";
import { accessibilityFindings, openWindow } from "../support/window.ts";

Deno.test("the window leads back from a damaged database, an older one and a renamed folder", async () => {
  await using studio = await startQuickStudio();
  const { backup } = await shootAcrossBackup(studio);
  const path = studio.projectFolder;
  await studio.app.studio.close();
  Deno.writeTextFileSync(join(path, "project.db"), "scribbled over ".repeat(500));
  await studio.app.reopenLastProject();
  await using view = await openWindow(studio);
  const { page } = view;
  const [dialog, bar] = [page.getByRole("dialog"), page.getByRole("region", { name: "Warnings" })];

  await page.getByRole("region", { name: "The last Project" }).getByText("project.db is damaged").waitFor();
  await page.getByRole("link", { name: "Restore a backup…" }).click();
  await dialog.getByRole("radio", { name: /Made by you/ }).check();
  expect(await accessibilityFindings(page)).toEqual([]);
  await dialog.getByRole("button", { name: "Restore", exact: true }).dblclick();
  await page.waitForURL("**/overview");
  expect([(await studio.call("get_project")).author, await slates(studio)]).toEqual(["", ["1A-1", "1A-2"]]);

  await studio.app.studio.close();
  putBack(path, backup);
  await studio.call("open_project", { path });
  await bar.getByText("project.db is older than the rest of its folder").waitFor();
  await bar.getByRole("link", { name: "Open Storage" }).click();
  await page.getByText("not known").waitFor();
  expect(await accessibilityFindings(page)).toEqual([]);
  await page.getByRole("button", { name: "Keep as it is…" }).click();
  await dialog.getByRole("button", { name: "Keep it" }).click();
  await bar.getByText("project.db is older").waitFor({ state: "detached" });

  const byHand = page.getByRole("group", { name: "Newest backups" }).getByText("Made by you");
  await page.getByRole("button", { name: "Back up now" }).dblclick();
  await byHand.nth(1).waitFor();
  await page.getByRole("button", { name: /^Delete the backup/ }).first().dblclick();
  await dialog.getByRole("button", { name: "Delete for good" }).click();
  await byHand.nth(1).waitFor({ state: "detached" });
  expect(await byHand.count()).toBe(1);

  if (Deno.build.os === "windows") return;
  const renamed = studio.folder.join("renamed");
  Deno.renameSync(path, renamed);
  await bar.getByText("has been moved, renamed or deleted").waitFor();
  await bar.getByRole("link", { name: "Open a Project" }).click();
  await page.getByRole("button", { name: "Open a Project" }).click();
  await page.getByLabel("Project folder").fill(renamed);
  await dialog.getByRole("button", { name: "Open", exact: true }).click();
  await page.waitForURL("**/overview");
  await bar.getByText("has been moved").waitFor({ state: "detached" });

  rmSync(join(renamed, "project.db"));
  await bar.getByRole("link", { name: "Restore a backup…" }).click();
  await dialog.getByRole("button", { name: "Restore", exact: true }).click();
  await page.waitForURL("**/overview");
  await studio.call("update_project", { author: "Saved again" });
  expect(view.problems).toEqual([]);
});
