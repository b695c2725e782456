import { during, toSeconds } from "../../../media/frame_time.ts";
import type { HeardLine, Hearing } from "../../../media/speech/hearing.ts";
import type { Examination, Finding } from "../../model/finding.ts";
import type { LineMark } from "../../model/performance.ts";
import { shortened } from "../wording.ts";

/** A Line that a Take should hold, where it was expected. */
export interface ExpectedLine extends LineMark {
  readonly text: string;
  /** Its language, unless that is English. */
  readonly foreign?: string;
  /** It is spoken over another Line. */
  readonly overlaps?: boolean;
}

export interface ExpectedSpeech {
  readonly lines: readonly ExpectedLine[];
  /** The Shot's action calls for voices that are no Line: a crowd, a radio, a shout. */
  readonly hasOtherVoices: boolean;
}

const MOST_QUOTED = 200;

/** Whether the models can follow these Lines. They know English, and one voice at a time. */
export function canFollow(lines: readonly Pick<ExpectedLine, "foreign" | "overlaps">[]): boolean {
  return lines.every(({ foreign, overlaps }) => !foreign && !overlaps);
}

export function examineSpeech({ lines, hasOtherVoices }: ExpectedSpeech, hearing: Hearing): Examination {
  const foreign = lines.filter((line) => line.foreign);
  const ofLines = lines.flatMap((line, index) =>
    line.foreign ? unknownLanguage(line) : lineFinding(line, hearing.lines[index]) ?? []
  );
  const ofExtras = (foreign.length > 0 ? [] : hearing.extra).map(({ text, start, end, unsure }): Finding => ({
    kind: lines.length === 0 ? "unscripted_speech" : "wrong_words",
    message: `${unsure ? "Someone may say" : "Someone says"} ${quoted(text)} ${during({ start, end })}, ` +
      (lines.length === 0 ? "and the Shot has no dialogue." : "which is in no Line."),
    at: { start, end },
    heard: shortened(text, MOST_QUOTED),
    ...(unsure || hasOtherVoices) && { unsure: true },
  }));
  const findings = [...ofLines, ...ofExtras];
  return { findings: canFollow(lines) ? findings : findings.map((finding) => ({ ...finding, unsure: true })) };
}

function lineFinding(line: ExpectedLine, { outcome, unsure, heard }: HeardLine): Finding | undefined {
  if (outcome === "said") return undefined;
  const { start, end } = heard ?? line;
  const [wanted, said] = [quoted(line.text), heard?.text ? quoted(heard.text) : undefined];
  const message = !said
    ? outcome === "unfinished" ? `The clip ends before ${wanted} is heard.` : `${wanted} is not heard.`
    : outcome === "unfinished"
    ? `${wanted} ${unsure ? "may stop" : "stops"} short at ${toSeconds(end)} s. Only ${said} is heard.`
    : `${said} is heard ${during({ start, end })}, where the Line is ${wanted}`;
  return {
    kind: outcome === "unfinished" ? "unfinished_line" : "wrong_words",
    message,
    at: { start, end },
    line_id: line.line_id,
    expected: shortened(line.text, MOST_QUOTED),
    heard: shortened(heard?.text ?? "", MOST_QUOTED),
    ...unsure && { unsure },
  };
}

function unknownLanguage({ line_id, text, foreign, start, end }: ExpectedLine): Finding {
  return {
    kind: "wrong_words",
    message: `${quoted(text)} is in ${foreign}, and the checks know only English. Someone has to listen to it.`,
    at: { start, end },
    line_id,
    expected: shortened(text, MOST_QUOTED),
    unsure: true,
  };
}

function quoted(words: string): string {
  return `“${shortened(words, MOST_QUOTED)}”`;
}
