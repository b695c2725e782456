import type { VNode } from "preact";
import type { ReadLine } from "../../../core/commands/review/playback_view.ts";
import { cueOf } from "../parts/line_words.ts";

/** A Line run together after its cue. */
export function CuedLine({ line }: { line: ReadLine }): VNode {
  return <>{line.kind === "dialogue" && <b>{cueOf(line)}</b>} {line.text}</>;
}
