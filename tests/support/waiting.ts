import { once } from "node:events";

/** Work that goes on until it is stopped. Like real work, it notices a stop that came before it began. */
export async function untilStopped(signal: AbortSignal): Promise<never> {
  if (!signal.aborted) await once(signal, "abort");
  throw signal.reason;
}
