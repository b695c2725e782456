import { RotateCcw, X } from "lucide-preact";
import type { VNode } from "preact";
import { Button } from "../../parts/button.tsx";
import { Choice } from "../../parts/choice.tsx";
import { FileButton, FileDrop } from "../../parts/file_drop.tsx";
import { Group } from "./group.tsx";
import { NumberField } from "./number_field.tsx";
import type { Profile, ProfileEdit } from "./profile_types.ts";

interface Props {
  profile: Profile;
  /** The built-in models, whose ways of wording a prompt a workflow can borrow. */
  models: readonly Profile["runs"][];
  save: (changes: ProfileEdit) => Promise<void>;
}

type Role = NonNullable<Profile["roles"]>[number];
type Field = Role["fields"][number];

const LIMITS = [
  ["fps", "Frames a second"],
  ["min_frames", "Shortest, frames"],
  ["max_frames", "Longest, frames"],
  ["frame_step", "In steps of, frames"],
  ["canvas_step", "Sides a multiple of, pixels"],
] as const;

const ROLE_NAMES: Readonly<Record<string, string>> = {
  "negative prompt": "negative prompt, kept",
  "length": "length in frames",
  "seconds": "length in seconds",
  "start keyframe": "start Keyframe",
  "end keyframe": "end Keyframe",
  "output": "saves the Take",
};

export function WorkflowEditor({ profile, models, save }: Props): VNode {
  const { roles, workflow_settings: settings } = profile;
  const onFile = (workflow: string): Promise<void> => save({ workflow });
  const formats = new Map([["plain", "Plain prose"], ...models.map(({ id, name }) => [id, name] as const)]);
  return (
    <>
      <Group title="Own workflow" about="A workflow as ComfyUI saved it, which holds its own models and sampling.">
        <FileDrop class="row workflow-drop" onFile={onFile}>
          <span class="grow clip">{roles ? "Drop a file to replace the workflow" : "Drop its file here"}</span>
          <FileButton accept=".json" onFile={onFile}>Choose a file</FileButton>
        </FileDrop>
      </Group>
      {roles && (
        <Group title="What the studio fills in" about="Found by following the wires. Correct any that are wrong.">
          <div class="workflow-roles">
            {roles.filter(({ fields, options, chosen }) =>
              fields.length + options.length > 0 || chosen
            ).map((role) => (
              <RoleRow
                key={role.role}
                role={role}
                bind={(places) => save({ bindings: { [role.role]: places } })}
              />
            ))}
          </div>
        </Group>
      )}
      {settings && (
        <Group title="Lengths" about="What the workflow's model takes. A Shot renders at the next length up.">
          <div class="columns">
            {LIMITS.map(([key, label]) => (
              <NumberField
                key={key}
                of={`workflow of ${profile.name}`}
                label={label}
                value={settings[key]}
                onSave={(value) => save({ workflow_settings: { [key]: value } })}
              />
            ))}
            <Choice
              label="Prompts written for"
              value={settings.prompt_format ?? "plain"}
              options={[...formats].map(([value, label]) => ({ value, label }))}
              onChange={(prompt_format) =>
                save({ workflow_settings: { prompt_format } })}
            />
          </div>
        </Group>
      )}
    </>
  );
}

/** `bind(null)` has the role found again. */
function RoleRow(
  { role: { role, fields, options, chosen }, bind }: { role: Role; bind: (places: string[] | null) => Promise<void> },
): VNode {
  const name = ROLE_NAMES[role] ?? role;
  const bound = fields.map(placeOf);
  const others = options.filter((field) => !bound.includes(placeOf(field)));
  const isSingle = role === "output";
  return (
    <div role="group" aria-label={name}>
      <span class="workflow-role">{name}</span>
      <div>
        {fields.length === 0 && <div class="workflow-field dim">Nothing</div>}
        {fields.map((field) => (
          <div key={placeOf(field)} class="row workflow-field">
            <span class="grow clip" title={labelOf(field)}>
              {nodeOf(field)} <span class="dim">{fieldOf(field)}</span>
            </span>
            {!isSingle && role !== "negative prompt" && (
              <Button
                look="quiet"
                icon={X}
                title={`Leave ${nodeOf(field)} as it was saved`}
                onClick={() => bind(bound.filter((place) => place !== placeOf(field)))}
              />
            )}
          </div>
        ))}
        {chosen && <Button look="quiet" icon={RotateCcw} onClick={() => bind(null)}>Find it again</Button>}
      </div>
      {others.length > 0 && (
        <Choice
          label={`Choose a field for ${name}`}
          hideLabel
          value=""
          options={[
            { value: "", label: isSingle ? "Change…" : "Add…" },
            ...others.map((field) => ({ value: placeOf(field), label: labelOf(field) })),
          ]}
          onChange={(place) => place && bind(isSingle ? [place] : [...bound, place])}
        />
      )}
    </div>
  );
}

function placeOf({ node, input }: Field): string {
  return `${node}.${input}`;
}

function nodeOf({ name, node }: Field): string {
  return `${name} #${node}`;
}

function fieldOf({ input, saved }: Field): string {
  return `${input.replaceAll(/[_.]/g, " ")}${saved ? `: ${saved}` : ""}`;
}

function labelOf(field: Field): string {
  return `${nodeOf(field)} · ${fieldOf(field)}`;
}
