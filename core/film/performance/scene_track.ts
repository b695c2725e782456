import type { FrameRange, Frames } from "../../../media/frame_time.ts";
import type { Film } from "../../model/film.ts";
import type { LineId, SceneId } from "../../model/ids.ts";
import type { Line } from "../../model/line.ts";
import type { MediaFile } from "../../model/media_file.ts";
import { memoized } from "../../model/memo.ts";
import type { LineMark, Performance, PerformanceMark, RecordedRange } from "../../model/performance.ts";
import { isOnScreen } from "../line_length.ts";
import { sceneLines } from "../script_order.ts";
import { layLines } from "./lay_lines.ts";

/** When a Line plays. */
export interface LineTiming extends LineMark {
  /** The Performance has a mark for it. */
  readonly covered: boolean;
}

/** `frames` of a recording, starting at its frame `from`, heard at frame `at`. */
export interface RecordedPiece {
  readonly file: MediaFile;
  readonly from: Frames;
  readonly at: Frames;
  readonly frames: Frames;
  readonly rehearsal?: boolean;
}

/** A Scene laid out in time from its Performance. Whatever the pieces leave out is silence. */
export interface SceneTrack {
  readonly frames: Frames;
  /** Every Line that takes screen time. */
  readonly lines: ReadonlyMap<LineId, LineTiming>;
  readonly pieces: readonly RecordedPiece[];
}

/** The pause between two speeches that were not recorded one after the other. */
const BREATH: Frames = 10;

/** One covered Line, or the overlapping Lines of a dual dialogue, with the uncovered Lines that lead up to it. */
interface Passage extends RecordedRange {
  readonly marks: readonly PerformanceMark[];
  readonly before: readonly Line[];
}

/**
 * Lays a Scene's track from its marks: the recorded pauses stay, and silence is added where the Lines between two
 * speeches need more time. Dialogue that has no mark is silence for its estimated length, and takes the place of the
 * pause. Undefined while the Scene has no Performance or it is off.
 */
export const sceneTrack: (film: Film, sceneId: SceneId) => SceneTrack | undefined = memoized(
  (film, sceneId: SceneId) => {
    const performance = film.performances.get(sceneId);
    if (!performance?.enabled) return undefined;
    return layTrack(film, performance, sceneLines(film, film.scenes.require(sceneId)).filter(isOnScreen));
  },
);

function layTrack(film: Film, performance: Performance, sceneLines: readonly Line[]): SceneTrack {
  const lines = new Map<LineId, LineTiming>();
  const pieces: RecordedPiece[] = [];
  const lay = ({ recording, start, end }: RecordedRange, at: Frames): void => {
    const { file, rehearsal } = performance.recordings[recording];
    if (end > start) pieces.push({ file, from: start, at, frames: end - start, ...(rehearsal && { rehearsal }) });
  };
  const playUncovered = (uncovered: readonly Line[], at: Frames): Frames => {
    const { marks, end } = layLines(film, uncovered, at);
    for (const mark of marks) lines.set(mark.line_id, { ...mark, covered: false });
    return end;
  };

  const { passages, after } = passagesOf(performance, sceneLines);
  let cursor = 0;
  passages.forEach((passage, index) => {
    const pause = index > 0 ? recordedPause(performance, passages[index - 1], passage) : undefined;
    const pauseFrames = pause ? pause.end - pause.start : index > 0 ? BREATH : 0;
    const at = Math.max(cursor + pauseFrames, playUncovered(passage.before, cursor));
    if (pause) {
      // Added silence goes in the middle, so one speech keeps its decay and the next its intake of breath.
      const middle = pause.start + Math.ceil(pauseFrames / 2);
      lay({ ...pause, end: middle }, cursor);
      lay({ ...pause, start: middle }, at - (pause.end - middle));
    }
    lay(passage, at);
    const shift = at - passage.start;
    for (const { line_id, start, end } of passage.marks) {
      lines.set(line_id, { line_id, start: start + shift, end: end + shift, covered: true });
    }
    cursor = passage.end + shift;
  });
  return { frames: playUncovered(after, cursor), lines, pieces };
}

function passagesOf(performance: Performance, lines: readonly Line[]): { passages: Passage[]; after: Line[] } {
  const marks = new Map(performance.marks.map((mark) => [mark.line_id, mark]));
  const passages: Passage[] = [];
  let before: Line[] = [];
  for (const line of lines) {
    const mark = marks.get(line.id);
    if (!mark) {
      before.push(line);
      continue;
    }
    let passage: Passage = { recording: mark.recording, start: mark.start, end: mark.end, marks: [mark], before };
    const firstOverlapped = line.dual ? passages.findIndex((earlier) => overlaps(earlier, mark)) : -1;
    const together = firstOverlapped < 0 ? [] : passages.slice(firstOverlapped);
    if (together.length > 0 && together.every((earlier) => earlier.recording === mark.recording)) {
      passage = joined([...passages.splice(firstOverlapped), passage]);
    }
    passages.push(passage);
    before = [];
  }
  return { passages, after: before };
}

function joined(passages: readonly Passage[]): Passage {
  return {
    recording: passages[0].recording,
    start: Math.min(...passages.map((passage) => passage.start)),
    end: Math.max(...passages.map((passage) => passage.end)),
    marks: passages.flatMap((passage) => passage.marks),
    before: passages.flatMap((passage) => passage.before),
  };
}

/** The room tone between two passages, if they were recorded one after the other and no words lie in it. */
function recordedPause(performance: Performance, previous: Passage, next: Passage): RecordedRange | undefined {
  if (next.before.some((line) => line.kind === "dialogue")) return undefined;
  const pause = between(previous, next) ?? between(originalPlace(previous), originalPlace(next));
  if (!pause) return undefined;
  // A Line that was skipped or cut after the recording is still in it.
  const spoken = performance.marks.flatMap((mark) => mark.replaces ? [mark, mark.replaces] : [mark]);
  const firstWords = Math.min(...spoken.filter((range) => overlaps(range, pause)).map((range) => range.start));
  return { ...pause, end: Math.max(pause.start, Math.min(pause.end, firstWords)) };
}

/** A pick-up is dropped into the place of the reading it replaces, so the pauses around it stay. */
function originalPlace(passage: Passage): RecordedRange {
  return passage.marks[0].replaces ?? passage;
}

function between(first: RecordedRange, second: RecordedRange): RecordedRange | undefined {
  if (first.recording !== second.recording || second.start < first.end) return undefined;
  return { recording: first.recording, start: first.end, end: second.start };
}

export function overlaps(a: FrameRange & { recording?: number }, b: FrameRange & { recording?: number }): boolean {
  return a.recording === b.recording && a.start < b.end && b.start < a.end;
}
