import type { Notice } from "../../../notices/notice.ts";

/** A batch can warn of every Tile in the film. More than this would crowd out the rest of the result. */
const MAX_WARNINGS = 20;

/** The notices that apply, as a result's `warnings`, which is absent when there are none. */
export function someWarnings(notices: readonly (Notice | false | undefined)[]): Notice[] | undefined {
  const applying = notices.filter((notice) => notice !== false && notice !== undefined);
  return applying.length > 0 ? applying.slice(0, MAX_WARNINGS) : undefined;
}
