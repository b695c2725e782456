import { expect } from "expect";
import { ONE_SHOT, startHostedStudio } from "../comfy/hosted_studio.ts";
import { until } from "../support/faults.ts";
import { planFilm } from "../support/films.ts";
import { Relay } from "../support/relay.ts";
import { startStudio } from "../support/studio.ts";
import { accessibilityFindings, openWindow } from "../support/window.ts";

/** A studio in the middle of a render that will not end, and another Project to go to. */
async function startRendering() {
  const studio = await startHostedStudio([{}]);
  const other = studio.folder.join("other");
  await studio.call("create_project", { path: other, title: "Other Film" });
  await studio.call("open_project", { path: studio.projectFolder });
  await planFilm(studio, ONE_SHOT);
  const held = studio.hosts[0].hold();
  await studio.call("queue_take", { only_missing: true });
  await held.reached;
  await until(() => studio.app.studio.production!.queue.isBusy);
  return { ...studio, openOther: () => studio.call("open_project", { path: other }) };
}

Deno.test("an agent that opens another Project during a render gets the filmmaker's answer, and no for silence", async () => {
  await using studio = await startRendering();
  await using view = await openWindow(studio);
  const question = view.page.getByRole("dialog", { name: "Open another Project?" });
  const { windows } = studio.app.studio;
  await view.page.getByRole("heading", { name: "Test Film" }).waitFor();

  windows.answerWithinMs = 50;
  expect(await studio.openOther()).toMatchObject({ status: "declined", project: { title: "Test Film" } });
  await studio.call("update_project", { title: "Still Here" });
  await view.page.getByRole("banner").getByText("Still Here").waitFor();
  expect(await question.count()).toBe(0);

  windows.answerWithinMs = 300_000;
  const refused = studio.openOther();
  await question.waitFor();
  await view.page.keyboard.type("still typing \n");
  expect(await accessibilityFindings(view.page)).toEqual([]);
  await question.getByRole("button", { name: "Stay here" }).click();
  expect(await refused).toMatchObject({ status: "declined", project: { title: "Still Here" } });
  await question.waitFor({ state: "detached" });

  const allowed = studio.openOther();
  await question.getByRole("button", { name: "Open it" }).click();
  expect(await allowed).toMatchObject({ status: "opened", project: { title: "Other Film" } });
  await view.page.getByRole("heading", { name: "Other Film" }).waitFor();
  expect(view.problems).toEqual([]);
});

Deno.test("with no window open, an agent opens another Project during a render unasked", async () => {
  await using studio = await startRendering();
  expect(await studio.openOther()).toMatchObject({ status: "opened", project: { title: "Other Film" } });
});

Deno.test("a lost connection shows, keeps what was typed, and heals with what was missed", async () => {
  await using studio = await startStudio();
  await using view = await openWindow(studio);
  const { page, ui } = view;
  await using stack = new AsyncDisposableStack();
  const relay = stack.adopt(new Relay(Number(new URL(ui.origin).port)), (relay) => relay.close());
  await page.goto(`http://127.0.0.1:${await relay.listen()}/settings/project${new URL(ui.link).hash}`);
  const lost = page.getByRole("alert").filter({ hasText: "Connection lost" });
  async function cut(): Promise<void> {
    relay.offline = true;
    relay.dropConnections();
    await lost.waitFor();
  }

  await page.getByLabel("Written by").fill("Ada");
  await cut();
  await page.keyboard.press("Enter");
  await page.getByText("Second Unit is not answering").waitFor();
  await studio.call("update_project", { title: "Meanwhile" });
  relay.offline = false;
  await page.getByRole("banner").getByText("Meanwhile").waitFor();
  expect(await lost.count()).toBe(0);
  await page.keyboard.press("Enter");
  await page.getByRole("button", { name: /Undo.*author/ }).waitFor();
  expect((await studio.call("get_project")).author).toBe("Ada");

  await cut();
  await page.getByRole("link", { name: "Overview" }).click();
  await page.getByText("This screen could not be loaded").waitFor();
  relay.offline = false;
  await page.getByRole("heading", { name: "Meanwhile" }).waitFor();
  expect(view.problems.filter((problem) => !problem.includes("net::ERR_"))).toEqual([]);
});
