import { expect } from "expect";
import { textCard } from "../../media/image/mod.ts";
import { lockFace, startFilm, TWO_HANDER } from "../support/films.ts";
import { accessibilityFindings, openWindow } from "../support/window.ts";

Deno.test("the Overview follows the film's state, says who did what, and asks before a re-roll", async () => {
  await using studio = await startFilm("rendered");
  await using view = await openWindow(studio);
  const { page } = view;
  const legend = page.getByRole("list", { name: "Screen time by state" });
  const steps = page.getByRole("group", { name: "Just done" }).getByRole("listitem");
  await legend.getByText("Rendered").waitFor();
  await page.waitForFunction("document.querySelector('.strip-scene img')?.naturalWidth > 0");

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
  expect((await studio.filmmaker("get_film_strip")).takes).toBe(strip.takes);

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
  await page.getByRole("dialog").waitFor();

  const longer = `${TWO_HANDER}\nINT. KITCHEN - NIGHT\n\nADA\nTake it, then.\n`;
  await studio.call("import_script", { path: await studio.folder.write("longer.fountain", longer) });
  await studio.call("plan_coverage");
  await page.getByRole("button", { name: "Queue 3 draft Takes" }).click();

  await page.getByRole("alert").getByText("The film has changed").waitFor();
  expect((await studio.call("get_queue")).jobs).toEqual([]);
  expect(view.problems).toEqual([]);
});
