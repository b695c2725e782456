import type { Film } from "../../model/film.ts";
import type { Line } from "../../model/line.ts";
import type { Performance, Recording } from "../../model/performance.ts";
import type { Scene } from "../../model/scene.ts";
import { StudioError } from "../../model/studio_error.ts";
import { findLine } from "../find.ts";
import { performanceNotices } from "./performance_notices.ts";

export function requirePerformance(film: Film, scene: Scene): Performance {
  const performance = film.performances.get(scene.id);
  if (performance) return performance;
  throw new StudioError("not_found", performanceNotices.no_performance({ scene }));
}

export function requireRecording({ recordings }: Performance, recording: number): Recording {
  if (recordings[recording]) return recordings[recording];
  const notice = performanceNotices.no_such_recording({ recording, count: recordings.length });
  throw new StudioError("invalid_input", notice, recordings.map((_, index) => String(index)));
}

export function findSceneLine(film: Film, scene: Scene, typed: string): Line {
  const line = findLine(film, typed);
  if (line.scene_id === scene.id) return line;
  const own = film.scenes.require(line.scene_id);
  throw new StudioError("invalid_input", performanceNotices.line_of_other_scene({ line, own, scene }));
}
