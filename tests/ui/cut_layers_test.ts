import { expect } from "expect";
import { startScoredFilm } from "../cut/scored_film.ts";
import { accessibilityFindings, openWindow } from "../support/window.ts";
import { expectTextKept } from "./kept_text.ts";
import { press } from "./playback.ts";

Deno.test("the Cut screen plays and edits titles, transitions, sounds and trims", async (test) => {
  await using studio = await startScoredFilm({ withProxy: true });
  await using window = await openWindow(studio, { path: "/cut/1" });
  const { page } = window;
  const animatic = () => studio.call("get_animatic", { scene: "1" });
  const opacityBecomes = (selector: string, wanted: number) =>
    page.waitForFunction(([selector, wanted]) => {
      const element = document.querySelector(selector as string);
      return element && Math.abs(Number(getComputedStyle(element).opacity) - Number(wanted)) < 0.01;
    }, [selector, wanted]);
  await page.getByRole("button", { name: /^Music My score/ }).waitFor();

  await test.step("each frame is mixed as the movie mixes it", async () => {
    await opacityBecomes(".fade-black", 1);
    await press(page, "ArrowRight", "ArrowRight", "ArrowRight");
    await opacityBecomes(".fade-black", 0.5);
    await press(page, "ArrowDown", "ArrowRight", "ArrowRight");
    await opacityBecomes("video[data-place=handle]", 4 / 6);
    await opacityBecomes(".shown-title", 0);
    await press(page, "Shift+ArrowRight");
    await page.locator(".shown-title").getByText('Ada & "Ben" <3').waitFor();
    expect(await accessibilityFindings(page)).toEqual([]);
  });

  await test.step("keys trim the stretch, and a choice changes its transition", async () => {
    await press(page, "]", "]", "{");
    await page.getByRole("group", { name: "Frames off the tail" }).getByText("1").waitFor();
    expect((await animatic()).trims).toEqual([{ line: studio.lines[2], head: 2, tail: 1 }]);
    await page.getByLabel("Goes out with").selectOption("fade");
    await page.locator(".cut-transitions .fade_out").nth(1).waitFor();
  });

  await test.step("a title's words are kept until they are saved", async () => {
    const words = page.getByLabel("Words");
    const open = () => page.getByRole("group", { name: "Titles" }).getByRole("button").click();
    await expectTextKept(page, async () => (await words.isVisible() || await open(), words));
    await words.fill("Oslo");
    await page.getByRole("button", { name: "Change title" }).click();
    await page.getByRole("group", { name: "Titles" }).getByText("Oslo").waitFor();
  });

  await test.step("a sound is changed and removed", async () => {
    await page.getByRole("button", { name: /^Music My score/ }).click();
    await page.getByLabel("Level in dB").fill("-12");
    await page.getByRole("button", { name: "Change sound" }).click();
    await page.getByRole("dialog").waitFor({ state: "hidden" });
    expect((await studio.call("get_animatic", {})).sounds).toMatchObject([{ level_db: -12, in: 0.5, fade_out: 0.5 }]);
    await page.getByRole("button", { name: /^Music My score/ }).click();
    await page.getByRole("button", { name: "Remove this sound" }).dblclick();
    await page.getByRole("button", { name: /^Music My score/ }).waitFor({ state: "hidden" });
  });
});
