import { toSeconds, toTimecode } from "../../media/frame_time.ts";
import type { Size } from "../../media/image/mod.ts";
import { TIMELINE_START } from "../../media/timeline/timeline.ts";
import { pictureOf } from "../../media/timeline/track.ts";
import { isGap, takesOn, type Timeline } from "../film/cut/mod.ts";
import type { ExportReport, ReportedGap } from "../model/export.ts";

/** A report stays in memory with the film, and an unrendered feature has thousands of gaps. */
const MOST_GAPS_KEPT = 50;

/** What can be said of any export of a Timeline. */
export function reportOn(timeline: Timeline, { width, height }: Size): ExportReport {
  const gaps = gapEntries(timeline);
  return {
    seconds: toSeconds(timeline.frames),
    width,
    height,
    takes: takesOn(timeline).length,
    gap_count: gaps.length,
    gaps: gaps.slice(0, MOST_GAPS_KEPT),
    warnings: [],
    menu_steps: [],
    import_steps: [],
  };
}

/** Stands for an export's path in a stored report, so that its steps stay right when the Project is moved. */
export const EXPORT_PLACE = "<export>";

/** A report whose steps name another place. */
export function movedReport(report: ExportReport, from: string, to: string): ExportReport {
  const inCode = (path: string): string => JSON.stringify(path).slice(1, -1);
  return {
    ...report,
    menu_steps: report.menu_steps.map((step) => step.replaceAll(from, () => to)),
    import_steps: report.import_steps.map((step) => step.replaceAll(inCode(from), () => inCode(to))),
  };
}

export function gapEntries(timeline: Timeline): ReportedGap[] {
  return pictureOf(timeline).filter(isGap).map(({ scene, shot, lineIds, start, frames, source }) => ({
    scene: scene.number,
    shot: shot?.label,
    line_ids: lineIds,
    timecode: toTimecode(TIMELINE_START + start),
    start: toSeconds(start),
    seconds: toSeconds(frames),
    reason: source.reason,
    shows: source.shows,
  }));
}
