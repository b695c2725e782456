import { Trash2 } from "lucide-preact";
import type { ComponentChildren, VNode } from "preact";
import { Button } from "../../parts/button.tsx";
import { LiveField } from "../../parts/live_field.tsx";
import { call } from "../../studio/api.ts";
import type { PageSet, PageTile } from "./page_types.ts";

/** A Tile's name, which is edited in place, and its buttons. */
export function TileHead(
  { set, tile, children }: { set: PageSet; tile: PageTile; children: ComponentChildren },
): VNode {
  const owner = set.id;
  return (
    <header class="tile-head">
      <LiveField
        of={tile.id}
        hideLabel
        class="grow"
        label="Tile name"
        value={tile.name}
        onSave={(name) => call("update_reference_set", { owner, rename_tiles: [{ tile: tile.id, name }] })}
      />
      {children}
      {set.tiles.length > 1 && (
        <Button
          look="quiet"
          icon={Trash2}
          title="Remove this Tile"
          onClick={() => call("update_reference_set", { owner, remove_tiles: [tile.id] })}
        />
      )}
    </header>
  );
}

/** With `null`, the newest version is current, now and later. */
export function chooseVersion(set: PageSet, tile: PageTile, version: string | null): Promise<unknown> {
  return call("update_reference_set", { owner: set.id, choose: [{ tile: tile.id, version }] });
}

export function isInActiveLock(set: PageSet, version: string): boolean {
  const active = set.snapshots.find(({ number }) => number === set.active_snapshot);
  return Object.values(active?.tiles ?? {}).includes(version);
}
