import type { VNode } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { LineView } from "../../../../core/commands/script/script_views.ts";
import type { LinedScene } from "../../../../core/commands/script/lined_scene.ts";
import { Button } from "../../parts/button.tsx";
import { Dialog } from "../../parts/dialog.tsx";
import { lineOpening } from "../../parts/line_words.ts";
import { counted, duration } from "../../parts/wording.ts";
import { call } from "../../studio/api.ts";
import { useDraft } from "../../studio/drafts.ts";

export interface AddShotDialogProps {
  scene: LinedScene;
  lines: readonly LineView[];
  onAdded: () => void;
  onClose: () => void;
}

export function AddShotDialog({ scene, lines, onAdded, onClose }: AddShotDialogProps): VNode {
  const [chosen, choose] = useState<string>();
  const framing = useDraft(`new setup ${scene.id} framing`, "");
  // Until it is touched, the studio decides who a new Setup frames.
  const [subjects, setSubjects] = useState<string[]>([]);
  const framingInput = useRef<HTMLInputElement>(null);
  const [first, last] = [lines[0], lines.at(-1)!];
  const times = scene.line_times.filter(({ line }) => lines.some(({ id }) => id === line));
  const seconds = times.length &&
    Math.max(...times.map(({ end }) => end)) - Math.min(...times.map(({ start }) => start));
  useLayoutEffect(() => {
    queueMicrotask(() => framingInput.current?.focus());
  }, []);

  async function add(): Promise<void> {
    const framed = subjects.length > 0 ? subjects : undefined;
    const setup = chosen ?? (await call("add_setup", { scene: scene.id, framing: framing.value, subjects: framed })).id;
    choose(setup);
    await call("add_shot", { setup, first_line: first.id, last_line: last.id });
    onAdded();
  }

  function toggle(id: string): void {
    setSubjects(subjects.includes(id) ? subjects.filter((other) => other !== id) : [...subjects, id]);
  }

  return (
    <Dialog title="Add a Shot" onClose={onClose} drafts={[framing]} confirm={{ label: "Add Shot", run: add }}>
      <p class="dim">
        {counted(lines.length, "Line")}, {duration(seconds)}, from <q>{lineOpening(first, 40)}</q>
      </p>
      <div class="setup-choices" role="radiogroup" aria-label="Setup">
        {scene.setups.map(({ id, label, framing, subjects }) => (
          <label key={id} class="row">
            <input type="radio" name="setup" checked={chosen === id} onChange={() => choose(id)} />
            <b class="mono">{label}</b>
            <span class="grow clip">{framing}</span>
            <span class="dim clip">{subjects.join(", ")}</span>
          </label>
        ))}
        <label class="row">
          <input type="radio" name="setup" checked={!chosen} onChange={() => choose(undefined)} />
          A new Setup
        </label>
      </div>
      <fieldset class="stack new-setup" disabled={chosen !== undefined}>
        <label class="field">
          <span class="dim">Framing</span>
          <input
            ref={framingInput}
            value={framing.value}
            placeholder="Close-up, low angle, slow push in"
            onInput={(event) => framing.set(event.currentTarget.value)}
          />
        </label>
        {scene.cast.length > 0 && (
          <div class="row wrap" role="group" aria-label="In frame">
            <span class="dim">In frame</span>
            <Button pressed={subjects.length === 0} onClick={() => setSubjects([])}>Everyone</Button>
            {scene.cast.map(({ character, name }) => (
              <Button
                key={character}
                pressed={subjects.includes(character)}
                onClick={() => toggle(character)}
              >
                {name}
              </Button>
            ))}
          </div>
        )}
      </fieldset>
    </Dialog>
  );
}
