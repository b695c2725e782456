import { Mic, Play, Plus, X } from "lucide-preact";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { PerformanceView } from "../../../../core/commands/performance/performance_view.ts";
import type { LineView } from "../../../../core/commands/script/script_views.ts";
import type { LinedScene } from "../../../../core/commands/script/lined_scene.ts";
import { AddField } from "../../parts/add_field.tsx";
import { addressOf } from "../../parts/addresses.ts";
import { Button } from "../../parts/button.tsx";
import { Toggle } from "../../parts/choice.tsx";
import { FileButton } from "../../parts/file_drop.tsx";
import { lineOpening, quotingLines } from "../../parts/line_words.ts";
import { LiveField } from "../../parts/live_field.tsx";
import { SecondsField } from "../../parts/seconds_field.tsx";
import { counted, duration } from "../../parts/wording.ts";
import { type Arguments, call } from "../../studio/api.ts";
import type { Selection } from "./selection.ts";
import type { Listener } from "./use_listener.ts";

export interface LinePanelProps {
  scene: LinedScene;
  lines: readonly LineView[];
  words?: Selection["words"];
  performance?: PerformanceView;
  listener: Listener;
  onAddShot: () => void;
  onClose: () => void;
}

type Edit = (changes: Omit<Arguments<"update_lines">["lines"][number], "line">) => Promise<unknown>;

/** What can be done to the selected Lines. */
export function LinePanel(props: LinePanelProps): VNode {
  const { scene, lines, words, onAddShot, onClose } = props;
  const only = lines.length === 1 ? lines[0] : undefined;
  const edit: Edit = (changes) =>
    quotingLines(scene, call("update_lines", { lines: lines.map(({ id }) => ({ line: id, ...changes })) }));
  return (
    <>
      <div class="pane-head">
        <h2 class="caption grow">{only ? "Line" : counted(lines.length, "Line")}</h2>
        <Toggle label="Skipped" on={lines.every((line) => line.skipped)} onChange={(skip) => edit({ skip })} />
        <Button look="quiet" icon={X} title="Back to the Scene (Esc)" onClick={onClose} />
      </div>
      <div class="scroll" key={only?.id}>
        <section class="stack">
          <p class="line-quote">{lineOpening(lines[0], 90)}</p>
          <Button look="primary" icon={Plus} onClick={onAddShot}>Add a Shot</Button>
          {only && <LineFields line={only} edit={edit} />}
        </section>
        {only && <Words key={`${words?.at} ${words?.text}`} line={only} words={words} edit={edit} />}
        <Recorded {...props} />
        {only && (
          <section class="stack">
            <h3 class="caption">Insert a beat</h3>
            <AddField label="Action before this Line" onAdd={(insert_before) => edit({ insert_before })} />
            <AddField label="Action after this Line" onAdd={(insert_after) => edit({ insert_after })} />
          </section>
        )}
      </div>
    </>
  );
}

function LineFields({ line, edit }: { line: LineView; edit: Edit }): VNode | null {
  if (line.kind !== "action" && line.kind !== "dialogue") return null;
  const source = line.timed_by === "performance" ? "as recorded" : "estimated";
  return (
    <>
      <div class="field-pair">
        <SecondsField
          label="Duration"
          seconds={line.timed_by === "set" ? line.seconds : undefined}
          placeholder={line.timed_by === "set" ? "Estimate it" : `${duration(line.seconds)}, ${source}`}
          onSave={(seconds) => edit({ seconds })}
        />
        {line.kind === "dialogue" && (
          <LiveField
            label="Language"
            value={line.language ?? ""}
            placeholder="The film’s"
            onSave={(language) => edit({ language: language.trim() || null })}
          />
        )}
      </div>
      {line.kind === "dialogue" && (
        <LiveField
          label="Spoken text"
          multiline
          value={line.spoken_text ?? ""}
          placeholder="What is said, if the script gives the subtitle"
          onSave={(text) => edit({ spoken_text: text.trim() || null })}
        />
      )}
    </>
  );
}

function Words({ line, words, edit }: { line: LineView; words: Selection["words"]; edit: Edit }): VNode {
  const [text, setText] = useState(words?.text ?? "");
  // A selection says which of two like phrases is meant, and the rest of the Line is the way to pass that on.
  const split_at = text === words?.text && line.text.startsWith(text, words.at) ? line.text.slice(words.at) : text;
  const thenEmpty = (work: Promise<unknown>): Promise<void> => work.then(() => setText(""));
  const make = (kind: "prop" | "character"): Promise<void> =>
    thenEmpty(call("create_entity", { kind, name: text, from_line: line.id }));
  const disabled = text.trim() === "";
  return (
    <section class="stack">
      <h3 class="caption">Words</h3>
      <input
        aria-label="Words"
        placeholder="Select words in the Line, or type them"
        value={text}
        onInput={(event) => setText(event.currentTarget.value)}
      />
      <div class="row wrap">
        <Button disabled={disabled} onClick={() => make("prop")}>Make a Prop</Button>
        <Button disabled={disabled} onClick={() => make("character")}>Make a Character</Button>
        <Button disabled={disabled} onClick={() => thenEmpty(edit({ split_at }))}>Split the Line here</Button>
      </div>
      {line.mentions && (
        <div class="chips">
          <span class="dim">Mentions</span>
          {line.mentions.map((name) => <a key={name} class="chip" href={addressOf.references(name)}>{name}</a>)}
        </div>
      )}
    </section>
  );
}

function Recorded({ scene, lines, performance, listener }: LinePanelProps): VNode | null {
  const spoken: string[] = lines.filter(({ kind, skipped }) => kind === "dialogue" && !skipped).map(({ id }) => id);
  const marks = performance?.marks.filter((mark) => lines.some(({ id }) => id === mark.line)) ?? [];
  if (spoken.length === 0 && marks.length === 0) return null;
  const update = (changes: Omit<Arguments<"update_performance">, "scene">): Promise<unknown> =>
    quotingLines(scene, call("update_performance", { scene: scene.id, ...changes }));

  function markAtPlayhead(): Promise<unknown> {
    const { recording, time: { value: start } } = listener;
    const later = performance!.marks.filter((mark) => (mark.recording ?? 0) === recording && mark.start > start);
    const room = Math.min(performance!.recordings[recording].seconds, ...later.map((mark) => mark.start));
    return update({ marks: [{ line: lines[0].id, recording, start, end: Math.min(start + lines[0].seconds, room) }] });
  }

  return (
    <section class="stack">
      <h3 class="caption">Performance</h3>
      <div class="row wrap">
        {marks.length > 0 && <Button icon={Play} onClick={() => listener.play(marks)}>Play</Button>}
        {spoken.length > 0 && (
          <FileButton
            icon={Mic}
            title="Import a recording of just these Lines"
            accept="audio/*,video/*"
            onFile={(path) => quotingLines(scene, call("import_performance", { scene: scene.id, path, lines: spoken }))}
          >
            Pick-up
          </FileButton>
        )}
        {marks.length > 0 && <Button onClick={() => update({ unmark: marks.map(({ line }) => line) })}>Unmark</Button>}
        {marks.length === 0 && lines.length === 1 && Boolean(performance?.recordings.length) && (
          <Button onClick={markAtPlayhead}>Mark at the playhead</Button>
        )}
      </div>
    </section>
  );
}
