import type { VNode } from "preact";
import { useRef, useState } from "preact/hooks";
import type { LineId } from "../../../../core/model/ids.ts";
import { FPS, type FrameRange, toFrames, toSeconds } from "../../../../media/frame_time.ts";
import { Refusal } from "../../parts/refusal.tsx";
import { useKeys } from "../../parts/use_keys.ts";
import { CuedLine } from "../../player/cued_line.tsx";
import { along, dragAlong, Playhead, Ruler } from "../../player/scrubber.tsx";
import { shortTimecode } from "../../player/transport.tsx";
import { call } from "../../studio/api.ts";
import { useAction } from "../../studio/use_action.ts";
import { FindingPins } from "./finding_pins.tsx";
import { lengthOf, type Screening } from "./use_screening.ts";

interface Mark extends FrameRange {
  line: LineId;
}

/** Seconds between the ruler's numbers. An imported clip can run for minutes. */
const TICKS = [1, 5, 15, 30];
const MOST_TICKS = 16;

type Edge = "start" | "end";

/** The Take in time: its notes, where each Line falls, and its tail handle. */
export function ScrubBar({ screening: { player, view, take, frames: total } }: { screening: Screening }): VNode {
  const track = useRef<HTMLDivElement>(null);
  const action = useAction();
  // A moved mark stays where it was dropped until the stored marks change.
  const [moved, setMoved] = useState<{ mark: Mark; over: string }>();
  const stored = JSON.stringify(take?.line_marks);
  if (moved && moved.over !== stored) setMoved(undefined);
  const length = take ? lengthOf(take) : 0;
  const marks = (take?.line_marks ?? [])
    .map(({ line, start, end }): Mark => ({ line, start: toFrames(start), end: Math.min(toFrames(end), length) }))
    .map((mark) => moved?.over === stored && moved?.mark.line === mark.line ? moved.mark : mark)
    .sort((a, b) => a.start - b.start);

  function withEdge(mark: Mark, edge: Edge, frame: number): Mark {
    return edge === "start"
      ? { ...mark, start: Math.max(0, Math.min(frame, mark.end - 1)) }
      : { ...mark, end: Math.min(length, Math.max(frame, mark.start + 1)) };
  }

  function show(mark: Mark, edge: Edge): Mark {
    setMoved({ mark, over: stored });
    player.pause();
    player.seek(edge === "start" ? mark.start : mark.end - 1);
    return mark;
  }

  async function save({ line, start, end }: Mark): Promise<void> {
    const line_marks = [{ line, start: toSeconds(start), end: toSeconds(end) }];
    if (!await action.run(() => call("update_take", { take: take!.id, line_marks }))) setMoved(undefined);
  }

  function drag(event: PointerEvent, mark: Mark, edge: Edge): void {
    let now = mark;
    dragAlong(
      event,
      { track: track.current!, total },
      (frame) => now = show(withEdge(mark, edge, Math.round(frame)), edge),
      (cancelled) => cancelled || now[edge] === mark[edge] ? setMoved(undefined) : save(now),
    );
  }

  function nudge(event: KeyboardEvent, mark: Mark, edge: Edge): void {
    const frames = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
    if (!frames) return;
    event.preventDefault();
    save(show(withEdge(mark, edge, mark[edge] + frames), edge));
  }

  function setAtPlayhead(edge: Edge): void {
    const frame = player.frame.peek();
    const mark = edge === "start"
      ? marks.find(({ end }) => end > frame)
      : marks.findLast(({ start }) => start <= frame);
    if (mark && take?.proxy) save(withEdge(mark, edge, edge === "start" ? frame : frame + 1));
  }
  useKeys({ i: () => setAtPlayhead("start"), o: () => setAtPlayhead("end") });

  const shotFrames = toFrames(take?.seconds ?? 0);
  return (
    <div class="scrub-bar">
      <div ref={track} class="scrub-track">
        <Ruler player={player} total={total} every={TICKS.find((every) => total <= MOST_TICKS * every * FPS)} />
        {take?.notes.map(({ id, at, text, author }) =>
          at !== undefined && (
            <button
              key={id}
              type="button"
              class={`note-pin ${author}`}
              style={along(total, toFrames(at))}
              title={text}
              aria-label={`Go to the note at ${shortTimecode(toFrames(at))}`}
              tabIndex={-1}
              onClick={() => player.seek(toFrames(at))}
            />
          )
        )}
        {take?.proxy && <FindingPins player={player} take={take} total={total} />}
        <div class="take-lines">
          {length > shotFrames && (
            <div class="tail-handle" style={along(total, shotFrames, length - shotFrames)} title="Tail handle">
              <span class="clip">handle</span>
            </div>
          )}
          {marks.map((mark) => {
            const line = view.lines.find(({ id }) => id === mark.line);
            return line && mark.end > mark.start && (
              <div
                key={mark.line}
                class={`take-line ${line.kind} ${moved?.mark === mark ? "moving" : ""}`}
                style={along(total, mark.start, mark.end - mark.start)}
                title={line.text}
                onClick={({ target, currentTarget }) => target === currentTarget && player.seek(mark.start)}
              >
                <span class="clip">
                  <CuedLine line={line} />
                </span>
                {take?.proxy && (["start", "end"] as const).map((edge) => (
                  <span
                    key={edge}
                    class={`take-line-edge ${edge}`}
                    role="slider"
                    tabIndex={0}
                    title={`Drag to where this Line really ${edge}s`}
                    aria-label={`${edge === "start" ? "Start" : "End"} of “${line.text.slice(0, 40)}”`}
                    aria-valuemin={0}
                    aria-valuemax={length}
                    aria-valuenow={mark[edge]}
                    aria-valuetext={shortTimecode(mark[edge])}
                    onPointerDown={(event) => drag(event, mark, edge)}
                    onKeyDown={(event) => nudge(event, mark, edge)}
                  />
                ))}
              </div>
            );
          })}
        </div>
        {take?.proxy && <Playhead player={player} total={total} />}
      </div>
      <Refusal action={action} floating />
    </div>
  );
}
