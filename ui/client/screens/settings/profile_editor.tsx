import type { VNode } from "preact";
import { Toggle } from "../../parts/choice.tsx";
import { Group } from "./group.tsx";
import { HostChoice } from "./host_choice.tsx";
import { NumberField } from "./number_field.tsx";
import { PassEditor } from "./pass_editor.tsx";
import type { HostChoices, Profile, ProfileEdit } from "./profile_types.ts";
import { WorkflowEditor } from "./workflow_editor.tsx";

interface Props {
  profile: Profile;
  choices: HostChoices;
  save: (changes: ProfileEdit) => Promise<void>;
  models: readonly Profile["runs"][];
}

const PASSES = [
  ["draft", "Drafts", "Small and quick, for choosing a performance."],
  ["final", "Finals", "Full size, for the Takes you keep."],
] as const;

export function ProfileEditor({ profile, choices, save, models }: Props): VNode {
  const { promotion, files, runs, workflow_settings: workflow } = profile;
  const of = `profile ${profile.name}`;
  const fastHosts = choices.fast_attention ?? [];
  return (
    <fieldset class="profile-editor" disabled={profile.built_in}>
      {PASSES.map(([pass, title, about]) => (
        <Group key={pass} title={title} about={about}>
          <PassEditor
            of={`${of} ${pass}`}
            pass={profile[pass]}
            model={runs}
            choices={choices}
            save={(changes) => save({ [pass]: changes })}
          />
        </Group>
      ))}
      {promotion && (
        <Group title="Promotion" about="From draft to final. Less denoise stays closer to the draft.">
          <div class="columns four">
            <NumberField
              of={of}
              label="Steps"
              value={promotion.steps}
              onSave={(steps) => save({ promotion: { steps } })}
            />
            <NumberField
              of={of}
              label="Denoise"
              value={promotion.denoise}
              onSave={(denoise) => save({ promotion: { denoise } })}
            />
          </div>
        </Group>
      )}
      {runs.settings.includes("fast_attention") && (
        <Group title="Speed" about="ComfyUI's 8-bit attention is reported to be 1.3 to 1.6 times as fast.">
          <div class="row wrap">
            <Toggle
              label="Faster attention"
              on={profile.fast_attention ?? false}
              onChange={(fast_attention) =>
                save({ fast_attention })}
            />
            <span class="dim">
              {fastHosts.length > 0 ? `Offered by ${fastHosts.join(", ")}.` : "No host lists it."}
            </span>
          </div>
        </Group>
      )}
      {!workflow && (
        <Group title="Model files" about="To load others in place of the stock ones.">
          <div class="columns">
            {Object.entries(runs.files).map(([role, { label, kind, stock }]) => (
              <HostChoice
                key={role}
                of={of}
                label={label}
                value={files?.[role] ?? stock}
                offered={choices[kind]}
                onSave={(file) => save({ files: { [role]: file } })}
              />
            ))}
          </div>
        </Group>
      )}
      <WorkflowEditor profile={profile} models={models} save={save} />
    </fieldset>
  );
}
