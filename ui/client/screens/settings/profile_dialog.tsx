import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { ProfileView } from "../../../../core/commands/profiles/profile_view.ts";
import { Choice } from "../../parts/choice.tsx";
import { Dialog } from "../../parts/dialog.tsx";
import { FileButton, FileDrop } from "../../parts/file_drop.tsx";
import { typedNumber } from "./number_field.tsx";
import type { ProfileEdit } from "./profile_editor.tsx";

export type ProfilePurpose = "new" | "reset" | "workflow";

interface Props {
  profile: ProfileView;
  profiles: readonly ProfileView[];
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
  const [name, setName] = useState(isNew ? "" : profile.name);
  const [based_on, setBase] = useState(isNew ? profile.name : profiles[0].name);
  // Saving under a name in use would replace that profile.
  const isTaken = isNew && profiles.some((each) => each.name.toLowerCase() === name.trim().toLowerCase());
  const confirm = { label: isNew ? "Create" : "Replace its settings", run: () => save(name, { based_on }) };
  return (
    <Dialog
      title={isNew ? "New profile" : `Start ${profile.name} again`}
      onClose={onClose}
      confirm={{ ...confirm, disabled: !name.trim() || isTaken }}
    >
      {isNew && (
        <label class="field">
          <span class="dim">Name</span>
          <input value={name} aria-invalid={isTaken} onInput={(event) => setName(event.currentTarget.value)} />
        </label>
      )}
      {isTaken && <p role="alert">There is a profile of that name already.</p>}
      <Choice
        label="Copy the settings of"
        value={based_on}
        options={profiles.map(({ name }) => name)}
        onChange={setBase}
      />
    </Dialog>
  );
}

/** The lengths depend on one another, so they are saved together. */
function WorkflowDialog({ profile, save, onClose }: Props): VNode {
  const held = profile.workflow_settings;
  const [file, setFile] = useState<{ path: string; name: string }>();
  const [prompt_format, setFormat] = useState(held?.prompt_format ?? "plain");
  const [typed, setTyped] = useState(() =>
    Object.fromEntries(LIMITS.map(([key]) => [key, String(held?.[key] ?? (key === "canvas_step" ? 32 : ""))]))
  );
  const onFile = (path: string, name: string): void => setFile({ path, name });
  function run(): Promise<void> {
    const limits = Object.fromEntries(LIMITS.map(([key]) => [key, typedNumber(typed[key])]));
    return save(profile.name, { workflow: file?.path, workflow_settings: { ...limits, prompt_format } });
  }
  const disabled = !(file || held) || Object.values(typed).includes("");
  return (
    <Dialog title="Own workflow" onClose={onClose} confirm={{ label: "Save", run, disabled }}>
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
          <label key={key} class="field">
            <span class="dim">{label}</span>
            <input value={typed[key]} onInput={(event) => setTyped({ ...typed, [key]: event.currentTarget.value })} />
          </label>
        ))}
        <Choice label="Prompts written as" value={prompt_format} options={PROMPT_FORMATS} onChange={setFormat} />
      </div>
    </Dialog>
  );
}
