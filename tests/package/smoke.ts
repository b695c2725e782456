import { Client } from "@modelcontextprotocol/client";
import { StdioClientTransport } from "@modelcontextprotocol/client/stdio";
import { expect } from "expect";
import { globSync } from "node:fs";
import { VERSION } from "../../app/version.ts";
import { asDocx, asTrelby, PLAIN } from "../script/other_formats.ts";
import { asPdf, printed } from "../script/printing.ts";
import { type ProcessOptions, runCli, startProcess } from "../support/studio_process.ts";
import { tempFolder } from "../support/temp_folder.ts";

/** What any `second-unit` command must do, from a folder that has nothing to do with the checkout. */
export async function smokeTest(t: Deno.TestContext, given: Omit<ProcessOptions, "cwd">): Promise<void> {
  await using folder = await tempFolder();
  // Someone else's project, whose settings must not become the studio's.
  await folder.write("deno.json", `{"imports": {"zod": "./missing.ts"}, "nodeModulesDir": "manual"}`);
  await folder.write("package.json", `{"type": "commonjs"}`);
  const options = { ...given, cwd: folder.path };
  const config = folder.join("config");
  const run = (...args: string[]) => runCli([...args, "--config-dir", config], options);

  await t.step("it prints its version and a token, and a mistake gives exit code 1", async () => {
    expect(await run("--version")).toMatchObject({ code: 0, stdout: `${VERSION}\n` });
    expect(await run("token")).toMatchObject({ code: 0, stdout: expect.stringMatching(/^[0-9a-f]{64}\n$/) });
    expect(await run("tokne")).toMatchObject({ code: 1, stderr: expect.stringContaining("unknown command") });
  });

  await t.step("serve answers over MCP, serves the UI and the sample, and stops cleanly", async () => {
    await using studio = await startProcess(config, ["--ui", "--ui-port", "0", "--rehearsal"], options);
    await studio.call("create_project", { path: folder.join("Café film"), title: "Smoke" });
    const called = await run("call", "get_project");
    expect(called).toMatchObject({ code: 0, stdout: expect.stringContaining(`"Smoke"`) });
    const desktop = new Client({ name: "desktop", version: "1" });
    const { mcpServers } = JSON.parse((await run("connect", "claude-desktop")).stdout);
    await desktop.connect(new StdioClientTransport({ ...mcpServers["second-unit"], env: given.env, cwd: folder.path }));
    const bridged = await desktop.callTool({ name: "get_project" }).finally(() => desktop.close());
    expect(bridged.structuredContent).toMatchObject({ title: "Smoke" });
    // Each reader and its library is loaded on first use, and the PDF's in a thread.
    const scripts = { pdf: asPdf(printed(PLAIN)), docx: asDocx(PLAIN, "styles"), trelby: asTrelby(PLAIN) };
    for (const [format, content] of Object.entries(scripts)) {
      const path = await folder.write(`ferry.${format}`, content);
      expect(await studio.call("import_script", { path })).toMatchObject({ format, scenes: 2, speeches: 4 });
    }
    expect(studio.output.stderr).not.toContain("Download");

    const [, origin, secret] = studio.output.stdout.match(/^UI at (\S+)\/#secret=(\w+)$/m)!;
    await expectWholeUi(origin);
    const opened = await fetch(`${origin}/api/open_sample`, {
      method: "POST",
      headers: { origin, authorization: `Bearer ${secret}` },
      body: JSON.stringify({ path: folder.join("sample") }),
    });
    expect(await opened.json()).not.toHaveProperty("error");
    expect(JSON.stringify(await studio.call("get_script"))).toMatch(/ferry pier/i);

    const { code } = await studio.kill("SIGTERM");
    expect(studio.output.stdout + studio.output.stderr).not.toContain(studio.token);
    // On Windows one program can end another, but only a console can ask it to stop.
    if (Deno.build.os === "windows") return;
    expect(code).toBe(0);
    await expect(fetch(origin)).rejects.toThrow();
    expect(globSync("mcp-url", { cwd: config })).toEqual([]);
  });

  await t.step("demo shoots a spoiled Take again, and ends with a movie and an Edit package", async () => {
    const demo = await run("demo");

    if (demo.code !== 0) throw new Error(`The demo failed: ${demo.stderr}`);
    // A library that is loaded on first use must not be fetched on first use, in the middle of a night.
    expect(demo.stderr).not.toContain("Download");
    expect(demo.stdout).toMatch(/^ +Shot \S+: \S+ failed: .+ is good\.$/m);
    expect(Deno.statSync(demo.stdout.match(/^Movie: (.*)$/m)![1]).size).toBeGreaterThan(10_000);
    expect(Deno.readTextFileSync(demo.stdout.match(/^Timeline for Resolve: (.*)$/m)![1])).toContain("<transitionitem");
    expect(globSync("media/title_*.mov", { cwd: demo.stdout.match(/^Edit package: (.*)$/m)![1] })).toHaveLength(1);
  });

  await t.step("doctor finds the libraries working and the demo's Project whole", async () => {
    const doctor = await run("doctor", "--port", "0", "--rehearsal", "--project", "second-unit-demo");

    expect(doctor).toMatchObject({ code: 0, stdout: expect.stringMatching(/^ok +Images: /m) });
    expect(doctor.stdout).toContain("media files are whole");
  });
}

/** The page, what it links to, and every chunk that its script imports in turn. */
async function expectWholeUi(origin: string): Promise<void> {
  const page = await (await fetch(origin)).text();
  const assets = new Set([...page.matchAll(/"\/assets\/([^"]+)"/g)].map(([, name]) => name));
  expect([...assets]).toEqual(expect.arrayContaining(["main.js", "main.css"]));
  for (const name of assets) {
    const response = await fetch(`${origin}/assets/${name}`);
    const text = await response.text();
    expect({ name, status: response.status, empty: text === "" }).toEqual({ name, status: 200, empty: false });
    if (!name.endsWith(".js")) continue;
    expect(response.headers.get("content-type")).toContain("javascript");
    for (const [, chunk] of text.matchAll(/"\.\/([\w-]+\.js)"/g)) assets.add(chunk);
  }
}
