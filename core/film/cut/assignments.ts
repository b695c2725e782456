import type { SceneCut } from "../../model/cut.ts";
import type { Film } from "../../model/film.ts";
import type { LineId, ShotId } from "../../model/ids.ts";
import type { Line } from "../../model/line.ts";
import type { Scene } from "../../model/scene.ts";
import type { Shot } from "../../model/shot.ts";
import { framedIds } from "../coverage/shot_subjects.ts";
import { isOnScreen } from "../line_length.ts";
import { dualTurns, isSimultaneous } from "../performance/mod.ts";
import { sceneLines, sceneShots, shotLines } from "../script_order.ts";

/** The Shot that the Cut plays for a Line; none if no Shot covers it. */
export interface Assignment {
  readonly line: Line;
  readonly shot?: Shot;
  /** It is in one of two speeches that are spoken at once. */
  readonly together?: boolean;
}

/** The Shots that cover each Line of a Scene, Setup by Setup. */
export function coveringShots(film: Film, scene: Scene): Map<LineId, Shot[]> {
  const covering = new Map(scene.line_ids.map((id): [LineId, Shot[]] => [id, []]));
  for (const shot of sceneShots(film, scene.id)) {
    for (const line of shotLines(film, shot)) covering.get(line.id)!.push(shot);
  }
  return covering;
}

/** Every Line that takes screen time, with its Shot. A choice lapses while its Shot does not cover the Line. */
export function assignments(
  film: Film,
  scene: Scene,
  chosen: SceneCut["assignments"] = film.cuts.get(scene.id)?.assignments ?? {},
): Assignment[] {
  const covering = coveringShots(film, scene);
  return dualTurns(sceneLines(film, scene)).flatMap((turn) => {
    const lines = turn.flat().filter(isOnScreen);
    const together = isSimultaneous(turn) || undefined;
    // Only one Take can play two speeches at once.
    const holdsAll = (shot: Shot): boolean => lines.every(({ id }) => covering.get(id)!.includes(shot));
    return lines.map((line) => {
      const shots = covering.get(line.id)!;
      const shot = shots.find(({ id }) => id === chosen[line.id]) ??
        (together && defaultShot(film, lines, shots.filter(holdsAll))) ?? defaultShot(film, [line], shots);
      return { line, shot, together };
    });
  });
}

/** The Shots that a Scene's Cut plays, cutaways included. */
export function shotsInCut(film: Film, scene: Scene): Set<ShotId> {
  const played = assignments(film, scene);
  const lineIds = new Set(played.map(({ line }) => line.id));
  const cutaways = (film.cuts.get(scene.id)?.cutaways ?? [])
    .filter((cutaway) => lineIds.has(cutaway.line_id) && film.shots.get(cutaway.shot_id));
  return new Set([...played.flatMap(({ shot }) => shot?.id ?? []), ...cutaways.map((cutaway) => cutaway.shot_id)]);
}

/** Dialogue goes to the tightest Shot that frames its speakers; anything else to the first Setup. */
function defaultShot(film: Film, lines: readonly Line[], shots: readonly Shot[]): Shot | undefined {
  const speakerIds = new Set(lines.flatMap((line) => line.unseen ? [] : line.character_ids));
  if (speakerIds.size === 0) return shots[0];
  const framings = shots.map((shot) => {
    const subjects = framedIds(film.setups.require(shot.setup_id), shot);
    return {
      shot,
      subjects: subjects.length,
      speakers: [...speakerIds].filter((id) => subjects.includes(id)).length,
    };
  });
  const [best] = framings.filter(({ speakers }) => speakers > 0)
    .sort((a, b) => b.speakers - a.speakers || a.subjects - b.subjects);
  return best?.shot ?? shots[0];
}
