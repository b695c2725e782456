import type { VNode } from "preact";
import { Dialog } from "../parts/dialog.tsx";
import { type ListedScene, SceneList, type SceneListProps } from "../parts/scene_list.tsx";

/** The list of Scenes, for screens that give a sidebar's room to the picture. */
export function SceneDialog<Scene extends ListedScene>(
  { onClose, ...list }: SceneListProps<Scene> & { onClose: () => void },
): VNode {
  return (
    <Dialog title="Go to a Scene" onClose={onClose}>
      <div class="dialog-list" onClick={({ target }) => (target as Element).closest("a") && onClose()}>
        <SceneList {...list} />
      </div>
    </Dialog>
  );
}
