import { expect } from "expect";
import { until } from "../support/faults.ts";
import { commandFor, startProcess } from "../support/studio_process.ts";
import { tempFolder } from "../support/temp_folder.ts";

const LINK = /^UI at (\S+)\n/m;

/** Fetches the page that a printed link opens, and reads the state that its status bar shows. */
async function visit(link: string) {
  const { origin, hash } = new URL(link);
  expect(await (await fetch(origin)).text()).toContain("<title>Second Unit</title>");
  const headers = { origin, authorization: `Bearer ${hash.split("=")[1]}` };
  return await (await fetch(`${origin}/api/get_window`, { method: "POST", headers, body: "{}" })).json();
}

Deno.test("with no command, the program serves the UI and leaves MCP off", async () => {
  await using config = await tempFolder();
  const child = commandFor(["--no-browser", "--config-dir", config.path, "--port", "0", "--ui-port", "0"]).spawn();
  const output = { stdout: "", stderr: "" };
  const ended = Promise.all((["stdout", "stderr"] as const).map(async (stream) => {
    for await (const text of child[stream].pipeThrough(new TextDecoderStream())) output[stream] += text;
  }));
  try {
    await Promise.race([until(() => LINK.test(output.stdout), 300_000), ended]);
    expect(output).toMatchObject({ stdout: expect.stringMatching(LINK) });
    expect((await visit(LINK.exec(output.stdout)![1])).mcp).toEqual({ enabled: false, clients: [] });
  } finally {
    await child[Symbol.asyncDispose]();
    await ended;
  }
  expect(output.stdout).not.toContain("MCP listening");
});

Deno.test("serve --ui serves the UI with MCP on, and the window sees its client", async () => {
  await using config = await tempFolder();
  await using studio = await startProcess(config.path, ["--ui", "--ui-port", "0"]);
  await studio.call("get_status");

  const { mcp } = await visit(LINK.exec(studio.output.stdout)![1]);
  expect(mcp).toEqual({ enabled: true, url: studio.url, clients: ["test-client"] });
});
