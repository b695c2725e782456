import { Folder, SearchX } from "lucide-preact";
import type { VNode } from "preact";
import type { ListedEntity } from "../../../../core/commands/window/references_list.ts";
import type { ReferencesPage } from "../../../../core/commands/window/references_page.ts";
import { Empty } from "../../parts/empty.tsx";
import type { Query } from "../../studio/use_query.ts";
import { EntityCards } from "./entity_cards.tsx";
import { EntityDetails } from "./entity_details.tsx";
import { SetPanel } from "./set_panel.tsx";
import { SetTabs } from "./set_tabs.tsx";

export interface EntityPageProps {
  page: Query<ReferencesPage>;
  setId?: string;
  entities: readonly ListedEntity[];
}

export function EntityPage({ page: { data, error }, setId, entities }: EntityPageProps): VNode | null {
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
  const set = sets.find(({ id }) => id === (setId ?? focus)) ?? sets.at(0);
  const contents = entities.filter(({ parent }) => parent === entity.id);
  return (
    <div class="entity-page">
      <div class="entity-centre">
        <header>
          <h1 class="clip" title={entity.name}>{entity.name}</h1>
          {set && <SetTabs page={data} current={set} />}
        </header>
        {set && <SetPanel key={set.id} set={set} page={data} />}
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
      <EntityDetails entity={entity} set={set} entities={entities} />
    </div>
  );
}
