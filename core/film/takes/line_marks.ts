import type { Film } from "../../model/film.ts";
import type { LineMark } from "../../model/performance.ts";
import type { Take } from "../../model/take.ts";

/** Where each Line really falls in a Take: a person's mark, else the Take's own. */
export function takeLineMarks(film: Film, take: Take): readonly LineMark[] {
  const { line_marks: authored, on_words } = film.take_marks.get(take.id) ?? {};
  const own = on_words && take.word_marks || take.line_marks;
  if (!authored) return own;
  return [...new Map([...own, ...authored].map((mark) => [mark.line_id, mark])).values()];
}
