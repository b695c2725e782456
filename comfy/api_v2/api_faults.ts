import type { ApiError } from "@comfyorg/sdk/low";
import { ZodError } from "zod";
import { RenderError } from "../../core/render/renderer.ts";
import { brief, isGatewayTimeout, noAnswer } from "../failures.ts";
import type { HostAccess } from "../host_access.ts";
import { rejection } from "../rejection.ts";
import { FOREIGN } from "./api_fetch.ts";

/** Told by its shape, so that the SDK need not be loaded until a host uses it. */
export function isApiError(error: unknown): error is ApiError {
  return error instanceof Error && "httpStatus" in error;
}

/** Lets the service's own word that there is no such thing through, as undefined. */
export function unlessNotFound(error: unknown): undefined {
  if (!isApiError(error) || error.code !== "not_found") throw error;
}

/** What a failed call to the Comfy API v2 means for the queue. */
export function apiFault(access: HostAccess, error: unknown): RenderError {
  const host = access.name;
  if (error instanceof RenderError) return error;
  if (error instanceof SyntaxError || error instanceof ZodError) return unexpected(host, 200);
  if (!isApiError(error)) return noAnswer(host, error);
  const { httpStatus, code, message, details } = error;

  if (httpStatus === 401 || httpStatus === 403) return access.refusal(httpStatus);
  if (httpStatus === 402) return new RenderError("denied", `The account on ${host} has no credit left. Add some.`);
  if (code === "deployment_stopped") {
    return new RenderError("denied", `The deployment at ${host} is stopped. Start it.`);
  }
  if (httpStatus === 429) return new RenderError("busy", `${host} is busy: ${brief(message)}`);
  // The first submit with this key got through, so the queue must ask for its status and not give up on it.
  if (code === "idempotency_key_reuse") {
    return new RenderError("offline", `${host} already has this Job.`, { mayYetArrive: true });
  }
  if (httpStatus === 413) {
    return new RenderError("rejected", `${host} refused an input as too large: ${brief(message)}`);
  }
  const isRefusal = (httpStatus === 400 || httpStatus === 422) && code !== FOREIGN;
  return isRefusal ? rejection(host, { error: { message }, ...details }) : unexpected(host, httpStatus);
}

function unexpected(host: string, status: number): RenderError {
  return new RenderError("offline", `${host} did not answer as the Comfy API v2 does (HTTP ${status}).`, {
    mayYetArrive: isGatewayTimeout(status),
  });
}
