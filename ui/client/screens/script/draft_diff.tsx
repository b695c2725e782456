import type { VNode } from "preact";
import type { LineDiff, LineLoss, SceneDiff } from "../../../../core/film/script/scene_diff.ts";
import type { Words } from "../../../../core/film/script/word_diff.ts";
import { counted } from "../../parts/wording.ts";

const SCENE_CHANGES = { added: "New", omitted: "Will be omitted", restored: "Will return" };
const LINE_CHANGES = {
  added: "New",
  removed: "Removed",
  changed: "Changed",
  moved_here: "Moves here",
  moved_away: "Moves away",
};

/** Every Scene that a draft touches, as a page with the words that go struck out and the new ones underlined. */
export function DraftDiff({ scenes }: { scenes: readonly SceneDiff[] }): VNode {
  return (
    // It takes the focus so that the keyboard can scroll the dialog.
    <div class="stack" role="group" aria-label="Changes" tabIndex={0}>
      {scenes.map(({ number, change, moved, heading, lighting, rows }) => (
        <section key={number} class="diff-scene" aria-label={`Scene ${number}`}>
          <header class="row wrap">
            <h3>
              {number} <Marked words={heading} />
            </h3>
            {change && <span class="badge">{SCENE_CHANGES[change]}</span>}
            {moved && <span class="badge">Will move</span>}
            {lighting && (
              <span class="dim">
                Lighting: <Marked words={lighting} />
              </span>
            )}
          </header>
          {rows.map((row, index) =>
            "unchanged" in row
              ? <p key={index} class="diff-unchanged dim">{counted(row.unchanged, "Line")} unchanged</p>
              : <DiffLine key={index} line={row} />
          )}
        </section>
      ))}
    </div>
  );
}

function DiffLine({ line: { kind, change, cue, parenthetical, text, loses } }: { line: LineDiff }): VNode {
  return (
    <div class={`diff-line is-${kind}`} data-change={change}>
      <span class="diff-change">{change && LINE_CHANGES[change]}</span>
      <div class="diff-words" dir="auto">
        {cue.length > 0 && (
          <div class="diff-cue">
            <Marked words={cue} />
          </div>
        )}
        {parenthetical.length > 0 && (
          <div class="diff-parenthetical">
            (<Marked words={parenthetical} />)
          </div>
        )}
        <div>
          <Marked words={text} />
        </div>
      </div>
      <div class="diff-losses">{loses.map((loss, index) => <p key={index}>Will lose {lossName(loss)}</p>)}</div>
    </div>
  );
}

function Marked({ words }: { words: readonly Words[] }): VNode {
  return (
    <>
      {words.flatMap(({ text, change }, index) => {
        if (!change) return [text];
        const [Mark, marked] = [change === "added" ? "ins" : "del", text.trimEnd()] as const;
        return [<Mark key={index}>{marked}</Mark>, text.slice(marked.length)];
      })}
    </>
  );
}

function lossName(loss: LineLoss): string {
  switch (loss.what) {
    case "mark":
      return "its Performance mark";
    case "spoken_text":
      return "its spoken text";
    case "duration":
      return "its set duration";
    case "skip":
      return "its Skipped mark";
    case "cutaway":
      return `its cutaway to ${loss.shot}`;
    case "choice":
      return `the choice of ${loss.shot} in the Cut`;
  }
}
