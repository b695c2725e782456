import type { ApiError } from "@comfyorg/sdk/low";
import { ZodError } from "zod";
import { RenderError } from "../../core/render/renderer.ts";
import { brief, isGatewayTimeout, noAnswer } from "../failures.ts";
import type { HostAccess } from "../host_access.ts";
import { hostNotices } from "../host_notices.ts";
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
  if (httpStatus === 402) return new RenderError("denied", hostNotices.no_credit(host));
  if (code === "deployment_stopped") {
    return new RenderError("denied", hostNotices.deployment_stopped(host));
  }
  if (httpStatus === 429) return new RenderError("busy", hostNotices.host_busy({ host, said: brief(message) }));
  // The first submit with this key got through, so the queue must ask for its status and not give up on it.
  if (code === "idempotency_key_reuse") {
    return new RenderError("offline", hostNotices.already_submitted(host), { mayYetArrive: true });
  }
  if (httpStatus === 413) {
    return new RenderError("rejected", hostNotices.input_too_large({ host, said: brief(message) }));
  }
  const isRefusal = (httpStatus === 400 || httpStatus === 422) && code !== FOREIGN;
  return isRefusal ? rejection(host, { error: { message }, ...details }) : unexpected(host, httpStatus);
}

function unexpected(host: string, status: number): RenderError {
  return new RenderError("offline", hostNotices.host_not_comfy_api({ host, status }), {
    mayYetArrive: isGatewayTimeout(status),
  });
}
