import type { VNode } from "preact";
import { useLocation } from "preact-iso/router";
import { useState } from "preact/hooks";
import type { ListedEntity } from "../../../../core/commands/references/references_list.ts";
import type { EntityKind } from "../../../../core/film/entities/entity.ts";
import { addressOf } from "../../parts/addresses.ts";
import { Choice } from "../../parts/choice.tsx";
import { Dialog } from "../../parts/dialog.tsx";
import { call } from "../../studio/api.ts";
import { NameDialog } from "./name_dialog.tsx";
import { NOUNS } from "./reference_words.ts";

const HINTS: Partial<Record<EntityKind, string>> = {
  look: "One appearance of this Character, such as Young or Injured. It keeps the likeness of the default Look.",
  wardrobe_item: "A costume that any of this Character's Looks can wear in a Scene.",
  location_folder: "Folders only tidy the list of Locations.",
};

export function NewEntityDialog(
  { kind, parent, onClose }: { kind: EntityKind; parent?: string; onClose: () => void },
): VNode {
  const { route, path } = useLocation();
  async function create(name: string): Promise<void> {
    const made = await call("create_entity", { kind, name, parent });
    const isOnThisPage = kind === "look" || kind === "wardrobe_item";
    route(isOnThisPage ? `${path}?set=${made.reference_set!.id}` : addressOf.references(made.id));
  }
  return (
    <NameDialog
      of={parent ?? "film"}
      title={`New ${NOUNS[kind]}`}
      confirm="Create"
      hint={HINTS[kind]}
      onName={create}
      onClose={onClose}
    />
  );
}

export function MergeDialog(
  { entity, others, onClose }: { entity: ListedEntity; others: readonly ListedEntity[]; onClose: () => void },
): VNode {
  const { route } = useLocation();
  const [into, setInto] = useState("");
  const options = others.map(({ id, name }) => ({ value: id, label: name }))
    .sort((a, b) => a.label.localeCompare(b.label));
  async function run(): Promise<void> {
    await call("merge_entities", { entities: [entity.id], into });
    route(addressOf.references(others.find(({ id }) => id === into)?.address ?? into), true);
  }
  return (
    <Dialog title={`Merge ${entity.name}`} onClose={onClose} confirm={{ label: "Merge", run, disabled: !into }}>
      <Choice label="Into" value={into} options={[{ value: "", label: "Choose…" }, ...options]} onChange={setInto} />
      <p class="dim">Everything that uses {entity.name} moves over, with its references. Undo parts them again.</p>
    </Dialog>
  );
}
