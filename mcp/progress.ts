export interface Progress {
  progress: number;
  total: number;
  message?: string;
}

const MIN_GAP_MS = 110;

/**
 * Thins a command's reports to what MCP allows: rising strictly, and under ten a second. A report that comes too soon
 * is sent when the gap has passed, unless a later one replaces it or the call ends.
 */
export class ProgressThrottle implements Disposable {
  readonly #send: (progress: Progress) => void;
  #highest = -Infinity;
  #waiting?: Progress;
  #timer?: ReturnType<typeof setTimeout>;

  constructor(send: (progress: Progress) => void) {
    this.#send = send;
  }

  report(progress: number, total: number, message?: string): void {
    if (!(progress > this.#highest)) return;
    this.#highest = progress;
    this.#waiting = { progress, total: Math.max(total, progress), message };
    if (this.#timer === undefined) this.#flush();
  }

  [Symbol.dispose](): void {
    clearTimeout(this.#timer);
    this.#highest = Infinity;
  }

  #flush(): void {
    const waiting = this.#waiting;
    this.#waiting = undefined;
    this.#timer = waiting && setTimeout(() => this.#flush(), MIN_GAP_MS);
    if (waiting) this.#send(waiting);
  }
}
