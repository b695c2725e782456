/** Keeps what hangs on a Scene's Lines (Shots, Performance marks, the Cut) true to them after a revision. */
import type { Cutaway } from "../../model/cut.ts";
import type { LineId, SceneId, ShotId } from "../../model/ids.ts";
import type { Line } from "../../model/line.ts";
import type { Shot } from "../../model/shot.ts";
import type { Transaction } from "../../model/transaction.ts";
import { shotLines } from "../script_order.ts";
import { followWithLayers } from "./follow_layers.ts";
import type { LineChanges } from "./revise_lines.ts";

export interface Aftermath {
  /** Shots whose Lines are no longer what they were, as they now stand. */
  readonly changedShots: Shot[];
  /** Shots left with no Line at all. */
  readonly removedShots: Shot[];
  readonly unmarkedLines: LineId[];
  /** Lines that keep their Performance marks under another speaker's name. */
  readonly recastLines: LineId[];
  readonly lostCutaways: Cutaway[];
  /** The choices in the Cut that went with their Line or Shot, or lapse because the Shot has left the Line. */
  readonly lostChoices: { readonly line_id: LineId; readonly shot_id: ShotId }[];
}

export function followLines(tx: Transaction, sceneId: SceneId, changes: LineChanges): Aftermath {
  const shots = followWithShots(tx, sceneId, changes);
  followWithLayers(tx, sceneId, changes);
  return { ...shots, ...followWithCut(tx, sceneId, changes, shots), ...followWithMarks(tx, sceneId, changes) };
}

type ShotAftermath = Pick<Aftermath, "changedShots" | "removedShots">;

function followWithShots(tx: Transaction, sceneId: SceneId, changes: LineChanges): ShotAftermath {
  const { before, after } = changes;
  const edited = new Set(changes.changed.map((change) => change.now.id));
  const [changedShots, removedShots]: Shot[][] = [[], []];
  const spanAfter = spansAfter(changes);

  for (const shot of tx.film.shots.by("scene_id", sceneId)) {
    const [start, end] = [before.indexOf(shot.first_line_id), before.indexOf(shot.last_line_id) + 1];
    const now = after.slice(...spanAfter(start, end));
    if (now.length === 0) {
      tx.remove("shots", shot.id);
      removedShots.push(shot);
    } else if (now.join() !== before.slice(start, end).join()) {
      const span = { first_line_id: now[0], last_line_id: now[now.length - 1] };
      const moved = tx.patch("shots", shot.id, { ...span, passes_over: stillPassedOver(shot, now, before) });
      const had = before.slice(start, end).filter((id) => !shot.passes_over?.includes(id));
      const has = now.filter((id) => !moved.passes_over?.includes(id));
      if (has.join() !== had.join() || has.some((id) => edited.has(id))) changedShots.push(moved);
    } else if (now.some((id) => edited.has(id) && !shot.passes_over?.includes(id))) {
      changedShots.push(shot);
    }
  }
  return { changedShots, removedShots };
}

/** A new Line after one that a Shot passes over is passed over too. A Shot is never left with none of its own. */
function stillPassedOver(shot: Shot, now: readonly LineId[], before: readonly LineId[]): LineId[] | undefined {
  let isPassed = false;
  const passed = now.filter((id) =>
    isPassed = before.includes(id) ? shot.passes_over?.includes(id) ?? false : isPassed
  );
  return passed.length > 0 && passed.length < now.length ? passed : undefined;
}

/** Where a run of the old Lines lies among the new. Ends are excluded. */
function spansAfter(changes: LineChanges): (start: number, end: number) => [from: number, to: number] {
  const { before, after } = changes;
  const [removed, moved, added] = [changes.removed, changes.moved, changes.added]
    .map((lines) => new Set(lines.map(({ id }) => id)));
  const continuations = new Set(changes.added.filter((line) => line.continues).map((line) => line.id));
  const stayed = (id: LineId): boolean => !removed.has(id) && !moved.has(id);

  return (start, end) => {
    const own = before.slice(start, end).filter((id) => !removed.has(id));
    if (own.length === 0) {
      // Its Lines are all gone, so it takes whatever was written in their place, and keeps its Takes in sight.
      const [previous, next] = [before.slice(0, start).findLast(stayed), before.slice(end).find(stayed)];
      return [previous ? after.indexOf(previous) + 1 : 0, next ? after.indexOf(next) : after.length];
    }
    // It holds to the Lines that stayed, or else goes where its first Line went, and keeps its others that lie beside.
    const core = own.some(stayed) ? own.filter(stayed) : [own[0]];
    const reach = (edge: number, step: number): number => {
      for (let at = edge + step; own.includes(after[at]) || added.has(after[at]); at += step) {
        if (!added.has(after[at])) edge = at;
      }
      return edge;
    };
    let to = reach(after.indexOf(core.at(-1)!), 1) + 1;
    while (continuations.has(after[to])) to++;
    return [reach(after.indexOf(core[0]), -1), to];
  };
}

/** Choices and cutaways go wherever their Line goes. */
function followWithCut(
  tx: Transaction,
  sceneId: SceneId,
  changes: LineChanges,
  { changedShots, removedShots }: ShotAftermath,
): Pick<Aftermath, "lostCutaways" | "lostChoices"> {
  const cut = tx.film.cuts.get(sceneId);
  if (!cut) return { lostCutaways: [], lostChoices: [] };
  const gone = new Set<string>([...changes.removed, ...removedShots].map(({ id }) => id));
  const isGone = ({ line_id, shot_id }: Pick<Cutaway, "line_id" | "shot_id">): boolean =>
    gone.has(line_id) || gone.has(shot_id);
  const choices = Object.entries(cut.assignments).map(([line, shot_id]) => ({ line_id: line as LineId, shot_id }));
  const lostChoices = choices.filter((choice) => {
    const shot = changedShots.find(({ id }) => id === choice.shot_id);
    return isGone(choice) || (shot && !shotLines(tx.film, shot).some(({ id }) => id === choice.line_id));
  });
  const lostCutaways = cut.cutaways.filter(isGone);
  if (lostChoices.length + lostCutaways.length > 0) {
    const kept = choices.filter((choice) => !lostChoices.includes(choice));
    tx.patch("cuts", sceneId, {
      assignments: Object.fromEntries(kept.map(({ line_id, shot_id }) => [line_id, shot_id])),
      cutaways: cut.cutaways.filter((cutaway) => !isGone(cutaway)),
    });
  }
  return { lostCutaways, lostChoices };
}

/**
 * A mark goes when the recording no longer says the Line: it has other words, or has passed from one speaker of the
 * Scene to another. A cue that is only renamed is still the same voice. A removed Line's mark stays too, because it is
 * what keeps those words out of the laid track.
 */
function followWithMarks(
  tx: Transaction,
  sceneId: SceneId,
  { after, changed, removed, added }: LineChanges,
): Pick<Aftermath, "unmarkedLines" | "recastLines"> {
  const marks = tx.film.performances.get(sceneId)?.marks ?? [];
  if (marks.length === 0) return { unmarkedLines: [], recastLines: [] };
  const lines = after.map((id) => tx.film.lines.require(id));
  const fresh = new Set([...added, ...changed.map(({ now }) => now)].map(({ id }) => id));
  const earlier = [...lines.filter(({ id }) => !fresh.has(id)), ...changed.map(({ was }) => was), ...removed];
  const [spoke, speaks] = [earlier, lines].map((some) => new Set(some.flatMap((line) => line.character_ids)));
  const changedHands = (was: Line, now: Line): boolean =>
    was.character_ids.some((id) => !now.character_ids.includes(id) && speaks.has(id)) &&
    now.character_ids.some((id) => !was.character_ids.includes(id) && spoke.has(id));

  const reworded = changed.filter(({ now, reworded }) => reworded && marks.some((mark) => mark.line_id === now.id));
  const unmarkedLines = reworded.filter(({ was, now }) => was.text !== now.text || changedHands(was, now))
    .map(({ now }) => now.id);
  if (unmarkedLines.length > 0) {
    tx.patch("performances", sceneId, { marks: marks.filter((mark) => !unmarkedLines.includes(mark.line_id)) });
  }
  return { unmarkedLines, recastLines: reworded.map(({ now }) => now.id).filter((id) => !unmarkedLines.includes(id)) };
}
