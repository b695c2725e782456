import { Client as OldClient } from "@modelcontextprotocol/sdk/client/index.js";
import { StreamableHTTPClientTransport } from "@modelcontextprotocol/sdk/client/streamableHttp.js";
import { expect } from "expect";
import { request } from "node:http";
import { join } from "node:path";
import { regenerateToken } from "../../app/token.ts";
import { connectClient } from "../support/mcp_client.ts";
import { startStudio } from "../support/studio.ts";

const LIST = JSON.stringify({ jsonrpc: "2.0", id: 1, method: "tools/list" });

/** Unlike fetch, this sends whatever Host it is given. */
function post(url: string, headers: Record<string, string>, body = LIST) {
  const all = { "content-type": "application/json", accept: "application/json, text/event-stream", ...headers };
  return new Promise<{ status?: number; text: string }>((resolve, reject) => {
    request(url, { method: "POST", headers: all, agent: false }, async (response) => {
      resolve({ status: response.statusCode, text: (await Array.fromAsync(response)).join("") });
    }).on("error", reject).end(body);
  });
}

Deno.test("a missing or wrong token gets 401, and a foreign Origin or Host 403", async () => {
  await using studio = await startStudio({ project: false });
  const status = async (headers: Record<string, string>) => (await post(studio.url, headers)).status;
  const authorization = `Bearer ${studio.token}`;

  expect(await status({})).toBe(401);
  expect(await status({ authorization: "Bearer wrong" })).toBe(401);
  expect(await status({ authorization: `${authorization}0` })).toBe(401);
  expect(await status({ authorization })).toBe(200);
  expect(await status({ authorization, origin: "http://localhost:5173" })).toBe(200);
  for (const origin of ["https://example.test", "null", "http://127.0.0.1.example.test", "http://localhost@a.test"]) {
    expect(await status({ authorization, origin })).toBe(403);
  }
  expect(await status({ authorization, host: "example.test" })).toBe(403);
});

Deno.test("the token is readable by its owner alone, and regenerating it shuts the old one out at once", async () => {
  await using studio = await startStudio({ project: false });
  const fresh = regenerateToken(studio.app.configFolder);

  if (Deno.build.os !== "windows") expect(Deno.statSync(join(studio.app.configFolder, "token")).mode! & 0o77).toBe(0);
  expect((await post(studio.url, { authorization: `Bearer ${studio.token}` })).status).toBe(401);
  expect((await post(studio.url, { authorization: `Bearer ${fresh}` })).status).toBe(200);
});

Deno.test("malformed JSON and an unknown tool are protocol errors, and the nearest tool is suggested", async () => {
  await using studio = await startStudio({ project: false });

  const { text } = await post(studio.url, { authorization: `Bearer ${studio.token}` }, "{nope");
  expect(JSON.parse(text).error.code).toBe(-32700);
  await expect(studio.raw("create_projekt")).rejects.toMatchObject({
    code: -32602,
    message: expect.stringContaining("Nearest: create_project"),
  });
});

Deno.test("clients of both protocol revisions and of the older SDK get the instructions and the same tools", async () => {
  await using studio = await startStudio();
  await using legacy = await connectClient(studio.url, studio.token, { era: "legacy", name: "legacy-client" });
  const old = new OldClient({ name: "old-sdk", version: "1" });
  const requestInit = { headers: { authorization: `Bearer ${studio.token}` } };
  await old.connect(new StreamableHTTPClientTransport(new URL(studio.url), { requestInit }));

  const { tools } = await studio.client.listTools();
  expect(studio.client.getNegotiatedProtocolVersion()).toBe("2026-07-28");
  expect(legacy.client.getNegotiatedProtocolVersion()).toMatch(/^2025-/);
  for (const client of [studio.client, legacy.client, old]) {
    expect(client.getInstructions()).toContain("Only Lock snapshots feed production");
    expect(client.getInstructions()!.length).toBeLessThan(2000);
    expect((await client.listTools()).tools).toEqual(tools);
    const result = await client.callTool({ name: "get_project", arguments: {} });
    expect(result.structuredContent).toMatchObject({ title: "Test Film" });
  }
  expect(studio.app.mcp.clients.toSorted()).toEqual(["legacy-client", "old-sdk", "test-client"]);
  await old.close();
});

Deno.test("a client carries on after the listener restarts", async () => {
  await using studio = await startStudio({ era: "legacy" });

  await studio.app.changeSettings({ mcp_port: Number(new URL(studio.url).port) });

  expect(await studio.call("get_project")).toMatchObject({ title: "Test Film" });
});
