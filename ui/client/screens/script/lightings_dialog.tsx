import { Trash2, X } from "lucide-preact";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { ScriptChoices } from "../../../../core/commands/script/lined_scene.ts";
import type { Lighting } from "../../../../core/model/lighting.ts";
import { AddField } from "../../parts/add_field.tsx";
import { Button } from "../../parts/button.tsx";
import { Choice } from "../../parts/choice.tsx";
import { Dialog } from "../../parts/dialog.tsx";
import { LiveField } from "../../parts/live_field.tsx";
import { counted } from "../../parts/wording.ts";
import { type Arguments, call } from "../../studio/api.ts";

export interface LightingsDialogProps {
  choices: ScriptChoices;
  /** The name of the Lighting to open on. */
  first?: string;
  onClose: () => void;
}

export function LightingsDialog(
  { choices: { lightings, unknown_slugs }, first, onClose }: LightingsDialogProps,
): VNode {
  const [shownId, show] = useState(lightings.find(({ name }) => name === first)?.id);
  const shown = lightings.find(({ id }) => id === shownId) ?? lightings.at(0);
  return (
    <Dialog title="Lightings and the slug table" wide onClose={onClose}>
      {unknown_slugs.map(({ slug, scenes }) => (
        <div key={slug} class="row draft-warning warn">
          <span class="grow" title={`Scenes ${scenes.join(", ")}`}>
            <b class="mono">{slug}</b> has no Lighting, in {counted(scenes.length, "Scene")} from Scene {scenes[0]}.
          </span>
          <Choice
            label={`Lighting for ${slug}`}
            hideLabel
            value=""
            options={[{ value: "", label: "Light it as…" }, ...lightings.map(({ name }) => name)]}
            onChange={(lighting) => lighting && call("update_lighting", { lighting, slugs: [slug] })}
          />
        </div>
      ))}
      <div class="lightings">
        <div>
          {lightings.map(({ id, name }) => (
            <button
              key={id}
              type="button"
              class="list-row"
              aria-current={id === shown?.id}
              onClick={() => show(id)}
            >
              <span class="clip">{name}</span>
            </button>
          ))}
          <AddField
            of="lightings"
            label="Add a Lighting"
            onAdd={async (lighting) => show((await call("update_lighting", { lighting, add: true })).lighting?.id)}
          />
        </div>
        {shown && <LightingFields key={shown.id} lighting={shown} />}
      </div>
    </Dialog>
  );
}

function LightingFields({ lighting }: { lighting: Lighting }): VNode {
  const update = (changes: Omit<Arguments<"update_lighting">, "lighting">): Promise<unknown> =>
    call("update_lighting", { lighting: lighting.id, ...changes });
  return (
    <div class="stack">
      <div class="field-with-button">
        <LiveField of={lighting.id} label="Name" value={lighting.name} onSave={(name) => update({ name })} />
        <Button icon={Trash2} title={`Delete ${lighting.name}`} onClick={() => update({ delete: true })} />
      </div>
      <LiveField
        of={lighting.id}
        label="Inside, it is prompted as"
        multiline
        value={lighting.interior_phrase}
        onSave={(interior_phrase) => update({ interior_phrase })}
      />
      <LiveField
        of={lighting.id}
        label="Outside, it is prompted as"
        multiline
        value={lighting.exterior_phrase}
        onSave={(exterior_phrase) => update({ exterior_phrase })}
      />
      <h3 class="caption">Headings that end in</h3>
      <div class="chips">
        {lighting.slugs.map((slug) => (
          <span key={slug} class="chip">
            {slug}
            <Button look="quiet" icon={X} title={`Remove ${slug}`} onClick={() => update({ remove_slugs: [slug] })} />
          </span>
        ))}
      </div>
      <AddField of={lighting.id} label="Add a slug, such as MAGIC HOUR" onAdd={(slug) => update({ slugs: [slug] })} />
    </div>
  );
}
