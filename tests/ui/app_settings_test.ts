import { expect } from "expect";
import { listen } from "../../app/loopback.ts";
import { readSettings } from "../../app/settings_file.ts";
import { startFaultyHost } from "../support/faults.ts";
import { connectClient } from "../support/mcp_client.ts";
import { startGate } from "../support/gate.ts";
import { startStudio } from "../support/studio.ts";
import { accessibilityFindings, openWindow } from "../support/window.ts";

Deno.test("the filmmaker turns MCP off and on, sees a port in use, regenerates the token and sets a root", async () => {
  await using studio = await startStudio();
  await using view = await openWindow(studio, { path: "/settings/agents" });
  const { page } = view;
  const statusBar = page.getByRole("contentinfo");
  const toggle = page.getByRole("switch", { name: "Let agents connect" });
  await page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
  await statusBar.getByText("MCP on: test-client").waitFor();
  await toggle.waitFor();
  expect(await page.content()).not.toContain(studio.token);

  await toggle.click();
  await statusBar.getByText("MCP off").waitFor();
  expect(studio.app.mcp.url).toBeUndefined();

  await using stack = new AsyncDisposableStack();
  const occupier = stack.adopt(listen(0, "", () => new Response()), (listener) => listener.stop());
  const { port } = new URL(occupier.origin);
  await page.getByLabel("Port", { exact: true }).fill(port);
  await toggle.click();
  await page.getByRole("alert").getByText(`Port ${port} is in use`).waitFor();
  await statusBar.getByText("MCP could not start").waitFor();
  expect(await accessibilityFindings(page)).toEqual([]);

  await page.getByLabel("Port", { exact: true }).fill("0");
  await page.keyboard.press("Enter");
  await statusBar.getByText("MCP on, no client").waitFor();
  const url = studio.app.mcp.url!;
  await using before = await connectClient(url, studio.token, { name: "first" });
  await before.call("get_project");
  await statusBar.getByText("MCP on: first").waitFor();

  await page.getByRole("button", { name: "Show the token" }).click();
  await page.getByText(studio.token, { exact: true }).waitFor();
  await page.getByRole("button", { name: "Regenerate…" }).click();
  await page.getByRole("dialog").getByRole("button", { name: "Regenerate" }).click();
  await page.getByText(studio.token, { exact: true }).waitFor({ state: "detached" });
  await expect(before.call("get_project")).rejects.toThrow();

  await page.getByRole("button", { name: "Hide the token" }).click();
  await page.getByRole("button", { name: "Cursor" }).click();
  await page.getByRole("button", { name: "Copy configuration" }).click();
  const copied = JSON.parse(await page.evaluate("navigator.clipboard.readText()")).mcpServers["second-unit"];
  expect(copied.url).toBe(url);
  await using after = await connectClient(url, copied.headers.Authorization.replace("Bearer ", ""));
  expect((await after.call("get_project")).title).toBe("Test Film");

  const allowed = studio.folder.join("allowed");
  await Deno.mkdir(allowed);
  await page.getByRole("group", { name: "May write" }).getByRole("button", { name: "Choose a folder" }).click();
  await page.getByRole("textbox", { name: "Folder" }).fill(allowed);
  await page.getByRole("button", { name: "Allow", exact: true }).click();
  await page.getByRole("button", { name: `Remove ${allowed}` }).waitFor();
  expect((await after.fail("create_project", { path: studio.folder.join("elsewhere") })).kind).toBe("forbidden_path");
  expect(view.problems).toEqual([]);
});

Deno.test("a host is added, its missing files are listed with their folders, and it is removed", async () => {
  await using host = await startFaultyHost({ models: { vae: [] } });
  await using studio = await startStudio({ project: false });
  await using view = await openWindow(studio, { path: "/settings/hosts" });
  const { page } = view;

  await page.getByLabel("Address").fill("not an address");
  await page.getByRole("button", { name: "Add host" }).click();
  await page.getByRole("alert").getByText("is not a host's address").waitFor();
  expect(await page.getByLabel("Address").inputValue()).toBe("not an address");

  await page.getByLabel("Address").fill(host.url.replace("http://", ""));
  await page.getByRole("button", { name: "Add host" }).click();
  await page.getByText("Idle in rehearsal").waitFor();
  await page.getByText(/File \S+ is missing from models\/vae/).first().waitFor();
  await page.getByRole("switch", { name: "Rehearse" }).click();
  await page.getByText("Idle in rehearsal").waitFor({ state: "detached" });
  expect((await studio.call("get_preflight")).hosts).toMatchObject([{ name: host.url, status: "not_ready" }]);
  expect(await accessibilityFindings(page)).toEqual([]);

  await page.getByRole("button", { name: `Remove ${host.url}` }).click();
  await page.getByRole("contentinfo").getByText("No host").waitFor();
  expect(view.problems).toEqual([]);
});

Deno.test("a protected host is signed in to, and the browser keeps nothing of its password", async () => {
  await using host = await startFaultyHost();
  await using gate = startGate(host.url, `Basic ${btoa("ada:made-up word")}`);
  await using studio = await startStudio({ project: false });
  await studio.filmmaker("add_host", { url: gate.url });
  await using view = await openWindow(studio, { path: "/settings/hosts" });
  const { page } = view;

  await page.getByText("wants a token or a password").waitFor();
  await page.getByRole("button", { name: "Sign in…" }).click();
  await page.getByLabel("It asks for").selectOption("password");
  await page.getByLabel("User name", { exact: true }).fill("ada");
  await page.getByLabel("Password", { exact: true }).fill("made-up word");
  expect(await page.evaluate("JSON.stringify(localStorage)")).not.toContain("made-up");
  expect(await accessibilityFindings(page)).toEqual([]);
  await page.keyboard.press("Enter");
  await page.getByText("Ready", { exact: true }).waitFor();

  await page.getByRole("button", { name: "Sign-in saved" }).click();
  await page.getByLabel("It asks for").selectOption("none");
  await page.getByRole("button", { name: "Save", exact: true }).click();
  await page.getByText("wants a token or a password").waitFor();
  expect(view.problems).toEqual([]);
});

Deno.test("a host is saved once however it is spelt, and a double click removes one host or folder only", async () => {
  await using first = await startFaultyHost();
  await using second = await startFaultyHost();
  await using studio = await startStudio();
  await studio.filmmaker("update_app_settings", {
    hosts: [first, second, first].map(({ url }) => ({ url })).reverse(),
  });
  const saved = () => studio.app.settings.hosts.map(({ url }) => url);
  expect(saved()).toEqual([second.url, first.url]);
  await using view = await openWindow(studio, { path: "/settings/hosts" });
  const { page } = view;

  for (const spelling of [`${first.url}/`, first.url.replace("http://127.0.0.1", "LOCALHOST")]) {
    await page.getByLabel("Address").fill(spelling);
    await page.keyboard.press("Enter");
    await page.getByRole("alert").getByText(`already on the list, as ${first.url}`).waitFor();
    await page.getByRole("button", { name: "Dismiss" }).click();
  }
  await page.getByRole("button", { name: `Remove ${second.url}` }).dblclick({ delay: 150 });
  await page.getByRole("button", { name: `Remove ${second.url}` }).waitFor({ state: "detached" });
  expect(saved()).toEqual([first.url]);

  const folders = ["one", "two"].map((name) => studio.folder.join(name));
  for (const path of folders) {
    await Deno.mkdir(path).then(() => studio.filmmaker("add_root", { access: "write", path }));
  }
  // One that has gone from the disk must not keep the other on the list.
  await Deno.remove(folders[1]);
  await page.getByRole("link", { name: "Agents" }).click();
  const mayWrite = page.getByRole("group", { name: "May write" });
  await mayWrite.getByRole("button", { name: `Remove ${folders[0]}` }).dblclick({ delay: 150 });
  await mayWrite.getByText(folders[0]).waitFor({ state: "detached" });
  expect(studio.app.settings.write_roots).toEqual([folders[1]]);

  await mayWrite.getByRole("button", { name: `Remove ${folders[1]}` }).click();
  await page.getByRole("region", { name: "Warnings" }).getByText("no folder but the open Project").waitFor();
  const elsewhere = { path: studio.folder.join("elsewhere") };
  expect(await studio.fail("create_project", elsewhere)).toMatchObject({ kind: "forbidden_path" });
  expect(readSettings(studio.app.configFolder).closed_roots).toEqual(["write"]);

  await mayWrite.getByRole("button", { name: "Use the defaults…" }).click();
  await page.getByRole("dialog").getByRole("button", { name: "Use the defaults" }).click();
  await page.getByRole("region", { name: "Warnings" }).getByText("may write the home, working and temporary").waitFor();
  await studio.call("create_project", elsewhere);
  expect(view.problems).toEqual([]);
});
