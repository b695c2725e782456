/** The newer protocol has no connection, so a client counts as connected for this long after a request. */
const CONNECTED_MS = 5 * 60_000;
const MAX_REMEMBERED = 200;

interface Presence {
  name: string;
  lastSeen: number;
}

/** Which MCP clients are connected: those with a call in flight or a recent request. */
export class Clients {
  readonly #byKey = new Map<string, Presence>();
  readonly #left = new Set<string>();
  readonly #calls = new Set<{ key: string }>();
  readonly #onChange: () => void;

  constructor(onChange: () => void) {
    this.#onChange = onChange;
  }

  connected(): string[] {
    const busy = new Set([...this.#calls].map((call) => call.key));
    const present = [...this.#byKey].filter(([key, { lastSeen }]) => busy.has(key) || isRecent(lastSeen));
    return [...new Set(present.map(([, { name }]) => name))];
  }

  /** Notes a request, which is in flight until the returned function is called. */
  arrived(key: string, name?: string): () => void {
    const known = this.#byKey.get(key);
    const presence = { name: name?.slice(0, 100) ?? known?.name ?? "an MCP client", lastSeen: Date.now() };
    this.#byKey.delete(key);
    this.#byKey.set(key, presence);
    if (this.#byKey.size > MAX_REMEMBERED) this.#byKey.delete(this.#byKey.keys().next().value!);
    if (!known || !isRecent(known.lastSeen)) this.#onChange();
    const call = { key };
    this.#calls.add(call);
    return () => {
      presence.lastSeen = Date.now();
      this.#calls.delete(call);
    };
  }

  left(key: string): void {
    this.#left.add(key);
    if (this.#left.size > MAX_REMEMBERED) this.#left.delete(this.#left.values().next().value!);
    if (this.#byKey.delete(key)) this.#onChange();
  }

  hasLeft(key: string): boolean {
    return this.#left.has(key);
  }
}

function isRecent(time: number): boolean {
  return Date.now() - time < CONNECTED_MS;
}
