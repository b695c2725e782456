import type { VNode } from "preact";
import type { LineView } from "../../../../core/commands/script/script_views.ts";
import type { LinedScene, LinedSetup, LinedShot } from "../../../../core/commands/script/lined_scene.ts";
import { addressOf } from "../../parts/addresses.ts";
import { cameraWords } from "../../parts/camera_choices.tsx";
import { SHOT_STATES, standingOf } from "../../parts/shot_state.ts";
import { duration } from "../../parts/wording.ts";
import { inLanes } from "./lanes.ts";

export interface LiningProps {
  scene: LinedScene;
  selected: readonly LineView[];
  onPoint: (shot: LinedShot | undefined) => void;
}

/** A rule down the margin for each Shot: straight where its speaker is in frame, wavy where not, dotted past others' Lines. */
export function Lining({ scene, selected, onPoint }: LiningProps): VNode {
  const rows = new Map<string, number>(scene.lines.map(({ id }, index) => [id, index + 1]));
  const spanOf = (ids: readonly string[]) => ({ first: rows.get(ids[0])!, last: rows.get(ids.at(-1)!)! });
  const ruled = inLanes(
    scene.setups.map((setup) =>
      setup.shots.filter((shot) => shot.line_ids.length > 0).map((shot) => ({ setup, shot, ...spanOf(shot.line_ids) }))
    ),
  );
  const lanes = ruled.reduce((most, { lane }) => Math.max(most, lane + 1), 0);
  const draft = selected.length > 0 ? spanOf(selected.map(({ id }) => id)) : undefined;

  return (
    <nav class="lining" aria-label="Shots" style={{ "--lanes": lanes + 1 }}>
      {ruled.map(({ setup, shot, first, last, lane }) => (
        <a
          key={shot.id}
          class={`shot-rule ${standingOf(shot).tone}`}
          href={addressOf.shot(shot.label)}
          style={{ gridArea: `${first} / ${lane + 1} / ${last + 1}` }}
          title={described(setup, shot)}
          draggable={false}
          onPointerEnter={() => onPoint(shot)}
          onPointerLeave={() => onPoint(undefined)}
          onFocus={() => onPoint(shot)}
          onBlur={() => onPoint(undefined)}
        >
          {scene.lines.slice(first - 1, last).map(({ id }, row) => (
            <i
              key={id}
              class={!shot.line_ids.includes(id) ? "dotted" : shot.off_screen.includes(id) ? "wavy" : "straight"}
              style={{ gridRowStart: String(row + 1) }}
            />
          ))}
          <span class="rule-label">
            <b>{shot.label}</b>
            <span class="unseen">{` ${standingOf(shot).label} `}</span>
            {shot.line_ids.length > 1 && <small>{setup.subjects.length === 1 && setup.subjects[0]}</small>}
          </span>
        </a>
      ))}
      {draft && <i class="draft-rule" style={{ gridArea: `${draft.first} / ${lanes + 1} / ${draft.last + 1}` }} />}
    </nav>
  );
}

function described(setup: LinedSetup, shot: LinedShot): string {
  const continues = shot.continues && `Continues ${shot.continues}`;
  return [duration(shot.seconds), standingOf(shot).label, cameraWords(setup), continues].filter(Boolean).join(" · ");
}

export function LiningKey(): VNode {
  return (
    <div class="lining-key dim">
      <span class="grow clip">
        Drag over Lines to add a Shot, or <kbd>⇧</kbd> <kbd>↓</kbd> then <kbd>Enter</kbd>
      </span>
      <span class="row">
        <i class="wavy" />Off screen
      </span>
      <span class="row">
        <i class="dotted" />Passed over
      </span>
      {Object.values(SHOT_STATES).map(({ label, tone }) => (
        <span key={label} class="row">
          <i class={`dot ${tone}`} />
          {label}
        </span>
      ))}
    </div>
  );
}
