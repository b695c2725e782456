import { Merge, Quote, Star, Trash2, X } from "lucide-preact";
import type { VNode } from "preact";
import { useLocation } from "preact-iso/router";
import { useState } from "preact/hooks";
import type { EntityView, LookView } from "../../../../core/commands/entities/entity_views.ts";
import type { ListedEntity } from "../../../../core/commands/references/references_list.ts";
import { type Identity, IDENTITY_FIELDS } from "../../../../core/model/character.ts";
import { AddField } from "../../parts/add_field.tsx";
import { addressOf } from "../../parts/addresses.ts";
import { Button } from "../../parts/button.tsx";
import { Choice } from "../../parts/choice.tsx";
import { LiveField, useUnsavedEdits } from "../../parts/live_field.tsx";
import { counted } from "../../parts/wording.ts";
import { type Arguments, call } from "../../studio/api.ts";
import { MergeDialog } from "./entity_dialogs.tsx";
import type { PageSet } from "./page_types.ts";
import { NOUNS } from "./reference_words.ts";

export interface EntityDetailsProps {
  entity: EntityView;
  set?: PageSet;
  /** Some of its Scenes only name it. */
  unframed: boolean;
  entities: readonly ListedEntity[];
}

function update(entity: string, fields: Omit<Arguments<"update_entity">, "entity">): Promise<unknown> {
  return call("update_entity", { entity, ...fields });
}

/** The words of an Entity, and of the Look or Wardrobe item that is shown. */
export function EntityDetails({ entity, set, unframed, entities }: EntityDetailsProps): VNode {
  const { id, kind, scenes = [] } = entity;
  const look = entity.looks?.find((each) => each.id === set?.owner);
  const item = entity.wardrobe?.find((each) => each.id === set?.owner);
  const folders = entities.filter((other) => other.kind === "location_folder" && other.id !== id);
  const lookDetails = look && <LookDetails key={look.id} look={look} character={entity} entities={entities} />;
  return (
    <aside class="pane scroll entity-details" aria-label="Description">
      {!look?.default && lookDetails}
      {item && (
        <section key={item.id} aria-label="Wardrobe item">
          <Heading id={item.id} entities={entities} />
          <LiveField of={item.id} label="Name" value={item.name} onSave={(name) => update(item.id, { name })} />
          <Description id={item.id} value={item.description} />
        </section>
      )}
      <section aria-label={entity.name}>
        <Heading id={id} entities={entities} />
        <LiveField of={id} label="Name" value={entity.name} onSave={(name) => update(id, { name })} />
        {entity.script_description && <ScriptDescription id={id} identity={entity.script_description.identity} />}
        {kind === "character" && <IdentityFields id={id} identity={entity.identity} />}
        {(kind === "location" || kind === "prop") && <Description id={id} value={entity.description} />}
        {kind === "location" && (
          <LiveField
            multiline
            of={id}
            label="Ambience"
            placeholder="What is always heard here"
            value={entity.ambience ?? ""}
            onSave={(ambience) => update(id, { ambience })}
          />
        )}
        {(kind === "location" || kind === "location_folder") && folders.length > 0 && (
          <Choice
            label="Folder"
            value={entity.parent ?? ""}
            options={[{ value: "", label: "None" }, ...folders.map(({ id, name }) => ({ value: id, label: name }))]}
            onChange={(folder) => update(id, { folder: folder || null })}
          />
        )}
        {kind !== "location_folder" && <Aliases entity={entity} />}
      </section>
      {look?.default && lookDetails}
      {scenes.length > 0 && (
        <section>
          <h2 class="caption">{unframed ? "Named in" : "In"} {counted(scenes.length, "Scene")}</h2>
          <div class="chips">
            {scenes.map((number) => <a key={number} class="chip" href={addressOf.script(number)}>{number}</a>)}
          </div>
        </section>
      )}
    </aside>
  );
}

/** An Entity's kind, with merge and delete. */
function Heading({ id, entities }: { id: string; entities: readonly ListedEntity[] }): VNode {
  const { route } = useLocation();
  const [merging, setMerging] = useState(false);
  const entity = entities.find((each) => each.id === id);
  if (!entity) return <header />;
  const isPart = entity.kind === "look" || entity.kind === "wardrobe_item";
  const others = entities.filter((other) =>
    other.kind === entity.kind && other !== entity && (!isPart || other.parent === entity.parent)
  );
  async function remove(): Promise<void> {
    await call("delete_entity", { entity: id });
    route(isPart ? `/references/${entity!.parent}` : "/references", true);
  }
  const noun = NOUNS[entity.kind];
  return (
    <header>
      <h2 class="caption grow">{noun}</h2>
      {others.length > 0 && (
        <Button
          look="quiet"
          icon={Merge}
          title={`Merge this ${noun} into another`}
          onClick={() => setMerging(true)}
        />
      )}
      <Button look="quiet" icon={Trash2} title={`Delete this ${noun}`} onClick={remove} />
      {merging && <MergeDialog entity={entity} others={others} onClose={() => setMerging(false)} />}
    </header>
  );
}

function LookDetails(
  { look, character, entities }: { look: LookView; character: EntityView; entities: readonly ListedEntity[] },
): VNode {
  const isEdited = useUnsavedEdits().some(({ value }) => value.name.includes(` ${look.id} `));
  const [unfolded] = useState(!look.default || isEdited || Object.keys(look.identity ?? {}).length > 0);
  // A Look that was once another Character does not take every field from this one.
  const inherited = Object.fromEntries(
    Object.entries(character.identity ?? {}).filter(([field]) => field in (look.effective_identity ?? {})),
  );
  return (
    <section aria-label="Look">
      <Heading id={look.id} entities={entities} />
      <LiveField of={look.id} label="Name" value={look.name} onSave={(name) => update(look.id, { name })} />
      <details open={unfolded}>
        <summary class="dim">How it differs from {character.name}</summary>
        <IdentityFields id={look.id} identity={look.identity} inherited={inherited} />
      </details>
      {!look.default && (
        <Button icon={Star} onClick={() => update(character.id, { default_look: look.id })}>Make it the default</Button>
      )}
    </section>
  );
}

function ScriptDescription({ id, identity }: { id: string; identity: Identity }): VNode {
  return (
    <div class="field">
      <span class="dim">The script says</span>
      <q>{[identity.age, identity.description].filter(Boolean).join(", ")}</q>
      <Button icon={Quote} onClick={() => update(id, { identity })}>Use it as the description</Button>
    </div>
  );
}

function IdentityFields({ id, identity, inherited }: { id: string; identity?: Identity; inherited?: Identity }): VNode {
  const fields = ["description", ...IDENTITY_FIELDS.filter((field) => field !== "description")] as const;
  return (
    <div class="identity-fields">
      {fields.map((field) => (
        <LiveField
          key={field}
          of={id}
          class={field}
          multiline={field === "description"}
          label={field[0].toUpperCase() + field.slice(1)}
          placeholder={inherited?.[field]}
          value={identity?.[field] ?? ""}
          onSave={(text) => update(id, { identity: { [field]: text } })}
        />
      ))}
    </div>
  );
}

function Description({ id, value = "" }: { id: string; value?: string }): VNode {
  return (
    <LiveField
      multiline
      of={id}
      label="Description"
      placeholder="How it looks. This goes into every prompt that shows it."
      value={value}
      onSave={(description) => update(id, { description })}
    />
  );
}

function Aliases({ entity: { id, aliases = [] } }: { entity: EntityView }): VNode {
  return (
    <div class="field">
      <span class="dim">Also called</span>
      {aliases.length > 0 && (
        <ul class="chips">
          {aliases.map((alias) => (
            <li key={alias} class="chip">
              <span class="clip">{alias}</span>
              <Button
                look="quiet"
                icon={X}
                title={`Remove the alias ${alias}`}
                onClick={() => update(id, { aliases: aliases.filter((other) => other !== alias) })}
              />
            </li>
          ))}
        </ul>
      )}
      <AddField of={id} label="Add an alias" onAdd={(alias) => update(id, { aliases: [...aliases, alias] })} />
    </div>
  );
}
