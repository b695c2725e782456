import { FPS, type Frames } from "../../../media/frame_time.ts";
import type { Finding } from "../../model/finding.ts";
import type { LineId } from "../../model/ids.ts";
import type { Take } from "../../model/take.ts";

/** A fault that lies in the Shot or the set-up, so that every seed would repeat it. */
export type Futility =
  | { readonly kind: "too_many_words" | "wrong_format" | "no_sound" }
  | { readonly kind: "same_wrong_words" | "same_wrong_face"; readonly finding: Finding }
  | { readonly kind: "cuts_at_line"; readonly line: LineId };

export interface FailedTake {
  readonly take: Pick<Take, "line_marks">;
  readonly findings: readonly Finding[];
  /** Its file has no sound stream. */
  readonly soundless?: boolean;
}

const NEAR: Frames = FPS / 2;

/**
 * What two Takes from different seeds have in common that a third would have too. Black, frozen or clipped Takes, stray
 * speech and cuts at odd places come and go with the seed, so they are worth every try.
 */
export function futility(before: FailedTake, last: FailedTake): Futility | undefined {
  const again = (kind: Finding["kind"], isSame = (_a: Finding, _b: Finding) => true): Finding | undefined =>
    last.findings.find((a) => a.kind === kind && before.findings.some((b) => b.kind === kind && isSame(a, b)));

  if (again("wrong_size") ?? again("wrong_length")) return { kind: "wrong_format" };
  if (last.soundless && before.soundless && again("silent")) return { kind: "no_sound" };
  if (again("unfinished_line")) return { kind: "too_many_words" };
  const misread = again("wrong_words", (a, b) => a.line_id === b.line_id && Boolean(a.heard) && a.heard === b.heard);
  if (misread) return { kind: "same_wrong_words", finding: misread };
  const face = again("wrong_face", (a, b) => a.character === b.character);
  if (face) return { kind: "same_wrong_face", finding: face };
  const line = linesCutAt(last).find((line) => linesCutAt(before).includes(line));
  return line && { kind: "cuts_at_line", line };
}

function linesCutAt({ take, findings }: FailedTake): LineId[] {
  const cuts = findings.flatMap(({ kind, at }) => kind === "cut_inside" && at ? [at.start] : []);
  return take.line_marks.slice(1).filter(({ start }) => cuts.some((cut) => Math.abs(cut - start) <= NEAR))
    .map(({ line_id }) => line_id);
}
