import { expect } from "expect";
import { textCard } from "../../media/image/mod.ts";
import { duration } from "../../ui/client/parts/wording.ts";
import { follow } from "../spine/follow.ts";
import { lockFace, planFilm, startFilm, TWO_HANDER } from "../support/films.ts";
import { startQuickStudio } from "../support/whole_film.ts";
import { accessibilityFindings, openWindow } from "../support/window.ts";

Deno.test("the Overview follows the film's state, says who did what, and asks before a re-roll", async () => {
  await using studio = await startFilm("rendered");
  await using view = await openWindow(studio);
  const { page } = view;
  const legend = page.getByRole("list", { name: "Screen time by state" });
  const steps = page.getByRole("group", { name: "Just done" }).getByRole("listitem");
  await legend.getByText("Rendered").waitFor();
  await page.waitForFunction(() => document.querySelector<HTMLImageElement>(".strip-scene img")?.naturalWidth);

  await studio.filmmaker("mark_takes", { takes: ["1B-1"], circled: true });
  await legend.getByText("Circled or pinned").waitFor();
  await steps.first().filter({ hasText: /1B-1.*You/ }).waitFor();

  await lockFace(studio, "Ben");
  await legend.getByText("Stale").waitFor();
  await steps.first().filter({ hasText: /Lock.*Agent/ }).waitFor();
  const strip = await studio.filmmaker("get_film_strip");
  expect(strip.seconds).toBeCloseTo((await studio.call("get_animatic", { scene: "1" })).seconds);

  const { bytes } = await textCard({ width: 256, height: 144, text: "Kitchen", format: "png" });
  await studio.call("import_tile_image", { owner: "Kitchen", path: await studio.folder.write("kitchen.png", bytes) });
  await page.getByRole("button", { name: "Lock the references" }).click();
  await page.getByRole("button", { name: "Re-roll stale Takes" }).click();
  await page.getByRole("dialog").getByText("1C-2").waitFor();
  expect(await accessibilityFindings(page)).toEqual([]);
  await page.getByRole("button", { name: "Cancel" }).click();
  expect((await studio.call("get_takes")).takes).toHaveLength(strip.takes);

  // A cancelled Take has nothing to watch, so the heading does not count it.
  await studio.call("control_queue", { action: "pause" });
  await studio.call("queue_take", { shots: ["1B.1"], count: 2 });
  await studio.call("control_queue", { action: "cancel", all: true });
  expect((await studio.filmmaker("get_film_strip")).takes).toBe(strip.takes);

  await page.getByRole("button", { name: "Re-roll stale Takes" }).click();
  await page.getByLabel("GPU time in all").selectOption("0.5");
  await page.getByRole("button", { name: /^Queue \d new Take/ }).click();
  await page.getByRole("region", { name: "Morning report" }).getByText("The budget is 30 min.").waitFor();

  await page.getByRole("link", { name: /INT. KITCHEN/ }).click();
  await page.waitForURL(/\/dailies/);
  expect(view.problems).toEqual([]);
});

Deno.test("no more is queued than the filmmaker agreed to, if the film grows while they decide", async () => {
  await using studio = await startFilm("locked");
  const { bytes } = await textCard({ width: 256, height: 144, text: "Kitchen", format: "png" });
  await studio.call("import_tile_image", { owner: "Kitchen", path: await studio.folder.write("kitchen.png", bytes) });
  await studio.call("lock_reference_set", { owner: "Kitchen" });
  await using view = await openWindow(studio);
  const { page } = view;
  await page.getByRole("button", { name: "Render the Takes" }).click();
  await page.getByRole("button", { name: "Queue 3 draft Takes" }).waitFor();

  const longer = `${TWO_HANDER}\nINT. KITCHEN - NIGHT\n\nADA\nTake it, then.\n`;
  await studio.call("import_script", { path: await studio.folder.write("longer.fountain", longer) });
  await studio.call("plan_coverage", { style: "standard" });
  await page.getByRole("button", { name: "Queue 3 draft Takes" }).click();

  await page.getByRole("alert").getByText("The film has changed").waitFor();
  expect((await studio.call("get_queue")).jobs).toEqual([]);
  await page.getByRole("button", { name: "Cancel" }).click();

  // The batch that splits them is refused at its second Shot, which has gone by the time that it arrives.
  // It is also given a first step that warns.
  for (const shot of ["1A.1", "1B.1", "1C.1"]) await studio.call("update_shot", { shot, seconds: 20 });
  await page.route("**/api/run_batch*", async (route) => {
    await studio.call("delete_coverage", { shots: ["1B.1"] });
    const path = await studio.folder.write("longest.fountain", `${longer}\nBEN\nThank you.\n`);
    const steps = [{ tool: "import_script", arguments: { path } }, ...route.request().postDataJSON().steps];
    await route.continue({ postData: { steps } });
  }, { times: 1 });
  await page.getByText("3 Shots in the Cut longer").waitFor();
  await page.getByRole("button", { name: "Split them" }).click();
  const bar = page.getByRole("region", { name: "Warnings" });
  await bar.getByText("This stopped with 2 of 4 done.").waitFor();
  await bar.getByText("No Shot covers the new Lines").waitFor();
  expect(view.problems).toEqual([]);
});

Deno.test("the Overview says what an export or an order leaves in doubt, and fits a narrow window", async () => {
  await using studio = await startQuickStudio();
  await planFilm(studio);
  await follow(studio, "export_edit_package");
  await studio.call("mark_takes", { takes: ["1B-1", "1C-1"], circled: true });
  await studio.call("update_shot", { shot: "1B.1", action: "She turns." });
  await using view = await openWindow(studio, { viewport: { width: 800, height: 700 } });
  const { page } = view;
  const dialog = page.getByRole("dialog");

  await page.getByRole("button", { name: "Re-roll stale Takes" }).press("Enter");
  await dialog.getByText("The Cut will go on playing what is circled or pinned: 1B-1").waitFor();
  await dialog.getByRole("button", { name: "Queue 1 new Take" }).dblclick();
  await page.getByText("It still plays 1 stale Take").waitFor();
  expect((await studio.call("get_takes", { shot: "1B.1" })).takes).toHaveLength(2);

  const { takes: [{ renditions: [{ master }] }] } = await studio.call("get_takes", { shot: "1A.1" });
  await Deno.remove(master);
  await page.reload();
  await page.getByRole("list", { name: "Screen time by state" }).getByText("Video missing").waitFor();
  await page.getByRole("button", { name: "Render them again" }).waitFor();
  expect(await page.getByRole("button", { name: /Export/ }).count()).toBe(0);
  const cut = await page.locator(".stages :is(b, .clip)")
    .evaluateAll((labels) =>
      labels.filter((label) => label.scrollWidth > label.clientWidth).map((label) => label.textContent)
    );
  expect(cut).toEqual([]);
  expect(await accessibilityFindings(page)).toEqual([]);
  expect(view.problems).toEqual([]);
});

Deno.test("a warning goes once it is mended, and another Project shows its own pictures under the same ids", async () => {
  await using studio = await startFilm("planned");
  const cast = async (width: number): Promise<unknown> => {
    const { bytes } = await textCard({ width, height: 100, text: "Ada", format: "png" });
    return studio.call("import_tile_image", {
      owner: "Ada",
      path: await studio.folder.write(`${width}.png`, bytes),
      tile: "face",
    });
  };
  await cast(100);
  await using view = await openWindow(studio, { path: "/script/1" });
  const { page } = view;
  const go = (name: string): Promise<void> => page.getByRole("banner").getByRole("link", { name }).click();
  const showsFace = (width: number): Promise<unknown> =>
    page.waitForFunction(
      (width) => document.querySelector<HTMLImageElement>("img[src*='version_1']")?.naturalWidth === width,
      width,
    );

  const longer = await studio.folder.write("longer.fountain", `${TWO_HANDER}\nINT. HALL - DAY\n\nA door slams.\n`);
  const [chooser] = await Promise.all([page.waitForEvent("filechooser"), page.getByText("Revise").click()]);
  await chooser.setFiles(longer);
  await page.getByRole("button", { name: "Import this draft" }).click();
  const warning = page.getByRole("region", { name: "Warnings" }).getByText("No Shot covers the new Lines");
  await warning.waitFor();
  await go("Overview");
  await page.getByRole("button", { name: "Plan the coverage" }).click();
  await warning.waitFor({ state: "detached" });

  await go("References");
  await showsFace(100);
  await studio.call("create_project", { path: studio.folder.join("other") });
  await planFilm(studio);
  await cast(140);
  await showsFace(140);
});

Deno.test("a short length keeps its seconds", () => {
  expect([4.5, 89, 114, 119.8, 599.7, 1500, 7800].map(duration))
    .toEqual(["4.5 s", "89 s", "1 min 54 s", "2 min", "10 min", "25 min", "2 h 10 min"]);
});
