import { diskFault } from "../../../media/disk_fault.ts";
import { MediaError } from "../../../media/media_error.ts";
import type { JobFailure } from "../../model/job.ts";
import { ProjectAbsent } from "../../store/project_absent.ts";
import { RenderError } from "../renderer.ts";

/** Requests of one kind that fail in a row, on a host that answers pings, before that is more than a hiccup. */
export const TRANSFER_TRIES = 6;

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

/** What is wrong with this machine, if that is what the error says. No Job is to blame, and every Job would meet it. */
export function machineFault(error: unknown): string | undefined {
  if (error instanceof RenderError) return undefined;
  if (error instanceof ProjectAbsent) return error.message;
  if (error instanceof MediaError) return ["missing_tool", "disk"].includes(error.fault) ? error.message : undefined;
  const fault = diskFault(messageOf(error));
  return fault && `${fault}. (${messageOf(error)})`;
}

/** An error met while sending a Job, as that Job's failure. */
export function sendFailure(error: unknown, host: string): JobFailure {
  const message = messageOf(error);
  if (error instanceof RenderError) {
    const { fault } = error;
    return { cause: fault === "offline" || fault === "busy" || fault === "denied" ? "rejected" : fault, message, host };
  }
  const isInput = error instanceof Deno.errors.NotFound || error instanceof MediaError;
  return isInput
    ? { cause: "missing_input", message: `An input could not be read: ${message}` }
    : { cause: "internal", message };
}
