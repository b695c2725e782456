import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { Choice } from "../../parts/choice.tsx";
import { Dialog } from "../../parts/dialog.tsx";
import { FileButton, FileDrop } from "../../parts/file_drop.tsx";
import { Licence } from "../../parts/licence.tsx";
import { TextField } from "../../parts/text_field.tsx";
import { useDraft } from "../../studio/drafts.ts";
import { typedNumber } from "./number_field.tsx";
import type { Profile, ProfileEdit } from "./profile_types.ts";

export type ProfilePurpose = "new" | "reset" | "workflow";

interface Props {
  profile: Profile;
  profiles: readonly Profile[];
  save: (name: string, changes: ProfileEdit) => Promise<void>;
  onClose: () => void;
}

const LIMITS = [
  ["fps", "Frames a second"],
  ["min_frames", "Shortest, frames"],
  ["max_frames", "Longest, frames"],
  ["frame_step", "In steps of, frames"],
  ["canvas_step", "Sides a multiple of, pixels"],
] as const;

const PROMPT_FORMATS = [{ value: "plain", label: "Plain prose" }, { value: "h3", label: "MiniMax H3" }] as const;

export function ProfileDialog({ purpose, ...props }: Props & { purpose: ProfilePurpose }): VNode {
  return purpose === "workflow" ? <WorkflowDialog {...props} /> : <CopyDialog isNew={purpose === "new"} {...props} />;
}

function CopyDialog({ isNew, profile, profiles, save, onClose }: Props & { isNew: boolean }): VNode {
  const typed = useDraft("new profile's name", "");
  const name = isNew ? typed.value : profile.name;
  const stock = profiles.find((each) => each.built_in && each.model === profile.model) ?? profiles[0];
  const [based_on, setBase] = useState(isNew ? profile.name : stock.name);
  // Saving under a name in use would replace that profile.
  const isTaken = isNew && profiles.some((each) => each.name.toLowerCase() === name.trim().toLowerCase());
  const confirm = { label: isNew ? "Create" : "Replace its settings", run: () => save(name, { based_on }) };
  return (
    <Dialog
      title={isNew ? "New profile" : `Start ${profile.name} again`}
      onClose={onClose}
      drafts={isNew ? [typed] : []}
      confirm={{ ...confirm, disabled: !name.trim() || isTaken }}
    >
      {isNew && <TextField label="Name" draft={typed} invalid={isTaken} />}
      {isTaken && <p role="alert">There is a profile of that name already.</p>}
      <Choice
        label="Copy the settings of"
        value={based_on}
        options={profiles.map(({ name }) => name)}
        onChange={setBase}
      />
      <Licence profile={based_on} />
    </Dialog>
  );
}

/** The lengths depend on one another, so they are saved together. */
function WorkflowDialog({ profile, save, onClose }: Props): VNode {
  const held = profile.workflow_settings;
  const chosen = useDraft<{ path: string; name: string } | undefined>(`workflow file of ${profile.name}`, undefined);
  const format = useDraft(`workflow prompts of ${profile.name}`, held?.prompt_format ?? "plain");
  const lengths = useDraft(
    `workflow lengths of ${profile.name}`,
    Object.fromEntries(LIMITS.map(([key]) => [key, String(held?.[key] ?? (key === "canvas_step" ? 32 : ""))])),
  );
  const [file, prompt_format, typed] = [chosen.value, format.value, lengths.value];
  const onFile = (path: string, name: string): void => chosen.set({ path, name });
  function run(): Promise<void> {
    const limits = Object.fromEntries(LIMITS.map(([key]) => [key, typedNumber(typed[key])]));
    return save(profile.name, { workflow: file?.path, workflow_settings: { ...limits, prompt_format } });
  }
  const disabled = !(file || held) || Object.values(typed).includes("");
  return (
    <Dialog
      title="Own workflow"
      onClose={onClose}
      drafts={[chosen, format, lengths]}
      confirm={{ label: "Save", run, disabled }}
    >
      <p class="dim">
        In ComfyUI, title the nodes to be filled “prompt”, “seed”, “size” and “length”, then choose Export (API).
      </p>
      <FileDrop class="row workflow-drop" onFile={onFile}>
        <span class="grow clip">
          {file?.name ?? (held ? "Drop a file to replace the graph" : "Drop the file here")}
        </span>
        <FileButton accept=".json" onFile={onFile}>Choose a file</FileButton>
      </FileDrop>
      <div class="columns">
        {LIMITS.map(([key, label]) => (
          <TextField
            key={key}
            label={label}
            draft={{ value: typed[key], set: (text) => lengths.set({ ...typed, [key]: text }) }}
          />
        ))}
        <Choice label="Prompts written as" value={prompt_format} options={PROMPT_FORMATS} onChange={format.set} />
      </div>
    </Dialog>
  );
}
