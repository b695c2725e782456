import { MediaError } from "../../../media/media_error.ts";
import { isMachineFault } from "../queue/faults.ts";
import { RenderError } from "../renderer.ts";
import type { Delivery } from "./work_kind.ts";
import { workNotices } from "./work_notices.ts";

/** A bad file is the host's only if the host stated its size. Any other may be a proxy's page, or cut on the way. */
export function damaged({ isExact }: Delivery, cause?: unknown): RenderError {
  return isExact
    ? new RenderError("no_output", workNotices.output_damaged(), { cause })
    : new RenderError("offline", workNotices.output_cut_short(), { cause });
}

/** Rethrows an error met while reading a delivery, as damage unless this machine is at fault. */
export function unreadable(delivery: Delivery, error: unknown): never {
  throw error instanceof MediaError && !isMachineFault(error) ? damaged(delivery, error) : error;
}
