import { Folder, SearchX } from "lucide-preact";
import type { VNode } from "preact";
import type { ListedEntity } from "../../../../core/commands/references/references_list.ts";
import { Empty } from "../../parts/empty.tsx";
import type { Query } from "../../studio/use_query.ts";
import { EntityCards } from "./entity_cards.tsx";
import { EntityDetails } from "./entity_details.tsx";
import type { ReferencesPage } from "./page_types.ts";
import { SetPanel } from "./set_panel.tsx";
import { SetTabs } from "./set_tabs.tsx";

export interface EntityPageProps {
  page: Query<ReferencesPage>;
  setId?: string;
  /** The Tile that a link has led to. */
  tileId?: string;
  entities: readonly ListedEntity[];
}

export function EntityPage({ page: { data, error }, setId, tileId, entities }: EntityPageProps): VNode | null {
  if (error) {
    return (
      <Empty icon={SearchX} title="No one Entity goes by that name">
        <p>
          It may have been merged or deleted. Choose from the list, or see the <a href="/references">contact sheet</a>.
        </p>
      </Empty>
    );
  }
  if (!data) return null;
  const { entity, sets, focus } = data;
  const set = sets.find(({ tiles }) => tiles.some(({ id }) => id === tileId)) ??
    sets.find(({ id }) => id === (setId ?? focus)) ?? sets.at(0);
  const contents = entities.filter(({ parent }) => parent === entity.id);
  return (
    <div class="entity-page">
      <div class="entity-centre">
        <header>
          <h1 class="clip" title={entity.name}>{entity.name}</h1>
          {set && <SetTabs page={data} current={set} />}
        </header>
        {set && <SetPanel key={set.id} set={set} page={data} tileId={tileId} />}
        {!set && contents.length > 0 && (
          <div class="scroll set-body">
            <EntityCards kind="location" entities={contents} />
          </div>
        )}
        {!set && contents.length === 0 && (
          <Empty icon={Folder} title="This folder is empty">
            <p>Open a Location and choose this as its Folder.</p>
          </Empty>
        )}
      </div>
      <EntityDetails entity={entity} set={set} unframed={data.unframed !== undefined} entities={entities} />
    </div>
  );
}
