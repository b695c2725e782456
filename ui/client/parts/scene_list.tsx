import type { ComponentChildren, VNode } from "preact";
import { useState } from "preact/hooks";
import { SearchField } from "./search_field.tsx";
import { WindowedList } from "./windowed_list.tsx";

export interface ListedScene {
  number: string;
  heading: string;
  omitted?: boolean;
}

export interface SceneListProps<Scene> {
  scenes: readonly Scene[];
  /** The number of the Scene that is shown. */
  current?: string;
  hrefOf: (scene: Scene) => string;
  /** What a row shows under its heading. */
  children?: (scene: Scene) => ComponentChildren;
}

const SEARCH_FROM = 12;

/** The Scenes of a sidebar, to put in a `.pane`. A long list can be searched by number or heading. */
export function SceneList<Scene extends ListedScene>(
  { scenes, current, hrefOf, children }: SceneListProps<Scene>,
): VNode {
  const [sought, setSought] = useState("");
  const words = sought.toUpperCase().split(/\s+/);
  const found = scenes.filter(({ number, heading }) =>
    words.every((word) => number.toUpperCase().startsWith(word) || heading.toUpperCase().includes(word))
  );
  return (
    <>
      {(scenes.length >= SEARCH_FROM || sought) && (
        <SearchField class="scene-search" label="Find a Scene" value={sought} onSearch={setSought} />
      )}
      {sought && found.length === 0 && <p class="scene-search dim">No Scene matches.</p>}
      <WindowedList
        key={sought}
        label="Scenes"
        items={found}
        rowHeight={children ? 48 : 30}
        keyOf={(scene) => scene.number}
        reveal={current}
      >
        {(scene) => (
          <a class="list-row scene-row" href={hrefOf(scene)} aria-current={scene.number === current}>
            <span class="scene-number mono">{scene.number}</span>
            <span class="grow">
              <span class={scene.omitted ? "clip omitted" : "clip"} title={scene.heading}>{scene.heading}</span>
              {children && <span class="row dim">{children(scene)}</span>}
            </span>
          </a>
        )}
      </WindowedList>
    </>
  );
}
