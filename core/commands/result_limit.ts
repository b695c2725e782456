/** The characters of JSON in one result for an agent. Clients drop or spill a longer one. */
export const MAX_RESULT_CHARACTERS = 30_000;

/** Ids, labels and paths are shorter than this, and so are never cut. */
const SMALLEST_CAP = 300;
const MAX_PLACES_NAMED = 8;

interface Cutting {
  /** The characters of JSON that one text or list may take. */
  readonly cap: number;
  /** How deep a list of records must lie to be cut. */
  readonly recordsFrom: number;
  readonly places: string[];
}

/**
 * A result and its JSON, within the limit. Lists page, so this is for what paging cannot divide, such as one Shot over
 * thousands of Lines. The longest texts and lists are cut, and `shortened` says where.
 */
export function withinLimit<Result extends object>(result: Result): { value: Result; text: string } {
  const whole = JSON.stringify(result);
  if (whole.length <= MAX_RESULT_CHARACTERS) return { value: result, text: whole };
  const plain: unknown = JSON.parse(whole);
  // Records go last, the outermost last of all, because a cursor would pass over those that were cut.
  for (const recordsFrom of [Infinity, 2, 0]) {
    for (let cap = MAX_RESULT_CHARACTERS; cap >= SMALLEST_CAP; cap *= 0.7) {
      const places: string[] = [];
      const kept = cut(plain, [], { cap, recordsFrom, places }) as Result;
      const value = { ...kept, shortened: places.slice(0, MAX_PLACES_NAMED) };
      const text = JSON.stringify(value);
      if (text.length <= MAX_RESULT_CHARACTERS) return { value, text };
    }
  }
  return withinLimit({ shortened: ["The call ran, but its result is too large to show."] } as Result);
}

function cut(value: unknown, path: readonly string[], cutting: Cutting): unknown {
  if (typeof value === "string") return cutText(value, path, cutting);
  if (Array.isArray(value)) return cutList(value, path, cutting);
  if (typeof value !== "object" || value === null) return value;
  return Object.fromEntries(Object.entries(value).map(([key, inner]) => [key, cut(inner, [...path, key], cutting)]));
}

/** From the middle, since a message ends with its fix. */
function cutText(text: string, path: readonly string[], { cap, places }: Cutting): string {
  const size = JSON.stringify(text).length;
  if (size <= cap) return text;
  const half = Math.floor(text.length * cap / size / 2);
  places.push(`${path.join(".")}: ${text.length - 2 * half} of ${text.length} characters left out, at "…"`);
  return `${text.slice(0, half)}…${text.slice(-half)}`.toWellFormed();
}

function cutList(list: readonly unknown[], path: readonly string[], cutting: Cutting): unknown[] {
  const mayCut = typeof list[0] !== "object" || path.length >= cutting.recordsFrom;
  const kept: unknown[] = [];
  let room = cutting.cap;
  for (const [index, item] of list.entries()) {
    if (mayCut && room < 0) break;
    kept.push(cut(item, [...path, String(index)], cutting));
    room -= JSON.stringify(kept[index]).length + 1;
  }
  if (kept.length < list.length) cutting.places.push(`${path.join(".")}: the first ${kept.length} of ${list.length}`);
  return kept;
}
