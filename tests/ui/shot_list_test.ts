import { expect } from "expect";
import { lineIds } from "../coverage/ferry.ts";
import { startStudio } from "../support/studio.ts";
import { accessibilityFindings, openWindow } from "../support/window.ts";
import { edited } from "./agent_reads.ts";
import { button } from "./controls.ts";
import { layoutFaults } from "./screen_faults.ts";

const SCRIPT = `INT. KITCHEN - NIGHT

ADA (60), wiry, cropped white hair, fills the kettle.

ADA
You came back.

BEN
I forgot my coat.

ADA
Take it.

Ada does not turn round. She lights the gas.

EXT. YARD - NIGHT

Rain.
`;

Deno.test("a filmmaker reads a Scene's shot list, mends it, and directs a Setup", async () => {
  await using studio = await startStudio({ script: SCRIPT });
  const [kettle, greeting, reply, retort, gas] = await lineIds(studio);
  const ada = { subjects: ["Ada"], size: "medium", looks: "left" };
  const shots = [
    { lines: [kettle, greeting, retort], ...ada },
    { lines: [reply], subjects: ["Ben"], size: "close", looks: "left" },
    { lines: [gas], ...ada },
  ];
  await studio.call("direct_scene", { scene: "1", shots });
  await studio.call("create_entity", { kind: "look", name: "Young", parent: "Ada" });
  await using ui = await openWindow(studio, { path: "/script/1" });
  const { page } = ui;
  const choose = (label: string, option: string) =>
    edited(studio, () => page.getByLabel(label, { exact: true }).selectOption({ label: option }));

  await page.locator(".shot-rule .dotted").waitFor();
  await button(page, "Shot list").click();
  const list = page.getByRole("dialog");
  await list.getByText(/costs [\d.]+ times the floor/).waitFor();
  expect([await layoutFaults(page), await accessibilityFindings(page)]).toEqual([[], []]);
  await choose("Eyeline of 1B.1", "Looks right");
  await list.getByText("both look left").waitFor({ state: "detached" });
  await edited(studio, () => button(list, "Leave that out").click());

  await list.getByRole("link", { name: "1A.2" }).click();
  await choose("Starts", "From the last frame of 1A.1");
  await page.getByRole("region", { name: "Start", exact: true }).getByText("1A.1").waitFor();
  await choose("Location", "YARD");
  await choose("Movement", "Push in");
  await page.getByRole("region", { name: "Prompt" }).getByText(/outdoors, at Yard.*The camera pushes in/).waitFor();
  expect(await page.getByLabel("What is seen").inputValue()).toBe("She lights the gas.");
  expect(await layoutFaults(page)).toEqual([]);

  await page.goto("/references/ADA");
  await edited(studio, () => button(page, "Use it as the description").click());
  const { identity } = await studio.call("get_entity", { entity: "Ada" });
  expect(identity).toEqual({ age: "60", description: "wiry, cropped white hair" });
  await page.getByRole("link", { name: "Young" }).last().click();
  await button(page, "Give this Look its own voice").click();
  await page.getByRole("link", { name: "Voice (Young)" }).waitFor();
  expect(ui.problems).toEqual([]);
});
