/** A person's changes to the cuts themselves: trims and transitions. */
import { clipAt, pictureOf } from "../../../media/timeline/track.ts";
import type { Notice } from "../../../notices/notice.ts";
import type { ChosenTransition, Trim } from "../../model/cut.ts";
import type { Film } from "../../model/film.ts";
import type { Line } from "../../model/line.ts";
import type { Scene } from "../../model/scene.ts";
import { StudioError } from "../../model/studio_error.ts";
import type { Transaction } from "../../model/transaction.ts";
import { sceneTrack } from "../performance/mod.ts";
import { betweenNeighbours, endToEnd, sceneInFilm } from "./film_timeline.ts";
import { joinNotices } from "./join_notices.ts";
import { displaces, joinOf } from "./joins.ts";
import { runsOf } from "./runs.ts";
import { cutOf, saveCut, without } from "./save_cut.ts";
import { actedTimeline } from "./scene_timeline.ts";
import type { Join } from "./timeline.ts";

export interface TransitionOrder extends Omit<ChosenTransition, "kind"> {
  readonly scene: Scene;
  /** `script` takes back what was chosen there. */
  readonly kind: ChosenTransition["kind"] | "script";
}

/** Changes the parts of a Line's trim that are given, where 0 is none. Says so if the Take has too few frames. */
export function setTrim(tx: Transaction, line: Line, trim: Trim): Notice[] {
  const { film } = tx;
  const scene = film.scenes.require(line.scene_id);
  const problem = trimProblem(film, scene, line, trim);
  if (problem) throw new StudioError("invalid_input", problem);

  const cut = cutOf(film, scene.id);
  const [was, before] = [cut.trims?.[line.id] ?? {}, actedTimeline(film, scene).frames];
  const parts = [...Object.entries(was), ...Object.entries(trim).filter(([, frames]) => frames !== undefined)];
  const now: Trim = Object.fromEntries([...new Map(parts)].filter(([, frames]) => frames !== 0));
  saveCut(tx, {
    ...cut,
    trims: Object.keys(now).length > 0 ? { ...cut.trims, [line.id]: now } : without(cut.trims, [line.id]),
  });

  const taken = ({ head = 0, tail = 0 }: Trim): number => head + tail;
  const [asked, moved] = [taken(now) - taken(was), before - actedTimeline(film, scene).frames];
  const isCapped = taken(now) !== 0 && Math.abs(moved) < Math.abs(asked);
  return isCapped ? [joinNotices.trim_capped({ film, line, asked: Math.abs(asked), moved: Math.abs(moved) })] : [];
}

function trimProblem(film: Film, scene: Scene, line: Line, { head, tail, sound_lead }: Trim): Notice | undefined {
  if (!head && !tail && !sound_lead) return undefined;
  const run = runsOf(film, scene, sceneTrack(film, scene.id)).find((run) => run.some((each) => each.line === line));
  if (!run) return joinNotices.trim_off_screen({ film, line });
  const [first, last] = [run[0].line, run.at(-1)!.line];
  if ((head || sound_lead) && line !== first) return joinNotices.no_cut_there({ film, line, edge: "start", at: first });
  if (tail && line !== last) return joinNotices.no_cut_there({ film, line, edge: "end", at: last });
  return (head || tail) && run[0].performed ? joinNotices.trim_performed({ film, line }) : undefined;
}

/** Replaces whatever was chosen at the same cut and cannot stand beside it, from either side and in either Scene. */
export function setTransition(tx: Transaction, { scene, kind, ...place }: TransitionOrder): void {
  const timeline = endToEnd(tx.film, betweenNeighbours(tx.film, scene));
  const own = timeline.scenes.find((timed) => timed.scene.id === scene.id);
  if (!own) throw new StudioError("invalid_input", joinNotices.transition_without_picture({ scene }));
  const chosen: ChosenTransition = { ...place, kind: kind === "script" ? "cut" : kind };
  const join = joinOf(timeline, own, chosen, true);
  if (kind === "dissolve" && !(join.at > 0 && clipAt(pictureOf(timeline), join.at))) {
    throw new StudioError("invalid_input", joinNotices.dissolve_at_film_edge({ edge: place.edge }));
  }

  for (const timed of timeline.scenes) {
    const cut = cutOf(tx.film, timed.scene.id);
    const others = (cut.transitions ?? []).filter((each) => {
      const held = joinOf(timeline, timed, each, true);
      return held.at !== join.at || !displaces(join, held);
    });
    const transitions = timed === own && kind !== "script" ? [...others, chosen] : others;
    if (timed === own || others.length < (cut.transitions?.length ?? 0)) saveCut(tx, { ...cut, transitions });
  }
}

/** What is to be said of each join of a Scene that is played for less than was asked. */
export function shortJoins(film: Film, scene: Scene): Notice[] {
  return sceneInFilm(film, scene).joins.flatMap((join) => shortJoin(join) ?? []);
}

export function shortJoin(join: Join): Notice | undefined {
  return join.played === join.asked ? undefined : joinNotices.join_shortened(join);
}
