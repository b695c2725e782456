/** Short enough for the least patient MCP client, which gives a call 30 s. */
const ANSWER_WITHIN_MS = 25_000;

export interface Question {
  readonly id: string;
  readonly text: string;
  /** When silence becomes a no, in milliseconds since 1970. */
  readonly expires_at: number;
}

/** The filmmaker's open windows, and the yes-or-no questions put to them. */
export class Windows {
  answerWithinMs = ANSWER_WITHIN_MS;
  #open = 0;
  readonly #asked = new Map<Question, (yes: boolean) => void>();
  readonly #onQuestion: () => void;

  constructor(onQuestion: () => void) {
    this.#onQuestion = onQuestion;
  }

  /** The oldest that is still unanswered. */
  get question(): Question | undefined {
    return this.#asked.keys().next().value;
  }

  /** Counts a window as open until the returned function is called. */
  opened(): () => void {
    this.#open++;
    return () => void this.#open--;
  }

  /** The filmmaker's answer, no if none comes in time, or undefined when there is no window to ask in. */
  async ask(text: string, signal: AbortSignal): Promise<boolean | undefined> {
    if (this.#open === 0) return undefined;
    if (signal.aborted) return false;
    const { promise, resolve } = Promise.withResolvers<boolean>();
    const question = { id: crypto.randomUUID(), text, expires_at: Date.now() + this.answerWithinMs };
    const timer = setTimeout(() => resolve(false), this.answerWithinMs);
    signal.addEventListener("abort", () => resolve(false), { once: true });
    this.#asked.set(question, resolve);
    this.#onQuestion();
    const yes = await promise;
    clearTimeout(timer);
    this.#asked.delete(question);
    this.#onQuestion();
    return yes;
  }

  /** Whether that question was still waiting. */
  answer(id: string, yes: boolean): boolean {
    const resolve = [...this.#asked].find(([question]) => question.id === id)?.[1];
    resolve?.(yes);
    return resolve !== undefined;
  }
}
