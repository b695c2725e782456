import { X } from "lucide-preact";
import type { VNode } from "preact";
import type { ProfileChanges } from "../../../../core/commands/profiles/profile_changes.ts";
import type { ProfileChoicesView } from "../../../../core/commands/profiles/get_profile_choices.ts";
import type { PassView } from "../../../../core/commands/profiles/profile_view.ts";
import type { Lora } from "../../../../core/model/profile.ts";
import { Button } from "../../parts/button.tsx";
import { LiveField } from "../../parts/live_field.tsx";
import { HostChoice } from "./host_choice.tsx";
import { NumberField } from "./number_field.tsx";

interface Props {
  pass: PassView;
  choices: ProfileChoicesView;
  save: (changes: ProfileChanges["draft"]) => Promise<void>;
}

/** How drafts, or finals, are made. An own workflow has only the canvas. */
export function PassEditor({ pass, choices, save }: Props): VNode {
  const canvas = (
    <LiveField
      label="Widescreen canvas"
      value={`${pass.width} × ${pass.height}`}
      onSave={(text) => save(typedCanvas(text))}
    />
  );
  const rendersAt = <p class="dim">This film renders at {pass.renders_at.replace("x", " × ")}.</p>;
  if (pass.steps === undefined) return <div class="columns">{canvas}{rendersAt}</div>;

  const { loras = [], without_references: bare } = pass;
  return (
    <>
      <div class="columns four">
        {canvas}
        <NumberField label="Steps" value={pass.steps} onSave={(steps) => save({ steps })} />
        <HostChoice
          label="Sampler"
          value={pass.sampler}
          offered={choices.samplers}
          onSave={(sampler) => save({ sampler })}
        />
        <HostChoice
          label="Scheduler"
          value={pass.scheduler}
          offered={choices.schedulers}
          onSave={(scheduler) => save({ scheduler })}
        />
      </div>
      {rendersAt}
      <Loras label="LoRA" loras={loras} offered={choices.loras} save={(loras) => save({ loras })} />
      <details>
        <summary>Shift, and Shots with no references</summary>
        <div class="stack">
          <div class="columns four">
            <NumberField
              label="Video shift"
              placeholder="The model's"
              value={pass.shift_video}
              onSave={(shift_video) => save({ shift_video })}
            />
            <NumberField
              label="Audio shift"
              placeholder="The model's"
              value={pass.shift_audio}
              onSave={(shift_audio) => save({ shift_audio })}
            />
            <NumberField
              label="No-reference steps"
              value={bare?.steps ?? pass.steps}
              onSave={(steps) => save({ without_references: { steps } })}
            />
          </div>
          <Loras
            label="no-reference LoRA"
            loras={bare?.loras ?? loras}
            offered={choices.loras}
            save={(loras) => save({ without_references: { loras } })}
          />
        </div>
      </details>
    </>
  );
}

function Loras(
  { label, loras, offered, save }: {
    label: string;
    loras: readonly Lora[];
    offered?: readonly string[];
    save: (loras: Lora[]) => Promise<void>;
  },
): VNode {
  return (
    <div class="field loras">
      <span class="dim">{label}s and their strengths</span>
      {loras.map((lora, index) => (
        <div key={`${index} ${lora.file}`} class="row">
          <span class="readout grow clip" title={lora.file}>{lora.file}</span>
          <NumberField
            hideLabel
            label={`Strength of ${lora.file}`}
            value={lora.strength}
            onSave={(strength) => save(loras.with(index, { ...lora, strength }))}
          />
          <Button look="quiet" icon={X} title={`Remove ${lora.file}`} onClick={() => save(loras.toSpliced(index, 1))} />
        </div>
      ))}
      <HostChoice
        key={loras.length}
        hideLabel
        label={`Add a ${label}`}
        unset={`Add a ${label}…`}
        offered={offered}
        onSave={(file) => save([...loras, { file, strength: 1 }])}
      />
    </div>
  );
}

function typedCanvas(text: string): { width: number; height: number } {
  const [, width, height] = /^\s*(\d+)\s*[x×*\s]\s*(\d+)\s*$/i.exec(text) ?? [];
  if (!width) throw new Error("Type a width and a height, such as 1280 x 720.");
  return { width: Number(width), height: Number(height) };
}
