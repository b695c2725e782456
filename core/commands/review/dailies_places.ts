import { z } from "zod";
import { findScene, findShot, findTake } from "../../film/find.ts";
import { productionScenes, sceneShots } from "../../film/script_order.ts";
import {
  awaitsScreening,
  doubtfulTakes,
  openingShot,
  openingTake,
  shotsInOrder,
  unseenTakes,
} from "../../film/takes/dailies_order.ts";
import { isHidden } from "../../film/takes/played_take.ts";
import type { ShotId } from "../../model/ids.ts";
import type { Project } from "../../store/project.ts";
import { idArgument } from "../arguments.ts";
import { defineCommand, READS } from "../command.ts";
import { type Playable, playable } from "./playback_view.ts";

/** Somewhere that Dailies can stand. */
export interface DailiesPlace extends Playable {
  shot: ShotId;
  shot_label?: string;
  /** Absent while the Shot has no Takes. */
  take?: string;
  unseen?: boolean;
  /** The Take is shown only because it was asked for. */
  hidden?: boolean;
}

export interface DailiesScene {
  number: string;
  heading: string;
  takes: number;
  unseen: number;
}

export function placeOf(project: Project, shot: ShotId, take = openingTake(project.film, shot)): DailiesPlace {
  const { film } = project;
  return {
    shot,
    shot_label: film.shots.get(shot)?.label,
    take: take?.label,
    unseen: take && awaitsScreening(film, take),
    hidden: take && isHidden(film, take),
    ...playable(project, take),
  };
}

export const findDailies = defineCommand({
  name: "find_dailies",
  title: "Find where Dailies open",
  description:
    "The Take named, or the first unseen one of a Shot, a Scene or the film. Nothing where there is no Shot.",
  input: z.strictObject({
    take: idArgument.optional(),
    shot: idArgument.optional(),
    scene: idArgument.optional(),
    doubtful: z.boolean().optional(),
  }),
  hints: READS,
  filmmakerOnly: true,
  run(args, { film, project }): { place?: DailiesPlace } {
    const take = args.take ? findTake(film, args.take) : args.doubtful && doubtfulTakes(film).at(0);
    if (take) return { place: placeOf(project, take.shot_id, take) };
    if (args.shot) return { place: placeOf(project, findShot(film, args.shot).id) };
    const shot = openingShot(film, args.scene ? sceneShots(film, findScene(film, args.scene).id) : shotsInOrder(film));
    return { place: shot && placeOf(project, shot.id) };
  },
});

export const listDailiesScenes = defineCommand({
  name: "list_dailies_scenes",
  title: "List the Scenes of Dailies",
  description: "Every Scene in production, with how many Takes it has and how many are unseen.",
  input: z.strictObject({}),
  hints: READS,
  filmmakerOnly: true,
  run(_, { film }): { scenes: DailiesScene[] } {
    const unseen = Map.groupBy(unseenTakes(film), (take) => take.scene_id);
    const scenes = productionScenes(film).map(({ id, number, heading }) => ({
      number,
      heading,
      takes: film.takes.by("scene_id", id).filter((take) => !isHidden(film, take)).length,
      unseen: unseen.get(id)?.length ?? 0,
    }));
    return { scenes };
  },
});
