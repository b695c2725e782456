import { expect } from "expect";
import type { Locator, Page } from "playwright-core";

/**
 * Types into a field, and takes the text through Escape, another screen and a reload. `reach` brings the field up from
 * the page's present address, opening its dialog if it has one. The field is left on show, holding `text`, unsaved.
 */
export async function expectTextKept(page: Page, reach: () => Locator | Promise<Locator>, text = "Kept words") {
  await (await reach()).fill(text);
  await page.keyboard.press("Escape");
  await page.locator("dialog[open]").waitFor({ state: "detached" });
  const address = page.url();
  await page.locator(".top-bar .brand").click();
  await page.waitForURL("**/start");
  await page.goBack();
  await page.waitForURL(address);
  expect(await (await reach()).inputValue()).toBe(text);

  await page.reload();
  const field = await reach();
  expect(await field.inputValue()).toBe(text);
  return field;
}
