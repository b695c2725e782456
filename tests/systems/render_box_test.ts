import { expect } from "expect";
import { globSync } from "node:fs";
import { join } from "node:path";
import { readUiSecret } from "../../app/token.ts";
import { connectClient } from "../support/mcp_client.ts";
import { Relay } from "../support/relay.ts";
import { FROM_CHECKOUT, runCli, startProcess } from "../support/studio_process.ts";
import { tempFolder } from "../support/temp_folder.ts";

const ignore = Deno.build.os !== "linux";

Deno.test("on sharp's WebAssembly build the demo still ends in an Edit package, and doctor says what is lost", async () => {
  await using folder = await tempFolder();
  const command = FROM_CHECKOUT.toSpliced(2, 0, "--preload", join(import.meta.dirname!, "without_native_images.ts"));
  const script = await folder.write("short.fountain", "INT. HALL - DAY\n\nADA\nHello.\n");

  const demo = await runCli(["demo", script, "--project", folder.join("film")], { command });
  const doctor = await runCli(["doctor", "--port", "0", "--config-dir", folder.join("config")], { command });

  expect(demo).toMatchObject({ code: 0 });
  expect(globSync("exports/*/media/*.mov", { cwd: folder.join("film") })).toHaveLength(1);
  expect(doctor).toMatchObject({
    code: 0,
    stdout: expect.stringMatching(/^note +Images: .*no lettering.*WebAssembly/m),
  });
});

Deno.test("doctor notices a machine with no fonts", { ignore }, async () => {
  await using folder = await tempFolder();
  const env = { FONTCONFIG_FILE: await folder.write("fonts.conf", "<fontconfig/>") };

  const { stdout } = await runCli(["doctor", "--port", "0", "--config-dir", folder.join("config")], { env });

  expect(stdout).toMatch(/^note +Images: .*no font was found/m);
});

Deno.test("a journal gets neither times nor the UI's secret, and token --ui prints the link", { ignore }, async () => {
  await using folder = await tempFolder();
  const config = folder.join("config");
  const asService = `exec 2>&1; JOURNAL_STREAM=$(stat -Lc %d:%i /proc/$$/fd/1) exec "$@"`;
  const command = ["sh", "-c", asService, "sh", ...FROM_CHECKOUT];
  await using studio = await startProcess(config, ["--ui", "--ui-port", "0"], { command });

  const { stdout: link } = await runCli(["token", "--ui", "--config-dir", config]);

  expect(link).toBe(`http://127.0.0.1:24241/#secret=${readUiSecret(config)}\n`);
  expect(studio.output.stdout).toMatch(/^UI at http.*token --ui.*\nProject: none open$/m);
  expect(studio.output.stdout).not.toContain(readUiSecret(config));
});

Deno.test("MCP and the UI answer through forwarded ports with other numbers, as an SSH tunnel gives", async () => {
  await using folder = await tempFolder();
  await using studio = await startProcess(folder.join("config"), ["--ui", "--ui-port", "0"]);
  await using tunnels = new AsyncDisposableStack();
  async function forward(url: string): Promise<string> {
    const relay = tunnels.adopt(new Relay(Number(new URL(url).port)), (relay) => relay.close());
    return `http://127.0.0.1:${await relay.listen()}`;
  }
  const [, ui, secret] = studio.output.stdout.match(/^UI at (\S+)\/#secret=(\w+)$/m)!;

  await using agent = await connectClient(`${await forward(studio.url)}/mcp`, studio.token);
  await agent.call("create_project", { path: folder.join("film"), title: "Far away" });
  const origin = await forward(ui);
  const headers = { origin, authorization: `Bearer ${secret}` };
  const answer = await fetch(`${origin}/api/get_project`, { method: "POST", headers, body: "{}" });

  expect(await answer.json()).toMatchObject({ title: "Far away" });
});
