import { ChevronDown, ChevronRight, FolderPlus, LayoutGrid, ListFilter, Plus } from "lucide-preact";
import type { VNode } from "preact";
import { useMemo, useState } from "preact/hooks";
import type { ListedEntity } from "../../../../core/commands/references/references_list.ts";
import type { EntityKind } from "../../../../core/film/entities/entity.ts";
import { addressOf } from "../../parts/addresses.ts";
import { Button } from "../../parts/button.tsx";
import { Picture } from "../../parts/picture.tsx";
import { SearchField } from "../../parts/search_field.tsx";
import { WindowedList } from "../../parts/windowed_list.tsx";
import { NewEntityDialog } from "./entity_dialogs.tsx";
import { type SidebarRow, sidebarRows } from "./entity_rows.ts";
import { dotOf, noteOf, NOUNS } from "./reference_words.ts";

/** `current` is the id of the Entity shown, and absent on the contact sheet. */
export function EntitySidebar({ entities, current }: { entities?: readonly ListedEntity[]; current?: string }): VNode {
  const [search, setSearch] = useState("");
  const [onlyLacking, setOnlyLacking] = useState(false);
  const [closed, setClosed] = useState<ReadonlySet<string>>(new Set());
  const [creating, setCreating] = useState<EntityKind>();
  const rows = useMemo(
    () => entities ? sidebarRows(entities, { search, onlyLacking, closed }) : [],
    [entities, search, onlyLacking, closed],
  );

  function fold(key: string, name: string): VNode {
    const isClosed = closed.has(key);
    return (
      <Button
        look="quiet"
        icon={isClosed ? ChevronRight : ChevronDown}
        title={`${isClosed ? "Unfold" : "Fold"} ${name}`}
        onClick={() => setClosed(closed.symmetricDifference(new Set([key])))}
      />
    );
  }

  function show(row: SidebarRow): VNode {
    if ("group" in row) {
      const { kind, title } = row.group;
      return (
        <div class="entity-group">
          {fold(kind, title)}
          <h2 class="caption grow">{title} · {row.count}</h2>
          {kind === "location" && (
            <Button
              look="quiet"
              icon={FolderPlus}
              title="New folder"
              onClick={() => setCreating("location_folder")}
            />
          )}
          <Button look="quiet" icon={Plus} title={`New ${NOUNS[kind]}`} onClick={() => setCreating(kind)} />
        </div>
      );
    }
    const { entity, depth } = row;
    const link = {
      href: addressOf.references(entity.address),
      "aria-current": entity.id === current,
      title: entity.name,
    };
    if (entity.kind === "location_folder") {
      return (
        <div class="entity-folder" style={{ "--depth": depth }}>
          {fold(entity.id, entity.name)}
          <a class="list-row" {...link}>
            <span class="clip">{entity.name}</span>
          </a>
        </div>
      );
    }
    const [dot, note] = [dotOf(entity), noteOf(entity)];
    return (
      <a class="list-row entity-row" style={{ "--depth": depth }} {...link}>
        <span class="entity-cover" aria-hidden="true">
          {entity.cover ? <Picture id={entity.cover} alt="" side={160} /> : [...entity.name][0]}
        </span>
        <span class="grow">
          <span class="clip">{entity.name}</span> <span class="clip dim" title={note}>{note}</span>
        </span>
        {dot && <span class={`dot ${dot.tone}`} title={dot.word} />}
      </a>
    );
  }

  return (
    <nav class="pane entity-sidebar" aria-label="Entities">
      <div class="pane-head">
        <SearchField
          class="grow"
          label="Find an Entity"
          placeholder="Find by name"
          value={search}
          onSearch={setSearch}
        />
        <Button
          look="quiet"
          icon={ListFilter}
          title="Only those that still need something"
          pressed={onlyLacking}
          onClick={() => setOnlyLacking(!onlyLacking)}
        />
      </div>
      <a class="list-row everything" href="/references" aria-current={current === undefined}>
        <LayoutGrid /> Contact sheet
      </a>
      <WindowedList key={search} label="Entities" items={rows} rowHeight={42} keyOf={(row) => row.key} reveal={current}>
        {show}
      </WindowedList>
      {creating && <NewEntityDialog kind={creating} onClose={() => setCreating(undefined)} />}
    </nav>
  );
}
