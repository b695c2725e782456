import { expect } from "expect";
import { startStudio } from "../support/studio.ts";
import { openWindow } from "../support/window.ts";
import { expectTextKept } from "../ui/kept_text.ts";

Deno.test("every text field of Settings keeps its words through Escape, leaving and a reload", async () => {
  await using studio = await startStudio();
  await using view = await openWindow(studio, { path: "/settings/project" });
  const { page } = view;
  const before = await studio.call("get_project");
  const tab = (name: string) => page.getByRole("navigation", { name: "Settings" }).getByRole("link", { name }).click();
  const field = (name: string) => () => page.getByRole("textbox", { name, exact: true });

  await field("Title")().waitFor();
  const count = await page.getByRole("main").getByRole("textbox").count();
  expect(count).toBe(8);
  for (let index = 0; index < count; index++) {
    await expectTextKept(page, () => page.getByRole("main").getByRole("textbox").nth(index), `Kept ${index}`);
  }
  expect(await studio.call("get_project")).toEqual(before);

  await tab("Storage");
  await expectTextKept(page, field("Takes to purge, by slate"));
  await tab("Hosts");
  await expectTextKept(page, field("Address"));
  await page.getByLabel("Kind").selectOption("v2");
  await expectTextKept(page, field("Jobs at once"), "3");
  await tab("Agents");
  await expectTextKept(page, field("Port"), "1234");
  await expectTextKept(page, async () => {
    await page.getByRole("group", { name: "May read" }).getByRole("button", { name: "Choose a folder" }).click();
    return field("Folder")();
  }, studio.folder.path);
  expect(view.problems).toEqual([]);
});

Deno.test("the name and folders typed on the Start screen are kept until they are used or discarded", async () => {
  await using studio = await startStudio({ project: false });
  // Start stands in at this address, so that the way to its own is a way of leaving.
  await using view = await openWindow(studio, { path: "/overview" });
  const { page } = view;
  const inDialog = (opener: string, name: string) => async () => {
    await page.getByRole("button", { name: opener }).click();
    return page.getByRole("textbox", { name, exact: true });
  };

  await expectTextKept(page, inDialog("Open a Project", "Project folder"), studio.folder.join("nowhere"));
  await page.getByRole("button", { name: "Open", exact: true }).click();
  await page.getByRole("alert").getByText("does not exist").waitFor();
  await page.getByRole("button", { name: "Discard" }).click();
  await expectTextKept(page, inDialog("New Project", "Name"), "Kept Film");
  await page.keyboard.press("Escape");
  await expectTextKept(page, inDialog("New Project", "Keep it in"), studio.folder.path);
  await page.getByRole("button", { name: "Create" }).dblclick();
  await page.getByRole("banner").getByText("Kept Film").waitFor();

  expect((await studio.call("get_project")).path).toBe(studio.folder.join("Kept Film"));
  expect(await page.evaluate("Object.keys(localStorage).filter((key) => key.startsWith('draft'))")).toEqual([]);
  expect(view.problems).toEqual([]);
});
