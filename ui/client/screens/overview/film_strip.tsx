import type { VNode } from "preact";
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import type { FilmStripView, StripScene } from "../../../../core/commands/call_sheet/get_film_strip.ts";
import type { StretchState } from "../../../../core/film/progress/scene_progress.ts";
import { addressOf } from "../../parts/addresses.ts";
import { Picture } from "../../parts/picture.tsx";
import { WindowedList } from "../../parts/windowed_list.tsx";
import { counted, duration } from "../../parts/wording.ts";
import { useWindow } from "../../studio/window_state.ts";
import { layStrip, type PlacedScene, SCENE_GAP } from "./strip_layout.ts";

const STATE_NAMES: Readonly<Record<StretchState, string>> = {
  approved: "Circled or pinned",
  rendered: "Rendered",
  stale: "Stale",
  waiting: "In the queue",
  lost: "Video missing",
  missing: "No Take",
  uncovered: "No Shot",
};

/** Under a row's pictures: the state bar, the heading and the space to the next row. */
const CAPTION_HEIGHT = 50;

/** The whole film on one line, and under it the same again with pictures, wrapped like text. */
export function FilmStrip({ strip: { scenes, seconds } }: { strip: FilmStripView }): VNode {
  const [across, down] = useWindow().project!.aspect_ratio.split(":").map(Number);
  const area = useRef<HTMLDivElement>(null);
  const [size, setSize] = useState<{ width: number; height: number }>();
  const [sought, setSought] = useState<string>();
  useLayoutEffect(() => {
    const element = area.current!;
    const measure = (): void => setSize({ width: element.clientWidth, height: element.clientHeight });
    const observer = new ResizeObserver(measure);
    observer.observe(element);
    measure();
    return () => observer.disconnect();
  }, []);
  const layout = useMemo(
    () => size && layStrip(scenes, { ...size, aspect: across / down, captionHeight: CAPTION_HEIGHT }),
    [scenes, size, across, down],
  );
  const rowKey = (row: readonly PlacedScene[]): string => row[0].scene.number;
  const soughtRow = layout?.rows.find((row) => row.some(({ scene }) => scene.number === sought));

  return (
    <section class="film-strip" aria-label="The whole film">
      <div class="film-ribbon" aria-hidden="true">
        {scenes.map((scene) => (
          <span
            key={scene.number}
            title={`${scene.number}  ${scene.heading}`}
            style={{ width: `${100 * scene.seconds / seconds}%`, background: stateBands(scene) }}
            onClick={() => setSought(scene.number)}
          />
        ))}
      </div>
      <Legend scenes={scenes} />
      <div class="strip-rows" ref={area}>
        {layout && (
          <WindowedList
            label="Scenes"
            items={layout.rows}
            rowHeight={layout.pictureHeight + CAPTION_HEIGHT}
            keyOf={rowKey}
            reveal={soughtRow && rowKey(soughtRow)}
          >
            {(row) => (
              <div class="strip-row" style={{ gap: `${SCENE_GAP}px` }}>
                {row.map((placed) => (
                  <SceneCard
                    key={placed.scene.number}
                    {...placed}
                    height={layout.pictureHeight}
                    isSought={placed.scene.number === sought}
                  />
                ))}
              </div>
            )}
          </WindowedList>
        )}
      </div>
    </section>
  );
}

function SceneCard(
  { scene, width, frames, height, isSought }: PlacedScene & { height: number; isSought: boolean },
): VNode {
  const { number, heading, seconds, posters, keyframes, unseen, runs } = scene;
  const pictures = [...posters, ...keyframes];
  const states = [...new Set(runs.map(({ state }) => STATE_NAMES[state]))].join(", ");
  const address = posters.length > 0
    ? addressOf.takesOfScene
    : keyframes.length > 0
    ? addressOf.coverage
    : addressOf.script;
  return (
    <a
      class={isSought ? "strip-scene sought" : "strip-scene"}
      href={address(number)}
      title={`${heading}\n${duration(seconds)}: ${states}${unseen > 0 ? `, ${unseen} unseen` : ""}`}
      style={{ flex: `0 1 ${width}px` }}
    >
      <span class="strip-frames" style={{ height: `${height}px` }}>
        {pictures.slice(0, frames).map((id) => <Picture key={id} id={id} alt="" />)}
        {pictures.length === 0 && <span class="strip-card" aria-hidden="true">{states}</span>}
      </span>
      <span class="strip-state" role="img" aria-label={states} style={{ background: stateBands(scene) }} />
      <span class="row">
        <b>{number}</b>
        <span class="grow clip">{heading}</span>
        {unseen > 0 && <span class="dot" role="img" aria-label={counted(unseen, "unseen Take")} />}
        {unseen > 0 && width > 400 && <span aria-hidden="true">{unseen} unseen</span>}
        {width > 260 && <span class="dim">{duration(Math.round(seconds))}</span>}
      </span>
    </a>
  );
}

function Legend({ scenes }: { scenes: readonly StripScene[] }): VNode {
  const byState = Map.groupBy(scenes.flatMap((scene) => scene.runs), (run) => run.state);
  const secondsIn = (state: StretchState): number => byState.get(state)!.reduce((sum, run) => sum + run.seconds, 0);
  return (
    <ul class="legend strip-legend" aria-label="Screen time by state">
      {(Object.keys(STATE_NAMES) as StretchState[]).filter((state) => byState.has(state)).map((state) => (
        <li key={state} class="row">
          <i style={{ background: `var(--${state})` }} />
          {STATE_NAMES[state]}
          <span class="dim">{duration(secondsIn(state))}</span>
        </li>
      ))}
    </ul>
  );
}

/** One gradient with hard stops, because a feature has thousands of runs and an element for each is slow. */
function stateBands({ runs, seconds }: StripScene): string {
  let reached = 0;
  const bands = runs.map((run) => `var(--${run.state}) 0 ${(100 * (reached += run.seconds) / seconds).toFixed(2)}%`);
  return bands.length > 0 ? `linear-gradient(to right, ${bands.join(", ")})` : "var(--uncovered)";
}
