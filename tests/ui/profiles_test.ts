import { expect } from "expect";
import { FAST_HOST, startHostedStudio } from "../comfy/hosted_studio.ts";
import { startStudio } from "../support/studio.ts";
import { accessibilityFindings, openWindow } from "../support/window.ts";
import { edited } from "./agent_reads.ts";
import { expectTextKept } from "./kept_text.ts";

Deno.test("each model shows its licence and only its own settings, and a double click removes one LoRA", async () => {
  await using studio = await startStudio();
  await using view = await openWindow(studio, { path: "/settings/profiles" });
  const { page } = view;
  const profile = async () => (await studio.call("get_profile_choices", { search: "mine" })).profiles[0];
  const drafts = page.getByRole("region", { name: "Drafts" });

  await page.getByText("no rights in the USA").waitFor();
  await page.getByRole("link", { name: /^ltx-2.5/ }).click();
  await page.getByText(/US\$10 million.*competes with Lightricks/).waitFor();
  expect(await page.getByRole("link", { name: "Read the licence" }).getAttribute("href")).toMatch(/Lightricks\/LTX-2/);
  expect(await drafts.getByLabel("Scheduler").count()).toBe(0);

  await page.getByRole("link", { name: /^wan-2.2-turbo/ }).click();
  await page.getByRole("button", { name: "Duplicate" }).dblclick();
  await page.getByRole("dialog").getByText("Apache-2.0").waitFor();
  await page.getByLabel("Name").fill("mine");
  await page.getByRole("button", { name: "Create" }).click();
  await page.getByRole("heading", { name: "mine" }).waitFor();
  await edited(studio, () => drafts.getByRole("button", { name: /^Remove/ }).first().dblclick({ delay: 60 }));
  await drafts.getByRole("button", { name: /^Remove/ }).nth(4).waitFor({ state: "detached" });
  await edited(studio, () => drafts.getByLabel(/^Weights that/).first().selectOption("i2v_high"));
  await page.getByText("made for the low-noise expert").first().waitFor();
  expect((await profile()).draft.loras.map(({ only_on }: { only_on: string }) => only_on))
    .toEqual(["i2v_high", "t2v_high", "t2v_low", "s2v"]);
  expect(await accessibilityFindings(page)).toEqual([]);

  await studio.call("save_generation_profile", { name: "other", model: "ltx-2.5", make_default: true });
  await page.getByRole("button", { name: "Delete this profile" }).dblclick({ delay: 60 });
  await page.getByRole("heading", { name: "other" }).waitFor();
  expect((await studio.call("get_project")).profiles.slice(-2)).toEqual(["wan-2.2-turbo", "other"]);
  expect(view.problems).toEqual([]);
});

Deno.test("what is typed on the Profiles tab outlasts Escape, leaving and a reload, in its own field", async () => {
  await using studio = await startHostedStudio([{}]);
  await studio.call("save_generation_profile", { name: "mine", make_default: true });
  await studio.call("save_generation_profile", { name: "other" });
  // With no host to list them, files and samplers are typed too.
  studio.hosts[0].goOffline();
  await using view = await openWindow(studio, { path: "/settings/profiles" });
  const { page } = view;
  const inDialog = (button: string, label: string) => async () => {
    await page.getByRole("button", { name: button }).click();
    return page.getByRole("dialog").getByLabel(label);
  };
  const steps = (region: string) => page.getByRole("region", { name: region }).getByLabel("Steps", { exact: true });

  await expectTextKept(page, inDialog("Duplicate", "Name"));
  await page.keyboard.press("Escape");
  await expectTextKept(page, () => steps("Drafts"), "12");
  await expectTextKept(page, () => page.getByLabel("Text encoder"), "mine.safetensors");
  expect(await steps("Finals").inputValue()).toBe("20");
  await page.getByRole("link", { name: /^other/ }).click();
  await page.getByRole("heading", { name: "other" }).waitFor();
  expect(await steps("Drafts").inputValue()).toBe("20");

  await steps("Drafts").fill("0");
  await steps("Drafts").press("Enter");
  await page.getByRole("alert").getByText("from 1 to 200").waitFor();
  expect(view.problems).toEqual([]);
});

Deno.test("preflight says what a host lacks, and its button turns the faster attention on", async () => {
  await using studio = await startHostedStudio([{ ...FAST_HOST, models: { audio_encoders: [] } }]);
  await using view = await openWindow(studio, { path: "/settings/hosts" });
  const { page } = view;
  await edited(studio, () => page.getByRole("button", { name: "Use it in a copy of h3" }).dblclick());
  await page.getByText("faster attention").waitFor({ state: "detached" });
  expect((await studio.call("get_profile_choices", { search: "fast" })).profiles)
    .toMatchObject([{ name: "h3-fast", default: true, fast_attention: true }]);

  await page.getByLabel("For the profile").selectOption("wan-2.2");
  await page.getByText("is missing from models/audio_encoders").waitFor();
  await page.getByText("It cannot make drafts with a Performance, finals with a Performance.").waitFor();
  expect(view.problems).toEqual([]);
});
