import type { VNode } from "preact";
import type { LinedScene, LinedSetup } from "../../../../core/commands/script/lined_scene.ts";
import type { DeskShot } from "../../../../core/commands/coverage/shot_desk.ts";
import { ASPECT_RATIOS } from "../../../../core/model/project_settings.ts";
import { Choice, Toggle } from "../../parts/choice.tsx";
import { lineOpening } from "../../parts/line_words.ts";
import { LiveField } from "../../parts/live_field.tsx";
import { SecondsField } from "../../parts/seconds_field.tsx";
import { duration } from "../../parts/wording.ts";
import { type Arguments, call } from "../../studio/api.ts";
import { useWindow } from "../../studio/window_state.ts";

/** Which Lines a Shot covers, its length and shape, and which of its Setup's subjects it shows. */
export function ShotFields({ scene, setup, shot }: { scene: LinedScene; setup: LinedSetup; shot: DeskShot }): VNode {
  const { project } = useWindow();
  const update = (changes: Omit<Arguments<"update_shot">, "shot">): Promise<unknown> =>
    call("update_shot", { shot: shot.id, ...changes });
  const lines = scene.lines.map((line): { value: string; label: string } => ({
    value: line.id,
    label: lineOpening(line),
  }));
  const [first, last] = [shot.line_ids[0], shot.line_ids.at(-1)].map((id) =>
    lines.findIndex(({ value }) => value === id)
  );
  const earlier = scene.setups.flatMap(({ shots }) => shots).filter(({ label, line_ids }) =>
    label === shot.continues || lines.slice(0, first).some(({ value }) => value === line_ids[0])
  );
  const out = setup.subject_ids.filter((_, at) => shot.out_of_frame?.includes(setup.subjects[at]));

  return (
    <section class="stack" aria-label="Range and length">
      <h2 class="caption">Shot {shot.label}</h2>
      <Choice
        label="First Line"
        value={shot.line_ids[0]}
        options={lines.slice(0, last + 1)}
        onChange={(first_line) => update({ first_line })}
      />
      <Choice
        label="Last Line"
        value={shot.line_ids.at(-1)!}
        options={lines.slice(first)}
        onChange={(last_line) => update({ last_line })}
      />
      <div class="field-pair">
        <SecondsField
          label="Length"
          of={shot.id}
          seconds={shot.length_set && shot.seconds}
          placeholder={shot.length_set ? "Follow its Lines" : duration(shot.seconds)}
          onSave={(seconds) => update({ seconds })}
        />
        <Choice
          label="Aspect ratio"
          value={shot.own_aspect_ratio ?? ""}
          options={[{ value: "", label: `Film’s ${project?.aspect_ratio}` }, ...ASPECT_RATIOS]}
          onChange={(ratio) => update({ aspect_ratio: ratio || null })}
        />
      </div>
      {earlier.length > 0 && (
        <Choice
          label="Starts"
          value={shot.continues ?? ""}
          options={[
            { value: "", label: "Afresh" },
            ...earlier.map(({ label }) => ({ value: label, label: `From the last frame of ${label}` })),
          ]}
          onChange={(from) => update({ continues: from || null })}
        />
      )}
      {(setup.subjects.length > 1 || out.length > 0) && (
        <div class="row wrap" role="group" aria-label="Shows">
          <span class="dim">Shows</span>
          {setup.subject_ids.map((id, at) => (
            <Toggle
              key={id}
              label={setup.subjects[at]}
              on={!out.includes(id)}
              onChange={(on) => update({ out_of_frame: on ? out.filter((other) => other !== id) : [...out, id] })}
            />
          ))}
        </div>
      )}
      <LiveField
        label="Summary"
        of={shot.id}
        value={shot.summary ?? ""}
        placeholder="The Shot in a sentence"
        onSave={(summary) => update({ summary })}
      />
    </section>
  );
}
