import { expect } from "expect";
import { existsSync, globSync } from "node:fs";
import { join } from "node:path";
import type { Locator } from "playwright-core";
import { namesIn, startCutStudio } from "../cut/cut_studio.ts";
import { startFilm } from "../support/films.ts";
import { startStudio } from "../support/studio.ts";
import { accessibilityFindings, openWindow } from "../support/window.ts";
import { expectTextKept } from "./kept_text.ts";
import { press } from "./playback.ts";

Deno.test("an export keeps what is typed, shows its gaps and steps, and is listed to open or delete", async () => {
  await using studio = await startCutStudio();
  await studio.shootScene();
  const opened: string[] = [];
  studio.app.openOnDesktop = (path) => Promise.resolve(void opened.push(path));
  await using ui = await openWindow(studio, { path: "/cut" });
  const { page } = ui;
  const field = (label: string) => async (): Promise<Locator> => {
    if (await page.getByRole("dialog").count() === 0) await page.getByRole("button", { name: "Export…" }).click();
    return page.getByRole("textbox", { name: label, exact: label === "Folder" });
  };

  await expectTextKept(page, field("editor's machine"), "Films");
  await page.getByLabel("What").selectOption("some");
  await expectTextKept(page, field("Scene numbers"), "1, 2");
  await page.getByRole("switch", { name: "exports folder" }).click();
  await expectTextKept(page, field("Folder"), studio.folder.join("handover"));
  await page.getByLabel("Codec").selectOption("source");
  await page.getByRole("button", { name: "Export", exact: true }).click();
  await page.getByRole("alert").getByText("must be an absolute path").waitFor();
  await page.getByLabel("editor's machine").fill("D:\\Films");
  await page.getByRole("button", { name: "Export", exact: true }).dblclick();
  const ready = page.getByRole("dialog", { name: "The Edit package is ready" });
  const [timeline] = (await ready.getByText("File > Import > Timeline").innerText()).match(/\w+-\w+\.xml/)!;
  const folder = await ready.locator("code").innerText();
  expect(existsSync(join(folder, timeline))).toBe(true);
  expect(await accessibilityFindings(page)).toEqual([]);
  await ready.getByRole("link", { name: /2A\.1 no Take/ }).click();
  await page.getByRole("heading", { name: "2A.1" }).waitFor();

  await page.getByRole("button", { name: "Render Animatic…" }).click();
  await page.getByLabel("What").selectOption("scene");
  await page.getByRole("button", { name: "Render", exact: true }).click();
  const movie = await page.getByRole("dialog", { name: "The Animatic is ready" }).locator("code").innerText();
  await press(page, "Escape");

  await page.getByRole("button", { name: "Past exports" }).click();
  const rows = page.getByRole("dialog", { name: "Past exports" }).getByRole("listitem");
  await rows.filter({ hasText: "Scenes 1, 2" }).getByRole("button", { name: "Open" }).dblclick();
  await rows.filter({ hasText: "Animatic" }).getByRole("button", { name: "Delete…" }).dblclick();
  await page.getByRole("button", { name: "Delete", exact: true }).dblclick();
  await rows.nth(1).waitFor({ state: "detached" });
  expect(await accessibilityFindings(page)).toEqual([]);
  expect([opened, existsSync(movie), namesIn(studio.folder.join("handover")).length]).toEqual([[folder], false, 1]);
  expect(ui.problems).toEqual([]);
});

Deno.test("an export goes on through a reload, and cancelling it leaves no movie", async () => {
  await using studio = await startStudio({
    script: `INT. HALL - DAY\n\n${"The clock ticks on and on.\n\n".repeat(400)}`,
  });
  await using ui = await openWindow(studio, { path: "/cut" });
  const { page } = ui;

  await page.getByRole("button", { name: "Render Animatic…" }).click();
  await page.getByRole("button", { name: "Render", exact: true }).click();
  await page.getByRole("dialog", { name: "Making the Animatic" }).waitFor();
  await page.reload();
  await page.getByRole("button", { name: /^Exporting/ }).click();
  await page.getByRole("button", { name: "Cancel export" }).click();
  await page.getByRole("alert").getByText("The export was cancelled.").waitFor();

  expect((await studio.call("get_queue", { state: "cancelled" })).jobs).toHaveLength(1);
  expect(globSync("exports/*.mp4", { cwd: studio.projectFolder })).toEqual([]);
  expect(ui.problems).toEqual([]);
});

Deno.test("a missing master offers Rebuild, and the Overview's export is a Job whose ending waits to be seen", async () => {
  await using studio = await startFilm("rendered");
  const { film, media } = studio.app.studio.requireProduction().project;
  await Deno.remove(media.path(film.renditions.all()[0].master));
  await using ui = await openWindow(studio, { path: "/cut" });
  const { page } = ui;

  const inspector = page.getByRole("complementary", { name: "This stretch" });
  await inspector.getByRole("button", { name: "Rebuild" }).waitFor();
  await page.getByRole("button", { name: "Export…" }).click();
  await page.getByRole("button", { name: "Export", exact: true }).click();
  await page.getByRole("alert").getByRole("button", { name: "Rebuild" }).click();
  await inspector.getByText("lost its video").waitFor({ state: "detached" });

  // The call sheet offers an export only when nothing else is left to do.
  for (;;) {
    const [step] = (await studio.call("get_status")).next;
    if (step.tool === "export_edit_package") break;
    await studio.call(step.tool, step.arguments);
  }
  await page.goto("/overview");
  await page.getByRole("button", { name: "Export for Resolve" }).click();
  await page.getByRole("dialog").waitFor();
  await page.reload();
  await page.getByRole("button", { name: "Export finished" }).click();
  await page.getByRole("dialog", { name: "The Edit package is ready" }).getByRole("button", { name: "Close" }).click();
  await page.getByRole("button", { name: "Export finished" }).waitFor({ state: "detached" });
  expect(namesIn(join(studio.projectFolder, "exports"))).toHaveLength(1);
  expect(ui.problems).toEqual([]);
});

Deno.test("the Takes that come back from the editor are offered as a pick-up until they are exported", async () => {
  await using studio = await startFilm("rendered");
  const { folder } = await studio.call("export_edit_package", { codec: "source" });
  const timeline = join(folder, globSync("*.otio", { cwd: folder })[0]);
  const { used } = (await studio.call("promote_takes", { timeline, dry_run: true })).timeline;
  await studio.call("control_queue", { action: "pause" });
  await using ui = await openWindow(studio, { path: "/cut" });
  const { page } = ui;

  await page.getByText("Back from the editor…").click();
  await page.getByRole("dialog").locator("input[type=file]").setInputFiles(timeline);
  await page.getByRole("button", { name: /^Queue \d final/ }).click();
  await page.getByRole("button", { name: "Export…" }).click();
  await page.getByLabel("What").selectOption("scene");
  await page.getByLabel("Codec").selectOption("source");
  await page.getByRole("button", { name: "Export", exact: true }).click();
  await page.getByRole("dialog", { name: "The Edit package is ready" }).getByRole("button", { name: "Close" }).click();
  await page.getByRole("button", { name: "Export…" }).click();
  expect(await page.getByLabel("Slates").inputValue()).toBe(used.join(", "));
  await page.getByLabel("Codec").selectOption("source");
  await page.getByRole("button", { name: "Export", exact: true }).click();
  await page.getByText("Relink Selected Clips").waitFor();
  await press(page, "Escape");
  await page.getByRole("button", { name: "Export…" }).click();
  expect(await page.getByLabel("What").inputValue()).toBe("film");
  expect(ui.problems).toEqual([]);
});
