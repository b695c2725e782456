import { expect } from "expect";
import { once } from "node:events";
import { globSync } from "node:fs";
import { createServer, request } from "node:http";
import type { AddressInfo } from "node:net";
import { startStudio } from "../support/studio.ts";
import { tempFolder } from "../support/temp_folder.ts";

const SUITE = ["-y", "-p", "node@22.23.3", "-p", "@modelcontextprotocol/conformance@0.2.0-alpha.12", "conformance"];

/**
 * The suite's other scenarios need its own tools or resources (`tools-call-*`, `resources-read-*`), or features that
 * this server does not offer: prompts, completion, logging, subscriptions, elicitation, tasks and skills.
 */
const SCENARIOS = {
  "2025-11-25": [
    "server-initialize",
    "server-session-lifecycle",
    "ping",
    "tools-list",
    "resources-list",
    "server-sse-multiple-streams",
    "dns-rebinding-protection",
  ],
  "2026-07-28": [
    "server-stateless",
    "tools-list",
    "resources-list",
    "sep-2164-resource-not-found",
    "server-sse-multiple-streams",
    "caching",
    "http-header-validation",
    "dns-rebinding-protection",
  ],
};

/** Checks inside those scenarios that call the suite's own fixture tools, or prompts, which this server has none of. */
const NOT_APPLICABLE = [
  "sep-2575-server-rejects-undeclared-capability",
  "sep-2575-missing-capability-http-400",
  "sep-2575-http-server-no-independent-requests-on-stream",
  "sep-2575-server-no-log-without-loglevel",
  "sep-2549-prompts-list-caching-hints",
];

/** The suite sends no token. This adds it and passes all else on as it came, the Host too. */
async function tokenProxy(url: string, token: string) {
  const server = createServer((incoming, outgoing) => {
    const headers = { ...incoming.headers, authorization: `Bearer ${token}` };
    const onward = request(url, { method: incoming.method, headers }, (response) => {
      response.pipe(outgoing.writeHead(response.statusCode!, response.headers));
    });
    incoming.pipe(onward.on("error", () => outgoing.destroy()));
    outgoing.on("close", () => onward.destroy());
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}/mcp`,
    async [Symbol.asyncDispose]() {
      server.closeAllConnections();
      await once(server.close(), "close");
    },
  };
}

for (const [revision, scenarios] of Object.entries(SCENARIOS)) {
  for (const scenario of scenarios) {
    Deno.test(`the official conformance scenario ${scenario} passes for ${revision}`, async () => {
      await using studio = await startStudio();
      await using proxy = await tokenProxy(studio.url, studio.token);
      await using results = await tempFolder();
      const options = ["--url", proxy.url, "--scenario", scenario, "--spec-version", revision, "-o", results.path];
      const { stderr } = await new Deno.Command("npx", { args: [...SUITE, "server", ...options], cwd: results.path })
        .output();

      const [report] = globSync("**/checks.json", { cwd: results.path });
      if (!report) throw new Error(`The suite wrote no report: ${new TextDecoder().decode(stderr)}`);
      const checks: { id: string; status: string; errorMessage?: string }[] = JSON.parse(
        Deno.readTextFileSync(results.join(report)),
      );
      const failures = checks.filter(({ id, status }) => status === "FAILURE" && !NOT_APPLICABLE.includes(id));
      expect(failures.map(({ id, errorMessage }) => `${id}: ${errorMessage}`)).toEqual([]);
      expect(checks.some(({ status }) => status === "SUCCESS")).toBe(true);
    });
  }
}
