import { expect } from "expect";
import { listen } from "../../app/loopback.ts";
import { startUiListener } from "../../app/ui_listener.ts";
import { startStudio } from "../support/studio.ts";
import { openWindow } from "../support/window.ts";

Deno.test("a command needs the UI's secret and its exact Origin; the MCP token and the cookie open none", async () => {
  await using studio = await startStudio();
  await using ui = await startUiListener(studio.app);
  const secret = `Bearer ${ui.link.split("=")[1]}`;
  async function send(method: string, path: string, headers: Record<string, string>) {
    const response = await fetch(ui.origin + path, { method, headers, body: method === "POST" ? "{}" : undefined });
    await response.body?.cancel();
    return response;
  }
  const command = async (headers: Record<string, string>) => (await send("POST", "/api/get_window", headers)).status;
  const { origin } = ui;
  const cookie =
    (await send("POST", "/news", { origin, authorization: secret })).headers.getSetCookie()[0].split(";")[0];

  expect(await command({ origin, authorization: secret })).toBe(200);
  expect(await command({ origin, authorization: `Bearer ${studio.token}` })).toBe(401);
  expect(await command({ origin, cookie })).toBe(401);
  expect(await command({ origin, authorization: `Bearer ${cookie.split("=")[1]}` })).toBe(401);
  expect(await command({ authorization: secret })).toBe(403);
  expect(await command({ origin: new URL(studio.url).origin, authorization: secret })).toBe(403);
  expect((await send("GET", "/media/version_1", { cookie })).status).toBe(404);
  for (const path of ["/media/version_1", "/%6dedia/version_1"]) {
    expect((await send("GET", path, { authorization: `Bearer ${studio.token}` })).status).toBe(401);
  }
});

Deno.test("a page on another port changes nothing, though the browser holds the UI's cookie", async () => {
  await using studio = await startStudio();
  await using view = await openWindow(studio);
  await view.page.getByText("Test Film").first().waitFor();
  const other = listen(0, "", () => new Response("<title>Other</title>", { headers: { "content-type": "text/html" } }));
  try {
    await view.page.goto(other.origin);
    const refused = view.page.waitForResponse((response) => response.url().includes("update_project"));
    await view.page.evaluate((url) => {
      fetch(url, { method: "POST", mode: "no-cors", credentials: "include", body: '{"title":"Taken"}' }).catch(
        () => {},
      );
    }, `${view.ui.origin}/api/update_project`);

    expect((await refused).status()).toBe(403);
    expect((await studio.call("get_project")).title).toBe("Test Film");
  } finally {
    await other.stop();
  }
});

Deno.test("an agent's edit appears live and is undone from the UI", async () => {
  await using studio = await startStudio();
  await using view = await openWindow(studio);
  await view.page.getByText("MCP on: test-client").waitFor();

  await studio.call("update_project", { title: "<b>Ferry</b>" });
  await view.page.getByRole("banner").getByText("<b>Ferry</b>").waitFor();
  await view.page.getByRole("button", { name: /Undo.*Change the Project's title/ }).click();
  await view.page.getByRole("banner").getByText("Test Film").waitFor();

  expect((await studio.call("get_project")).title).toBe("Test Film");
  expect(view.problems).toEqual([]);
});
