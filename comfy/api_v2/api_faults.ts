import type { ApiError } from "@comfyorg/sdk/low";
import { RenderError } from "../../core/render/renderer.ts";
import { brief, noAnswer } from "../failures.ts";
import { rejection } from "../rejection.ts";

/** The environment variable that holds the key. It is read when a host is connected, and kept nowhere else. */
export const API_KEY_VARIABLE = "COMFY_API_KEY";

/** Told by its shape, so that the SDK need not be loaded until a host uses it. */
export function isApiError(error: unknown): error is ApiError {
  return error instanceof Error && "httpStatus" in error;
}

/** What a failed call to the Comfy API v2 means for the queue. */
export function apiFault(host: string, error: unknown): RenderError {
  if (error instanceof RenderError) return error;
  if (!isApiError(error)) return noAnswer(host, error);
  const { httpStatus, code, message, details } = error;

  // The server's words are left out here, since some repeat the key they were given.
  if (httpStatus === 401 || httpStatus === 403) {
    const fix = `Set ${API_KEY_VARIABLE} to a valid key and start the studio again.`;
    return new RenderError("denied", `${host} did not accept the key (HTTP ${httpStatus}). ${fix}`);
  }
  if (httpStatus === 402) return new RenderError("denied", `The account on ${host} has no credit left. Add some.`);
  if (code === "deployment_stopped") {
    return new RenderError("denied", `The deployment at ${host} is stopped. Start it.`);
  }
  if (httpStatus === 429) return new RenderError("busy", `${host} is busy: ${brief(message)}`);
  // The first submit with this key got through, so the queue must ask for its status and not give up on it.
  if (code === "idempotency_key_reuse") return new RenderError("offline", `${host} already has this Job.`);
  if (httpStatus === 413) {
    return new RenderError("rejected", `${host} refused an input as too large: ${brief(message)}`);
  }
  if (httpStatus === 400 || httpStatus === 422) return rejection(host, { error: { message }, ...details });
  return new RenderError("offline", `${host} did not answer as the Comfy API v2 does (HTTP ${httpStatus}).`);
}
