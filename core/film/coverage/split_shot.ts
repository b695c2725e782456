import type { Line } from "../../model/line.ts";
import type { Shot } from "../../model/shot.ts";
import { StudioError } from "../../model/studio_error.ts";
import type { Transaction } from "../../model/transaction.ts";
import { isOnScreen } from "../line_length.ts";
import { shotTiming, timeLines } from "../performance/mod.ts";
import { activeKeyframe, anchorKeyframes } from "../references/active_keyframe.ts";
import { sceneLines, shotLines } from "../script_order.ts";
import { addShot } from "./add_coverage.ts";
import { coverageNotices } from "./coverage_notices.ts";
import { divideToFit, isTooLong, limitOf } from "./fit_to_model.ts";
import { beatsOf } from "./scene_beats.ts";
import { breakIntoShots } from "./shot_breaks.ts";
import { spanOver } from "./shot_span.ts";
import type { VideoModel } from "./video_model.ts";

/** Splits a Shot so that the second part starts on `line`. */
export function splitAt(tx: Transaction, shot: Shot, line: Line): Shot[] {
  const lines = shotLines(tx.film, shot);
  const valid = lines.filter((_, at) => lines.slice(0, at).some(isOnScreen) && lines.slice(at).some(isOnScreen))
    .map(({ id }) => id);
  if (valid.length === 0) throw new StudioError("refused", coverageNotices.too_few_lines({ film: tx.film, shot }));
  if (!valid.includes(line.id)) {
    const some = valid.slice(0, 30);
    throw new StudioError(
      "invalid_input",
      coverageNotices.bad_split_point({ film: tx.film, shot, line, valid: some }),
      some,
    );
  }
  return split(tx, shot, [0, lines.indexOf(line)]);
}

/** Splits a Shot at natural beats into parts that can be queued. One that already can is left whole. */
export function splitToFit(tx: Transaction, whole: Shot, model: VideoModel): Shot[] {
  // A part may have none of the recording, so the parts keep to the limit for a Shot without one.
  const { maxFrames } = model;
  const [limit, fits] = [limitOf(tx.film, whole, model), !isTooLong(tx.film, whole, model)];
  if (!fits) divideToFit(tx, shotLines(tx.film, whole), maxFrames);
  const shot = tx.film.shots.require(whole.id);
  const lines = shotLines(tx.film, shot);
  const { frames, naturalFrames, slice } = shotTiming(tx.film, shot);
  const stretch = slice ? 1 : frames / Math.max(1, naturalFrames);
  const beats = beatsOf(tx.film, lines).map((beat) => ({
    ...beat,
    start: beat.start * stretch,
    end: beat.end * stretch,
  }));
  const mixed = new Set(beats.flatMap((beat) => beat.recorded ?? [])).size > 1;
  if (fits && !mixed) return [shot];
  if (beats.length < 2) {
    const over = { frames, limit };
    throw new StudioError("refused", coverageNotices.too_few_lines({ film: tx.film, shot, over }));
  }
  const starts = breakIntoShots(beats, maxFrames).map(({ start }) => beats[start].first_line_id);
  return split(tx, shot, starts.map((id) => lines.findIndex((line) => line.id === id)));
}

/** The first part stays the same Shot, with its Takes, summary and override. The others take its direction, profile and slots. */
function split(tx: Transaction, shot: Shot, starts: readonly number[]): Shot[] {
  const { film } = tx;
  const lines = shotLines(film, shot);
  const { naturalFrames, slice } = shotTiming(film, shot);
  const parts = starts.map((start, index) => lines.slice(start, starts[index + 1])).map((part, index) => {
    // A set length is shared out, but a recording cannot be stretched, so its parts take their own lengths.
    const share = timeLines(film, part).naturalFrames / naturalFrames;
    const frames = shot.frames === undefined || slice ? undefined : Math.max(1, Math.round(shot.frames * share));
    const { passes_over } = spanOver(sceneLines(film, film.scenes.require(shot.scene_id)), part.map(({ id }) => id));
    const span = { first_line_id: part[0].id, last_line_id: part.at(-1)!.id, passes_over, frames };
    if (index === 0) return tx.patch("shots", shot.id, span);
    const { out_of_frame, action, aspect_ratio, profile, slots } = shot;
    const added = addShot(tx, film.setups.require(shot.setup_id), {
      ...span,
      out_of_frame,
      action,
      aspect_ratio,
      profile,
      slots,
    });
    followInCut(tx, shot, added, part);
    return added;
  });
  if (parts.length > 1) {
    moveEndKeyframe(tx, shot, parts.at(-1)!);
    for (const { id } of film.shots.by("continues", shot.id)) tx.patch("shots", id, { continues: parts.at(-1)!.id });
  }
  return parts.map(({ id }) => film.shots.require(id));
}

function followInCut(tx: Transaction, from: Shot, to: Shot, lines: readonly Line[]): void {
  const cut = tx.film.cuts.get(from.scene_id);
  const moved = lines.filter(({ id }) => cut?.assignments[id] === from.id).map(({ id }) => [id, to.id]);
  if (cut && moved.length > 0) {
    tx.patch("cuts", cut.id, { assignments: { ...cut.assignments, ...Object.fromEntries(moved) } });
  }
}

/** The picture that the whole Shot ended on is the one that its last part ends on. */
function moveEndKeyframe(tx: Transaction, from: Shot, to: Shot): void {
  const active = activeKeyframe(tx.film, from, "end");
  if (!active) return;
  tx.put("keyframes", { ...active, id: tx.newId("keyframe"), shot_id: to.id });
  const ends = anchorKeyframes(tx.film, from, "end").map(({ id }) => id);
  tx.patch("shots", from.id, { removed_keyframe_ids: [...from.removed_keyframe_ids ?? [], ...ends] });
}
