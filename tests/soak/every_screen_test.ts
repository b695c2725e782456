// This finds the buttons, dialogs and fields by itself, so a new one is held to the shared ways with no new test.

import { expect } from "expect";
import type { Page } from "playwright-core";
import { COMMANDS } from "../../core/commands/all_commands.ts";
import { RED } from "../image/pictures.ts";
import { colourFile } from "../references/art_department.ts";
import { lockFace, startFilm } from "../support/films.ts";
import { openWindow } from "../support/window.ts";
import { focusFaults, layoutFaults } from "../ui/screen_faults.ts";

const WRITES = COMMANDS.filter(({ hints }) => !hints.readOnlyHint).map(({ name }) => name);
const TEXT_FIELDS = ":is(input:not([type]), input[type=text], textarea):not([readonly], :disabled):visible";

type Watched = typeof globalThis & { asking: number; writes: string[] };

/** Runs in the page. Every write is refused at once, which leaves the film as it is and its button free to send another. */
function refuseWrites(writes: string[]): void {
  const [page, send] = [Object.assign(globalThis, { asking: 0, writes: [] }) as Watched, fetch];
  globalThis.fetch = async (url, request) => {
    const name = String(url).match(/\/api\/(\w+)/)?.[1];
    if (!name) return await send(url, request);
    if (writes.includes(name) && !JSON.parse(request!.body as string).dry_run) {
      if (name !== "mark_seen") page.writes.push(name);
      return Response.json({ error: { kind: "refused", notice: { code: "test", text: "Not now." } } });
    }
    page.asking++;
    return await send(url, request).finally(() => page.asking--);
  };
}

/** Waits until the page has had its answers and drawn them, and gives the writes that it has tried meanwhile. */
function settled(page: Page): Promise<string[]> {
  return page.evaluate(async () => {
    for (let quiet = 0; quiet < 4; quiet = (globalThis as Watched).asking > 0 ? 0 : quiet + 1) {
      await new Promise(requestAnimationFrame);
    }
    for (const folded of document.querySelectorAll("details")) folded.open = true;
    for (const dismiss of document.querySelectorAll<HTMLElement>(".refusal > button")) dismiss.click();
    return (globalThis as Watched).writes.splice(0);
  });
}

async function load(page: Page, address: string): Promise<void> {
  await page.goto(address);
  await page.locator("main :is(h1, h2)").first().waitFor({ state: "attached" });
  await settled(page);
}

/** Marks the first button of each kind with its kind: one row of a list stands for all. */
async function kindsOfButton(page: Page): Promise<string[]> {
  // What the Cut screen offers depends on its playhead, which other buttons move.
  if (page.url().includes("/cut/")) await page.keyboard.press("Home").then(() => settled(page));
  return await page.evaluate(() => {
    const usable = [...document.querySelectorAll<HTMLElement>("main button:enabled:not([data-repeats])")]
      .filter((button) => button.checkVisibility());
    const kinds = Map.groupBy(usable, (button) => {
      const words = button.matches(".button") ? button.textContent.replace(/[^a-z]/gi, "") : button.classList[0];
      const place = `${location.pathname.split("/")[1]} ${button.closest("section")?.classList[0]}`;
      return `${words} ${button.querySelector("svg")?.classList[1]} in ${place}`;
    });
    for (const marked of document.querySelectorAll("[data-kind]")) marked.removeAttribute("data-kind");
    for (const [kind, [first]] of kinds) first.dataset.kind = kind;
    return [...kinds.keys()];
  });
}

async function doubleClick(page: Page, kind: string): Promise<string[]> {
  await page.locator(`[data-kind="${kind}"]`).dblclick({ force: true, delay: 20, timeout: 15000 });
  return await settled(page);
}

/** Types other words into each field, and leaves by Escape. */
async function typeInAll(page: Page, within: "main" | "dialog"): Promise<string[]> {
  const typed = [];
  for (const field of await page.locator(`${within} ${TEXT_FIELDS}`).all()) {
    typed.push(`Kept ${within} ${typed.length}`);
    await field.fill(typed.at(-1)!);
    if (within === "main") await page.keyboard.press("Escape");
  }
  if (within === "dialog") await page.keyboard.press("Escape");
  return typed;
}

async function lostFrom(page: Page, within: "main" | "dialog", typed: string[]): Promise<string[]> {
  const held = await page.locator(`${within} ${TEXT_FIELDS}`)
    .evaluateAll((fields) => fields.map((field) => (field as HTMLInputElement).value));
  return typed.filter((text) => !held.includes(text)).map((text) => `“${text}” was lost`);
}

async function startBusyFilm() {
  const studio = await startFilm("rendered");
  const { call, filmmaker } = studio;
  const { lines } = await call("get_script", { scene: "1" });
  await call("update_take", { take: "1A-1", note: "The kettle is empty.", at: 1 });
  await call("set_cut", { cutaways: [{ shot: "1C.1", line: lines[0].id, offset: 0, seconds: 0.5 }] });
  await filmmaker("add_panel", { shot: "1A.1", path: await colourFile(studio, RED, 160, 90) });
  await lockFace(studio, "Ada");
  await call("control_queue", { action: "pause" });
  await call("queue_take", { shots: ["1B.1"], count: 2 });
  const addresses = [
    ...["/start", "/overview", "/script/1", `/script/1?line=${lines[1].id}`, "/references", "/references/Ada"],
    ...["/references/Kitchen", "/shots/1A.1", "/dailies/1A-1", "/queue", "/cut/1"],
    ...["project", "profiles", "storage", "agents", "hosts", "models"].map((tab) => `/settings/${tab}`),
  ];
  return { ...studio, addresses };
}

Deno.test("every screen fits three widths, shows the focus, acts once on a double click and keeps all typed text", async () => {
  await using studio = await startBusyFilm();
  await using ui = await openWindow(studio);
  const { page } = ui;
  await page.addInitScript(refuseWrites, WRITES);
  const faults: string[] = [];
  const pressed = new Set<string>();
  const tried = { writes: 0, dialogs: 0, fields: 0 };

  for (const address of studio.addresses) {
    const report = (where: string, found: string[]) =>
      faults.push(...found.map((each) => `${address} ${where}: ${each}`));
    await load(page, address);
    for (const width of [1920, 1280, 800]) {
      await page.setViewportSize({ width, height: 700 });
      await settled(page);
      report(`at ${width}`, await layoutFaults(page));
    }
    report("by keyboard", await focusFaults(page));

    const inDialogs = new Map<string, string[]>();
    const mayReveal: string[] = [];
    for (let kind; (kind = (await kindsOfButton(page)).find((each) => !pressed.has(each)));) {
      pressed.add(kind);
      const writes = await doubleClick(page, kind);
      tried.writes += writes.length;
      if (writes.length > 1) report(kind, [`a double click sent ${writes.join(" and ")}`]);
      if (await page.locator("dialog[open]").count() === 0) {
        if (writes.length === 0) mayReveal.push(kind);
        continue;
      }
      tried.dialogs++;
      report(kind, await layoutFaults(page));
      const typed = await typeInAll(page, "dialog");
      if (typed.length > 0) inDialogs.set(kind, typed);
    }

    await load(page, address);
    for (const [kind, typed] of inDialogs) {
      while (!(await kindsOfButton(page)).includes(kind)) await doubleClick(page, mayReveal.shift()!);
      await doubleClick(page, kind);
      report(kind, await lostFrom(page, "dialog", typed));
      await page.keyboard.press("Escape");
      tried.fields += typed.length;
    }

    if (inDialogs.size > 0) await load(page, address);
    const typed = await typeInAll(page, "main");
    report("on Escape", await settled(page));
    if (typed.length === 0) continue;
    await page.locator(".top-bar .brand").click();
    await load(page, address);
    report("after a reload", await lostFrom(page, "main", typed));
    tried.fields += typed.length;
    // An unsaved edit would keep the next screen's orders from being tried.
    await page.evaluate(() =>
      Object.keys(localStorage).forEach((key) => key.startsWith("draft") && localStorage.removeItem(key))
    );
  }

  console.log(tried);
  expect(faults).toEqual([]);
  expect(Math.min(...Object.values(tried))).toBeGreaterThan(25);
  expect(ui.problems).toEqual([]);
});
