import { setTimeout } from "node:timers/promises";

/** A request takes several turns of the event loop to answer, so yielding just one leaves it waiting for the next stage. */
const PAUSE_MS = 5;

/** Between two long stages of work, lets the calls that arrived during the first be answered. */
export function giveWay(signal?: AbortSignal): Promise<void> {
  return setTimeout(PAUSE_MS, undefined, { signal });
}
