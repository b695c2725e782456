import { expect } from "expect";
import { connectHost } from "../../comfy/mod.ts";
import { startFaultyHost } from "../support/faults.ts";
import { useTinyCanvas } from "../support/films.ts";
import { startStudio } from "../support/studio.ts";
import type { Json, TestClient } from "../support/mcp_client.ts";

/** Knows nothing but to send the calls that the call sheet gives. Returns the tools it called. */
export async function follow({ call }: Pick<TestClient, "call">, stopAt?: string): Promise<string[]> {
  const called: string[] = [];
  while (called.length < 80) {
    const status = await call("get_status");
    expect(JSON.stringify(status).length).toBeLessThan(4000);
    if (status.next.length === 0 || status.next[0].tool === stopAt) return called;
    for (const step of status.next) {
      await call(step.tool, step.arguments);
      called.push(step.tool);
    }
  }
  throw new Error(`The call sheet went round in circles: ${called.join(", ")}`);
}

export const withoutWaits = (tools: string[]) => tools.filter((tool) => tool !== "wait_for_jobs");
export const nextTools = async ({ call }: Pick<TestClient, "call">) =>
  (await call("get_status")).next.map(({ tool }: Json) => tool);

export async function startOnHost() {
  const host = await startFaultyHost({ readyMade: true });
  const studio = await startStudio({ renderers: [connectHost({ name: "gpu", url: host.url })] });
  await useTinyCanvas(studio);
  const stop = () => studio[Symbol.asyncDispose]().then(host.stop);
  return { ...studio, host, [Symbol.asyncDispose]: stop };
}
