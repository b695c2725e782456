import { expect } from "expect";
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
