import type { ComfyLow } from "@comfyorg/sdk/low";
import { z } from "zod";
import { outputPrefix } from "../graphs/graph.ts";
import { unlessNotFound } from "./api_faults.ts";

const JOB_LIST = z.object({ jobs: z.array(z.object({ id: z.string() })) });
const SENT = z.object({ workflow: z.record(z.string(), z.unknown()) });
const KEY = new RegExp(`${outputPrefix("")}([0-9a-f-]{36})`);

/** How a service that does not list its jobs answers. So may a proxy, which is why it is asked more than once. */
const NO_LIST = [404, 405, 501];
const TRIES = 3;

/** Finds a job whose submit was never answered: among the newest, it is the one that saves under our key. */
export class UnansweredJobs {
  readonly #idsByKey = new Map<string, string>();
  readonly #read = new Set<string>();
  #hasListed = false;

  async idOf(api: ComfyLow, key: string, signal: AbortSignal): Promise<string | undefined> {
    for (const id of this.#idsByKey.has(key) ? [] : await this.#newest(api, signal)) {
      if (this.#read.has(id)) continue;
      const sent = await api.getJobWorkflow(id, { signal }).catch(unlessNotFound);
      const [, found] = sent && KEY.exec(JSON.stringify(SENT.parse(sent))) || [];
      this.#read.add(id);
      if (found) this.#idsByKey.set(found, id);
      if (found === key) break;
    }
    return this.#idsByKey.get(key);
  }

  async #newest(api: ComfyLow, signal: AbortSignal): Promise<string[]> {
    for (let tries = 0; tries < TRIES; tries++) {
      const response = await api.request("GET", "/jobs?limit=50", { signal });
      const body = await response.json().catch(() => undefined);
      const listed = JOB_LIST.safeParse(body).data;
      if (listed) {
        this.#hasListed = true;
        return listed.jobs.map(({ id }) => id);
      }
      if (this.#hasListed || !NO_LIST.includes(response.status)) {
        throw (await import("@comfyorg/sdk/low")).errorFromEnvelope(response.status, body);
      }
    }
    return [];
  }
}
