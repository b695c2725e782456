import { ArrowDown, ArrowUp, Trash2, X } from "lucide-preact";
import type { VNode } from "preact";
import { useLocation } from "preact-iso/router";
import type { LinedScene, LinedSetup } from "../../../../core/commands/script/lined_scene.ts";
import { addressOf } from "../../parts/addresses.ts";
import { Button } from "../../parts/button.tsx";
import { Choice } from "../../parts/choice.tsx";
import { LiveField } from "../../parts/live_field.tsx";
import { type Arguments, call } from "../../studio/api.ts";
import { useQuery } from "../../studio/use_query.ts";
import { CameraFields } from "./camera_fields.tsx";

export interface SetupFieldsProps {
  scene: LinedScene;
  setup: LinedSetup;
  angles: readonly string[];
}

type Update = (changes: Omit<Arguments<"update_setup">, "setup">) => Promise<unknown>;

const ATLAS_SIZES = [1024, 1536, 2048, 3072, 4096];

/** The camera position that a Shot shares with the others of its Setup. */
export function SetupFields({ scene, setup, angles }: SetupFieldsProps): VNode {
  const { route } = useLocation();
  const choices =
    useQuery("get_script_choices", {}, { tables: ["characters", "props", "locations", "lightings"] }).data;
  const update: Update = (changes) => call("update_setup", { setup: setup.id, ...changes });
  const position = scene.setups.indexOf(setup) + 1;
  const { subject_ids: subjects } = setup;
  const cast = scene.cast.map(({ character, name }) => ({ id: character, name }));
  const others = [
    ...new Map([...cast, ...choices?.props ?? [], ...choices?.characters ?? []].map(({ id, name }) => [id, name])),
  ]
    .filter(([id]) => !subjects.includes(id)).map(([value, label]) => ({ value, label }));

  async function remove(): Promise<void> {
    await call("delete_coverage", { setups: [setup.id] });
    route(addressOf.coverage(scene.number));
  }

  return (
    <section class="stack" aria-label={`Setup ${setup.label}`}>
      <div class="setup-head">
        <h2 class="caption grow">Setup {setup.label}</h2>
        <Button
          look="quiet"
          icon={ArrowUp}
          title="Move the Setup earlier"
          disabled={position === 1}
          onClick={() => update({ position: position - 1 })}
        />
        <Button
          look="quiet"
          icon={ArrowDown}
          title="Move the Setup later"
          disabled={position === scene.setups.length}
          onClick={() => update({ position: position + 1 })}
        />
        <Button look="quiet" icon={Trash2} title="Delete the Setup and its Shots" onClick={remove} />
      </div>
      <CameraFields scene={scene} setup={setup} choices={choices} />
      <LiveField
        label="Framing"
        of={setup.id}
        multiline
        value={setup.framing}
        placeholder="Anything more, such as “Through wet glass”"
        onSave={(framing) => update({ framing })}
      />
      <div class="chips" role="group" aria-label="In frame">
        <span class="dim">In frame</span>
        {subjects.map((id, index) => (
          <span key={id} class="chip">
            {setup.subjects[index]}
            <Button
              look="quiet"
              icon={X}
              title={`Take ${setup.subjects[index]} out of frame`}
              onClick={() => update({ subjects: subjects.toSpliced(index, 1) })}
            />
          </span>
        ))}
        {others.length > 0 && (
          <Choice
            label="Add a subject"
            hideLabel
            value=""
            options={[{ value: "", label: "Add…" }, ...others]}
            onChange={(id) => id && update({ subjects: [...subjects, id] })}
          />
        )}
      </div>
      <LiveField
        label="Extras"
        of={setup.id}
        value={setup.extras ?? ""}
        placeholder="A crowd or passers-by, in words"
        onSave={(extras) => update({ extras: extras.trim() || null })}
      />
      {angles.length > 0 && (
        <Choice
          label={`Angle of ${setup.location ?? scene.location}`}
          value={setup.angle ?? ""}
          options={[{ value: "", label: "Its first" }, ...new Set(setup.angle ? [...angles, setup.angle] : angles)]}
          onChange={(angle) => update({ angle: angle || null })}
        />
      )}
      <AtlasGroups people={cast.filter(({ id }) => subjects.includes(id))} setup={setup} update={update} />
    </section>
  );
}

function AtlasGroups(
  { people, setup, update }: { people: { id: string; name: string }[]; setup: LinedSetup; update: Update },
): VNode | null {
  if (people.length === 0) return null;
  const groups = setup.atlas_group_ids;
  const options = [
    { value: "-1", label: "Own pictures" },
    ...[...groups, []].map((group, at) => ({
      value: String(at),
      label: group.length ? `Atlas ${at + 1}` : "A new Atlas",
    })),
  ];
  const sizes = [...new Set([...ATLAS_SIZES, setup.atlas_size ?? ATLAS_SIZES[0]])];

  function regroup(id: string, into: number): Promise<unknown> {
    const without = [...groups, []].map((group) => group.filter((other) => other !== id));
    return update({ atlas_groups: without.map((group, at) => at === into ? [...group, id] : group) });
  }

  return (
    <details class="atlas-groups">
      <summary class="dim">Atlas groups{groups.length > 0 && ` (${groups.length})`}</summary>
      <p class="dim">
        An Atlas packs several people into one picture. With no groups, that is done when slots run out.
      </p>
      {people.map(({ id, name }) => (
        <Choice
          key={id}
          label={name}
          value={String(groups.findIndex((group) => group.includes(id)))}
          options={options}
          onChange={(into) => regroup(id, Number(into))}
        />
      ))}
      <Choice
        label="Atlas size"
        value={String(setup.atlas_size ?? "")}
        options={[
          { value: "", label: "Default" },
          ...sizes.map((size) => ({ value: String(size), label: `${size} px` })),
        ]}
        onChange={(size) => update({ atlas_size: size ? Number(size) : null })}
      />
    </details>
  );
}
