import { isDeepStrictEqual } from "node:util";
import { z } from "zod";
import { framingWords } from "../../film/coverage/framing_words.ts";
import { findShot } from "../../film/find.ts";
import { sceneShots } from "../../film/script_order.ts";
import {
  awaitsScreening,
  doubtfulAfter,
  doubtfulTakes,
  isDoubtful,
  screenedLines,
  screenedRendition,
  shotsAround,
  unseenTakes,
} from "../../film/takes/dailies_order.ts";
import { isImportUndone, marksOf, shotTakes } from "../../film/takes/played_take.ts";
import { pendingJobs } from "../../film/takes/take_status.ts";
import type { ShotId } from "../../model/ids.ts";
import type { Shot } from "../../model/shot.ts";
import type { Take } from "../../model/take.ts";
import { idArgument } from "../arguments.ts";
import { type Context, defineCommand, READS } from "../command.ts";
import { type JobView, jobView } from "../rendering/job_view.ts";
import { isRestorable } from "../storage/restore_purge.ts";
import { type LineMarkView, type RenditionView, takeInDetail, type TakeView } from "./take_view.ts";
import { type DailiesPlace, placeOf } from "./dailies_places.ts";
import { type Playable, playable, type ReadLine, readLine } from "./playback_view.ts";

export interface DailiesTake extends TakeView, Playable {
  line_marks: LineMarkView[];
  /** The one that it plays. */
  rendition?: RenditionView;
  profile: string;
  reroll_of?: string;
  has_accepted_stale: boolean;
  /** Its words were heard after its marks were set, and nobody has moved the marks to them. */
  is_off_the_words: boolean;
  doubtful: boolean;
  /** It was purged, and its video is still in `_Removed/`. */
  restorable: boolean;
  /** The render, promotion or post-steps that it is waiting for. */
  job?: JobView;
}

export interface DailiesShotRow {
  place: DailiesPlace;
  framing: string;
  takes: number;
  unseen: number;
  circled: boolean;
}

export interface DailiesView {
  id: ShotId;
  /** Absent once the Shot is deleted. */
  shot?: { label: string; framing: string };
  scene?: { number: string; heading: string };
  scene_shots: DailiesShotRow[];
  /** The Shot's, and any that it has lost since one of its Takes was made. */
  lines: ReadLine[];
  takes: DailiesTake[];
  previous?: DailiesPlace;
  next?: DailiesPlace;
  /** In another Shot. */
  next_unseen?: DailiesPlace;
  /** In a later Shot. */
  next_doubtful?: DailiesPlace;
  /** These three are of the whole film. */
  first_doubtful?: DailiesPlace;
  doubtful: number;
  unseen: number;
}

export const getDailies = defineCommand({
  name: "get_dailies",
  title: "Read a Shot for Dailies",
  description: "A Shot's Lines and Takes, the other Shots of its Scene, and where to go next.",
  input: z.strictObject({
    shot: idArgument.describe("A deleted Shot's id gives its hidden Takes"),
    hidden_take: idArgument.optional().describe("The slate of an undone import, to show it too"),
  }),
  hints: READS,
  filmmakerOnly: true,
  run(args, context): DailiesView {
    const { film, project } = context;
    const id = film.takes.by("shot_id", args.shot).at(0)?.shot_id ?? findShot(film, args.shot).id;
    const [shot, all] = [film.shots.get(id), film.takes.by("shot_id", id)];
    const takes = all.filter((take) => !shot || !isImportUndone(film, take) || take.label === args.hidden_take);
    const scene = film.scenes.get((shot ?? takes[0]).scene_id);
    const { previous, next, unseen } = shotsAround(film, id);
    const at = (take?: Take): DailiesPlace | undefined => take && placeOf(project, take.shot_id, take);
    return {
      id,
      shot: shot && { label: shot.label, framing: framingWords(film, shot) },
      scene: scene && { number: scene.number, heading: scene.heading },
      scene_shots: scene ? sceneShots(film, scene.id).map((each) => shotRow(context, each)) : [],
      lines: scene ? screenedLines(film, scene, shot, takes).map((line) => readLine(film, line)) : [],
      takes: takes.map((take) => dailiesTake(context, take)),
      previous: previous && placeOf(project, previous.id),
      next: next && placeOf(project, next.id),
      next_unseen: unseen && placeOf(project, unseen.id),
      next_doubtful: at(doubtfulAfter(film, id)),
      first_doubtful: at(doubtfulTakes(film).at(0)),
      doubtful: doubtfulTakes(film).length,
      unseen: unseenTakes(film).length,
    };
  },
});

function shotRow({ film, project }: Context, shot: Shot): DailiesShotRow {
  const takes = shotTakes(film, shot.id);
  return {
    place: placeOf(project, shot.id),
    framing: framingWords(film, shot),
    takes: takes.length,
    unseen: takes.filter((take) => awaitsScreening(film, take)).length,
    circled: takes.some((take) => marksOf(film, take).circled),
  };
}

function dailiesTake(context: Context, take: Take): DailiesTake {
  const { film, project, queue } = context;
  const view = takeInDetail(context, take);
  const rendition = screenedRendition(film, take);
  const job = pendingJobs(film, take.id).at(0);
  return {
    ...view,
    ...playable(project, take),
    doubtful: isDoubtful(film, take),
    is_off_the_words: take.word_marks !== undefined && !marksOf(film, take).on_words &&
      !isDeepStrictEqual(take.word_marks, take.line_marks),
    rendition: view.renditions.find(({ id }) => id === rendition?.id),
    profile: take.profile,
    reroll_of: film.takes.get(take.reroll_of)?.label,
    has_accepted_stale: marksOf(film, take).accepted_stale !== undefined,
    restorable: !rendition && isRestorable(project, take),
    job: job && jobView(job, queue, queue.moment()),
  };
}
