import type { VNode } from "preact";
import type { LineView } from "../../../../core/commands/script/script_views.ts";
import { cueOf } from "../../parts/line_words.ts";

export interface ScriptLineProps {
  line: LineView;
  selected: boolean;
  /** The Shot under the pointer covers it. */
  lit: boolean;
  uncovered: boolean;
}

const TIMING_TITLES = { performance: "From the Performance", set: "Set", estimate: "Estimated" };

/** A Line at its place on a screenplay page, with its length in the left margin. */
export function ScriptLine({ line, selected, lit, uncovered }: ScriptLineProps): VNode {
  const { kind, continues, title_card, skipped, origin, timed_by = "estimate" } = line;
  const flags = { continues, "title-card": title_card, skipped, inserted: origin === "inserted", lit, uncovered };
  const classes = Object.entries(flags).flatMap(([name, isOn]) => isOn ? [name] : []);
  return (
    <div id={line.id} class={`script-line is-${kind} ${classes.join(" ")}`} role="option" aria-selected={selected}>
      <span class={`line-seconds by-${timed_by}`} title={`${TIMING_TITLES[timed_by]} length, in seconds`}>
        {line.seconds > 0 && line.seconds.toFixed(1)}
      </span>
      <div class="line-body">
        {kind === "dialogue" && !continues && (
          <div class="line-cue">
            {cueOf(line)}
            {line.dual && <span class="badge">{line.simultaneous ? "at the same time" : "dual, timed in turn"}</span>}
          </div>
        )}
        {line.parenthetical && <div class="line-parenthetical">({line.parenthetical})</div>}
        <div class="line-text" dir="auto">{line.text}</div>
        {(line.subtitle || line.language) && (
          <div class="line-spoken">
            {line.language ?? "No language yet"}
            {line.subtitle && `: ${line.spoken_text ?? "no spoken text yet"}`}
          </div>
        )}
        {skipped && <span class="unseen">Skipped</span>}
        {uncovered && <span class="unseen">No Shot covers it</span>}
      </div>
    </div>
  );
}
