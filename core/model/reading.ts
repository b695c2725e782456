/** Counts the changes that any Reading has noticed. While it stands still, nothing needs checking. */
let changes = 0;
let readings = 0;
/** The Reading of the rule that is running. Rules are synchronous, so there is at most one. */
let reader: Reading | undefined;

/** Something a memoized rule has read: a record, an index entry, a whole table, or another rule's answer. */
export class Reading {
  readonly #number = ++readings;
  #basis?: Reading[];
  #lastReader = 0;
  #checkedAt = changes;
  #isOutdated = false;

  /** Whether neither this nor anything it was worked out from has changed. */
  get isCurrent(): boolean {
    if (!this.#isOutdated && this.#checkedAt !== changes) {
      this.#isOutdated = this.#basis?.some((reading) => !reading.isCurrent) ?? false;
      this.#checkedAt = changes;
    }
    return !this.#isOutdated;
  }

  outdate(): void {
    this.#isOutdated = true;
    changes++;
  }

  /** Makes the running rule's answer depend on this. */
  note(): void {
    if (!reader || this.#lastReader === reader.#number) return;
    this.#lastReader = reader.#number;
    (reader.#basis ??= []).push(this);
  }

  /** Runs a rule, and depends on all that it reads. */
  follow<Value>(rule: () => Value): Value {
    const outer = reader;
    reader = this;
    try {
      return rule();
    } finally {
      reader = outer;
    }
  }
}

/** The Readings of a family of things, such as a table's records. Each is made when a memoized rule first reads it. */
export class Readings {
  readonly #byKey = new Map<unknown, Reading>();

  note(key?: unknown): void {
    if (!reader) return;
    let reading = this.#byKey.get(key);
    if (!reading) this.#byKey.set(key, reading = new Reading());
    reading.note();
  }

  outdate(key?: unknown): void {
    if (this.#byKey.size === 0) return;
    this.#byKey.get(key)?.outdate();
    this.#byKey.delete(key);
  }
}
