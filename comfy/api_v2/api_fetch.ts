import { z } from "zod";
import type { HostAccess } from "../host_access.ts";
import { parsePythonJson, strictJson } from "../python_json.ts";

const ENVELOPE = z.object({ error: z.object({ code: z.string() }) });

/** Stands for the error code in an answer that is not the API's own. */
export const FOREIGN = "not_from_the_api";

/**
 * The SDK's `fetch`. The SDK makes up an error code from the status when an answer has none, and so would take a
 * proxy's 404 for the service's word that a job is gone. It also cannot read the `NaN` that a Python service writes.
 */
export async function apiFetch(access: HostAccess, url: string, request?: RequestInit): Promise<Response> {
  const response = await access.fetch(url, request);
  const { ok, status, headers } = response;
  if (ok && !headers.get("content-type")?.includes("json")) return response;
  const text = await response.text();
  const isOwn = ok || ENVELOPE.safeParse(parsePythonJson(text)).success;
  const body = isOwn ? strictJson(text) : JSON.stringify({ error: { code: FOREIGN } });
  return new Response(body, { status, headers: { "content-type": "application/json" } });
}

/** Whether the service itself says that there is no such thing. */
export async function isNotFound(response: Response): Promise<boolean> {
  const code = ENVELOPE.safeParse(await response.json().catch(() => undefined)).data?.error.code;
  // Besides `not_found`, comfy-api-proxy has `output_unavailable`.
  return response.status === 404 && code !== undefined && code !== FOREIGN;
}
