/** What a revised draft changed, and which Shots and Takes that touches. */
import type { Film } from "../../model/film.ts";
import type { LineId } from "../../model/ids.ts";
import type { Shot } from "../../model/shot.ts";
import { alignEqual } from "./align.ts";
import type { SceneChange } from "./import_draft.ts";

/** Scenes are given by number, Shots and Takes by label. */
export interface RevisionSummary {
  readonly scenes: Record<"added" | "changed" | "moved" | "omitted" | "restored", string[]>;
  readonly lines: Record<"added" | "changed" | "removed", LineSummary[]>;
  readonly shots: Record<"changed" | "omitted" | "removed", string[]>;
  /** `changed` Takes were made from something that has moved; `omitted` ones lost their Scene, `hidden` their Shot. */
  readonly takes: Record<"changed" | "omitted" | "hidden", string[]>;
  readonly unmarked_lines: LineId[];
}

export interface LineSummary {
  readonly id: LineId;
  readonly scene: string;
  readonly text: string;
  readonly was?: string;
}

export function summariseRevision(film: Film, changes: readonly SceneChange[]): RevisionSummary {
  const numbers = (test: (change: SceneChange) => unknown): string[] =>
    changes.filter(test).map(({ now }) => now.number);
  const changedShots = changes.flatMap((change) =>
    isRestaged(change) ? film.shots.by("scene_id", change.now.id) : change.aftermath?.changedShots ?? []
  );
  const removedShots = changes.flatMap((change) => change.aftermath?.removedShots ?? []);
  const omittedShots = changes.filter(isNewlyOmitted).flatMap(({ now }) => film.shots.by("scene_id", now.id));
  const labels = (shots: readonly Shot[]): string[] => shots.map((shot) => shot.label);
  const takesOf = (shots: readonly Shot[]): string[] =>
    shots.flatMap((shot) => film.takes.by("shot_id", shot.id)).map((take) => take.label);

  const lines: RevisionSummary["lines"] = { added: [], changed: [], removed: [] };
  for (const { now: { number: scene }, lines: own } of changes) {
    for (const { id, text } of own?.added ?? []) lines.added.push({ id, scene, text });
    for (const { id, text } of own?.removed ?? []) lines.removed.push({ id, scene, text });
    for (const { was, now: { id, text } } of own?.changed ?? []) {
      lines.changed.push({ id, scene, text, ...(was.text !== text && { was: was.text }) });
    }
  }
  return {
    scenes: {
      added: numbers(({ was }) => !was),
      changed: numbers(isChanged),
      moved: movedScenes(changes),
      omitted: numbers(isNewlyOmitted),
      restored: numbers(({ was, now }) => was?.omitted && !now.omitted),
    },
    lines,
    shots: { changed: labels(changedShots), omitted: labels(omittedShots), removed: labels(removedShots) },
    takes: { changed: takesOf(changedShots), omitted: takesOf(omittedShots), hidden: takesOf(removedShots) },
    unmarked_lines: changes.flatMap((change) => change.aftermath?.unmarkedLines ?? []),
  };
}

function isNewlyOmitted({ was, now }: SceneChange): boolean {
  return was?.omitted === false && now.omitted;
}

/** Its place or light is another, which touches every Shot in it. */
function isRestaged({ was, now }: SceneChange): boolean {
  if (!was) return false;
  return was.location_id !== now.location_id || was.lighting_id !== now.lighting_id || was.setting !== now.setting;
}

export function isChanged(change: SceneChange): boolean {
  const { was, now, lines } = change;
  if (!was || !lines) return false;
  return isRestaged(change) || was.heading !== now.heading || lines.changed.length > 0 ||
    lines.before.join() !== lines.after.join();
}

export function movedScenes(changes: readonly SceneChange[]): string[] {
  const kept = changes.flatMap(({ was, now }) => was && !was.dropped && !now.dropped ? [was] : []);
  const before = kept.toSorted((a, b) => a.position - b.position);
  const inOrder = alignEqual(before.map(({ id }) => id), kept.map(({ id }) => id));
  return kept.filter((_, index) => !inOrder.has(index)).map(({ number }) => number);
}
