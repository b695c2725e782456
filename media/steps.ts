import { setTimeout } from "node:timers/promises";

/** Long synchronous work that yields wherever it could pause. */
export type Steps<Result> = Generator<void, Result, void>;

/** A request takes several turns of the event loop to answer, so yielding just one leaves it waiting for the next stage. */
const PAUSE_MS = 3;
const SLICE_MS = 10;

/** Between two long stages of work, lets the calls that arrived during the first be answered. */
export function giveWay(signal?: AbortSignal): Promise<void> {
  return setTimeout(PAUSE_MS, undefined, { signal });
}

/** Does the work a few milliseconds at a time, so that other calls are answered meanwhile. */
export async function inSlices<Result>(steps: Steps<Result>, signal?: AbortSignal): Promise<Result> {
  for (let since = performance.now();;) {
    const step = steps.next();
    if (performance.now() - since >= SLICE_MS) {
      await giveWay(signal);
      since = performance.now();
    }
    if (step.done) return step.value;
  }
}

export function atOnce<Result>(steps: Steps<Result>): Result {
  for (;;) {
    const step = steps.next();
    if (step.done) return step.value;
  }
}
