import type { ShotState } from "../../../core/film/progress/cut_progress.ts";

/** What each state of a Shot is called, and the class that colours it. */
export const SHOT_STATES: Readonly<Record<ShotState, { label: string; tone: string }>> = {
  missing: { label: "No Take", tone: "untoned" },
  waiting: { label: "Queued", tone: "info" },
  rendered: { label: "Rendered", tone: "plain" },
  stale: { label: "Stale", tone: "warn" },
  approved: { label: "Circled", tone: "good" },
};

/** A Shot's state, unless it is too long to queue, which matters more. */
export function standingOf(
  { state, too_long }: { state: ShotState; too_long?: boolean },
): { label: string; tone: string } {
  return too_long ? { label: "Too long", tone: "bad" } : SHOT_STATES[state];
}
