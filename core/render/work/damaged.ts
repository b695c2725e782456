import { MediaError } from "../../../media/media_error.ts";
import { machineFault } from "../queue/faults.ts";
import { RenderError } from "../renderer.ts";
import type { Delivery } from "./work_kind.ts";

/** A bad file is the host's only if the host stated its size. Any other may be a proxy's page, or cut on the way. */
export function damaged({ isExact }: Delivery, cause?: unknown): RenderError {
  return isExact
    ? new RenderError("no_output", "The host's file is damaged, or is not a picture or a video.", { cause })
    : new RenderError("offline", "What came from the host was cut short, or was not its file.", { cause });
}

/** Rethrows an error met while reading a delivery, as damage unless this machine is at fault. */
export function unreadable(delivery: Delivery, error: unknown): never {
  throw error instanceof MediaError && !machineFault(error) ? damaged(delivery, error) : error;
}
