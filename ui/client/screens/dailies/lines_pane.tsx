import { ChevronsUpDown, Circle } from "lucide-preact";
import type { VNode } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { toFrames } from "../../../../media/frame_time.ts";
import { addressOf } from "../../parts/addresses.ts";
import { cueOf } from "../../parts/line_words.ts";
import { Picture } from "../../parts/picture.tsx";
import { WindowedList } from "../../parts/windowed_list.tsx";
import { counted } from "../../parts/wording.ts";
import { SceneDialog } from "../../player/scene_dialog.tsx";
import { shortTimecode } from "../../player/transport.tsx";
import { useAtPlayhead } from "../../player/use_player.ts";
import { useQuery } from "../../studio/use_query.ts";
import type { Screening } from "./use_screening.ts";

/** The Scene, the Shot's Lines following the playhead, and the Scene's other Shots. */
export function LinesPane({ screening }: { screening: Screening }): VNode {
  const { scene, shot } = screening.view;
  const [isChoosing, setChoosing] = useState(false);
  return (
    <aside class="pane dailies-script" aria-label="Script">
      <button type="button" class="pane-head scene-button" title="Go to a Scene" onClick={() => setChoosing(true)}>
        <b>{scene?.number}</b>
        <span class="clip grow">{scene?.heading ?? "Choose a Scene"}</span>
        <ChevronsUpDown />
      </button>
      <Lines screening={screening} />
      <div class="pane-head shots-head">
        <h2 class="caption grow">Shots</h2>
        {shot && <a class="dim" href={addressOf.shot(shot.label)}>Edit {shot.label}</a>}
      </div>
      <Shots screening={screening} />
      {isChoosing && <DailiesScenes current={scene?.number} onClose={() => setChoosing(false)} />}
    </aside>
  );
}

function Lines({ screening: { view, take, player } }: { screening: Screening }): VNode {
  const list = useRef<HTMLOListElement>(null);
  const marks = new Map(take?.line_marks.map((mark) => [mark.line, mark]));
  const playing = useAtPlayhead(
    player,
    (frame) =>
      [...marks.values()].filter(({ start, end }) => toFrames(start) <= frame && frame < toFrames(end))
        .map(({ line }) => line).join(" "),
  ).split(" ");
  useLayoutEffect(() => {
    list.current!.querySelector("[aria-current=true]")?.scrollIntoView({ block: "nearest" });
  }, [playing.join()]);
  return (
    <ol ref={list} class="scroll grow read-lines" aria-label="Lines">
      {view.lines.map((line) => {
        const { id, kind, parenthetical, text } = line;
        const mark = marks.get(id);
        return (
          <li key={id}>
            <button
              type="button"
              class={`read-line ${kind}`}
              aria-current={playing.includes(id)}
              aria-disabled={!mark}
              onClick={() => mark && player.seek(toFrames(mark.start))}
            >
              {take && <span class="mono when">{mark ? shortTimecode(toFrames(mark.start)) : "not in this Take"}</span>}
              {kind === "dialogue" && <span class="cue">{cueOf(line)}</span>}
              {parenthetical && <span class="parenthetical">({parenthetical})</span>}
              <span dir="auto">{text}</span>
            </button>
          </li>
        );
      })}
    </ol>
  );
}

function Shots({ screening: { view, goTo } }: { screening: Screening }): VNode {
  return (
    <div class="scene-shots" style={{ flexBasis: `${view.scene_shots.length * 46}px` }}>
      <WindowedList
        label="Shots"
        items={view.scene_shots}
        rowHeight={46}
        keyOf={({ place }) => place.shot}
        reveal={view.id}
      >
        {({ place, framing, takes, unseen, circled }) => (
          <button
            type="button"
            class="list-row"
            aria-current={place.shot === view.id}
            onClick={() => goTo(place)}
          >
            <span class="shot-poster">{place.poster && <Picture id={place.poster} alt="" side={160} />}</span>
            <span class="grow shot-row-words">
              <span class="row">
                <b>{place.shot_label}</b>
                <span class="dim clip">{takes > 0 ? counted(takes, "Take") : "no Takes"}</span>
              </span>
              <span class="clip dim">{framing}</span>
            </span>
            {circled && (
              <span class="has-circled" role="img" aria-label="has a circled Take">
                <Circle />
              </span>
            )}
            {unseen > 0 && (
              <span class="unseen-dot" role="img" aria-label={`${unseen} unseen`} title={`${unseen} unseen`} />
            )}
          </button>
        )}
      </WindowedList>
    </div>
  );
}

function DailiesScenes({ current, onClose }: { current?: string; onClose: () => void }): VNode | null {
  const { data } = useQuery("list_dailies_scenes", {}, { tables: ["scenes", "shots", "takes", "renditions", "seen"] });
  const hrefOf = ({ number }: { number: string }): string => addressOf.takesOfScene(number);
  if (!data) return null;
  return (
    <SceneDialog scenes={data.scenes} current={current} hrefOf={hrefOf} onClose={onClose}>
      {({ takes, unseen }) => (
        <>
          {counted(takes, "Take")}
          {unseen > 0 && <span class="badge unseen-badge">{unseen} unseen</span>}
        </>
      )}
    </SceneDialog>
  );
}
