import type { VNode } from "preact";
import { useRoute } from "preact-iso/router";
import { useQuery } from "../../studio/use_query.ts";
import { ContactSheet } from "./contact_sheet.tsx";
import { EntityPage } from "./entity_page.tsx";
import { EntitySidebar } from "./entity_sidebar.tsx";
import { REFERENCE_TABLES } from "./reference_words.ts";

export default function References(): VNode {
  const { params, query } = useRoute();
  const entity = params.entity ?? query.set;
  const { data: listing } = useQuery("list_references", {}, { tables: REFERENCE_TABLES });
  const page = useQuery("get_references_page", entity ? { entity } : null, {
    tables: REFERENCE_TABLES,
    also: ["queue"],
  });
  return (
    <div class="references">
      <EntitySidebar entities={listing?.entities} current={entity ? page.data?.entity.id ?? "" : undefined} />
      {entity
        ? (
          <EntityPage
            key={page.data?.entity.id}
            page={page}
            setId={query.set}
            tileId={query.tile}
            entities={listing?.entities ?? []}
          />
        )
        : listing && <ContactSheet listing={listing} />}
    </div>
  );
}
