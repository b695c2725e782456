import type { Burst } from "../../../media/audio/mod.ts";
import type { Notice } from "../../../notices/notice.ts";
import type { Film } from "../../model/film.ts";
import type { LineId } from "../../model/ids.ts";
import type { Performance, Recording } from "../../model/performance.ts";
import type { Scene } from "../../model/scene.ts";
import { StudioError } from "../../model/studio_error.ts";
import { sceneLines } from "../script_order.ts";
import { autoPlace, isSpoken } from "./auto_place.ts";
import { findSceneLine } from "./find_performance.ts";
import { performanceNotices } from "./performance_notices.ts";
import { withPickUp } from "./pick_up.ts";
import type { PlacedLine } from "./place_lines.ts";

/** The Lines named for a recording, checked; undefined when it is of the whole Scene. */
export function recordedLines(film: Film, scene: Scene, typed: readonly string[] | undefined): LineId[] | undefined {
  if (!sceneLines(film, scene).some(isSpoken)) {
    throw new StudioError("refused", performanceNotices.no_dialogue({ scene }));
  }
  const lines = typed?.map((text) => findSceneLine(film, scene, text));
  lines?.forEach((line, index) => {
    if (!isSpoken(line)) throw new StudioError("invalid_input", performanceNotices.line_not_spoken({ line }));
    const before = lines[index - 1];
    if (!before || scene.line_ids.indexOf(before.id) < scene.line_ids.indexOf(line.id)) return;
    throw new StudioError("invalid_input", performanceNotices.lines_out_of_order({ line, before }));
  });
  return lines?.map((line) => line.id);
}

/** A recording of some Lines is a pick-up if the Scene has a Performance. Any other makes a new Performance. */
export function withRecording(
  film: Film,
  scene: Scene,
  added: Recording,
  bursts: readonly Burst[],
  words: readonly PlacedLine[] = [],
): { performance: Performance; warnings: Notice[] } {
  const lines = sceneLines(film, scene);
  const old = film.performances.get(scene.id);
  const warnings: Notice[] = bursts.length + words.length === 0 ? [performanceNotices.no_speech_found()] : [];
  if (!old || !added.line_ids) {
    const blank = { id: scene.id, enabled: true, recordings: [added], marks: [] };
    return { performance: autoPlace(blank, lines, 0, bursts, words), warnings };
  }
  const performance = withPickUp(old, lines, added, bursts, words);
  const recording = old.recordings.length;
  const heard = new Set(performance.marks.filter((mark) => mark.recording === recording).map((mark) => mark.line_id));
  const unheard = added.line_ids.filter((id) => !heard.has(id)).map((id) => film.lines.require(id));
  if (!performance.enabled) warnings.push(performanceNotices.performance_off({ scene }));
  if (unheard.length > 0) warnings.push(performanceNotices.not_in_pick_up({ lines: unheard, recording }));
  return { performance, warnings };
}
