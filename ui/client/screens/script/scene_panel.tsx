import { SunMoon, UserRound, X } from "lucide-preact";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { CastRow, LinedScene, Named } from "../../../../core/commands/script/lined_scene.ts";
import { Button } from "../../parts/button.tsx";
import { Choice, Toggle } from "../../parts/choice.tsx";
import { LiveField } from "../../parts/live_field.tsx";
import { Picture } from "../../parts/picture.tsx";
import { counted } from "../../parts/wording.ts";
import { type Arguments, call } from "../../studio/api.ts";
import { useQuery } from "../../studio/use_query.ts";
import { LightingsDialog } from "./lightings_dialog.tsx";
import { SetupPosters } from "./setup_posters.tsx";

const SETTINGS = [
  { value: "interior", label: "INT." },
  { value: "exterior", label: "EXT." },
  { value: "interior_exterior", label: "INT./EXT." },
] as const;

const CHOICE_TABLES = ["scenes", "characters", "locations", "lightings"] as const;

function optionsOf(records: readonly Named[] = []): { value: string; label: string }[] {
  return records.map(({ id, name }) => ({ value: id, label: name }));
}

/** Where and when a Scene plays, and who is in it. */
export function ScenePanel({ scene }: { scene: LinedScene }): VNode {
  const choices = useQuery("get_script_choices", {}, { tables: CHOICE_TABLES }).data;
  const [showsLightings, showLightings] = useState(false);
  const update = (changes: Omit<Arguments<"update_scene">, "scene">): Promise<unknown> =>
    call("update_scene", { scene: scene.id, ...changes });
  const uncast = choices?.characters.filter(({ id }) => !scene.cast.some(({ character }) => character === id)) ?? [];
  const unknownSlugs = choices?.unknown_slugs.length ?? 0;

  return (
    <>
      <div class="pane-head">
        <h2 class="caption grow">Scene</h2>
        <Toggle label="Omitted" on={scene.omitted} onChange={(omitted) => update({ omitted })} />
      </div>
      <div class="scroll">
        <section class="stack">
          <div class="scene-place">
            <Choice
              label="Setting"
              value={scene.setting ?? ""}
              options={scene.setting ? SETTINGS : [{ value: "", label: "None" }, ...SETTINGS]}
              onChange={(setting) => setting && update({ setting })}
            />
            <Choice
              label="Location"
              value={scene.location_id ?? ""}
              options={[{ value: "", label: "None" }, ...optionsOf(choices?.locations)]}
              onChange={(location) => update({ location: location || null })}
            />
          </div>
          <div class="field-with-button">
            <Choice
              label="Lighting"
              value={scene.lighting_explicit ? scene.lighting ?? "" : ""}
              options={[
                {
                  value: "",
                  label: scene.lighting_explicit ? "As the heading says" : `${scene.lighting}, by the heading`,
                },
                ...choices?.lightings.map(({ name }) => name) ?? [],
              ]}
              onChange={(lighting) => update({ lighting: lighting || null })}
            />
            <Button icon={SunMoon} title="Lightings and the slug table" onClick={() => showLightings(true)} />
          </div>
          {unknownSlugs > 0 && (
            <button type="button" class="badge warn" onClick={() => showLightings(true)}>
              {counted(unknownSlugs, "time of day", "times of day")} in the script with no Lighting
            </button>
          )}
          <LiveField
            of={scene.id}
            label="Ambience"
            multiline
            value={scene.ambience ?? ""}
            placeholder={scene.location_ambience || "What is heard under the Scene"}
            onSave={(ambience) => update({ ambience: ambience.trim() || null })}
          />
        </section>
        <section class="stack">
          <h3 class="caption">Cast</h3>
          {scene.cast.map((member) => <CastCard key={member.character} scene={scene} member={member} />)}
          {uncast.length > 0 && (
            <Choice
              label="Add to the cast"
              hideLabel
              value=""
              options={[{ value: "", label: "Add to the cast…" }, ...optionsOf(uncast)]}
              onChange={(character) => character && recast(scene, character, {})}
            />
          )}
        </section>
        {scene.setups.length > 0 && (
          <section class="stack">
            <h3 class="caption">Coverage</h3>
            {scene.setups.map((setup) => <SetupPosters key={setup.id} setup={setup} />)}
          </section>
        )}
      </div>
      {showsLightings && choices && (
        <LightingsDialog
          choices={choices}
          first={scene.lighting}
          onClose={() => showLightings(false)}
        />
      )}
    </>
  );
}

function CastCard({ scene, member }: { scene: LinedScene; member: CastRow }): VNode {
  const { character, name, picture } = member;
  return (
    <div class="cast-card">
      <div class="cast-face">{picture ? <Picture id={picture} alt="" side={160} /> : <UserRound />}</div>
      <div class="row">
        <a class="grow clip" href={`/references/${character}`}>{name}</a>
        {!member.framed && (
          <Button
            look="quiet"
            icon={X}
            title={`Take ${name} out of the cast`}
            onClick={() => recast(scene, character)}
          />
        )}
      </div>
      <div class="cast-dress">
        <Choice
          label={`${name}’s Look`}
          hideLabel
          value={member.look}
          options={optionsOf(member.looks)}
          onChange={(look) => recast(scene, character, { look })}
        />
        <Choice
          label={`${name}’s Wardrobe`}
          hideLabel
          value={member.wardrobe_item ?? ""}
          options={[{ value: "", label: "No Wardrobe" }, ...optionsOf(member.wardrobe)]}
          onChange={(item) => recast(scene, character, { wardrobe_item: item || null })}
        />
      </div>
    </div>
  );
}

/** Changes, adds or (with no `changes`) removes one member, and leaves the others as they are. */
function recast(
  scene: LinedScene,
  id: string,
  changes?: { look?: string; wardrobe_item?: string | null },
): Promise<unknown> {
  const ids = [...new Set([...scene.cast.map(({ character }) => character), id])];
  const cast = ids.filter((character) => changes || character !== id)
    .map((character) => ({ character, ...(character === id && changes) }));
  return call("set_cast", { scene: scene.id, cast });
}
