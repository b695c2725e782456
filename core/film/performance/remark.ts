import type { Burst } from "../../../media/audio/mod.ts";
import type { Film } from "../../model/film.ts";
import type { Performance, PerformanceMark } from "../../model/performance.ts";
import type { Scene } from "../../model/scene.ts";
import { sceneLines } from "../script_order.ts";
import { autoPlace, isSpoken, recordingOf } from "./auto_place.ts";
import { findSceneLine, requirePerformance, requireRecording } from "./find_performance.ts";
import { type GivenMark, markRange, refuseOverlaps, refuseRepeats } from "./mark_rules.ts";
import { inPlaceOf } from "./pick_up.ts";
import type { PlacedLine } from "./place_lines.ts";

/** The stretches of speech in a recording, and the Lines whose words were made out. */
export interface RecordedSpeech {
  readonly bursts: readonly Burst[];
  readonly heard: readonly PlacedLine[];
}

interface LineMarking extends GivenMark {
  readonly line: string;
  readonly recording?: number;
}

/** What a person can change in a Performance. */
export interface Remarking {
  readonly marks?: readonly LineMarking[];
  readonly unmark?: readonly string[];
  /** Marks that were set by hand are placed afresh too. */
  readonly replace_explicit?: boolean;
  readonly enabled?: boolean;
}

/** @param speech What was heard in each recording, for the Lines to be placed on afresh. */
export function remarked(
  film: Film,
  scene: Scene,
  args: Remarking,
  speech: readonly RecordedSpeech[] = [],
): Performance {
  const old = requirePerformance(film, scene);
  const lines = sceneLines(film, scene);
  const given = (args.marks ?? []).map((mark) => explicitMark(film, scene, mark));
  const givenIds = given.map((mark) => mark.line_id);
  refuseRepeats(givenIds);

  const marks = new Map(old.marks.map((mark) => [mark.line_id, mark]));
  for (const { id } of args.replace_explicit ? lines.filter(isSpoken) : []) {
    if (marks.has(id)) marks.set(id, { ...marks.get(id)!, explicit: undefined });
  }
  for (const mark of given) marks.set(mark.line_id, mark);
  let performance: Performance = { ...old, enabled: args.enabled ?? old.enabled, marks: [...marks.values()] };
  speech.forEach(({ bursts, heard }, recording) =>
    performance = autoPlace(performance, lines, recording, bursts, heard)
  );

  const unmarked = new Set(args.unmark?.map((typed) => findSceneLine(film, scene, typed).id));
  const kept = performance.marks.filter((mark) => !unmarked.has(mark.line_id));
  refuseOverlaps(lines, kept, givenIds);
  return { ...performance, marks: kept };
}

function explicitMark(film: Film, scene: Scene, given: LineMarking): PerformanceMark {
  const performance = requirePerformance(film, scene);
  const line = findSceneLine(film, scene, given.line);
  const recording = given.recording ?? recordingOf(performance, line) ?? 0;
  const range = markRange(line, given, requireRecording(performance, recording));
  const old = performance.marks.find((mark) => mark.line_id === line.id);
  return inPlaceOf(old, { line_id: line.id, ...range, recording, explicit: true });
}
