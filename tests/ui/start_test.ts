import { expect } from "expect";
import { existsSync } from "node:fs";
import { finishJobs, lockFace, TWO_HANDER, useTinyCanvas } from "../support/films.ts";
import { startStudio } from "../support/studio.ts";
import { startQuickStudio } from "../support/whole_film.ts";
import { accessibilityFindings, openWindow } from "../support/window.ts";

Deno.test("the sample goes from Start to an Edit package by the Overview's buttons alone", async () => {
  await using studio = await startStudio({ project: false, overrides: { rehearsal: false } });
  await using view = await openWindow(studio);
  const { page } = view;
  page.setDefaultTimeout(300_000);
  const sheet = page.getByRole("region", { name: "Call sheet" });
  async function follow(name: string): Promise<void> {
    await sheet.getByRole("button", { name }).waitFor();
    expect(await sheet.innerText()).not.toMatch(/[a-z]_[a-z]/);
    await sheet.getByRole("button", { name }).click();
  }

  await page.getByRole("button", { name: "Try the sample" }).click();
  await page.getByLabel("Keep it in").fill(studio.folder.path);
  expect(await accessibilityFindings(page)).toEqual([]);
  await page.getByRole("button", { name: "Create" }).click();
  await page.getByRole("link", { name: /EXT. FERRY DECK/ }).waitFor();
  await page.getByText("Rehearsal: stand-in media").waitFor();

  // One small Scene is enough to render.
  await useTinyCanvas(studio);
  for (const scene of ["1", "2"]) await studio.call("update_scene", { scene, omitted: true });
  await page.getByText("1/1 Scenes").waitFor();

  await follow("Generate the pictures");
  await page.getByRole("button", { name: /^Queue \d+ pictures/ }).click();
  await follow("Lock the references");
  await follow("Render the Takes");
  await page.getByRole("dialog").getByText("stand-ins").waitFor();
  expect((await studio.call("get_queue")).jobs).toEqual([]);
  await page.getByRole("button", { name: /^Queue \d+ draft Takes/ }).click();
  await follow("Export for Resolve");
  await sheet.getByText("The Edit package is up to date").waitFor();

  const status = await studio.call("get_status");
  expect(status.next).toEqual([]);
  expect(existsSync(status.last_package)).toBe(true);
  expect(await accessibilityFindings(page)).toEqual([]);
  expect(view.problems).toEqual([]);
});

Deno.test("a film on LTX is planned, given Keyframes, shot on a budget and recast from the Overview", async () => {
  await using studio = await startQuickStudio({
    script:
      "INT. HALL - DAY\n\nADA, mid-fifties, in a red coat, waits.\n\nADA\nWell?\n\nEXT. YARD - DAY\n\nAda runs.\n",
  });
  const draft = { width: 128, height: 64 };
  await studio.call("save_generation_profile", { name: "small", based_on: "ltx-2.5", draft });
  await using view = await openWindow(studio);
  const { page } = view;
  const sheet = page.getByRole("region", { name: "Call sheet" });
  const press = (name: string): Promise<void> => sheet.getByRole("button", { name }).click();
  const confirm = (what: RegExp): Promise<void> => page.getByRole("dialog").getByRole("button", { name: what }).click();

  await sheet.getByLabel("Video model").selectOption("small");
  await sheet.getByText("LTX-2.5:").waitFor();
  await press("Plan the coverage");
  await press("Use its words");
  await press("Generate the pictures");
  await confirm(/^Queue \d pictures/);
  await press("Lock the references");
  const { entities: [ada] } = await studio.filmmaker("list_references");
  expect(ada.lacks).toBeUndefined();
  expect((await studio.call("get_entity", { entity: "Ada" })).identity)
    .toEqual({ age: "mid-fifties", description: "in a red coat" });

  await press("Generate the Keyframes");
  await confirm(/^Queue \d Keyframes/);
  await page.locator(".strip-scene[href='/shots?scene=2'] img").waitFor();
  await finishJobs(studio);
  await page.reload();
  await press("Render the Takes");
  await page.getByLabel("GPU time in all").selectOption("30 min");
  await confirm(/^Queue \d draft Takes/);
  await page.getByText("The budget is 30 min").waitFor();
  await sheet.getByRole("button", { name: "Export for Resolve" }).waitFor();

  await lockFace(studio, "Ada");
  await sheet.getByRole("button", { name: /^Make .* again/ }).first().click();
  await confirm(/^Queue \d Keyframes/);
  await sheet.getByRole("button", { name: "Re-roll stale Takes" }).waitFor();
  expect(view.problems).toEqual([]);
});

Deno.test("a script starts a Project, a bad one makes nothing, and the last Project is a click away", async () => {
  await using studio = await startStudio();
  await using view = await openWindow(studio, { path: "/start" });
  const { page } = view;
  async function startFrom(name: string, content: string): Promise<void> {
    await page.locator("input[type=file]").setInputFiles(await studio.folder.write(name, content));
    await page.getByRole("list", { name: "Folders" }).getByRole("button", { name: "film Project" }).waitFor();
  }

  await startFrom("Broken.fdx", "<FinalDraft><Content>");
  await page.getByRole("dialog").getByText("Broken.fdx is damaged XML").waitFor();
  expect(await page.getByRole("button", { name: "Create" }).isDisabled()).toBe(true);
  expect(existsSync(studio.folder.join("Broken"))).toBe(false);
  expect((await studio.call("get_project")).title).toBe("Test Film");
  await page.getByRole("button", { name: "Cancel" }).click();

  await startFrom("Kettle.fountain", `Title: <b>Tea</b>\n\n${TWO_HANDER}`);
  await page.getByRole("region", { name: "How it was read" }).getByText(/ADA \(\d+\)/).waitFor();
  await page.getByRole("button", { name: "Create" }).click();
  await page.getByRole("button", { name: "Plan the coverage" }).waitFor();
  expect(await studio.call("get_project")).toMatchObject({ title: "<b>Tea</b>", path: studio.folder.join("Kettle") });

  await page.getByRole("banner").getByRole("link", { name: "<b>Tea</b>" }).click();
  await page.getByRole("button", { name: /^Test Film/ }).click();
  await page.getByText("Drop the screenplay here").waitFor();

  await page.getByRole("banner").getByRole("link", { name: "Test Film" }).click();
  await page.getByRole("button", { name: "Take <b>Tea</b> off this list" }).click();
  await page.getByText("<b>Tea</b>").waitFor({ state: "detached" });
  await page.getByRole("button", { name: "Open a Project" }).click();
  await page.getByRole("button", { name: "Kettle Project" }).click();
  await page.getByRole("button", { name: "Open", exact: true }).click();
  await page.getByRole("heading", { name: "<b>Tea</b>" }).waitFor();
  expect(view.problems).toEqual([]);
});
