import { AudioLines, Combine, Pause, Play, Trash2, ZoomIn, ZoomOut } from "lucide-preact";
import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { PerformanceView } from "../../../../core/commands/performance/performance_view.ts";
import type { LineView } from "../../../../core/commands/script/script_views.ts";
import type { LinedScene } from "../../../../core/commands/script/lined_scene.ts";
import { FPS } from "../../../../media/frame_time.ts";
import { Button } from "../../parts/button.tsx";
import { Choice, Toggle } from "../../parts/choice.tsx";
import { Dialog } from "../../parts/dialog.tsx";
import { FileButton, FileDrop } from "../../parts/file_drop.tsx";
import { useKeys } from "../../parts/use_keys.ts";
import { type Arguments, call } from "../../studio/api.ts";
import { TableReadButton } from "./table_read.tsx";
import type { Listener } from "./use_listener.ts";
import { Waveform } from "./waveform.tsx";

export interface PerformancePaneProps {
  scene: LinedScene;
  performance: PerformanceView;
  listener: Listener;
  selected: readonly LineView[];
  onSelect: (line: string) => void;
}

const MAX_ZOOM = 16;

/** The Scene's recorded dialogue, under its page. */
export function PerformancePane(props: PerformancePaneProps): VNode | null {
  const { scene, performance, listener, selected, onSelect } = props;
  const [zoom, setZoom] = useState(1);
  const [asksAboutMarks, askAboutMarks] = useState(false);
  const [replacesMine, replaceMine] = useState(false);
  const { recordings, marks, unsure = [], uncovered = [] } = performance;
  const recording = recordings.at(listener.recording);
  const selectedMarks = marks.filter((mark) => selected.some(({ id }) => id === mark.line));
  const firstMark = selectedMarks.at(0);
  useEffect(() => {
    if (firstMark && !listener.playing) listener.seek(firstMark.start, firstMark.recording ?? 0);
  }, [firstMark?.line, firstMark?.recording]);

  function togglePlay(): unknown {
    if (listener.playing || !recording) return listener.stop();
    const start = listener.time.value < recording.seconds - 0.1 ? listener.time.value : 0;
    return listener.play([{ start, end: recording.seconds, recording: listener.recording }]);
  }
  function onSpace(): void {
    const playing = firstMark && !listener.playing ? listener.play(selectedMarks) : togglePlay();
    Promise.resolve(playing).catch(listener.stop);
  }
  const step = (frames: number) =>
    recording &&
    (() => listener.seek(Math.max(0, Math.min(listener.time.value + frames / FPS, recording.seconds))));
  useKeys({
    " ": recording && onSpace,
    ArrowLeft: step(-1),
    ArrowRight: step(1),
    "Shift+ArrowLeft": step(-FPS),
    "Shift+ArrowRight": step(FPS),
  });

  const importFile = (path: string): Promise<unknown> => call("import_performance", { scene: scene.id, path });
  const update = (changes: Omit<Arguments<"update_performance">, "scene">): Promise<unknown> =>
    call("update_performance", { scene: scene.id, ...changes });
  const nextOf = (ids: readonly string[]): string => ids[(ids.indexOf(selected[0]?.id) + 1) % ids.length];

  if (!recording && !scene.lines.some(({ kind }) => kind === "dialogue")) return null;
  return (
    <FileDrop class="performance" onFile={importFile}>
      <div class="pane-head" role="group" aria-label="Performance">
        {recording
          ? (
            <>
              <Button icon={listener.playing ? Pause : Play} title="Play or pause (Space)" onClick={togglePlay} />
              <Toggle label="Performance" on={performance.enabled} onChange={(enabled) => update({ enabled })} />
              {Object.entries({ unsure, unmarked: uncovered }).map(([word, ids]) =>
                ids.length > 0 && (
                  <button
                    key={word}
                    type="button"
                    class="badge warn"
                    onClick={() => onSelect(nextOf(ids))}
                  >
                    {ids.length} {word}
                  </button>
                )
              )}
              <span class="grow" />
              <Button
                look="quiet"
                icon={AudioLines}
                title="Place the Lines on the speech again"
                onClick={() => marks.some((mark) => mark.explicit) ? askAboutMarks(true) : update({ auto_place: true })}
              >
                Auto-place
              </Button>
            </>
          )
          : (
            <>
              <h2 class="caption">Performance</h2>
              <span class="grow clip dim">None. Drop a recording of the dialogue here.</span>
            </>
          )}
        <TableReadButton scene={scene} performance={performance} />
        <FileButton
          look="quiet"
          title="Import a recording of the whole Scene"
          accept="audio/*,video/*"
          onFile={importFile}
        >
          Import
        </FileButton>
        <Button
          look="quiet"
          icon={Combine}
          title="Make the Performance from the sound of this Scene’s Cut"
          onClick={() => call("bounce_performance", { scene: scene.id })}
        >
          Bounce
        </Button>
        {recording && (
          <Button
            look="quiet"
            icon={Trash2}
            title="Remove the Performance"
            onClick={() => update({ remove: true })}
          />
        )}
      </div>
      {recording && (
        <>
          <Waveform key={recording.path} {...props} zoom={zoom} onMark={(marks) => update({ marks })} />
          <div class="performance-foot row dim">
            {recordings.length === 1 ? <span class="clip">{recording.name}</span> : (
              <Choice
                label="Recording"
                hideLabel
                value={String(listener.recording)}
                options={recordings.map(({ name }, at) => ({
                  value: String(at),
                  label: at ? `Pick-up: ${name}` : name,
                }))}
                onChange={(index) => listener.seek(0, Number(index))}
              />
            )}
            {recording.table_read && performance.enabled && <span class="clip">· Takes will carry these voices.</span>}
            {recording.rehearsal && <span class="badge rehearsal">Rehearsal</span>}
            <span class="grow" />
            <Button
              look="quiet"
              icon={ZoomOut}
              title="Zoom out"
              repeats
              disabled={zoom === 1}
              onClick={() => setZoom(zoom / 2)}
            />
            <Button
              look="quiet"
              icon={ZoomIn}
              title="Zoom in"
              repeats
              disabled={zoom === MAX_ZOOM}
              onClick={() => setZoom(zoom * 2)}
            />
          </div>
        </>
      )}
      {asksAboutMarks && (
        <Dialog
          title="Auto-place the Lines"
          onClose={() => askAboutMarks(false)}
          confirm={{ label: "Auto-place", run: () => update({ auto_place: true, replace_explicit: replacesMine }) }}
        >
          <p class="dim">Some marks were set by hand. The other Lines are placed around them.</p>
          <Toggle label="Move those too" on={replacesMine} onChange={replaceMine} />
        </Dialog>
      )}
    </FileDrop>
  );
}
