import axe from "axe-core";
import { chromium, type Page } from "playwright-core";
import type { App } from "../../app/app.ts";
import { startUiListener } from "../../app/ui_listener.ts";
import { CHROMIUM, findProgram } from "../../scripts/system_tools.ts";
import { AGENT_WORDS } from "./notice_watch.ts";

export interface WindowOptions {
  path?: string;
  viewport?: { width: number; height: number };
  /** Device pixels to a CSS pixel. */
  scale?: number;
  /** Adds to `problems` whatever the page shows that is meant for agents. Only a benchmark turns it off. */
  plainWords?: boolean;
}

/** A dropped file is known by its own name, not by the folder that the studio kept it in. */
const DROPPED_FILES = "second-unit-work-";

function launchBrowser() {
  const args = ["--autoplay-policy=no-user-gesture-required", "--mute-audio", "--disable-background-networking"];
  return chromium.launch({ executablePath: findProgram(...CHROMIUM.programs), args });
}

/** The studio's UI in the system Chromium. `problems` collects console errors and uncaught exceptions. */
export async function openWindow(
  { app }: { app: App },
  { path = "/", viewport, scale, plainWords = true }: WindowOptions = {},
) {
  await using stack = new AsyncDisposableStack();
  const ui = stack.use(await startUiListener(app));
  const browser = stack.adopt(await launchBrowser(), (browser) => browser.close());
  const context = await browser.newContext({
    baseURL: ui.origin,
    deviceScaleFactor: scale,
    viewport: viewport ?? { width: 1440, height: 900 },
  });
  const page = await context.newPage();
  page.setDefaultTimeout(60_000);
  const problems: string[] = [];
  page.on("console", (message) => message.type() === "error" && problems.push(message.text()));
  page.on("pageerror", (error) => problems.push(String(error)));
  if (plainWords) await page.addInitScript(watchWords, `${AGENT_WORDS.source}|${DROPPED_FILES}`);
  await page.goto(path + new URL(ui.link).hash);

  const owned = stack.move();
  return { page, ui, problems, [Symbol.asyncDispose]: () => owned.disposeAsync() };
}

/** Runs in the page. Text that is there to be copied or edited, and what the filmmaker called a file, is left alone. */
function watchWords(pattern: string): void {
  const agentWords = new RegExp(pattern);
  const reported = new Set<string>();
  function check(text: string | null): void {
    if (!text || reported.has(text) || !agentWords.test(text)) return;
    reported.add(text);
    console.error(`Words meant for agents: ${text}`);
  }
  function visit(node: Node): void {
    const element = node instanceof Element ? node : node.parentElement;
    if (element?.closest("pre, code, textarea, script, style, .prompt-text")) return;
    if (node instanceof Text) return check(node.data);
    for (const name of ["title", "aria-label"]) check(element?.getAttribute(name) ?? null);
    node.childNodes.forEach(visit);
  }
  new MutationObserver((changes) => {
    for (const change of changes) {
      (change.type === "childList" ? [...change.addedNodes] : [change.target]).forEach(visit);
    }
  }).observe(document, { childList: true, characterData: true, subtree: true });
}

/** The serious and critical findings of axe-core on the page as it stands. */
export async function accessibilityFindings(page: Page): Promise<string[]> {
  await page.evaluate(axe.source);
  // Describing every element that passes would take longer than the checks do.
  const violations: axe.Result[] = await page.evaluate(
    `axe.run({ resultTypes: ["violations"] }).then(({ violations }) => violations)`,
  );
  return violations.filter(({ impact }) => impact === "serious" || impact === "critical")
    .flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.html.slice(0, 160)}`));
}
