import { Check } from "lucide-preact";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { Picture } from "../../parts/picture.tsx";
import type { PageTile } from "./page_types.ts";

const NEWEST_SHOWN = 7;

/** A Tile's versions: the current one, then the newest. It wraps, and a long history is folded, but never the current or the shown one. */
export function VersionStrip(
  { tile, shown, onPick }: { tile: PageTile; shown?: string; onPick: (id: string) => void },
): VNode {
  const [unfolded, setUnfolded] = useState(false);
  const { versions, current } = tile;
  const listed = versions.map(({ id }, index) => ({ id, number: index + 1 })).reverse()
    .filter(({ id }, place) => unfolded || place < NEWEST_SHOWN || id === current || id === shown)
    .sort((a, b) => Number(b.id === current) - Number(a.id === current));
  const folded = versions.length - listed.length;
  return (
    <div class="version-strip wrapped" role="group" aria-label="Versions">
      {listed.map(({ id, number }) => (
        <button
          key={id}
          type="button"
          aria-label={`Version ${number}${id === current ? ", current" : ""}`}
          aria-pressed={id === shown}
          onClick={() => onPick(id)}
        >
          <Picture id={id} alt="" side={160} />
          <span>{id === current && <Check />}{number}</span>
        </button>
      ))}
      {(unfolded || folded > 0) && (
        <button
          type="button"
          class="fold"
          aria-expanded={unfolded}
          onClick={() => setUnfolded(!unfolded)}
        >
          {unfolded ? "Fewer" : `${folded} more`}
        </button>
      )}
    </div>
  );
}
