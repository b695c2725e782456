import type { VNode } from "preact";
import { ASPECT_RATIOS } from "../../../../core/model/project_settings.ts";
import { Button } from "../../parts/button.tsx";
import { Choice } from "../../parts/choice.tsx";
import { CopyButton } from "../../parts/copy_button.tsx";
import { LiveField } from "../../parts/live_field.tsx";
import { VideoModelChoice } from "../../parts/video_model_choice.tsx";
import { type Arguments, call } from "../../studio/api.ts";
import { useQuery } from "../../studio/use_query.ts";
import { Group } from "./group.tsx";
import { NumberField } from "./number_field.tsx";

const RATES = [
  ["dialogue_words_per_minute", "Dialogue, words a minute"],
  ["action_words_per_minute", "Action, words a minute"],
  ["characters_per_minute", "Unspaced scripts, characters a minute"],
] as const;

export function ProjectTab(): VNode | null {
  const { data: project } = useQuery("get_project", {}, { tables: ["settings", "profiles"] });
  if (!project) return null;
  const save = (changes: Arguments<"update_project">): Promise<unknown> => call("update_project", changes);
  return (
    <>
      <Group title="The film">
        <LiveField of="project" label="Title" value={project.title} onSave={(title) => save({ title })} />
        <div class="columns">
          <LiveField of="project" label="Written by" value={project.author} onSave={(author) => save({ author })} />
          <LiveField
            of="project"
            label="Spoken language"
            value={project.language}
            onSave={(language) => save({ language })}
          />
        </div>
        <div class="row">
          <span class="dim mono path">{project.path}</span>
          <CopyButton look="quiet" text={project.path} title="Copy the folder's path" />
        </div>
      </Group>
      <Group title="The look" about="Settle these before making references. The style goes into every prompt.">
        <div class="aspect-ratios" role="group" aria-label="Aspect ratio">
          {ASPECT_RATIOS.map((aspect_ratio) => (
            <Button
              key={aspect_ratio}
              pressed={aspect_ratio === project.aspect_ratio}
              onClick={() => save({ aspect_ratio })}
            >
              <i style={{ aspectRatio: aspect_ratio.replace(":", "/") }} />
              {aspect_ratio}
            </Button>
          ))}
        </div>
        <LiveField
          of="project"
          multiline
          label="Style"
          placeholder="Live-action drama on 35 mm, with muted colour and fine grain."
          value={project.style}
          onSave={(style) => save({ style })}
        />
      </Group>
      <Group title="Models" about="What draws the references, and what renders the Takes.">
        <Choice
          label="Image model"
          value={project.image_model}
          options={project.image_models}
          onChange={(image_model) => save({ image_model })}
        />
        <VideoModelChoice />
      </Group>
      <Group title="Pace" about="How long a Line runs when nobody has timed or recorded it.">
        <div class="columns">
          {RATES.map(([rate, label]) => (
            <NumberField
              of="project"
              key={rate}
              label={label}
              value={project.reading_rates[rate]}
              onSave={(value) => save({ reading_rates: { [rate]: value } })}
            />
          ))}
          <NumberField
            of="project"
            label="Divide longer Lines at import, seconds"
            value={project.max_line_seconds}
            onSave={(max_line_seconds) => save({ max_line_seconds })}
          />
        </div>
      </Group>
    </>
  );
}
