import type { VNode } from "preact";
import { LiveField } from "../../parts/live_field.tsx";
import { HostChoice } from "./host_choice.tsx";
import { Loras } from "./loras.tsx";
import { NumberField } from "./number_field.tsx";
import type { HostChoices, Profile, ProfileEdit } from "./profile_types.ts";

interface Props {
  of: string;
  pass: Profile["draft"];
  model: Profile["runs"];
  choices: HostChoices;
  save: (changes: ProfileEdit["draft"]) => Promise<void>;
}

/** How drafts, or finals, are made: the settings that the model has. An own workflow has only the canvas. */
export function PassEditor(props: Props): VNode {
  const { of, pass, model, choices, save } = props;
  const canvas = (
    <LiveField
      of={of}
      label="Widescreen canvas"
      value={`${pass.width} × ${pass.height}`}
      onSave={(text) => save(typedCanvas(text))}
    />
  );
  const rendersAt = <p class="dim">This film renders at {pass.renders_at.replace("x", " × ")}.</p>;
  if (model.settings.length === 0) return <div class="columns">{canvas}{rendersAt}</div>;

  const named = (setting: "sampler" | "scheduler", label: string): VNode | false =>
    model.settings.includes(setting) && (
      <HostChoice
        of={of}
        label={label}
        value={pass[setting]}
        offered={choices[`${setting}s`]}
        onSave={(name) => save({ [setting]: name })}
      />
    );
  return (
    <>
      <div class="columns four">
        {canvas}
        <NumberField of={of} label="Steps" value={pass.steps} onSave={(steps) => save({ steps })} />
        {named("sampler", "Sampler")}
        {named("scheduler", "Scheduler")}
      </div>
      {rendersAt}
      <Loras
        of={of}
        label="LoRA"
        loras={pass.loras ?? []}
        offered={choices.loras}
        // A model that keeps a second list for its other weights needs no choice of weights in this one.
        files={model.settings.includes("without_references") ? {} : model.files}
        save={(loras) => save({ loras })}
      />
      <details>
        <summary>More settings</summary>
        <FineSettings {...props} />
      </details>
    </>
  );
}

function FineSettings({ of, pass, model: { settings }, choices, save }: Props): VNode {
  const { without_references: bare, with_performance: spoken } = pass;
  const number = (setting: "cfg" | "shift_video" | "shift_audio", label: string): VNode | false =>
    settings.includes(setting) && (
      <NumberField
        of={of}
        label={label}
        placeholder="The model's"
        value={pass[setting]}
        onSave={(value) => save({ [setting]: value })}
      />
    );
  const spokenNumber = (setting: "steps" | "cfg" | "shift_video", label: string): VNode => (
    <NumberField
      of={of}
      label={label}
      value={spoken?.[setting] ?? pass[setting]}
      onSave={(value) => save({ with_performance: { [setting]: value } })}
    />
  );
  return (
    <div class="stack">
      <div class="columns four">
        {number("cfg", "Guidance (CFG)")}
        {number("shift_video", "Video shift")}
        {number("shift_audio", "Audio shift")}
        {settings.includes("without_references") && (
          <NumberField
            of={of}
            label="No-reference steps"
            value={bare?.steps ?? pass.steps}
            onSave={(steps) => save({ without_references: { steps } })}
          />
        )}
      </div>
      {settings.includes("without_references") && (
        <Loras
          of={`${of} without references`}
          label="no-reference LoRA"
          loras={bare?.loras ?? pass.loras ?? []}
          offered={choices.loras}
          files={{}}
          save={(loras) => save({ without_references: { loras } })}
        />
      )}
      {settings.includes("with_performance") && (
        <div class="columns four">
          {spokenNumber("steps", "Performance steps")}
          {spokenNumber("cfg", "Performance guidance")}
          {spokenNumber("shift_video", "Performance shift")}
          <HostChoice
            of={of}
            label="Performance sampler"
            value={spoken?.sampler ?? pass.sampler}
            offered={choices.samplers}
            onSave={(sampler) => save({ with_performance: { sampler } })}
          />
        </div>
      )}
    </div>
  );
}

function typedCanvas(text: string): { width: number; height: number } {
  const [, width, height] = /^\s*(\d+)\s*[x×*\s]\s*(\d+)\s*$/i.exec(text) ?? [];
  if (!width) throw new Error("Type a width and a height, such as 1280 x 720.");
  return { width: Number(width), height: Number(height) };
}
