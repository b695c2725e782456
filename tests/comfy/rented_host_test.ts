import { Buffer } from "node:buffer";
import { readdirSync, statSync } from "node:fs";
import { join } from "node:path";
import { expect } from "expect";
import { HostAccess } from "../../comfy/host_access.ts";
import { connectHost } from "../../comfy/mod.ts";
import { authorizationFor } from "../../core/studio/host_secret.ts";
import { startFaultyHost } from "../support/faults.ts";
import { finishJobs, startFilm } from "../support/films.ts";
import { serve, startGate } from "../support/gate.ts";
import { runCli } from "../support/studio_process.ts";
import { tempFolder } from "../support/temp_folder.ts";
import { videoRequest } from "./every_graph.ts";
import { NEVER, send } from "./rendering.ts";

const TOKEN = "made-up-token-4f9c2";
const PASSWORD = "made up pässword: 7";
const BASIC = Buffer.from(`ada:${PASSWORD}`).toString("base64");

Deno.test("a secret is taken as people paste it", () => {
  for (const typed of [TOKEN, ` ${TOKEN}\r\n`, `bearer  ${TOKEN}`, `Authorization: Bearer ${TOKEN}`]) {
    expect(authorizationFor(typed)).toBe(`Bearer ${TOKEN}`);
  }
  for (const typed of [`ada:${PASSWORD}`, `Basic ${BASIC}`]) expect(authorizationFor(typed)).toBe(`Basic ${BASIC}`);
  expect(authorizationFor("Bearer id:key")).toBe("Bearer id:key");
  for (const typed of ["", "two words", "Bearer two words", "a\nb", "a:\nb", "tökén"]) {
    expect(authorizationFor(typed)).toBeUndefined();
  }
});

Deno.test("a film renders behind a password and then a token, and neither is left anywhere", async () => {
  await using host = await startFaultyHost({ msPerJob: 0, readyMade: true });
  await using gate = startGate(host.url, `Basic ${BASIC}`);
  const { url } = gate;
  await using studio = await startFilm("locked", {
    overrides: { rehearsal: false, hosts: [{ url, api: "comfyui" }] },
    pace: { poll: 50, ping: 50, askAgain: 100 },
  });
  const told: unknown[] = [];
  async function expectWaiting(job_ids: string[], reason: string): Promise<void> {
    const waited = await studio.call("wait_for_jobs", { job_ids });
    expect(waited).toMatchObject({ outcome: "offline", reason: expect.stringContaining(reason) });
    told.push(waited, await studio.call("get_preflight"), await studio.call("get_status"));
  }

  const { job_ids } = await studio.call("queue_take", { shots: ["1A.1"] });
  await expectWaiting(job_ids, "wants a token or a password (HTTP 401)");
  const render = host.hold();
  told.push(await studio.window("set_host_sign_in", { url, secret: `ada:${PASSWORD}` }));
  await render.reached;

  // The secret changes while the render runs.
  gate.wants = `Bearer ${TOKEN}`;
  await expectWaiting(job_ids, "did not accept the saved sign-in");
  render.release();
  await studio.window("set_host_sign_in", { url, secret: TOKEN });
  told.push(await finishJobs(studio, job_ids), await studio.window("get_app_settings"));
  expect(host.jobs).toHaveLength(1);
  expect([...gate.admitted]).toEqual(expect.arrayContaining(["/upload/image", "/prompt", "/ws", "/view"]));

  told.push(await studio.call("export_edit_package", { codec: "source" }), await studio.call("get_takes"));
  await studio.app.studio.close();
  const holders = () =>
    readdirSync(studio.folder.path, { recursive: true, withFileTypes: true }).filter((entry) => {
      const bytes = entry.isFile() && Buffer.from(Deno.readFileSync(join(entry.parentPath, entry.name)));
      return bytes && [TOKEN, PASSWORD, BASIC].some((secret) => bytes.includes(secret));
    }).map(({ name }) => name);
  expect(holders()).toEqual(["host-secrets.json"]);
  if (Deno.build.os !== "windows") {
    expect(statSync(join(studio.app.configFolder, "host-secrets.json")).mode & 0o777).toBe(0o600);
  }
  for (const secret of [TOKEN, PASSWORD, BASIC]) expect(JSON.stringify([told, studio.logs])).not.toContain(secret);

  await studio.window("remove_host", { url });
  expect(holders()).toEqual([]);
});

Deno.test("a secret in the wrong place is refused without being repeated, and agents cannot set one", async () => {
  await using host = await startFaultyHost();
  await using studio = await startFilm("planned");
  const { url } = host;
  await studio.window("add_host", { url });
  for (const signIn of [{ auth_env: TOKEN }, { secret: `${TOKEN} and more` }]) {
    const error = await studio.filmmaker("set_host_sign_in", { url, ...signIn }).catch((error) => error);
    expect(error).toMatchObject({ kind: "invalid_input", message: expect.not.stringContaining(TOKEN) });
  }
  const steps = [{ tool: "set_host_sign_in", arguments: { url, auth_env: "HOME" } }];
  expect((await studio.call("run_batch", { steps })).failed).toBe(1);
  expect(studio.app.settings.hosts).toEqual([{ url, api: "comfyui" }]);
});

Deno.test("each --auth-env is for the host before it alone", async () => {
  await using folder = await tempFolder();
  await using host = await startFaultyHost();
  await using first = startGate(host.url, `Bearer ${TOKEN}`);
  await using second = startGate(host.url, `Bearer ${TOKEN}`);
  const doctor = ["doctor", "--config-dir", folder.path, "--port", "0", "--comfy", first.url, "--auth-env"];

  const { stdout } = await runCli([...doctor, "GPU_SECRET", "--comfy", second.url], { env: { GPU_SECRET: TOKEN } });
  expect(stdout).toContain(`${first.url} is ready`);
  expect(stdout).toContain(`${second.url} wants a token`);
  const mistaken = await runCli([...doctor, TOKEN]);
  expect(mistaken.stderr).toContain("not the secret itself");
  expect(stdout + mistaken.stderr).not.toContain(TOKEN);
});

for (const api of ["comfyui", "v2"] as const) {
  const connect = (url: string, secret?: string) =>
    connectHost({ name: "gpu", url, api, variable: "GPU_SECRET", environment: { get: () => secret } });

  Deno.test(`a redirect takes the secret to its own host and to no other (${api})`, async () => {
    await using folder = await tempFolder();
    const heard: (string | null)[] = [];
    await using storage = serve((request) => {
      heard.push(request.headers.get("authorization"));
      return new Response("clip", { headers: { "content-type": "video/mp4" } });
    });
    await using server = serve((request) => {
      heard.push(request.headers.get("authorization"));
      const location = request.url.endsWith("/moved") ? `${storage.url}/signed` : "/moved";
      return new Response(null, { status: 302, headers: { location } });
    });
    const output = { extension: ".mp4", location: '{"filename":"a.mp4"}' };
    await connect(server.url, `ada:${PASSWORD}`).download(output, folder.join("a"), NEVER);
    expect(heard).toEqual([`Basic ${BASIC}`, `Basic ${BASIC}`, null]);
  });

  Deno.test(`a sign-in page is a refusal, which says what is wrong with the variable (${api})`, async () => {
    await using server = serve(({ url }) =>
      url.endsWith("/login")
        ? new Response("<form>", { headers: { "content-type": "text/html" } })
        : new Response(null, { status: 302, headers: { location: "/login" } })
    );
    const causes = [[undefined, "GPU_SECRET is not set"], ["a\nb", "stray character"], [
      TOKEN,
      "not accept GPU_SECRET",
    ]];
    for (const [secret, cause] of causes) {
      await expect(connect(server.url, secret).ping(NEVER))
        .rejects.toMatchObject({ fault: "denied", message: expect.stringContaining(cause!) });
    }
  });
}

Deno.test("a host that repeats the secret in its reasons is not quoted with it", async () => {
  await using server = serve(({ headers }) => {
    const error = { code: "invalid_workflow", message: `Not for ${headers.get("authorization")}` };
    return Response.json({ error }, { status: 422 });
  });
  const renderer = connectHost({ name: "gpu", url: server.url, api: "v2", secret: TOKEN });
  await expect(send(renderer, videoRequest())).rejects.toThrow("Not for Bearer (hidden)");
  expect(Deno.inspect(renderer, { depth: 9, showHidden: true })).not.toContain(TOKEN);
});

Deno.test("a submit that is moved to another address stays a submit", async () => {
  const heard: string[] = [];
  await using moved = serve(async (request) => Response.json(heard.push(`${request.method} ${await request.text()}`)));
  await using server = serve(() => Response.redirect(`${moved.url}/prompt`, 301));
  const access = new HostAccess("gpu", server.url);
  await (await access.fetch(`${server.url}/prompt`, { method: "POST", body: "graph" })).text();
  expect(heard).toEqual(["POST graph"]);
});

Deno.test("a secret that would cross the internet unencrypted is warned of", () => {
  const isWarned = (url: string, secret?: string) => new HostAccess("gpu", url, { secret }).warnings.length > 0;
  const exposed = ["http://203.0.113.7:8188", "http://gpu.example", "http://10.gpu.example", "http://[2001:db8::1]"];
  const safe = [
    "https://gpu.example",
    "http://localhost:8188",
    "http://192.168.1.9",
    "http://gpu.local",
    "http://[::1]",
  ];
  expect([...exposed, ...safe].filter((url) => isWarned(url, TOKEN))).toEqual(exposed);
  expect(isWarned(exposed[0])).toBe(false);
});
