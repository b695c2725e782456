/** A draft against the script that the film has, as a reader wants to see it. */
import type { Film } from "../../model/film.ts";
import type { LineId, ShotId } from "../../model/ids.ts";
import type { Line, LineKind } from "../../model/line.ts";
import { sceneLines } from "../script_order.ts";
import type { Aftermath } from "./follow_lines.ts";
import type { SceneChange } from "./import_draft.ts";
import type { LineChanges } from "./revise_lines.ts";
import { isChanged, movedScenes } from "./revision_summary.ts";
import { wordDiff, type Words } from "./word_diff.ts";

export interface SceneDiff {
  readonly number: string;
  readonly change?: "added" | "omitted" | "restored";
  readonly moved?: boolean;
  readonly heading: Words[];
  /** Where it changes, which a new heading in the Scene before can cause. */
  readonly lighting?: Words[];
  readonly rows: DiffRow[];
}

/** A Line, or how many unchanged Lines are passed over. */
export type DiffRow = LineDiff | { readonly unchanged: number };

export interface LineDiff {
  readonly kind: LineKind;
  /** Absent for a Line that is there for context. A moved Line has a row at each of its two places. */
  readonly change?: "added" | "removed" | "changed" | "moved_here" | "moved_away";
  readonly cue: Words[];
  readonly parenthetical: Words[];
  readonly text: Words[];
  readonly loses: LineLoss[];
}

/** Work on a Line that goes with the draft. */
export type LineLoss =
  | { readonly what: "mark" | "spoken_text" | "duration" | "skip" }
  | { readonly what: "cutaway" | "choice"; readonly shot: string };

/** The Scenes that a draft touches, in its order. */
export function sceneDiffs(film: Film, changes: readonly SceneChange[]): SceneDiff[] {
  const moved = new Set(movedScenes(changes));
  const labelOf = shotLabels(film, changes);
  return changes.flatMap((scene): SceneDiff[] => {
    const { was, now, lines, aftermath } = scene;
    const change = !was ? "added" : was.omitted === now.omitted ? undefined : now.omitted ? "omitted" : "restored";
    const isRelit = was && was.lighting_id !== now.lighting_id;
    if (!change && !isChanged(scene) && !moved.has(now.number)) return [];
    const lighting = ({ lighting_id }: typeof now): string => film.lightings.get(lighting_id)?.name ?? "";
    const rows = lines && change !== "omitted"
      ? rowsOf(film, lines).map((row) => withLosses(row, aftermath, labelOf))
      : sceneLines(film, now).map((line) =>
        change ? lineDiff(film, "removed", line) : lineDiff(film, undefined, line, line)
      );
    return [{
      number: now.number,
      change,
      moved: moved.has(now.number) || undefined,
      heading: wordDiff(was?.heading ?? "", change === "omitted" ? "" : now.heading),
      lighting: isRelit ? wordDiff(lighting(was), lighting(now)) : undefined,
      rows: withContext(rows),
    }];
  });
}

/** The label of a Shot, even one that the draft removes. */
function shotLabels(film: Film, changes: readonly SceneChange[]): (id: ShotId) => string {
  const removed = new Map(
    changes.flatMap(({ aftermath }) => aftermath?.removedShots ?? []).map((shot) => [shot.id, shot]),
  );
  return (id) => (film.shots.get(id) ?? removed.get(id))?.label ?? "a deleted Shot";
}

interface Row {
  readonly id: LineId;
  readonly diff: LineDiff;
}

/** The new Lines in order. Those that went or moved away stand where they were, before whatever took their place. */
function rowsOf(film: Film, { before, after, ...changes }: LineChanges): Row[] {
  const earlier = new Map([...changes.removed, ...changes.moved, ...changes.changed.map(({ was }) => was)].map((
    line,
  ) => [line.id, line]));
  const [removed, moved, added] = [changes.removed, changes.moved, changes.added]
    .map((lines) => new Set(lines.map(({ id }) => id)));
  const goneAfter = new Map<LineId | undefined, Row[]>([[undefined, []]]);
  let anchor: LineId | undefined;
  for (const id of before) {
    const was = earlier.get(id);
    if (removed.has(id)) goneAfter.get(anchor)!.push({ id, diff: lineDiff(film, "removed", was) });
    else if (moved.has(id)) goneAfter.get(anchor)!.push({ id, diff: lineDiff(film, "moved_away", was, was) });
    else goneAfter.set(anchor = id, []);
  }
  return [
    ...goneAfter.get(undefined)!,
    ...after.flatMap((id) => {
      const [was, now] = [earlier.get(id), film.lines.require(id)];
      const change = moved.has(id) ? "moved_here" : was && "changed";
      const diff = added.has(id) ? lineDiff(film, "added", undefined, now) : lineDiff(film, change, was ?? now, now);
      return [{ id, diff }, ...goneAfter.get(id) ?? []];
    }),
  ];
}

function lineDiff(film: Film, change: LineDiff["change"], was?: Line, now?: Line): LineDiff {
  const part = (read: (line: Line) => string): Words[] => wordDiff(was ? read(was) : "", now ? read(now) : "");
  const goes = (field: keyof Line): boolean => now !== undefined && Boolean(was?.[field]) && !now[field];
  return {
    kind: (now ?? was)!.kind,
    change,
    cue: part((line) => cueOf(film, line)),
    parenthetical: part(({ parenthetical = "" }) => parenthetical),
    text: part(({ text }) => text),
    loses: ([["spoken_text", "spoken_text"], ["frames", "duration"], ["skipped", "skip"]] as const)
      .flatMap(([field, what]) => goes(field) ? [{ what }] : []),
  };
}

/** A title card has no cue, but to become one is a change that its words do not show. */
function cueOf(film: Film, { character_ids, extension, dual, title_card }: Line): string {
  const names = character_ids.map((id) => film.characters.require(id).name.toUpperCase()).join(" & ");
  return [names, extension && `(${extension})`, dual && "(at the same time)", title_card && "(title card)"]
    .filter(Boolean).join(" ");
}

function withLosses({ id, diff }: Row, aftermath: Aftermath | undefined, labelOf: (id: ShotId) => string): LineDiff {
  if (!aftermath || diff.change === "moved_away") return diff;
  const inCut = (what: "cutaway" | "choice", lost: Aftermath["lostChoices"]): LineLoss[] =>
    lost.filter(({ line_id }) => line_id === id).map(({ shot_id }) => ({ what, shot: labelOf(shot_id) }));
  const loses: LineLoss[] = [
    ...diff.loses,
    ...aftermath.unmarkedLines.includes(id) ? [{ what: "mark" as const }] : [],
    ...inCut("cutaway", aftermath.lostCutaways),
    ...inCut("choice", aftermath.lostChoices),
  ];
  return { ...diff, loses };
}

/** Keeps one Line on each side of a change, and counts the others. */
function withContext(lines: readonly LineDiff[]): DiffRow[] {
  const isNews = (line?: LineDiff): boolean => Boolean(line?.change || line?.loses.length);
  const rows: DiffRow[] = [];
  lines.forEach((line, index) => {
    const last = rows.at(-1);
    if (isNews(lines[index - 1]) || isNews(line) || isNews(lines[index + 1])) rows.push(line);
    else if (last && "unchanged" in last) rows[rows.length - 1] = { unchanged: last.unchanged + 1 };
    else rows.push({ unchanged: 1 });
  });
  return rows;
}
