import type { RenderProgress } from "../renderer.ts";
import type { QueuePace } from "./pace.ts";

/** A render may be silent for this many times its expected length, because a silent socket is not a stall. */
const PATIENCE = 3;

/** Tells a stalled render from a slow one, and from one whose progress merely cannot be heard. */
export class Watchdog {
  progress?: RenderProgress;
  #heardAt = 0;
  /** The length of the whole stage, judged from its slowest step. */
  #impliedLength?: number;

  constructor(private readonly pace: Pick<QueuePace, "stall" | "blindStall">) {}

  /** Time during which the render was not known to be running does not count as silence. */
  restart(now: number): void {
    this.#heardAt = now;
  }

  /** Returns whether this is news. */
  hear(progress: RenderProgress, now: number): boolean {
    const before = this.progress;
    if (before && before.stage === progress.stage && before.step === progress.step) return false;
    const stepsDone = (progress.step ?? 0) - (before?.step ?? Infinity);
    if (progress.steps && stepsDone > 0 && before?.stage === progress.stage) {
      this.#impliedLength = Math.max(this.#impliedLength ?? 0, (now - this.#heardAt) / stepsDone * progress.steps);
    }
    this.progress = progress;
    this.#heardAt = now;
    return true;
  }

  /** How long it has been silent, if that is too long. `measured` is what such a render has taken on its host. */
  stalledFor(now: number, measured: number | undefined): number | undefined {
    const expected = Math.max(measured ?? -1, this.#impliedLength ?? -1);
    const limit = expected < 0 ? this.pace.blindStall : Math.max(this.pace.stall, PATIENCE * expected);
    const silence = now - this.#heardAt;
    return silence > limit ? silence : undefined;
  }
}
