import { Scissors } from "lucide-preact";
import type { VNode } from "preact";
import { useRoute } from "preact-iso/router";
import { useRef } from "preact/hooks";
import { Empty } from "../../parts/empty.tsx";
import { useLatest } from "../../studio/use_latest.ts";
import { useQuery } from "../../studio/use_query.ts";
import { CuttingRoom } from "./cutting_room.tsx";
import { useLeftAt } from "./left_at.ts";

export default function Cut(): VNode | null {
  const { params } = useRoute();
  const { data: outline } = useQuery("get_cut_outline", {});
  // With no Scene in the address, it is the one that was left, or else the first on arrival, whatever is inserted before it.
  const leftAt = useLeftAt();
  const first = useRef(leftAt.scene());
  if (outline && !outline.scenes.some(({ number }) => number === first.current)) {
    first.current = (outline.scenes.find(({ seconds }) => seconds > 0) ?? outline.scenes.at(0))?.number;
  }
  const number = params.scene ?? (outline && first.current);
  const { data: scene, error } = useQuery("get_cut_scene", number ? { scene: number } : null);

  const shown = useLatest(scene);

  if (outline?.scenes.length === 0) {
    return (
      <Empty icon={Scissors} title="Nothing to cut yet">
        <p>Import a script, and it plays here at once: as cards at first, then as Takes arrive.</p>
        <a class="button primary" href="/script">Go to the script</a>
      </Empty>
    );
  }
  if (error) {
    return (
      <Empty icon={Scissors} title={`Scene ${number} is not in the Cut`}>
        <p>It is omitted, or not in the script.</p>
        <a class="button primary" href="/cut">Back to the Cut</a>
      </Empty>
    );
  }
  return shown && outline ? <CuttingRoom scene={shown} scenes={outline.scenes} /> : null;
}
