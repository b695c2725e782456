/** A blank line inside a speech leaves the rest of it typed as action, where its names would be taken for people. */
import type { Line } from "../../../model/line.ts";

/** "(softly)", but not "(Ben enters.)" */
const DIRECTION = /^\((?:\p{Ll}[^()]*|[^()\p{Ll}]*)\)$/u;
const DIRECTED_SPEECH = /^\([^()]{1,40}\)\s+\S/;
/** Action may quote an "I", and has capitals where speech has none. */
const REPORTED = /["“:]|.<i>|\p{Lu}{3}|\b(?:says|reads|types|writes|mouths|thinks)\b/u;
const FIRST_PERSON = /(?:^|[\s.-])I(?:['’](?:m|ll|ve|d))? \p{Ll}/u;

/** The action Lines that go on with the speech before them: a direction in brackets, or words that say "I". */
export function straySpeeches(lines: readonly Line[]): Set<Line> {
  const strays = new Set<Line>();
  lines.forEach((line, at) => {
    const before = lines[at - 1];
    if (line.kind !== "action" || !before) return;
    const followsCue = before.kind === "action" && /^[\p{Lu}. ]{2,20}$/u.test(before.text);
    if (followsCue && DIRECTED_SPEECH.test(line.text)) strays.add(line);
    if (before.kind !== "dialogue" && !strays.has(before)) return;
    const saysI = FIRST_PERSON.test(line.text) && !REPORTED.test(line.text);
    if (saysI || DIRECTION.test(line.text) || (line.continues && strays.has(before) && /\byou\b/i.test(line.text))) {
      strays.add(line);
    }
  });
  return strays;
}
