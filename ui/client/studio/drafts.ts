import { type Signal, signal } from "@preact/signals";
import { useContext } from "preact/hooks";
import { WindowContext } from "./window_state.ts";

/** Something typed or drawn, and not yet saved. */
export interface Draft<Value> {
  /** What was last set, or while there is none the value to start from. */
  readonly value: Value;
  readonly changed: boolean;
  set(value: Value): void;
  /** Call it once the value is saved, or the filmmaker has chosen to give it up. */
  discard(): void;
}

const PREFIX = "draft ";

const drafts = new Map<string, Signal<unknown>>();

/** The keys of every draft that is kept, in any Project. */
const keptKeys = signal(Object.keys(localStorage).filter((key) => key.startsWith(PREFIX)));

function held(key: string): Signal<unknown> {
  if (!drafts.has(key)) drafts.set(key, signal(JSON.parse(localStorage.getItem(key) ?? "null") ?? undefined));
  return drafts.get(key)!;
}

function keep(key: string, value: unknown): void {
  held(key).value = value;
  const others = keptKeys.peek().filter((other) => other !== key);
  const keys = value === undefined ? others : [...others, key];
  if (keys.length !== keptKeys.peek().length) keptKeys.value = keys;
  localStorage.removeItem(key);
  try {
    if (value !== undefined) localStorage.setItem(key, JSON.stringify(value));
  } catch {
    // The browser's storage is full. The draft still lasts as long as the page.
  }
}

function draftAt<Value>(key: string, initial: Value): Draft<Value> {
  const kept = held(key).value as Value | undefined;
  return {
    value: kept ?? initial,
    changed: kept !== undefined,
    set: (value) => keep(key, JSON.stringify(value) === JSON.stringify(initial) ? undefined : value),
    discard: () => keep(key, undefined),
  };
}

function useKeyStart(): string {
  return `${PREFIX}${useContext(WindowContext)?.project?.path ?? ""}\n`;
}

/**
 * In place of `useState` for whatever the filmmaker types or draws. The browser keeps it, by Project and `name`, through
 * Escape, leaving, a reload and a studio that is down. The name says what it is for: `note take_4`. The value is JSON.
 */
export function useDraft<Value>(name: string, initial: Value): Draft<Value> {
  return draftAt(useKeyStart() + name, initial);
}

/** The open Project's drafts whose names begin so. */
export function useDrafts<Value>(beginning: string): Draft<Value>[] {
  const start = useKeyStart() + beginning;
  return keptKeys.value.filter((key) => key.startsWith(start)).map((key) => draftAt(key, undefined as Value));
}
