import { expect } from "expect";
import { plainWan } from "../comfy/saved_workflows.ts";
import { startStudio } from "../support/studio.ts";
import { accessibilityFindings, openWindow } from "../support/window.ts";
import { edited } from "./agent_reads.ts";

Deno.test("a workflow's file is all that the window asks for, and an unsure binding is settled there", async () => {
  await using studio = await startStudio();
  await studio.call("save_generation_profile", { name: "mine", make_default: true });
  await using view = await openWindow(studio, { path: "/settings/profiles" });
  const { page } = view;
  const profile = async () => (await studio.call("get_profile_choices", { search: "mine" })).profiles[0];
  const file = plainWan({
    5: ["KSampler", { model: [1], positive: [9], negative: [3], latent_image: [4], seed: 1 }],
    8: ["CLIPTextEncode", { text: "film grain" }, "Style"],
    9: ["ConditioningCombine", { positive_1: [2], positive_2: [8] }],
  });

  await page.locator("input[type=file]").setInputFiles(await studio.folder.write("own.json", JSON.stringify(file)));
  const doubt = page.getByText("The model is given different prompts").first();
  await doubt.waitFor();
  expect(await page.getByLabel("Frames a second").inputValue()).toBe("16");

  const prompt = page.getByRole("group", { name: "prompt", exact: true });
  await edited(studio, () => prompt.getByRole("combobox").selectOption({ label: "Style #8 · text: film grain" }));
  await prompt.getByRole("button", { name: /^Leave Style/ }).waitFor();
  await edited(studio, () => prompt.getByRole("combobox").selectOption("2.text"));
  await prompt.getByRole("button", { name: /^Leave CLIPTextEncode/ }).waitFor();
  await edited(studio, () => prompt.getByRole("button", { name: /^Leave Style/ }).click());
  expect((await profile()).bindings.prompt).toEqual(["2.text"]);
  expect((await profile()).unsure).toBeUndefined();
  expect(await accessibilityFindings(page)).toEqual([]);

  await edited(studio, () => prompt.getByRole("button", { name: "Find it again" }).click());
  await doubt.waitFor();
  expect(view.problems).toEqual([]);
});
