import { expect } from "expect";
import { textCard } from "../../media/image/mod.ts";
import { startShoot } from "../storage/shoot.ts";
import { startFilm } from "../support/films.ts";
import { startStudio } from "../support/studio.ts";
import { accessibilityFindings, openWindow } from "../support/window.ts";
import { edited } from "./agent_reads.ts";

Deno.test("settings and profiles edited in the window are in the agent's next read", async () => {
  await using studio = await startStudio();
  await using view = await openWindow(studio, { path: "/settings" });
  const { page } = view;
  const name = "<i>night</i>";
  const enter = (field: ReturnType<typeof page.getByLabel>, text: string) =>
    edited(studio, () => field.fill(text).then(() => field.press("Enter")));
  const profile = async () => (await studio.call("get_profile_choices", { search: name })).profiles[0];

  await enter(page.getByLabel("Title"), "<b>Ferry</b>");
  await edited(studio, () => page.getByRole("button", { name: "21:9" }).click());
  const rate = page.getByLabel("Dialogue, words a minute");
  await rate.fill("5");
  await rate.press("Enter");
  await page.getByRole("alert").getByText("at least 20").waitFor();
  expect(await rate.inputValue()).toBe("5");
  await enter(rate, "120,5");
  expect(await studio.call("get_project")).toMatchObject({
    title: "<b>Ferry</b>",
    aspect_ratio: "21:9",
    reading_rates: { dialogue_words_per_minute: 120.5, action_words_per_minute: 200 },
  });
  expect(await accessibilityFindings(page)).toEqual([]);

  await page.getByRole("link", { name: "Profiles" }).click();
  await page.getByRole("button", { name: "Duplicate" }).click();
  await page.getByLabel("Name").fill(name);
  await page.getByRole("button", { name: "Create" }).click();
  await page.getByRole("heading", { name }).waitFor();
  const drafts = page.getByRole("region", { name: "Drafts" });
  await enter(drafts.getByLabel("Widescreen canvas"), "640x352");
  await edited(studio, () => drafts.getByRole("combobox", { name: "Sampler" }).selectOption("euler"));
  await edited(studio, () => drafts.getByRole("combobox", { name: "Add a LoRA" }).selectOption({ index: 1 }));
  await enter(drafts.getByLabel(/^Strength of/).first(), "0.6");
  expect((await profile()).draft).toMatchObject({ width: 640, sampler: "euler", loras: [{ strength: 0.6 }] });
  expect(await accessibilityFindings(page)).toEqual([]);
  expect(view.problems).toEqual([]);
});

Deno.test("a Purge shows its plan, moves nothing until confirmed, is restored, and is final once emptied", async () => {
  await using studio = await startFilm("rendered");
  const sheet = await textCard({ width: 64, height: 64, text: "sheet", format: "png" });
  await studio.call("import_source_sheet", {
    path: await studio.folder.write("s.png", sheet.bytes),
    name: "<u>Cast</u>",
  });
  await studio.call("mark_takes", { takes: ["1B-1"], ng: true });
  await studio.call("mark_takes", { takes: ["1C-1"], circled: true });
  await using view = await openWindow(studio, { path: "/settings/storage" });
  const { page } = view;
  const dialog = page.getByRole("dialog");
  const renditions = async () => (await studio.call("get_takes", { shot: "1B.1" })).takes[0].renditions?.length ?? 0;
  async function plan(): Promise<void> {
    await page.getByLabel("Takes marked NG").check();
    await page.getByLabel("Takes to purge").fill("1C-1");
    await page.getByRole("button", { name: "Plan the Purge" }).click();
    await dialog.getByRole("list", { name: "To be moved" }).getByText("1B-1").waitFor();
  }

  await plan();
  await dialog.getByRole("group").getByText(/1C-1.*circled/).waitFor();
  expect(await accessibilityFindings(page)).toEqual([]);
  expect(await renditions()).toBe(1);
  await dialog.getByRole("button", { name: "Purge 1 item" }).click();
  await page.getByRole("button", { name: "Restore", exact: true }).waitFor();
  expect(await renditions()).toBe(0);

  await page.getByRole("button", { name: "Restore", exact: true }).click();
  await page.getByText("No Purge to restore").waitFor();
  expect(await renditions()).toBe(1);

  await plan();
  await dialog.getByRole("button", { name: "Purge 1 item" }).click();
  await page.getByRole("button", { name: "Empty _Removed" }).click();
  await dialog.getByRole("button", { name: "Delete for good" }).click();
  await page.getByText("No Purge to restore").waitFor();
  await page.getByRole("button", { name: "Delete <u>Cast</u>" }).click();
  await dialog.getByRole("button", { name: "Delete for good" }).click();
  await page.getByRole("button", { name: "Compact" }).click();
  await page.getByText("The database went from").waitFor();
  await page.getByRole("button", { name: "Delete transcodes" }).click();
  await page.getByText("0 clips deleted").waitFor();
  await page.getByRole("button", { name: "Check media" }).click();
  await page.getByText("none missing or damaged").waitFor();

  const storage = await studio.filmmaker("get_storage");
  expect(storage.bytes.removed).toBe(0);
  expect(JSON.stringify(storage.source_sheets)).not.toContain("Cast");
  expect(view.problems).toEqual([]);
});

Deno.test("a Purge names its Takes, and gives back those that are chosen", async () => {
  await using studio = await startShoot();
  const takes = await studio.render(3);
  await studio.purge({ items: takes.map(({ id }) => id) });
  await using view = await openWindow(studio, { path: "/settings/storage" });
  const { page } = view;

  await page.getByText("Takes 1A-1, 1A-2, 1A-3").waitFor();
  await page.getByRole("button", { name: "Choose Takes…" }).dblclick();
  await page.getByRole("checkbox", { name: "1A-2" }).check();
  expect(await accessibilityFindings(page)).toEqual([]);
  await page.getByRole("button", { name: "Restore 1 Take" }).dblclick();
  await page.getByText("Takes 1A-1, 1A-3").waitFor();
  expect((await studio.takes()).map(({ master }) => master !== undefined)).toEqual([false, true, false]);

  await studio.purge({ items: ["1A-2"] });
  await page.reload();
  await page.getByRole("button", { name: "Restore", exact: true }).first().dblclick({ delay: 150 });
  await page.getByText("Take 1A-2").waitFor({ state: "detached" });
  expect((await studio.filmmaker("get_storage")).purges).toMatchObject([{ takes: ["1A-1", "1A-3"] }]);
  expect(view.problems).toEqual([]);
});
