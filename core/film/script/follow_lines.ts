/** Keeps what hangs on a Scene's Lines (Shots, Performance marks, the Cut) true to them after a revision. */
import type { LineId, SceneId } from "../../model/ids.ts";
import type { Shot } from "../../model/shot.ts";
import type { Transaction } from "../../model/transaction.ts";
import type { LineChanges } from "./revise_lines.ts";

export interface Aftermath {
  /** Shots whose Lines are no longer what they were, as they now stand. */
  readonly changedShots: Shot[];
  /** Shots left with no Line at all. */
  readonly removedShots: Shot[];
  readonly unmarkedLines: LineId[];
}

export function followLines(tx: Transaction, sceneId: SceneId, changes: LineChanges): Aftermath {
  const displaced = new Set([...changes.removed, ...changes.moved].map((line) => line.id));
  const reworded = changes.changed.filter((change) => change.reworded).map((change) => change.now.id);
  const shots = followWithShots(tx, sceneId, changes, displaced);
  followWithCut(tx, sceneId, displaced, new Set(shots.removedShots.map((shot) => shot.id)));
  // A removed Line's mark stays, because it is what keeps those words out of the laid track.
  return { ...shots, unmarkedLines: dropMarks(tx, sceneId, new Set(reworded)) };
}

function followWithShots(
  tx: Transaction,
  sceneId: SceneId,
  changes: LineChanges,
  displaced: ReadonlySet<LineId>,
): Pick<Aftermath, "changedShots" | "removedShots"> {
  const { before, after } = changes;
  const edited = new Set(changes.changed.map((change) => change.now.id));
  const continuations = new Set(changes.added.filter((line) => line.continues).map((line) => line.id));
  const stayed = (id: LineId): boolean => !displaced.has(id);
  const [changedShots, removedShots]: Shot[][] = [[], []];

  for (const shot of tx.film.shots.by("scene_id", sceneId)) {
    const [start, end] = [before.indexOf(shot.first_line_id), before.indexOf(shot.last_line_id) + 1];
    const was = before.slice(start, end);
    const left = was.filter(stayed);
    let from: number, to: number;
    if (left.length > 0) {
      [from, to] = [after.indexOf(left[0]), after.indexOf(left[left.length - 1]) + 1];
      while (continuations.has(after[to])) to++;
    } else {
      // Its Lines are all gone, so it takes whatever was written in their place, and keeps its Takes in sight.
      const [previous, next] = [before.slice(0, start).findLast(stayed), before.slice(end).find(stayed)];
      [from, to] = [previous ? after.indexOf(previous) + 1 : 0, next ? after.indexOf(next) : after.length];
    }

    const now = after.slice(from, to);
    if (now.length === 0) {
      tx.remove("shots", shot.id);
      removedShots.push(shot);
    } else if (now.join() !== was.join()) {
      changedShots.push(tx.patch("shots", shot.id, { first_line_id: now[0], last_line_id: now[now.length - 1] }));
    } else if (now.some((id) => edited.has(id))) {
      changedShots.push(shot);
    }
  }
  return { changedShots, removedShots };
}

function followWithCut(
  tx: Transaction,
  sceneId: SceneId,
  lines: ReadonlySet<string>,
  shots: ReadonlySet<string>,
): void {
  const cut = tx.film.cuts.get(sceneId);
  if (!cut) return;
  const assigned = Object.entries(cut.assignments);
  const assignments = assigned.filter(([line, shot]) => !lines.has(line) && !shots.has(shot));
  const cutaways = cut.cutaways.filter(({ line_id, shot_id }) => !lines.has(line_id) && !shots.has(shot_id));
  if (assignments.length === assigned.length && cutaways.length === cut.cutaways.length) return;
  tx.patch("cuts", sceneId, { assignments: Object.fromEntries(assignments), cutaways });
}

function dropMarks(tx: Transaction, sceneId: SceneId, lines: ReadonlySet<LineId>): LineId[] {
  const marks = tx.film.performances.get(sceneId)?.marks ?? [];
  const dropped = marks.map((mark) => mark.line_id).filter((id) => lines.has(id));
  if (dropped.length > 0) {
    tx.patch("performances", sceneId, { marks: marks.filter((mark) => !lines.has(mark.line_id)) });
  }
  return dropped;
}
