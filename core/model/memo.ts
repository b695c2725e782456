import type { Film } from "./film.ts";
import { Reading } from "./reading.ts";

/**
 * Remembers a rule's answer for each key until something that it read for that key changes, so an edit in one Scene
 * leaves the answers for the others standing. The rule may depend on nothing but the film and the key.
 */
export function memoized<Value, Key = void>(rule: (film: Film, key: Key) => Value): (film: Film, key: Key) => Value {
  const memos = new WeakMap<Film, Map<Key, { reading: Reading; value: Value }>>();
  return (film, key) => {
    let answers = memos.get(film);
    if (!answers) memos.set(film, answers = new Map());
    const known = answers.get(key);
    if (known?.reading.isCurrent) {
      known.reading.note();
      return known.value;
    }
    const reading = new Reading();
    // Noted first, so that a rule which catches this one's error still depends on what led to it.
    reading.note();
    const value = reading.follow(() => rule(film, key));
    answers.set(key, { reading, value });
    return value;
  };
}
