import type { VNode } from "preact";
import type { LinedScene, LinedSetup, ScriptChoices } from "../../../../core/commands/script/lined_scene.ts";
import { CameraChoice } from "../../parts/camera_choices.tsx";
import { Choice } from "../../parts/choice.tsx";
import { type Arguments, call } from "../../studio/api.ts";

const SETTINGS = [{ value: "interior", label: "Inside" }, { value: "exterior", label: "Outside" }] as const;

/** Where a Setup stands, and how it sees. */
export function CameraFields(
  { scene, setup, choices }: { scene: LinedScene; setup: LinedSetup; choices?: ScriptChoices },
): VNode {
  const update = (changes: Omit<Arguments<"update_setup">, "setup">): Promise<unknown> =>
    call("update_setup", { setup: setup.id, ...changes });
  const own = <Value extends string>(value: Value | undefined, ofScene: Value | undefined): Value | "" =>
    value === ofScene ? "" : value ?? "";
  const asScene = { value: "", label: "As the Scene" } as const;
  const setting = own(setup.setting, scene.setting);
  return (
    <>
      <div class="field-pair">
        <CameraChoice setup={setup} field="size" />
        <CameraChoice setup={setup} field="looks" />
      </div>
      <div class="field-pair">
        <CameraChoice setup={setup} field="height" />
        <CameraChoice setup={setup} field="movement" />
      </div>
      <Choice
        label="Location"
        value={own(setup.location, scene.location)}
        options={[
          asScene,
          ...choices?.locations.map(({ name }) => name).filter((name) => name !== scene.location) ?? [],
        ]}
        onChange={(location) => update({ location: location || null })}
      />
      <div class="field-pair">
        <Choice
          label="Inside or out"
          value={setting === "interior_exterior" ? "" : setting}
          options={[asScene, ...SETTINGS.filter(({ value }) => value !== scene.setting)]}
          onChange={(setting) =>
            update({ setting: setting || (scene.setting !== "interior_exterior" && scene.setting) || null })}
        />
        <Choice
          label="Lighting"
          value={own(setup.lighting, scene.lighting)}
          options={[
            asScene,
            ...choices?.lightings.map(({ name }) => name).filter((name) => name !== scene.lighting) ?? [],
          ]}
          onChange={(lighting) => update({ lighting: lighting || null })}
        />
      </div>
    </>
  );
}
