import { Buffer } from "node:buffer";
import { expect } from "expect";
import { linesOf } from "../script/drafts.ts";
import { startStudio } from "../support/studio.ts";
import { accessibilityFindings, openWindow } from "../support/window.ts";
import { edited } from "./agent_reads.ts";
import { button, drop } from "./controls.ts";

Deno.test("a script is shown as it was read before it is imported, in the encoding that is chosen", async () => {
  await using studio = await startStudio();
  await using ui = await openWindow(studio);
  const { page } = ui;
  const script = "## INT. CAFÉ - NIGHT\n\n**RENÉE:** Déjà?\n\n## EXT. PIER - AERIAL - DAY\n\n**OSKAR:** (late) Yes.\n";

  await drop(page.locator(".no-script"), "ferry.md", Buffer.from(script, "latin1"));
  await page.getByLabel("Its text was saved as").waitFor();
  await button(page, "Cancel").click();

  await page.getByRole("banner").getByRole("link", { name: "Script" }).click();
  await drop(page.locator(".script"), "ferry.md", Buffer.from(script, "latin1"));
  await page.getByText("is not UTF-8 text").waitFor();
  expect(await button(page, "Import").isDisabled()).toBe(true);
  await page.getByLabel("Its text was saved as").selectOption("windows-1252");

  const reading = page.getByRole("region", { name: "How it was read" });
  await reading.getByText("PIER · DAY · 1 speech").click();
  await reading.getByText("(late)").waitFor();
  expect(await reading.innerText()).toMatch(
    /Read as Markdown.*RENÉE \(1\), OSKAR \(1\)[^]*RENÉE\s+Déjà\?[^]*OSKAR\s+\(late\) Yes\./,
  );
  expect(await accessibilityFindings(page)).toEqual([]);
  expect((await studio.call("get_script")).scenes).toEqual([]);

  await edited(studio, () => button(page, "Import").click());
  expect(await linesOf(studio)).toMatchObject([{ characters: ["RENÉE"], text: "Déjà?" }]);
});
