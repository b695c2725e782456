import type { VNode } from "preact";
import type { ProfileChoicesView } from "../../../../core/commands/profiles/get_profile_choices.ts";
import type { ProfileView } from "../../../../core/commands/profiles/profile_view.ts";
import { Button } from "../../parts/button.tsx";
import type { Arguments } from "../../studio/api.ts";
import { Group } from "./group.tsx";
import { HostChoice } from "./host_choice.tsx";
import { NumberField } from "./number_field.tsx";
import { PassEditor } from "./pass_editor.tsx";

export type ProfileEdit = Omit<Arguments<"save_generation_profile">, "name">;

interface Props {
  profile: ProfileView;
  choices: ProfileChoicesView;
  save: (changes: ProfileEdit) => Promise<void>;
  onWorkflow: () => void;
}

const PASSES = [
  ["draft", "Drafts", "Small and quick, for choosing a performance."],
  ["final", "Finals", "Full size, for the Takes you keep."],
] as const;

const FILES = [
  ["reference_model", "Model, with references", "models"],
  ["base_model", "Model, without references", "models"],
  ["video_vae", "Video VAE", "vaes"],
  ["audio_vae", "Audio VAE", "vaes"],
  ["text_encoder", "Text encoder", "text_encoders"],
] as const;

export function ProfileEditor({ profile, choices, save, onWorkflow }: Props): VNode {
  const { promotion, files, workflow_settings: workflow, bound = [] } = profile;
  return (
    <fieldset class="profile-editor" disabled={profile.built_in}>
      {PASSES.map(([pass, title, about]) => (
        <Group key={pass} title={title} about={about}>
          <PassEditor pass={profile[pass]} choices={choices} save={(changes) => save({ [pass]: changes })} />
        </Group>
      ))}
      {promotion && (
        <Group title="Promotion" about="From draft to final. Less denoise stays closer to the draft.">
          <div class="columns four">
            <NumberField label="Steps" value={promotion.steps} onSave={(steps) => save({ promotion: { steps } })} />
            <NumberField
              label="Denoise"
              value={promotion.denoise}
              onSave={(denoise) => save({ promotion: { denoise } })}
            />
          </div>
        </Group>
      )}
      {!workflow && (
        <Group title="Model files" about="To load others in place of the stock ones.">
          <div class="columns">
            {FILES.map(([role, label, list]) => (
              <HostChoice
                key={role}
                label={label}
                unset="Stock"
                value={files?.[role]}
                offered={choices[list]}
                onSave={(file) => save({ files: { [role]: file } })}
              />
            ))}
          </div>
        </Group>
      )}
      <Group title="Own workflow" about="A graph from ComfyUI, to run another video model.">
        {workflow && (
          <>
            <p>
              {workflow.min_frames} to {workflow.max_frames} frames in steps of {workflow.frame_step}, at {workflow.fps}
              {" "}
              a second. The graph holds its own models and sampling.
            </p>
            <p class="row wrap">
              <span class="dim">Filled by the studio</span>
              {bound.map((title) => <span key={title} class="badge">{title}</span>)}
            </p>
          </>
        )}
        <div class="row">
          <Button onClick={onWorkflow}>{workflow ? "Change the workflow…" : "Use a workflow file…"}</Button>
        </div>
      </Group>
    </fieldset>
  );
}
