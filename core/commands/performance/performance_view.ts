import { toSeconds } from "../../../media/frame_time.ts";
import { isOnScreen } from "../../film/line_length.ts";
import { sceneTrack } from "../../film/performance/mod.ts";
import { looseEnds } from "../../film/performance/set_performance.ts";
import { sceneLines } from "../../film/script_order.ts";
import type { Film } from "../../model/film.ts";
import type { LineId } from "../../model/ids.ts";
import type { Line } from "../../model/line.ts";
import type { PerformanceMark } from "../../model/performance.ts";
import type { Scene } from "../../model/scene.ts";
import type { Context } from "../command.ts";
import { page } from "../paging.ts";

export interface PerformanceView {
  /** Its number. */
  scene: string;
  enabled: boolean;
  /** The Scene's laid track, while the Performance is on. */
  seconds?: number;
  /** The main recording, then any pick-ups; empty when the Scene has no Performance. */
  recordings: RecordingView[];
  /** In script order. */
  marks: MarkView[];
  /** The first dialogue Lines with no mark. */
  uncovered?: LineId[];
  /** The first Lines whose marks are worth listening to. */
  unsure?: LineId[];
  next_cursor?: string;
}

export interface RecordingView {
  name: string;
  path: string;
  seconds: number;
  rehearsal?: boolean;
  /** Spoken by the local voices. */
  table_read?: true;
}

/** Seconds in its recording. */
export interface MarkView {
  line: LineId;
  start: number;
  end: number;
  /** An index into `recordings`; absent for the main one. */
  recording?: number;
  confidence?: number;
  explicit?: boolean;
}

const MAX_LISTED = 200;

export function performanceView(context: Context, film: Film, scene: Scene, cursor?: string): PerformanceView {
  const performance = film.performances.get(scene.id);
  const byLine = new Map(performance?.marks.map((mark) => [mark.line_id, mark]));
  const lines = sceneLines(film, scene).filter(isOnScreen);
  const marks = lines.flatMap((line) => byLine.get(line.id) ?? []);
  const track = sceneTrack(film, scene.id);
  const { unsure, uncovered } = looseEnds(film, scene);
  const listed = (some: Line[]): LineId[] | undefined =>
    some.length > 0 ? some.slice(0, MAX_LISTED).map(({ id }) => id) : undefined;
  const summary = {
    scene: scene.number,
    enabled: performance?.enabled ?? false,
    seconds: track && toSeconds(track.frames),
    recordings: (performance?.recordings ?? []).map(({ name, file, frames, rehearsal, read }) => (
      {
        name,
        path: context.project.media.path(file),
        seconds: toSeconds(frames),
        rehearsal,
        table_read: read && true as const,
      }
    )),
    uncovered: listed(uncovered),
    unsure: listed(unsure),
  };
  const budget = context.budget - JSON.stringify(summary).length;
  const { items, next_cursor } = page(marks, markView, { cursor, budget });
  return { ...summary, marks: items, next_cursor };
}

function markView({ line_id, start, end, recording, confidence, explicit }: PerformanceMark): MarkView {
  return {
    line: line_id,
    start: toSeconds(start),
    end: toSeconds(end),
    recording: recording || undefined,
    confidence,
    explicit,
  };
}
