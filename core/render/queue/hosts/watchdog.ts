import type { RenderProgress } from "../../renderer.ts";
import type { QueuePace } from "../pace.ts";

/** A render may be silent for this many times its expected length, because a silent socket is not a stall. */
const PATIENCE = 3;

/** A gap this long between checks means that it was this machine that stood still. */
const ASLEEP_AFTER = 60_000;

/** Tells a stalled render from a slow one, and from one whose progress merely cannot be heard. */
export class Watchdog {
  progress?: RenderProgress;
  #heardAt = 0;
  #checkedAt = 0;
  /** The length of the current stage, judged from its slowest step. */
  #impliedLength?: number;

  constructor(private readonly pace: Pick<QueuePace, "stall" | "blindStall">) {}

  /** Time during which the render was not known to be running does not count as silence. */
  restart(now: number): void {
    this.#heardAt = this.#checkedAt = now;
  }

  /** Returns whether this is news. */
  hear(progress: RenderProgress, now: number): boolean {
    const before = this.progress;
    if (before && before.stage === progress.stage && before.step === progress.step) return false;
    if (before?.stage !== progress.stage) this.#impliedLength = undefined;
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
    if (now - this.#checkedAt > ASLEEP_AFTER) this.restart(now);
    this.#checkedAt = now;
    const expected = Math.max(measured ?? -1, this.#impliedLength ?? -1);
    const limit = expected < 0 ? this.pace.blindStall : Math.max(this.pace.stall, PATIENCE * expected);
    const silence = now - this.#heardAt;
    return silence > limit ? silence : undefined;
  }
}
