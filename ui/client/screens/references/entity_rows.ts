import type { ListedEntity } from "../../../../core/commands/references/references_list.ts";
import { byBilling, dotOf, GROUPS } from "./reference_words.ts";

export type SidebarRow =
  | { key: string; group: typeof GROUPS[number]; count: number }
  | { key: string; entity: ListedEntity; depth: number };

export interface SidebarFilter {
  search: string;
  onlyLacking: boolean;
  /** The ids of folders, and the kinds of groups, that are folded away. */
  closed: ReadonlySet<string>;
}

/** The sidebar as one flat list. A filter looks inside closed folders too, and lists what it finds without them. */
export function sidebarRows(
  entities: readonly ListedEntity[],
  { search, onlyLacking, closed }: SidebarFilter,
): SidebarRow[] {
  const words = search.toLowerCase().split(/\s+/).filter(Boolean);
  const isFiltered = words.length > 0 || onlyLacking;
  const matches = (entity: ListedEntity): boolean =>
    (!onlyLacking || entity.lacks !== undefined || dotOf(entity)?.tone !== "good") &&
    words.every((word) => [entity.name, ...entity.aliases].some((each) => each.toLowerCase().includes(word)));

  const places = entities.filter(({ kind }) => kind === "location_folder" || kind === "location");
  const contents = Map.groupBy(places, (place) => place.parent);
  const tree = (folder: string | undefined, depth: number): SidebarRow[] =>
    (contents.get(folder) ?? []).flatMap((entity) => [
      { key: entity.id, entity, depth },
      ...closed.has(entity.id) ? [] : tree(entity.id, depth + 1),
    ]);

  return GROUPS.flatMap((group): SidebarRow[] => {
    const members = entities.filter((entity) => entity.kind === group.kind && matches(entity));
    const head = { key: group.kind, group, count: members.length };
    if (!isFiltered && closed.has(group.kind)) return [head];
    if (!isFiltered && group.kind === "location") return [head, ...tree(undefined, 0)];
    return [head, ...members.sort(byBilling).map((entity) => ({ key: entity.id, entity, depth: 0 }))];
  });
}
