import { Mic, Play, Plus, X } from "lucide-preact";
import type { VNode } from "preact";
import { useLayoutEffect } from "preact/hooks";
import type { PerformanceView } from "../../../../core/commands/performance/performance_view.ts";
import type { LineView } from "../../../../core/commands/script/script_views.ts";
import type { LinedScene } from "../../../../core/commands/script/lined_scene.ts";
import { AddField } from "../../parts/add_field.tsx";
import { addressOf } from "../../parts/addresses.ts";
import { Button } from "../../parts/button.tsx";
import { Toggle } from "../../parts/choice.tsx";
import { FileButton } from "../../parts/file_drop.tsx";
import { lineOpening } from "../../parts/line_words.ts";
import { LiveField } from "../../parts/live_field.tsx";
import { SecondsField } from "../../parts/seconds_field.tsx";
import { counted, duration } from "../../parts/wording.ts";
import { type Arguments, call } from "../../studio/api.ts";
import { useDraft } from "../../studio/drafts.ts";
import type { Selection } from "./selection.ts";
import type { Listener } from "./use_listener.ts";

export interface LinePanelProps {
  scene: LinedScene;
  lines: readonly LineView[];
  words?: Selection["words"];
  performance?: PerformanceView;
  listener: Listener;
  onWordsUsed: () => void;
  onAddShot: () => void;
  onClose: () => void;
}

type Edit = (changes: Omit<Arguments<"update_lines">["lines"][number], "line">) => Promise<unknown>;

/** What can be done to the selected Lines. */
export function LinePanel(props: LinePanelProps): VNode {
  const { lines, words, onWordsUsed, onAddShot, onClose } = props;
  const only = lines.length === 1 ? lines[0] : undefined;
  const edit: Edit = (changes) => call("update_lines", { lines: lines.map(({ id }) => ({ line: id, ...changes })) });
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
        {only && <Words line={only} words={words} edit={edit} onUsed={onWordsUsed} />}
        <Recorded {...props} />
        {only && (
          <section class="stack">
            <h3 class="caption">Insert a beat</h3>
            <AddField of={only.id} label="Action before this Line" onAdd={(insert_before) => edit({ insert_before })} />
            <AddField of={only.id} label="Action after this Line" onAdd={(insert_after) => edit({ insert_after })} />
          </section>
        )}
      </div>
    </>
  );
}

function LineFields({ line, edit }: { line: LineView; edit: Edit }): VNode | null {
  if (line.kind !== "action" && line.kind !== "dialogue") return null;
  const isRecorded = line.timed_by === "performance";
  const set = line.set_seconds ?? (line.timed_by === "set" ? line.seconds : undefined);
  const isEstimated = !line.timed_by && !line.skipped;
  return (
    <>
      {isRecorded && !line.skipped && (
        <p class="dim">
          It lasts {duration(line.seconds)}, as recorded. To change that, drag its edges on the waveform.
        </p>
      )}
      <div class={isRecorded ? "stack" : "field-pair"}>
        <SecondsField
          of={line.id}
          label={isRecorded ? "Duration while the Performance is off" : "Duration"}
          seconds={set}
          placeholder={isEstimated ? `${duration(line.seconds)}, estimated` : "Estimate it"}
          onSave={(seconds) => edit({ seconds })}
        />
        {line.kind === "dialogue" && (
          <LiveField
            of={line.id}
            label="Language"
            value={line.language ?? ""}
            placeholder="The film’s"
            onSave={(language) => edit({ language: language.trim() || null })}
          />
        )}
      </div>
      {line.kind === "dialogue" && (
        <LiveField
          of={line.id}
          label="Spoken text"
          multiline
          value={line.spoken_text ?? ""}
          placeholder="What is said, if the script gives the subtitle"
          onSave={(text) => edit({ spoken_text: text.trim() || null })}
        />
      )}
      {line.dual && (
        <Toggle
          label="Timed over the speech before"
          on={line.simultaneous ?? false}
          onChange={(simultaneous) => edit({ simultaneous })}
        />
      )}
    </>
  );
}

interface WordsProps {
  line: LineView;
  words: Selection["words"];
  edit: Edit;
  onUsed: () => void;
}

function Words({ line, words, edit, onUsed }: WordsProps): VNode {
  const typed = useDraft(`words ${line.id}`, words?.text ?? "");
  const text = typed.value;
  // Selecting words is another way to fill the field.
  useLayoutEffect(() => void (words && typed.discard()), [words?.at, words?.text]);
  // A selection says which of two like phrases is meant, and the rest of the Line is the way to pass that on.
  const split_at = text === words?.text && line.text.startsWith(text, words.at) ? line.text.slice(words.at) : text;
  async function thenEmpty(work: Promise<unknown>): Promise<void> {
    await work;
    typed.discard();
    onUsed();
  }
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
        onInput={(event) => typed.set(event.currentTarget.value)}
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
    call("update_performance", { scene: scene.id, ...changes });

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
            onFile={(path) => call("import_performance", { scene: scene.id, path, lines: spoken })}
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
