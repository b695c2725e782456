import { expect } from "expect";
import { existsSync, globSync } from "node:fs";
import { join } from "node:path";
import { listen } from "../../app/loopback.ts";
import { startFilm } from "../support/films.ts";
import { runCli, startProcess } from "../support/studio_process.ts";
import { tempFolder } from "../support/temp_folder.ts";

async function startCli() {
  const folder = await tempFolder();
  const config = folder.join("config");
  return { ...folder, config, run: (...args: string[]) => runCli([...args, "--config-dir", config]) };
}

Deno.test("serve answers call, stops cleanly on SIGTERM, never logs the token, and reopens its Project", async () => {
  await using cli = await startCli();
  await using first = await startProcess(cli.config, ["--rehearsal"]);

  const made = await cli.run("call", "create_project", JSON.stringify({ path: cli.join("film"), title: "Ferry" }));
  const refused = await cli.run("call", "get_script", '{"scene": "9"}');
  expect([made.code, JSON.parse(made.stdout).status]).toEqual([0, "opened"]);
  expect([refused.code, JSON.parse(refused.stdout).error.kind]).toEqual([1, "not_found"]);
  expect(await cli.run("call", "get_scrip")).toMatchObject({ code: 1, stderr: expect.stringContaining("get_script") });
  expect((await first.kill("SIGTERM")).code).toBe(0);
  expect(first.output.stdout).toBe(`MCP listening on ${first.url}\n`);
  expect(first.output.stderr).not.toContain(first.token);

  await using second = await startProcess(cli.config);
  expect((await second.call("get_project")).title).toBe("Ferry");
  expect((await second.call("get_status")).rehearsal).toBe(false);
});

Deno.test("token prints only the token, and connect puts it in set-up that each client can parse", async () => {
  await using cli = await startCli();
  const token = (await cli.run("token")).stdout;
  const connect = async (...client: string[]) => (await cli.run("connect", ...client, "--port", "4321")).stdout;
  const server = { url: "http://127.0.0.1:4321/mcp", headers: { Authorization: `Bearer ${token.trim()}` } };

  expect(token).toMatch(/^[0-9a-f]{64}\n$/);
  expect(JSON.parse(await connect("cursor"))).toEqual({ mcpServers: { "second-unit": server } });
  expect(JSON.parse(await connect("vscode"))).toEqual({ servers: { "second-unit": { type: "http", ...server } } });
  expect(await connect()).toMatch(
    /claude mcp add --scope user --transport http second-unit http.*\[mcp_servers.second-unit\]/s,
  );
  expect((await cli.run("token", "--regenerate")).stdout).not.toBe(token);
});

Deno.test("a busy port, a bad flag, a broken settings file and a missing studio are each named", async () => {
  await using cli = await startCli();
  const other = listen(0, "", () => new Response("not a studio", { status: 404 }));
  const { port } = new URL(other.origin);
  const fails = async (message: RegExp, ...args: string[]) =>
    expect(await cli.run(...args)).toEqual({ code: 1, stdout: "", stderr: expect.stringMatching(message) });

  await fails(new RegExp(`^Port ${port} is in use.*--port`), "serve", "--port", port);
  await fails(/^No studio.*second-unit serve/, "call", "get_status", "--port", port);
  await other.stop();
  await fails(/whole number from 0 to 65535/, "serve", "--port", "http");
  await fails(/unknown command 'serv'/, "serv");
  await fails(/does not exist/, "serve", "--port", "0", "--project", cli.join("nowhere"));
  await cli.write("config/settings.json", '{"mcp_port": "soon"}');
  await fails(/settings.json cannot be read: mcp_port/, "serve", "--port", "0");
});

Deno.test("the demo takes a script to an Edit package and says where it is", async () => {
  await using cli = await startCli();
  const script = await cli.write("Ada's short.fountain", "INT. HALL - DAY\n\nADA\nHello.\n");

  const { code, stdout } = await cli.run("demo", script, "--project", cli.join("film"));

  expect(code).toBe(0);
  expect(Deno.readTextFileSync(stdout.match(/^Timeline for Resolve: (.*)$/m)![1])).toContain("<xmeml");
  expect(globSync("media/*.mov", { cwd: stdout.match(/^Edit package: (.*)$/m)![1] })).toHaveLength(1);
});

Deno.test("a demo with no ffmpeg, a bad script or no ComfyUI says why and leaves no Project", async () => {
  await using cli = await startCli();
  const gone = listen(0, "", () => new Response("", { status: 502 }));
  const demo = ["demo", "--project", cli.join("film"), "--config-dir", cli.config];

  expect((await runCli(demo, { env: { PATH: cli.path } })).stderr).toMatch(/ffmpeg is not on the PATH. Install/);
  expect((await runCli([...demo, await cli.write("empty.fountain", "")])).stderr).toMatch(/is empty/);
  expect((await runCli([...demo, "--comfy", gone.origin])).stderr).toMatch(/Leave out --comfy/);
  await gone.stop();
  expect(existsSync(cli.join("film"))).toBe(false);
});

Deno.test("doctor passes a whole Project, and finds its missing and damaged media", async () => {
  await using cli = await startCli();
  await using studio = await startFilm("locked");
  await studio.app.studio.close();
  const doctor = () => cli.run("doctor", "--project", studio.projectFolder, "--port", "0", "--rehearsal");
  expect(await doctor()).toMatchObject({ code: 0, stdout: expect.stringContaining("media files are whole") });

  const [missing, damaged] = globSync("media/references/*", { cwd: studio.projectFolder }).map((file) =>
    join(studio.projectFolder, file)
  );
  Deno.removeSync(missing);
  Deno.writeFileSync(damaged, Deno.readFileSync(damaged).reverse());

  const { code, stdout } = await doctor();
  expect([code, /is missing\./.test(stdout), /is damaged\./.test(stdout)]).toEqual([1, true, true]);
});
