import { Folder, type LucideIcon, MapPin, Package, UserRound } from "lucide-preact";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { ListedEntity } from "../../../../core/commands/references/references_list.ts";
import { addressOf } from "../../parts/addresses.ts";
import { Button } from "../../parts/button.tsx";
import { Picture } from "../../parts/picture.tsx";
import { byBilling, dotOf, noteOf } from "./reference_words.ts";

/** Few enough that the Locations of a feature are not a long way below its cast. */
const AT_FIRST = 20;
const AT_A_TIME = 100;
const ICONS: Partial<Record<ListedEntity["kind"], LucideIcon>> = {
  character: UserRound,
  location: MapPin,
  prop: Package,
};

export function EntityCards(
  { kind, entities }: { kind: ListedEntity["kind"]; entities: readonly ListedEntity[] },
): VNode {
  const [shown, setShown] = useState(AT_FIRST);
  return (
    <ul class={`entity-cards ${kind}`}>
      {entities.toSorted(byBilling).slice(0, shown).map((entity) => {
        const Icon = ICONS[entity.kind] ?? Folder;
        const dot = dotOf(entity);
        return (
          <li key={entity.id}>
            <a href={addressOf.references(entity.address)} title={entity.name}>
              <span class="entity-cover">{entity.cover ? <Picture id={entity.cover} alt="" /> : <Icon />}</span>
              <span class="row">
                <span class="grow clip">{entity.name}</span>
                {dot && <span class={`dot ${dot.tone}`} title={dot.word} />}
              </span>
              <span class="dim">{noteOf(entity)}</span>
            </a>
          </li>
        );
      })}
      {entities.length > shown && (
        <li class="more">
          <Button onClick={() => setShown(shown + AT_A_TIME)}>{entities.length - shown} more…</Button>
        </li>
      )}
    </ul>
  );
}
