/** What the script and the filmmaker ask for where two clips of the picture meet. */
import { FPS, type Frames } from "../../../media/frame_time.ts";
import { writtenTransition } from "../../../media/screenplay/titles.ts";
import type { ChosenTransition } from "../../model/cut.ts";
import { type Film, settingsOf } from "../../model/film.ts";
import type { LineId } from "../../model/ids.ts";
import { sceneLines } from "../script_order.ts";
import { frameAfter, frameBefore } from "./places_in_time.ts";
import type { Join, TimedScene, Timeline } from "./timeline.ts";

const USUAL_LENGTH: Frames = FPS;

/** In order of Scene. Nothing is fitted yet, so each is played for 0 frames. */
export function askedJoins(film: Film, timeline: Timeline): Join[] {
  const chosen = timeline.scenes.flatMap((timed) =>
    (film.cuts.get(timed.scene.id)?.transitions ?? []).map((each) => joinOf(timeline, timed, each, true))
  );
  const written = timeline.scenes.flatMap((timed) =>
    writtenTransitions(film, timed).map((each) => joinOf(timeline, timed, each, false))
  );
  const standing: Join[] = [];
  for (const together of Map.groupBy([...written, ...chosen], ({ at }) => at).values()) {
    standing.push(
      ...together.filter((join, place) => !together.slice(place + 1).some((next) => displaces(next, join))),
    );
  }
  return [...standing, ...timeline.scenes.flatMap((timed) => soundLeads(film, timeline, timed))];
}

/** A dissolve takes both sides of a cut. Anything else takes one, so a fade out and a fade in can meet. */
export function displaces(next: Join, earlier: Join): boolean {
  return next.edge === earlier.edge || next.kind === "dissolve" || earlier.kind === "dissolve";
}

export function joinOf(timeline: Timeline, timed: TimedScene, asked: ChosenTransition, byHand: boolean): Join {
  const { line_id: lineId, edge, kind, frames = USUAL_LENGTH } = asked;
  return {
    kind: kind !== "fade" ? kind : edge === "start" ? "fade_in" : "fade_out",
    at: (edge === "start" ? frameBefore : frameAfter)(timeline, timed, lineId),
    scene: timed.scene,
    lineId,
    edge,
    byHand,
    asked: kind === "cut" ? 0 : frames,
    played: 0,
  };
}

function writtenTransitions(film: Film, { scene }: TimedScene): ChosenTransition[] {
  if (!settingsOf(film).cut_from_script) return [];
  const read = (text: string, line_id?: LineId): ChosenTransition[] => {
    const kind = writtenTransition(text);
    if (!kind || (!line_id && kind !== "fade_in")) return [];
    return [{ line_id, edge: kind === "fade_in" ? "start" : "end", kind: kind === "dissolve" ? kind : "fade" }];
  };
  return [
    ...read(scene.opens_with ?? ""),
    ...sceneLines(film, scene).flatMap(({ id, kind, text, skipped }) =>
      kind === "transition" && !skipped ? read(text, id) : []
    ),
  ];
}

function soundLeads(film: Film, timeline: Timeline, timed: TimedScene): Join[] {
  const { scene } = timed;
  const trims = film.cuts.get(scene.id)?.trims;
  if (!trims) return [];
  return scene.line_ids.flatMap((lineId): Join[] => {
    const asked = trims[lineId]?.sound_lead;
    if (!asked) return [];
    const at = frameBefore(timeline, timed, lineId);
    return [{ kind: "sound_lead", at, scene, lineId, edge: "start", byHand: true, asked, played: 0 }];
  });
}
