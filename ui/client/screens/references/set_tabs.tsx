import { Plus } from "lucide-preact";
import type { VNode } from "preact";
import { useLocation, useRoute } from "preact-iso/router";
import { useState } from "preact/hooks";
import { addressOf } from "../../parts/addresses.ts";
import { Button } from "../../parts/button.tsx";
import { Choice } from "../../parts/choice.tsx";
import { NewEntityDialog } from "./entity_dialogs.tsx";
import type { PageSet, ReferencesPage } from "./page_types.ts";
import { NOUNS, STATES } from "./reference_words.ts";

/** A Character's Looks, Wardrobe and voice, or a Location's Lightings. */
export function SetTabs({ page, current }: { page: ReferencesPage; current: PageSet }): VNode | null {
  const { path, route } = useLocation();
  const { params } = useRoute();
  const [creating, setCreating] = useState<"look" | "wardrobe_item">();
  const { entity, sets } = page;
  const addressOfSet = (id: string): string => `${params.entity ? path : addressOf.references(entity.id)}?set=${id}`;
  const tabs = (kind: PageSet["kind"]): VNode[] =>
    sets.filter((set) => set.kind === kind && (!set.spare || set === current)).map((set) => (
      <a key={set.id} class="set-tab" href={addressOfSet(set.id)} aria-current={set === current}>
        <span class={`dot ${STATES[set.state].tone}`} title={STATES[set.state].word} />
        <span class="clip">{tabName(page, set)}</span>
      </a>
    ));

  if (entity.kind === "location") {
    const spare = sets.filter((set) => set.spare && set !== current)
      .map((set) => ({ value: set.id, label: tabName(page, set) }));
    return (
      <nav class="set-tabs" aria-label="Reference sets">
        <div>
          <span class="caption">Lighting</span>
          {tabs("location")}
          {spare.length > 0 && (
            <Choice
              hideLabel
              label="Another Lighting"
              value=""
              options={[{ value: "", label: "Another…" }, ...spare]}
              onChange={(id) => route(addressOfSet(id))}
            />
          )}
        </div>
      </nav>
    );
  }
  if (entity.kind !== "character") return null;
  const unvoiced = sets.find((set) =>
    set.kind === "voice" && set.spare && set.owner === current.owner && set !== current
  );
  return (
    <nav class="set-tabs" aria-label="Reference sets">
      {(["look", "wardrobe_item"] as const).map((kind) => (
        <div key={kind}>
          <span class="caption">{kind === "look" ? "Looks" : "Wardrobe"}</span>
          {tabs(kind)}
          <Button look="quiet" icon={Plus} title={`New ${NOUNS[kind]}`} onClick={() => setCreating(kind)} />
        </div>
      ))}
      <div>
        {tabs("voice")}
        {unvoiced && (
          <Button
            look="quiet"
            icon={Plus}
            title="Give this Look its own voice"
            onClick={() => route(addressOfSet(unvoiced.id))}
          />
        )}
      </div>
      {creating && <NewEntityDialog kind={creating} parent={entity.id} onClose={() => setCreating(undefined)} />}
    </nav>
  );
}

export function tabName({ entity, sets }: ReferencesPage, set: PageSet): string {
  if (set.kind === "voice") {
    const look = entity.looks?.find(({ id }) => id === set.owner);
    return look ? `Voice (${look.name})` : "Voice";
  }
  if (set.kind === "location") {
    const hasBoth = sets.some(({ setting }) => setting !== set.setting);
    const side = hasBoth && set.setting ? `${set.setting === "interior" ? "Inside" : "Outside"}, ` : "";
    return side + (set.lighting ?? "Any");
  }
  return [...entity.looks ?? [], ...entity.wardrobe ?? []].find(({ id }) => id === set.owner)?.name ?? entity.name;
}
