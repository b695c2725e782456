import { X } from "lucide-preact";
import type { VNode } from "preact";
import type { Lora } from "../../../../core/model/profile.ts";
import { Button } from "../../parts/button.tsx";
import { Choice } from "../../parts/choice.tsx";
import { HostChoice } from "./host_choice.tsx";
import { NumberField } from "./number_field.tsx";
import type { Profile } from "./profile_types.ts";

interface Props {
  of: string;
  label: string;
  loras: readonly Lora[];
  offered?: readonly string[];
  /** The model's files. Where several are weights, each LoRA can be kept to one. */
  files: Profile["runs"]["files"];
  save: (loras: Lora[]) => Promise<void>;
}

export function Loras({ of, label, loras, offered, files, save }: Props): VNode {
  const weights = Object.entries(files).filter(([, { kind }]) => kind === "models")
    .map(([value, { label }]) => ({ value, label }));
  return (
    <div class="field loras">
      <span class="dim">{label}s and their strengths</span>
      {loras.map((lora, index) => (
        <div key={`${index} ${lora.file}`} class="row">
          <span class="readout grow clip" title={lora.file}>{lora.file}</span>
          {weights.length > 1 && (
            <Choice
              hideLabel
              label={`Weights that ${lora.file} patches`}
              value={lora.only_on ?? ""}
              options={[{ value: "", label: "All weights" }, ...weights]}
              onChange={(role) => save(loras.with(index, { ...lora, only_on: role || undefined }))}
            />
          )}
          <NumberField
            hideLabel
            of={`${of} ${lora.only_on ?? ""}`}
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
        of={of}
        label={`Add a ${label}`}
        unset={`Add a ${label}…`}
        offered={offered}
        onSave={(file) => save([...loras, { file, strength: 1 }])}
      />
    </div>
  );
}
